// The game without a browser, for the `lost` command.
export { gamePath } from '../campaign/data/game-files';
export { isLevelId, LEVEL_IDS, LEVELS, type LevelId } from '../campaign/stages';
export * from './any-level';
export { levelOfReplay, levelPath, proofPath, readLevel, shippedReplayPath } from './level-files';
export { type Proof, proveLevel } from './proofs';
