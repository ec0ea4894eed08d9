import { LEVEL_IDS, type LevelId, type Ordinal, type PathName, placeOf } from '../rules/level/level-id';

/** `<path>-<stage>`, as in `bold-2`: one circle of the stage map. */
export type StageId = `${PathName}-${Ordinal}`;

/** The stages that each stage depends on directly. These are the lines of the stage map. */
export const STAGE_GRAPH: Readonly<Record<StageId, readonly StageId[]>> = {
  'serene-1': [],
  'serene-2': ['serene-1'],
  'serene-3': ['serene-2'],
  'bold-1': ['serene-1'],
  'bold-2': ['bold-1', 'serene-2'],
  'bold-3': ['bold-2', 'serene-3'],
  'insane-1': ['bold-1'],
  'insane-2': ['insane-1', 'bold-2'],
  'insane-3': ['insane-2', 'bold-3'],
};

/** All nine stages, path by path in playing order. */
export const STAGE_IDS = Object.keys(STAGE_GRAPH) as readonly StageId[];

export function stageOf(level: LevelId): StageId {
  const { path, stage } = placeOf(level);
  return `${path}-${stage}`;
}

export function placeOfStage(id: StageId): { readonly path: PathName; readonly stage: Ordinal } {
  const { path, stage } = placeOf(`${id}-1`);
  return { path, stage };
}

/** A stage's levels in playing order. */
export function levelsOf(stage: StageId): LevelId[] {
  return [`${stage}-1`, `${stage}-2`, `${stage}-3`];
}

function ancestorsOf(stage: StageId): StageId[] {
  return STAGE_GRAPH[stage].flatMap((parent) => [parent, ...ancestorsOf(parent)]);
}

/** The levels of every stage that this one depends on, directly or not, in playing order. */
export function precedingLevels(stage: StageId): LevelId[] {
  const ancestors = new Set(ancestorsOf(stage));
  return LEVEL_IDS.filter((level) => ancestors.has(stageOf(level)));
}

/** The stages that wait directly on this level being perfect. */
export function openedByPerfecting(level: LevelId): StageId[] {
  return STAGE_IDS.filter((stage) => STAGE_GRAPH[stage].includes(stageOf(level)));
}
