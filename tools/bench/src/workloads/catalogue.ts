// The races: who runs in each, and what this engine aims for.

export const ENGINES = ['lostgame', 'phaser', 'littlejs', 'matter', 'rapier', 'bitecs', 'floor'] as const;
export type EngineName = (typeof ENGINES)[number];

/** What is done. Workloads of one kind differ only in their count. */
export type Kind = 'sprites' | 'walkers' | 'bullets' | 'pool' | 'churn' | 'crates';

export interface Workload {
  readonly kind: Kind;
  /** The number alive once it is under way. */
  readonly count: number;
  /** Our time is divided by the fastest of these. */
  readonly against: readonly EngineName[];
  /** These are only reported. */
  readonly beside: readonly EngineName[];
  /** The highest ratio that meets the aim. */
  readonly aim: number;
}

const GAME_ENGINES = ['phaser', 'littlejs'] as const;

export const WORKLOADS = {
  'sprites-10k': { kind: 'sprites', count: 10_000, against: GAME_ENGINES, beside: ['floor'], aim: 0.5 },
  'walkers-1k': { kind: 'walkers', count: 1000, against: GAME_ENGINES, beside: ['floor'], aim: 0.3 },
  'walkers-10k': { kind: 'walkers', count: 10_000, against: GAME_ENGINES, beside: ['floor'], aim: 0.3 },
  'bullets-5k': { kind: 'bullets', count: 6000, against: GAME_ENGINES, beside: [], aim: 0.3 },
  'churn-pooled': { kind: 'pool', count: 5000, against: GAME_ENGINES, beside: ['floor'], aim: 0.8 },
  'churn-500': { kind: 'churn', count: 5000, against: ['bitecs'], beside: GAME_ENGINES, aim: 1.5 },
  'crates-1k': { kind: 'crates', count: 1000, against: ['matter'], beside: ['rapier'], aim: 1.5 },
} as const satisfies Record<string, Workload>;

export type WorkloadName = keyof typeof WORKLOADS;

/** Ten times as many of anything should cost at most this many times as much. */
export const GROWTH = { small: 1000, large: 10_000, aim: 15 };

/** Those of `wanted` that run in this workload. */
export function enginesOf(name: WorkloadName, wanted: readonly EngineName[]): EngineName[] {
  const { against, beside }: Workload = WORKLOADS[name];
  return (['lostgame', ...against, ...beside] as const).filter((engine) => wanted.includes(engine));
}
