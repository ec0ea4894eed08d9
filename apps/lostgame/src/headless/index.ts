// The game without a browser, for the `lost` command.

export { compileLevel, type Level } from '../rules/level/level';
export { isLevelId, LEVEL_IDS, type LevelId, placeOf } from '../rules/level/level-id';
export { createRun } from '../rules/run/create-run';
export type { Verdict } from '../rules/run/outcome-of';
export { verifyReplay } from '../rules/run/recording';
export { type RunReplay, writeRunReplay } from '../rules/run/run-replay';
export { isFair, type LevelMeasure, measureRun } from '../solver/measure';
export { solveLevel, solveShort } from '../solver/solve-level';
export { drawMap } from './draw-map';
export { proofPath, readLevel, readReplay, shippedReplayPath } from './level-files';
