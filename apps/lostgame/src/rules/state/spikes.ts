import { Body, definePlugin, Position, Terrain, type TerrainData, type World } from '@lostgame/engine';
import type { Feature } from '../things/thing';
import { HAZARDS, TILE } from '../tuning';
import { Health, harm } from './health';

/** Only the lower part of a spike tile hurts, so that a jump which looks clear is clear. */
const POINT_HEIGHT = 8;

export function isOnSpikes(terrain: TerrainData, x: number, y: number): boolean {
  return terrain.kindAt(x, y) === 'spikes' && y % TILE >= TILE - POINT_HEIGHT;
}

function prick(world: World): void {
  const terrain = world.resource(Terrain);
  const { x, y } = world.columns(Position);
  const { height, vx } = world.columns(Body);
  for (const row of world.rows(Body, Health)) {
    if (!isOnSpikes(terrain, x[row], y[row] + height[row] / 2 - 1)) continue;
    harm(world, world.entityAt(row), { amount: HAZARDS.spikeDamage, cause: 'spikes', push: -Math.sign(vx[row]) });
  }
}

export const spikes: Feature = { rules: definePlugin('spikes', [], (world) => world.system('react', prick)) };
