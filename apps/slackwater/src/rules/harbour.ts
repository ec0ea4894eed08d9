// From a Tiled map to a world. Nothing under rules/ touches the page, so tests and the bot run it in Node.
import {
  createTerrain,
  createWorld,
  spawnObjects,
  Terrain,
  TICKS_PER_SECOND,
  type TileMap,
  type World,
} from '@lostgame/engine';
import { loadTiledMap } from '@lostgame/engine/tiled';
import * as v from 'valibot';
import { Afloat } from './afloat';
import { Berth, Cargo, cargo, cargoSpawners } from './cargo';
import { lampSpawners } from './lamps';
import type { LevelId } from './levels';
import { spawnMate } from './mate';
import { obstacleSpawners, obstacles } from './obstacles';
import { Run, runClock } from './run';
import { towLine } from './tow-line';
import { Tug, tug, tugSpawner } from './tug';
import { water, whirlpoolSpawner } from './water';

const SPAWNERS = [tugSpawner, whirlpoolSpawner, ...cargoSpawners, ...obstacleSpawners, ...lampSpawners];

/** A map's custom properties. `gold`, `silver` and `tide` are seconds, and `light` is the colour of the daylight. */
const MapProperties = v.object({
  name: v.string(),
  hint: v.string(),
  gold: v.number(),
  silver: v.number(),
  tide: v.number(),
  light: v.pipe(
    v.string(),
    v.transform((colour) => Number.parseInt(colour.slice(-6), 16)),
  ),
});

/** One level. */
export interface Harbour extends v.InferOutput<typeof MapProperties> {
  readonly id: LevelId;
  readonly map: TileMap;
}

/** Loads a harbour from a folder of maps, on the disk or on the server. */
export async function loadHarbour(folder: string, id: LevelId): Promise<Harbour> {
  const map = await loadTiledMap(`${folder}/${id}.tmj`);
  const { success, output, issues } = v.safeParse(MapProperties, map.properties);
  if (!success)
    throw new Error(`${id}.tmj: the map property "${v.getDotPath(issues[0])}" is missing or of the wrong type`);
  return { id, map, ...output };
}

/** How many play. */
export type Crew = 1 | 2;

/** A new attempt at a harbour. */
export function createHarbourWorld({ id, map, tide }: Harbour, crew: Crew = 1): World {
  const world = createWorld({ plugins: [runClock, tug, towLine, water, cargo, obstacles] });
  world.share(Terrain, createTerrain(map));
  world.resource(Run).tide = tide * TICKS_PER_SECOND;
  spawnObjects(world, map, SPAWNERS, { file: `${id}.tmj` });
  if (world.rows(Tug).length !== 1) throw new Error(`${id}.tmj: a harbour needs exactly one tug`);
  if (world.rows(Cargo).length === 0) throw new Error(`${id}.tmj: a harbour needs some cargo`);
  const taken = new Set<string>();
  world.each([Berth], ({ takes }) => taken.add(takes));
  world.each([Afloat, Cargo], ({ model }) => {
    if (!taken.has(model)) throw new Error(`${id}.tmj: no berth takes the ${model}`);
  });
  if (crew === 2) spawnMate(world, `${id}.tmj`);
  return world;
}

/** From one to three, for a win in this many ticks. */
export function starsFor({ gold, silver }: Harbour, ticks: number): number {
  return 1 + [gold, silver].filter((seconds) => ticks <= seconds * TICKS_PER_SECOND).length;
}
