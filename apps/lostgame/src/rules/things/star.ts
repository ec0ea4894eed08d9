import {
  Attractor,
  Body,
  cos,
  definePlugin,
  defineSpawner,
  hypot,
  Position,
  sin,
  TICKS_PER_SECOND,
  type World,
} from '@lostgame/engine';
import { Health, harm, Status } from '../state/health';
import { STAR, TILE } from '../tuning';
import { Orbit, Star } from './star-state';
import type { Feature } from './thing';

/** `ring` and `orbit` are radii in tiles; `seconds` is the time of one orbit, negative for anticlockwise. */
const star = defineSpawner(
  'star',
  { ring: STAR.ring / TILE, orbit: 0, seconds: 6, phase: 0 },
  (world, { x, y }, given) => {
    const moving = given.orbit > 0;
    if (moving && given.seconds === 0) throw new Error('an orbit cannot take 0 seconds');
    const entity = world.spawn(Position({ x, y }), Star(), Attractor({ radius: given.ring * TILE, moving }));
    if (!moving) return;
    const period = given.seconds * TICKS_PER_SECOND;
    world.add(entity, Orbit({ x, y, radius: given.orbit * TILE, period, phase: given.phase }));
    orbit(world);
  },
);

function orbit(world: World): void {
  world.each([Orbit, Position], (path, position) => {
    const angle = (world.time / path.period + path.phase) * 2 * Math.PI;
    position.x = path.x + cos(angle) * path.radius;
    position.y = path.y + sin(angle) * path.radius;
  });
}

function burn(world: World): void {
  const { x, y } = world.columns(Position);
  const { width, height } = world.columns(Body);
  const { burning } = world.columns(Status);
  const { graceTicks } = world.columns(Health);
  const victims = world.rows(Body, Health);
  for (const sun of world.rows(Star)) {
    for (const row of victims) {
      const gapX = Math.abs(x[row] - x[sun]) - width[row] / 2;
      if (gapX > STAR.coreRadius) continue;
      const gapY = Math.abs(y[row] - y[sun]) - height[row] / 2;
      if (hypot(Math.max(gapX, 0), Math.max(gapY, 0)) > STAR.coreRadius) continue;
      // Enemies have no grace after a hurt, so their fire spaces the hurts out instead.
      if (graceTicks[row] === 0 && burning[row] > 0) continue;
      const push = x[row] < x[sun] ? -1 : 1;
      harm(world, world.entityAt(row), { amount: STAR.damage, cause: 'star', push, status: 'burning' });
    }
  }
}

export const stars: Feature = {
  things: [star],
  rules: definePlugin('stars', [], (world) => {
    world.system('begin', orbit);
    world.system('react', burn);
  }),
};
