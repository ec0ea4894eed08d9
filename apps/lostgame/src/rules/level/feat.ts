// A level's feat: the deed that earns its third medal, in any win.

/** How each kind of feat compares its deed with the level's `count`. Those that want `none` have no count. */
const DEMANDS = {
  banks: 'at least',
  chain: 'at least',
  cue: 'at least',
  air: 'at least',
  volleys: 'at least',
  pogos: 'at least',
  swaps: 'at least',
  swift: 'at most',
  strokes: 'at most',
  unhurt: 'none',
  aloft: 'none',
  coins: 'none',
  intact: 'none',
} as const;

export type FeatKind = keyof typeof DEMANDS;
export const FEAT_KINDS = Object.keys(DEMANDS) as FeatKind[];

export interface Feat {
  readonly kind: FeatKind;
  readonly count: number;
}

/** What is known of a run, by the kind of feat that asks. rules/run/deeds.ts says what each number counts. */
export type Deeds = Readonly<Partial<Record<FeatKind, number>>>;

/** A deed that is not known proves nothing. */
export function isFeatDone({ kind, count }: Feat, deeds: Deeds): boolean {
  const done = deeds[kind];
  if (done === undefined) return false;
  if (DEMANDS[kind] === 'none') return done === 0;
  return DEMANDS[kind] === 'at least' ? done >= count : done <= count;
}
