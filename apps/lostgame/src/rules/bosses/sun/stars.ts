// The arena's six stars: five round the room, and one hidden in the Sun's hollow, which takes the last formation.
import { Attractor, type Entity, hypot, type Point, Position, type WorldReader } from '@lostgame/engine';
import { bossOf } from '../../state/boss';
import { Shut, Star } from '../../things/star-state';
import { openStarsForPutt } from '../stars';
import { type Duel, PHASE, SUN_RADIUS } from './body';

export const OUTER_STARS = 5;

export function isInside(sun: Point, { x, y }: Point): boolean {
  return hypot(x - sun.x, y - sun.y) < SUN_RADIUS;
}

/** From the left. */
export function outerStars(world: WorldReader): Entity[] {
  const placeOf = (entity: Entity): Point => world.get(entity, Position);
  return world
    .rows(Star)
    .map((row) => world.entityAt(row))
    .filter((star) => !isInside(placeOf(bossOf(world)), placeOf(star)))
    .sort((a, b) => placeOf(a).x - placeOf(b).x);
}

/** The first two putts go to the stars above the Sun, and the last into its heart. All others are shut. */
export function tendStars(duel: Duel): void {
  const { world, boss, at } = duel;
  openStarsForPutt(duel, (star) => {
    const place = world.get(star, Position);
    return boss.phase === PHASE.ride ? isInside(at, place) : !isInside(at, place) && place.y < at.y;
  });
  for (const star of world.rows(Star).map((row) => world.entityAt(row))) {
    const isShut = world.get(star, Attractor).strength === 0;
    if (isShut === world.has(star, Shut)) continue;
    if (isShut) world.add(star, Shut());
    else world.remove(star, Shut);
  }
}
