// The things that route steps name by their cells.
import type { AnyComponent, Entity, Point, WorldReader } from '@lostgame/engine';
import { Enemy } from '../rules/enemies/enemy';
import { Health } from '../rules/state/health';
import { pipOf } from '../rules/state/pip';
import { Formation } from '../rules/things/formation-state';
import { Mirror } from '../rules/things/mirror';
import { Ore } from '../rules/things/ore';
import { TILE } from '../rules/tuning';
import type { Errand } from './errands';
import { Stuck } from './pilot';
import { entitiesWith, nearest, pointOf } from './places';
import type { BallName } from './route';

export function ballNamed(world: WorldReader, name: BallName): Entity {
  const ball = name === 'pip' ? pipOf(world) : entitiesWith(world, Formation)[name - 1];
  if (ball === undefined) throw new Stuck(`the route names formation ${name}, but there is none`);
  return ball;
}

export function thingAt(world: WorldReader, component: AnyComponent, place: Point): Entity {
  const thing = nearest(entitiesWith(world, component), (entity) => pointOf(world, entity), place, TILE);
  if (thing === undefined) throw new Stuck('there is none in that cell');
  return thing;
}

/** Ore that is already gone leaves nothing to do. */
export function oreErrand(world: WorldReader, place: Point): Errand {
  const cell = nearest(entitiesWith(world, Ore), (entity) => pointOf(world, entity), place, TILE / 2);
  return { place: () => place, left: () => Number(cell !== undefined && world.isAlive(cell)) };
}

export function mirrorErrand(world: WorldReader, place: Point, degrees: number): Errand {
  const mirror = thingAt(world, Mirror, place);
  return { place: () => place, left: () => (degrees / 45 - world.get(mirror, Mirror).eighths + 4) % 4 };
}

/** An enemy is named by the cell that it was placed in. One that is already beaten leaves nothing to do. */
export function enemyErrand(world: WorldReader, place: Point): Errand {
  const homeOf = (entity: Entity): Point => ({ x: world.get(entity, Enemy).homeX, y: world.get(entity, Enemy).homeY });
  const enemy = nearest(entitiesWith(world, Enemy), homeOf, place, 1.5 * TILE);
  const isThere = (found: Entity | undefined): found is Entity => found !== undefined && world.isAlive(found);
  return {
    place: () => (isThere(enemy) ? pointOf(world, enemy) : place),
    left: () => (isThere(enemy) ? Math.max(0, world.get(enemy, Health).points) : 0),
  };
}
