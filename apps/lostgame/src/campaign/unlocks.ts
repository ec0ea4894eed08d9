// Which stages and levels are open, and where Start and Next level lead.

import { isPassed, isPerfect, type Progress } from './progress';
import { LEVEL_IDS, LEVELS, type LevelId, type PathName, precedingLevels, type StageId, stageOf } from './stages';

/** `locked`: every preceding level is passed, but not all are perfect. `unreached`: some are not even passed. */
export type StageState = 'playable' | 'locked' | 'unreached';

/** The preceding levels that keep a stage shut. Both lists are empty for a playable stage. */
export interface Missing {
  readonly unpassed: readonly LevelId[];
  /** Passed but not perfect, and not waived by a purchase. */
  readonly imperfect: readonly LevelId[];
}

/** What follows a victory: a level, the warning of a stage that is not playable, or a path's ending. */
export type Destination =
  | { readonly kind: 'level'; readonly level: LevelId }
  | { readonly kind: 'locked'; readonly stage: StageId }
  | { readonly kind: 'ending'; readonly path: PathName };

export function whatIsMissing(progress: Progress, stage: StageId): Missing {
  if (progress.boughtAll || progress.boughtStages.includes(stage)) return { unpassed: [], imperfect: [] };
  const waived = new Set(progress.boughtStages.flatMap(precedingLevels));
  const short = precedingLevels(stage).filter((level) => !isPerfect(progress, level));
  return {
    unpassed: short.filter((level) => !isPassed(progress, level)),
    imperfect: short.filter((level) => isPassed(progress, level) && !waived.has(level)),
  };
}

export function stageState(progress: Progress, stage: StageId): StageState {
  const { unpassed, imperfect } = whatIsMissing(progress, stage);
  if (unpassed.length > 0) return 'unreached';
  return imperfect.length > 0 ? 'locked' : 'playable';
}

/** Inside a playable stage, a level opens once those that it needs are passed. Buying everything opens them all at once. */
export function isLevelOpen(progress: Progress, level: LevelId): boolean {
  if (progress.boughtAll) return true;
  const { stage, needs } = LEVELS[level];
  return stageState(progress, stage) === 'playable' && needs.every((needed) => isPassed(progress, needed));
}

function levelsOn(path: PathName): LevelId[] {
  return LEVEL_IDS.filter((level) => LEVELS[level].path === path);
}

/** The first level not yet passed on the path last played, or `undefined` if that is shut or none is left. */
export function startTarget(progress: Progress): LevelId | undefined {
  const level = levelsOn(progress.lastPath).find((candidate) => !isPassed(progress, candidate));
  return level && isLevelOpen(progress, level) ? level : undefined;
}

/** Where Next level leads once `level` has been won. */
export function afterLevel(progress: Progress, level: LevelId): Destination {
  const { path } = LEVELS[level];
  const levels = levelsOn(path);
  const next = levels.at(levels.indexOf(level) + 1);
  if (!next) return { kind: 'ending', path };
  const stage = stageOf(next);
  if (stage !== stageOf(level) && stageState(progress, stage) !== 'playable') return { kind: 'locked', stage };
  // The next one may need another branch of its stage too.
  const unpassed = (id: LevelId): LevelId | undefined =>
    LEVELS[id].needs.find((needed) => needed !== level && !isPassed(progress, needed));
  let open = next;
  for (let needed = unpassed(open); needed && !progress.boughtAll; needed = unpassed(open)) open = needed;
  return { kind: 'level', level: open };
}
