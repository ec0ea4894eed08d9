// What a player has earned, as plain data, and how a finished run adds to it. Nothing here ever gets worse.

import type { RunOutcome } from '../rules/run/outcome';
import type { ItemId } from './items';
import { medalsOf } from './medals';
import type { LevelId, PathName } from './stages';
import { LEVELS, levelsOf, type StageId } from './stages';

/** The best of all the wins of one level. */
export interface LevelRecord {
  readonly counted: number;
  readonly score: number;
  /** The score of the best run, if a run that counted fewer formations set `score`. */
  readonly runScore?: number;
  /** The length of the run that set `score`. */
  readonly ticks: number;
  /** The fewest strokes of a perfect win, if one has been counted in strokes. */
  readonly strokes?: number;
  /** Whether any win did the level's feat. */
  readonly feat?: boolean;
  /** The relics found in any win. */
  readonly relics: readonly boolean[];
  /** Assists helped to set `counted` or `score`, and no run without them has matched both since. */
  readonly assisted: boolean;
}

/** The first finish of a day's chamber. */
export interface DailyResult {
  readonly strokes: number;
  readonly par: number;
  /** It was played after its day, and so is no part of a streak. */
  readonly late?: true;
  readonly assisted?: true;
}

export interface Progress {
  /** A level has a record once it has been won. */
  readonly levels: Readonly<Partial<Record<LevelId, LevelRecord>>>;
  /** The most formations counted in runs that were lost. */
  readonly tries: Readonly<Partial<Record<LevelId, number>>>;
  readonly coins: number;
  readonly boughtStages: readonly StageId[];
  readonly boughtAll: boolean;
  /** Which of the purchases were made in the platform's store, and so last only while it lists them. */
  readonly fromStore?: readonly (StageId | 'all')[];
  /** The levels that a save older than version 3 had passed. See head-start.ts. */
  readonly headStart?: readonly LevelId[];
  readonly lastPath: PathName;
  /** The ids of the story's scenes that have been read or skipped. */
  readonly scenesSeen?: readonly string[];
  /** From the shop. */
  readonly itemsBought?: readonly ItemId[];
  readonly itemsWorn?: readonly ItemId[];
  /** By date, as YYYY-MM-DD. */
  readonly dailies?: Readonly<Record<string, DailyResult>>;
}

/** A formation's pip on the level page: within the best result, still needed to pass, or beyond the pass mark. */
export type Pip = 'earned' | 'needed' | 'extra';

export const NO_PROGRESS: Progress = {
  levels: {},
  tries: {},
  coins: 0,
  boughtStages: [],
  boughtAll: false,
  lastPath: 'serene',
};

export function isPassed(progress: Progress, level: LevelId): boolean {
  return progress.levels[level] !== undefined;
}

export function isPerfect(progress: Progress, level: LevelId): boolean {
  return (progress.levels[level]?.counted ?? 0) >= LEVELS[level].total;
}

/** A lost run shows how near the player came, but stops short of the pass mark so that it never looks like a pass. */
function bestCount(progress: Progress, level: LevelId): number {
  const { total, pass } = LEVELS[level];
  return Math.min(progress.levels[level]?.counted ?? Math.min(progress.tries[level] ?? 0, pass - 1), total);
}

export function pipsOf(progress: Progress, level: LevelId): Pip[] {
  const { total, pass } = LEVELS[level];
  const best = bestCount(progress, level);
  return Array.from({ length: total }, (_, index): Pip => {
    if (index < best) return 'earned';
    return index < pass ? 'needed' : 'extra';
  });
}

/** The sums over a stage's levels, for its circle on the map. */
export function stageScore(progress: Progress, stage: StageId): { counted: number; total: number; score: number } {
  const sum = (of: (level: LevelId) => number): number => levelsOf(stage).reduce((all, level) => all + of(level), 0);
  return {
    counted: sum((level) => bestCount(progress, level)),
    total: sum((level) => LEVELS[level].total),
    score: sum((level) => progress.levels[level]?.score ?? 0),
  };
}

/** What runs are ranked by. */
export type RunResult = Pick<RunOutcome, 'counted' | 'score'>;

/** Formations come first, since they open stages. The score decides between equal counts. */
export function isBetterRun(run: RunResult, other: RunResult): boolean {
  return run.counted === other.counted ? run.score > other.score : run.counted > other.counted;
}

export function bestRunOf({ counted, score, runScore = score }: LevelRecord): RunResult {
  return { counted, score: runScore };
}

/** Whether a run is a level's first win, or beats its best run. */
export function isNewBest(progress: Progress, run: RunOutcome): boolean {
  const record = progress.levels[run.level];
  return run.won && (!record || isBetterRun(run, bestRunOf(record)));
}

function recordAfter(progress: Progress, run: RunOutcome): LevelRecord {
  const { counted, score, ticks, relics, assisted } = run;
  const best: LevelRecord = progress.levels[run.level] ?? { counted, score, ticks, relics, assisted };
  const matchesBest = counted >= best.counted && score >= best.score;
  const raisesBest = counted > best.counted || score > best.score;
  const runScore = isNewBest(progress, run) ? score : bestRunOf(best).score;
  const strokes = Math.min(best.strokes ?? Infinity, counted >= LEVELS[run.level].total ? run.strokes : Infinity);
  return {
    counted: Math.max(counted, best.counted),
    score: Math.max(score, best.score),
    ...(runScore < Math.max(score, best.score) && { runScore }),
    ticks: score > best.score ? ticks : best.ticks,
    ...(strokes < Infinity && { strokes }),
    ...((run.feat || medalsOf(run.level, best).includes('feat')) && { feat: true }),
    relics: [0, 1, 2].map((index) => relics[index] === true || best.relics[index] === true),
    assisted: assisted ? best.assisted || raisesBest : best.assisted && !matchesBest,
  };
}

/** Adds a finished run. Coins, relics and score count only if it was won. */
export function withOutcome(progress: Progress, run: RunOutcome): Progress {
  if (!run.won) {
    if (run.counted <= (progress.tries[run.level] ?? 0)) return progress;
    return { ...progress, tries: { ...progress.tries, [run.level]: run.counted } };
  }
  return {
    ...progress,
    levels: { ...progress.levels, [run.level]: recordAfter(progress, run) },
    coins: Math.min(progress.coins + run.coins, Number.MAX_SAFE_INTEGER),
  };
}
