// The terrain that hurts: spikes, and the edge of space, which takes whoever crosses it.
import { Body, defineEvent, definePlugin, Position, Terrain, type TerrainData, type World } from '@lostgame/engine';
import { HAZARDS, TILE } from '../tuning';
import { isOverEdge } from './edge';
import { Health, harm } from './health';
import { begin, Hero, heroOf, isPresent } from './hero';

/** Only the lower part of a spike tile hurts, so that a jump which looks clear is clear. */
const POINT_HEIGHT = 8;

export function isOnSpikes(terrain: TerrainData, x: number, y: number): boolean {
  return terrain.kindAt(x, y) === 'spikes' && y % TILE >= TILE - POINT_HEIGHT;
}

function hurtOnSpikes(world: World): void {
  const terrain = world.resource(Terrain);
  const { x, y } = world.columns(Position);
  const { height, vx } = world.columns(Body);
  for (const row of world.rows(Body, Health)) {
    if (!isOnSpikes(terrain, x[row], y[row] + height[row] / 2 - 1)) continue;
    harm(world, world.entityAt(row), { amount: HAZARDS.spikeDamage, cause: 'spikes', push: -Math.sign(vx[row]) });
  }
}

/** Takes the hero out of the level, at a cost in health, until she returns to safe ground. */
export function loseHero(world: World): void {
  const entity = heroOf(world);
  const hero = world.get(entity, Hero);
  if (!isPresent(hero)) return;
  begin(hero, 'fallen');
  harm(world, entity, { amount: HAZARDS.edgeDamage, cause: 'edge', push: 0 });
}

export const Swallowed = defineEvent<{ readonly x: number; readonly y: number; readonly hero: boolean }>('Swallowed');

function swallow(world: World): void {
  const position = world.columns(Position);
  for (const row of world.rows(Body, Health)) {
    const x = position.x[row];
    const y = position.y[row];
    if (!isOverEdge(world, x, y)) continue;
    const entity = world.entityAt(row);
    if (world.has(entity, Hero)) {
      if (!isPresent(world.get(entity, Hero))) continue;
      loseHero(world);
      world.emit(Swallowed, { x, y, hero: true });
    } else {
      harm(world, entity, { amount: Infinity, cause: 'edge', push: 0 });
      world.despawn(entity);
      world.emit(Swallowed, { x, y, hero: false });
    }
  }
}

export const hazardRules = definePlugin('hazards', [], (world) => {
  world.system('react', hurtOnSpikes);
  world.system('react', swallow);
});
