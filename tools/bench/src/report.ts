/** One figure of the benchmark. */
export interface Row {
  readonly workload: string;
  readonly engine: string;
  /** Milliseconds a frame. */
  readonly ms: number;
}

const PEERS = ['phaser', 'littlejs'];

export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** A line for each workload and a column for each engine, then our time as a share of the faster peer's. */
export function formatTable(rows: readonly Row[]): string {
  const engines = [...new Set(rows.map(({ engine }) => engine))];
  const lines = [...new Set(rows.map(({ workload }) => workload))].map((workload) => {
    const times = new Map(rows.filter((row) => row.workload === workload).map(({ engine, ms }) => [engine, ms]));
    const peers = PEERS.flatMap((peer) => times.get(peer) ?? []);
    const ours = times.get('lostgame');
    const ratio = ours === undefined || peers.length === 0 ? '' : (ours / Math.min(...peers)).toFixed(2);
    return [workload, ...engines.map((engine) => times.get(engine)?.toFixed(3) ?? ''), ratio];
  });
  return [['ms a frame', ...engines, 'of best peer'], ...lines]
    .map(([name, ...cells]) => name.padEnd(20) + cells.map((cell) => cell.padStart(13)).join(''))
    .join('\n');
}
