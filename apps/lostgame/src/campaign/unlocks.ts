// Which stages and levels are open, and where Start and Next level lead.

import { isBypassed, isExcused, isInHeadStart } from './head-start';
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
  const isWaived = (level: LevelId): boolean =>
    progress.boughtStages.some((bought) => precedingLevels(bought).includes(level));
  const short = precedingLevels(stage).filter((level) => !isPerfect(progress, level) && !isExcused(progress, level));
  return {
    unpassed: short.filter((level) => !isPassed(progress, level)),
    imperfect: short.filter((level) => isPassed(progress, level) && !isWaived(level)),
  };
}

export function stageState(progress: Progress, stage: StageId): StageState {
  const { unpassed, imperfect } = whatIsMissing(progress, stage);
  if (unpassed.length > 0) return 'unreached';
  return imperfect.length > 0 ? 'locked' : 'playable';
}

/** The levels of its own stage that keep a level shut. */
export function unmetNeeds(progress: Progress, level: LevelId): LevelId[] {
  if (progress.boughtAll) return [];
  const { kind, needs } = LEVELS[level];
  return needs.filter((needed) => !isPassed(progress, needed) && !(kind === 'gallery' && isBypassed(progress, needed)));
}

/** Inside a playable stage, a level opens once those that it needs are passed. Buying everything opens them all at once. */
export function isLevelOpen(progress: Progress, level: LevelId): boolean {
  return unmetNeeds(progress, level).length === 0 && stageState(progress, stageOf(level)) === 'playable';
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
  // A player who is catching up on chambers and bosses is not led through her old galleries again.
  const isCatchingUp = isBypassed(progress, level);
  const next = levels.slice(levels.indexOf(level) + 1).find((id) => !(isCatchingUp && isInHeadStart(progress, id)));
  if (!next) return { kind: 'ending', path };
  const stage = stageOf(next);
  if (stage !== stageOf(level) && stageState(progress, stage) !== 'playable') return { kind: 'locked', stage };
  // The next one may need another branch of its stage too.
  const unpassed = (id: LevelId): LevelId | undefined => unmetNeeds(progress, id).find((needed) => needed !== level);
  let open = next;
  for (let needed = unpassed(open); needed; needed = unpassed(open)) open = needed;
  return { kind: 'level', level: open };
}
