import { runReplay, type World } from '@lostgame/engine';
import type { Level } from '../level/level';
import { CurrentLevel, isOver, Run, SetUp, totalScore } from '../state/run';
import { createRun } from './create-run';
import type { RunOutcome } from './outcome';
import { outcomeOf, type Verdict, verdictOf } from './outcome-of';
import type { RunReplay } from './run-replay';
import type { Track, Tracker } from './track';

/** The replay of a world that has been stepped with these inputs. */
export function replayOf(world: World, inputs: RunReplay['inputs'], track?: Track): RunReplay {
  const notes = { hash: world.hash(), counted: world.resource(Run).counted, score: totalScore(world), track };
  const { id, document } = world.resource(CurrentLevel);
  return { level: id, ...(document && { levelDocument: document }), setUp: world.resource(SetUp), inputs, notes };
}

/**
 * The final outcome and replay of a run whose hero has just entered the lift. A formation in flight may still count
 * during her cheer, but no input matters any more, so a copy of the world plays the cheer out at once.
 */
export function finishWin(
  world: World,
  inputs: RunReplay['inputs'],
  tracker: Tracker,
): { outcome: RunOutcome; replay: RunReplay } {
  const ahead = createRun(world.resource(CurrentLevel), world.resource(SetUp));
  ahead.restore(world.snapshot());
  const all = inputs.slice(0, world.tick);
  while (!isOver(ahead)) {
    tracker.record(ahead);
    ahead.step(0);
    all.push(0);
  }
  return { outcome: outcomeOf(ahead), replay: replayOf(ahead, all, structuredClone(tracker.track)) };
}

export function outcomeOfReplay(level: Level, replay: RunReplay): RunOutcome {
  const world = createRun(level, replay.setUp);
  runReplay(world, replay);
  return outcomeOf(world);
}

/** Runs a replay headless and says how it ends. */
export function verifyReplay(level: Level, replay: RunReplay): Verdict {
  const world = createRun(level, replay.setUp);
  runReplay(world, replay);
  return verdictOf(world);
}
