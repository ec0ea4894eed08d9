// A level's feat: the deed that earns its third medal, in any win.

export const FEAT_KINDS = ['banks', 'chain', 'cue', 'air', 'unhurt', 'swift'] as const;

export interface Feat {
  readonly kind: (typeof FEAT_KINDS)[number];
  /** Banks, links, formations or seconds. */
  readonly count: number;
}

/** What a run has done that a feat may ask for. */
export interface Deeds {
  /** The most banks that a counted formation has made, and the longest chain. */
  banks: number;
  chain: number;
  /** Formations counted that Pip struck, and ones shot from the air. */
  cue: number;
  air: number;
  hurts: number;
}

export function isFeatDone({ kind, count }: Feat, deeds: Deeds, seconds: number): boolean {
  if (kind === 'swift') return seconds <= count;
  return kind === 'unhurt' ? deeds.hurts === 0 : deeds[kind] >= count;
}
