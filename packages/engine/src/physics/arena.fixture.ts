// Small worlds for the physics tests.

import { parseTextMap } from '../assets/text-map';
import { createWorld, type EventType, type World } from '../core';
import { balls } from './balls';
import { createTerrain } from './create-terrain';
import { platformer } from './platformer';
import { rigidBodies } from './rigid/rigid-bodies';
import { sensors } from './sensors';
import { Terrain, type TerrainData } from './terrain';

export function terrainFrom(rows: readonly string[]): TerrainData {
  const ice = { kind: 'solid', properties: { grip: 0.15 } };
  const tiles = { '#': 'solid', I: ice, '=': 'thin', '/': 'slope-up', L: 'slope-down', '^': 'spikes' };
  return createTerrain(parseTextMap(rows.join('\n'), { tileSize: 16, tiles }));
}

/** A world with all of physics. `L` is a downward slope, which saves escaping backslashes. */
export function arena(rows: readonly string[]): World {
  const world = createWorld({ plugins: [platformer, balls, sensors, rigidBodies] });
  world.share(Terrain, terrainFrom(rows));
  return world;
}

/** The rows of a closed, empty room. Its floor is at y = 16 × (height - 1). */
export function room(width: number, height: number, floor = '#'): string[] {
  const inside = Array.from({ length: height - 2 }, () => `#${'.'.repeat(width - 2)}#`);
  return ['#'.repeat(width), ...inside, floor.repeat(width)];
}

/** Steps a world, calling `after` with the number of each tick from 1. */
export function run(world: World, ticks: number, after?: (tick: number) => void): void {
  for (let tick = 1; tick <= ticks; tick++) {
    world.step();
    after?.(tick);
  }
}

/** A list that fills with the events of one kind. */
export function record<Payload>(world: World, event: EventType<Payload>): Payload[] {
  const events: Payload[] = [];
  world.on(event, (payload) => events.push(payload));
  return events;
}
