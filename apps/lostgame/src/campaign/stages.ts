// Look-ups in the shipped campaign.
import type { LevelId, PathName, StageId } from './data/campaign';
import { CAMPAIGN } from './data/shipped';

export type { LevelId, PathName, Place, StageId } from './data/campaign';

export const { levels: LEVELS, stages: STAGES } = CAMPAIGN;

/** All are path by path, in playing order. */
export const LEVEL_IDS: readonly LevelId[] = Object.keys(LEVELS);
export const GALLERY_IDS: readonly LevelId[] = LEVEL_IDS.filter((id) => LEVELS[id].kind === 'gallery');
export const STAGE_IDS: readonly StageId[] = Object.keys(STAGES);
export const PATHS: readonly PathName[] = [...new Set(STAGE_IDS.map((id) => STAGES[id].path))];

export function isLevelId(text: string): boolean {
  return Object.hasOwn(LEVELS, text);
}

export function stageOf(level: LevelId): StageId {
  return LEVELS[level].stage;
}

/** A stage's levels in playing order. */
export function levelsOf(stage: StageId): readonly LevelId[] {
  return STAGES[stage].levels;
}

function ancestorsOf(stage: StageId): StageId[] {
  return STAGES[stage].needs.flatMap((parent) => [parent, ...ancestorsOf(parent)]);
}

const PRECEDING = Object.fromEntries(
  STAGE_IDS.map((stage) => {
    const ancestors = new Set(ancestorsOf(stage));
    return [stage, LEVEL_IDS.filter((level) => ancestors.has(stageOf(level)))];
  }),
);

/** The levels of every stage that this one depends on, directly or not, in playing order. */
export function precedingLevels(stage: StageId): readonly LevelId[] {
  return PRECEDING[stage];
}

/** The stages that wait directly on this level being perfect. */
export function openedByPerfecting(level: LevelId): StageId[] {
  return STAGE_IDS.filter((stage) => STAGES[stage].needs.includes(stageOf(level)));
}
