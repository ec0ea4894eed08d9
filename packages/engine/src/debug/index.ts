export type { DebugTarget, Reload, WatchedRun } from '../app/debug-hook';
export { createDebugTools, type DebugTools } from './debug-tools';
