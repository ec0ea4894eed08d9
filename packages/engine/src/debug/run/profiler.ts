import type { SystemProbe } from '../../core';

/** One system's cost, in milliseconds. */
export interface SystemTime {
  readonly name: string;
  /** In an average tick or frame. */
  readonly mean: number;
  /** Of its longest single run. */
  readonly peak: number;
}

/** Times the systems of one schedule. Systems that share a name are added together. */
export class Profiler {
  private readonly totals = new Map<string, { sum: number; peak: number; runs: number }>();
  private latest: SystemTime[] = [];

  constructor(private readonly now: () => number = () => performance.now()) {}

  readonly probe: SystemProbe = (name, run) => {
    const start = this.now();
    run();
    const spent = this.now() - start;
    const total = this.totals.get(name) ?? { sum: 0, peak: 0, runs: 0 };
    total.sum += spent;
    total.peak = Math.max(total.peak, spent);
    total.runs++;
    this.totals.set(name, total);
  };

  /** The times since the last call, slowest first, or the same again if nothing has run. */
  take(): readonly SystemTime[] {
    if (this.totals.size === 0) return this.latest;
    // Every system runs once a pass, so the lowest call count is the number of passes.
    const passes = Math.min(...[...this.totals.values()].map(({ runs }) => runs));
    this.latest = [...this.totals].map(([name, { sum, peak }]) => ({ name, mean: sum / passes, peak }));
    this.totals.clear();
    return this.latest.sort((a, b) => b.mean - a.mean);
  }
}
