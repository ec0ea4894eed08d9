export { createDebugTools, type DebugTools, type WatchedRun } from './debug-tools';
export type { DebugTarget, Reload } from './session';
