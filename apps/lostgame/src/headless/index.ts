// The game without a browser, for the `lost` command.
export { gamePath } from '../campaign/data/game-files';
export { isLevelId, LEVEL_IDS, LEVELS, type LevelId } from '../campaign/stages';
export { DIFFICULTIES, type Difficulty, type Level } from '../rules/level/level';
export { compileLevel, createRun } from '../rules/run/create-run';
export type { Verdict } from '../rules/run/outcome-of';
export { outcomeOfReplay, verifyReplay } from '../rules/run/recording';
export { type RunReplay, writeRunReplay } from '../rules/run/run-replay';
export { heroOf } from '../rules/state/hero';
export { Shuttle } from '../rules/things/platforms';
export { Orbit } from '../rules/things/star-state';
export { isFair, type LevelMeasure, measureRun } from '../solver/measure';
export { searchFewestStrokes } from '../solver/search/fewest-strokes';
export { solveFeat, solveLevel, solvePlain, solveShort } from '../solver/solve-level';
export { type BallSurvey, surveyShots } from '../solver/survey';
export {
  levelOfReplay,
  levelPath,
  proofPath,
  readLevel,
  readLevelFile,
  readReplay,
  shippedReplayPath,
} from './level-files';
