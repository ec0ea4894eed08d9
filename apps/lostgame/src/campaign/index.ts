export { COIN_PRICES, createCoinStore } from './coin-store';
export { connectDigitalGoods } from './digital-goods';
export {
  bestRunOf,
  isBetterRun,
  isNewBest,
  isPassed,
  isPerfect,
  type LevelRecord,
  NO_PROGRESS,
  type Pip,
  type Progress,
  pipsOf,
  stageScore,
  withOutcome,
} from './progress';
export { LEVELS, levelsOf, STAGE_IDS, STAGES, type StageId, stageOf } from './stages';
export { type Price, type Product, type ProgressKeeper, type PurchaseResult, productFor, type Store } from './store';
export {
  afterLevel,
  type Destination,
  isLevelOpen,
  type Missing,
  type StageState,
  stageState,
  startTarget,
  unmetNeeds,
  whatIsMissing,
} from './unlocks';
