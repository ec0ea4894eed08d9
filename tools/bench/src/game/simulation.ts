import { runReplay, type Snapshot, TICK_SECONDS } from '@lostgame/engine';
import { createRun, type LevelId, readLevel, readReplay, shippedReplayPath } from 'lostgame/headless';
import { median } from '../report/rounds';

export interface SimulationTimes {
  readonly level: LevelId;
  readonly tickMs: number;
  readonly timesRealTime: number;
  readonly snapshotMs: number;
  readonly restoreMs: number;
}

const ROUNDS = 9;
/** Ticks between snapshots: enough that nearly every component has changed. */
const APART = 20;

/** By the clock: processor time would also count the threads that compile. */
function timed(work: () => void): number {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** Medians over the level's shipped replay. */
export function timeSimulation(id: LevelId): SimulationTimes {
  const level = readLevel(id);
  const { inputs } = readReplay(shippedReplayPath(id));
  const rounds = Array.from({ length: ROUNDS }, () => createRun(level));
  const tickMs = median(rounds.map((world) => timed(() => runReplay(world, { inputs })))) / inputs.length;
  const world = createRun(level);
  const snapshots: Snapshot[] = [];
  const saving: number[] = [];
  for (const input of inputs) {
    world.step(input);
    if (world.tick % APART === 0) saving.push(timed(() => snapshots.push(world.snapshot())));
  }
  const restoring = snapshots.reverse().map((snapshot) => timed(() => world.restore(snapshot)));
  const timesRealTime = (1000 * TICK_SECONDS) / tickMs;
  return { level: id, tickMs, timesRealTime, snapshotMs: median(saving), restoreMs: median(restoring) };
}
