import type { RunOutcome } from '../../rules/run/outcome';

/** In the order in which they decide, each with the sign of what is better. */
const MEASURES = [
  ['counted', 1],
  ['strokes', -1],
  ['ticks', -1],
] as const;

type Measure = (typeof MEASURES)[number][0];

export interface Comparison {
  readonly result: 'beaten' | 'tied' | 'stands';
  /** What decided it, if both runs won and differ. */
  readonly by?: Measure;
}

/** How a run did against a challenge, which is always a win. Assists are marked, but count in full. */
export function compareRuns(run: Pick<RunOutcome, Measure | 'won'>, challenge: Pick<RunOutcome, Measure>): Comparison {
  if (!run.won) return { result: 'stands' };
  for (const [by, sign] of MEASURES) {
    const lead = sign * (run[by] - challenge[by]);
    if (lead !== 0) return { result: lead > 0 ? 'beaten' : 'stands', by };
  }
  return { result: 'tied' };
}
