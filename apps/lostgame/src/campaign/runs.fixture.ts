// For tests: runs and progress made in a line.

import type { RunOutcome } from '../rules/run/outcome';
import { NO_PROGRESS, type Progress, withOutcome } from './progress';
import type { LevelId } from './stages';
import { LEVELS, levelsOf, type StageId } from './stages';
import type { ProgressKeeper } from './store';

/** A win at exactly the pass mark, unless `changes` say otherwise. */
export function run(level: LevelId, changes: Partial<RunOutcome> = {}): RunOutcome {
  const { pass, total } = LEVELS[level];
  const tally = { formations: 1000, enemies: 0, treasure: 0, time: 0 };
  const earned = { score: 1000, tally, coins: 50, relics: [false, false, false], strokes: 99, feat: false };
  return { level, won: true, counted: pass, total, ticks: 7200, assisted: false, ...earned, ...changes };
}

export function passing(...stages: StageId[]): RunOutcome[] {
  return stages.flatMap(levelsOf).map((level) => run(level));
}

export function perfecting(...stages: StageId[]): RunOutcome[] {
  return stages.flatMap(levelsOf).map((level) => run(level, { counted: LEVELS[level].total }));
}

export function after(...runs: RunOutcome[]): Progress {
  return runs.reduce(withOutcome, NO_PROGRESS);
}

export function keeperOf(progress: Progress): ProgressKeeper {
  const keeper = {
    progress,
    changeProgress(change: (progress: Progress) => Progress): void {
      keeper.progress = change(keeper.progress);
    },
  };
  return keeper;
}
