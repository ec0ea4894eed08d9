import { runReplay, type World } from '@lostgame/engine';
import type { Level } from '../level/level';
import { CurrentLevel, Run, SetUp, totalScore } from '../state/run';
import { createRun } from './create-run';
import { type Verdict, verdictOf } from './outcome-of';
import type { RunReplay } from './run-replay';
import type { Track } from './track';

/** The replay of a world that has been stepped with these inputs. */
export function replayOf(world: World, inputs: readonly number[], track?: Track): RunReplay {
  const notes = { hash: world.hash(), counted: world.resource(Run).counted, score: totalScore(world), track };
  return { level: world.resource(CurrentLevel).id, setUp: world.resource(SetUp), inputs, notes };
}

/** Runs a replay headless and says how it ends. */
export function verifyReplay(level: Level, replay: RunReplay): Verdict {
  const world = createRun(level, replay.setUp);
  runReplay(world, replay);
  return verdictOf(world);
}
