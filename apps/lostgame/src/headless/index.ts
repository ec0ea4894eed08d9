// The game without a browser, for the `lost` command.
export { verifyReplay } from '../features/replay/recording';
export { type RunReplay, writeRunReplay } from '../features/replay/run-replay';
export { createRun } from '../features/run/create-run';
export type { Verdict } from '../features/run/outcome-of';
export { compileLevel, type Level } from '../level/level';
export { isLevelId, LEVEL_IDS, type LevelId, placeOf } from '../level/level-id';
export { isFair, type LevelMeasure, measureRun } from '../solver/measure';
export { solveLevel, solveShort } from '../solver/solve-level';
export { drawMap } from './draw-map';
export { proofPath, readLevel, readReplay, shippedReplayPath } from './level-files';
