// Puts the rules together: what a level may name, and the world that plays it.

import { createTerrain, createWorld, type Plugin, spawnObjects, Terrain, type World } from '@lostgame/engine';
import { BOSSES } from '../bosses/all/list';
import { ballPlayRules } from '../enemies/ball-play';
import { enemyRules, enemyThing } from '../enemies/behaviour';
import { ENEMIES } from '../enemies/list';
import { Aim } from '../hero/aim-steering';
import { movementRules, steeringRules } from '../hero/movement';
import { pickaxeRules } from '../hero/pickaxe';
import { pipRules } from '../hero/pip';
import { Swing } from '../hero/swing';
import { type CompileOptions, compile, type Vocabulary } from '../level/compile';
import type { Level } from '../level/level';
import { skillRules } from '../skills/casting';
import { SKILLS } from '../skills/list';
import { clearingRules } from '../state/clearing';
import { hazardRules } from '../state/hazards';
import { healthRules } from '../state/health';
import { heroOf } from '../state/hero';
import { CurrentLevel, PLAIN_SET_UP, type RunSetUp, SetUp } from '../state/run';
import { THINGS } from '../things/list';
import type { Thing } from '../things/thing';
import { deedRules } from './deeds';

/** All that a level can place. */
export const PLACEABLE: readonly Thing[] = [...THINGS, ...ENEMIES.map(enemyThing), ...BOSSES.map(({ thing }) => thing)];

/** The whole simulation. Within a phase of the tick, systems run in this order. */
const PLUGINS: readonly Plugin[] = [
  healthRules,
  movementRules,
  pickaxeRules,
  skillRules,
  steeringRules,
  enemyRules(ENEMIES),
  ballPlayRules,
  ...PLACEABLE.flatMap(({ rules }) => rules ?? []),
  hazardRules,
  pipRules,
  deedRules,
  clearingRules,
];

export const VOCABULARY: Vocabulary = { things: PLACEABLE, skills: SKILLS.map(({ name }) => name) };

/** Compiles the text of a level file. Errors name the file and the cause. */
export function compileLevel(text: string, options: CompileOptions): Level {
  return compile(text, options, VOCABULARY);
}

/** A world with the level's terrain and all the rules, in which nothing is placed yet. */
export function createEmptyRun(level: Level, setUp: RunSetUp = PLAIN_SET_UP, rules?: string): World {
  const world = createWorld({ seed: setUp.seed, rules });
  world.share(CurrentLevel, level);
  world.share(SetUp, setUp);
  world.share(Terrain, createTerrain(level.map));
  for (const plugin of PLUGINS) world.use(plugin);
  return world;
}

/**
 * The world of one run at its first tick. It needs no browser: views are added to it, or not.
 * A stored snapshot is taken back only by a world with the same `rules`, a name for this version of them.
 */
export function createRun(level: Level, setUp: RunSetUp = PLAIN_SET_UP, rules?: string): World {
  const world = createEmptyRun(level, setUp, rules);
  const spawners = PLACEABLE.map(({ spawner }) => spawner);
  spawnObjects(world, level.map, spawners, { file: level.file, strict: true });
  world.add(heroOf(world), Swing(), Aim());
  return world;
}
