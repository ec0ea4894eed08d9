// The whole simulation. It depends only on the maps and on each tick's input, so it runs the same in a test.
import {
  createTerrain,
  createWorld,
  enterRoom,
  type Journey,
  ROOM_SPAWNERS,
  spawnObjects,
  startJourney,
  Terrain,
  type TileMap,
  type World,
} from '@lostgame/engine';
import { ENEMY_SPAWNERS, enemies } from './enemies';
import { HOME, hero, newHero } from './hero';
import { QUEST_SPAWNERS, quest } from './quest';

/** What each class of map object becomes. */
const SPAWNERS = [...ROOM_SPAWNERS, ...ENEMY_SPAWNERS, ...QUEST_SPAWNERS];

export function newGame(): Journey {
  return startJourney(...HOME, newHero());
}

/** The world of the room that the journey has reached. `map` is that room's. */
export function createGame(journey: Journey, map: TileMap): World {
  return enterRoom(journey, (room) => {
    const world = createWorld({ seed: 1 });
    world.share(Terrain, createTerrain(map));
    for (const plugin of [hero, enemies, quest]) world.use(plugin);
    spawnObjects(world, map, SPAWNERS, { file: `${room}.tmx` });
    return world;
  });
}
