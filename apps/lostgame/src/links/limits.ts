// How much a link may hold. docs/links.md compares each limit with the shipped levels. They may rise, but never fall.
import { LinkError } from './link-error';

export const LINK_LIMITS = {
  characters: 60_000,
  /** Of any one part, unpacked. */
  bytes: 1_000_000,
  /** Half an hour. */
  ticks: 108_000,
  columns: 1000,
  rows: 250,
  cells: 80_000,
  things: 1000,
  /** Formations of both kinds, which can all collide with each other. */
  formations: 50,
  stars: 50,
  enemies: 60,
  /** Things that move, open or push: see `MACHINES` in level-limits.ts. */
  machines: 120,
  /** Crates, boulders, see-saws and the planks of bridges. */
  bodies: 150,
  /** The bodies that are not planks. They can be rammed into one heap, which is the costliest thing to step. */
  props: 40,
  /** Bodies whose centres start in one cell. Those that overlap all push on each other. */
  pile: 2,
  /** Bodies times the balls and solid things that they may meet. Every pair that touches is solved in every tick. */
  pairs: 2000,
  /** The cells that all things cover, with their tracks, rings and cables. */
  area: 10_000,
} as const;

export type LimitName = keyof typeof LINK_LIMITS;

const UNITS: Partial<Record<LimitName, string>> = {
  machines: 'platforms, gates and other machines',
  bodies: 'crates, boulders, see-saws and planks',
  props: 'crates, boulders and see-saws',
  pile: 'crates, boulders, see-saws or planks in one cell',
  pairs: 'pairs of a crate, boulder, see-saw or plank and a ball, platform, gate or block of ice',
  area: 'cells covered by things',
};

/** A `too-large` LinkError, which says what there is too much of. */
export class LimitError extends LinkError {
  constructor(
    readonly limit: LimitName,
    /** There is at least this much. */
    readonly found: number,
  ) {
    super('too-large', `it has ${found} ${UNITS[limit] ?? limit}, and the limit is ${LINK_LIMITS[limit]}`);
  }
}

export function checkLimit(limit: LimitName, found: number): void {
  if (found > LINK_LIMITS[limit]) throw new LimitError(limit, found);
}
