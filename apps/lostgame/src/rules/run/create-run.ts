import { createTerrain, createWorld, spawnObjects, Terrain, type World } from '@lostgame/engine';
import { Aim } from '../hero/aim';
import { Swing } from '../hero/swing';
import type { Level } from '../level/level';
import { heroOf } from '../state/hero';
import { CurrentLevel, PLAIN_SET_UP, type RunSetUp, SetUp } from '../state/run';
import { FEATURES } from './features';

/** The world of one run at its first tick. It needs no browser: views are added to it, or not. */
export function createRun(level: Level, setUp: RunSetUp = PLAIN_SET_UP): World {
  const world = createWorld({ seed: setUp.seed });
  world.share(CurrentLevel, level);
  world.share(SetUp, setUp);
  world.share(Terrain, createTerrain(level.map));
  for (const { rules } of FEATURES) if (rules) world.use(rules);
  const spawners = FEATURES.flatMap(({ things }) => things ?? []);
  spawnObjects(world, level.map, spawners, { file: level.file, strict: true });
  world.add(heroOf(world), Swing(), Aim());
  return world;
}
