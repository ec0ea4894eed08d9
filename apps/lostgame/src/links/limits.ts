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
  cells: 100_000,
  things: 1000,
} as const;

export type LimitName = keyof typeof LINK_LIMITS;

/** A `too-large` LinkError, which says what there is too much of. */
export class LimitError extends LinkError {
  constructor(
    readonly limit: LimitName,
    /** There is at least this much. */
    readonly found: number,
  ) {
    super('too-large', `it has ${found} ${limit}, and the limit is ${LINK_LIMITS[limit]}`);
  }
}

export function checkLimit(limit: LimitName, found: number): void {
  if (found > LINK_LIMITS[limit]) throw new LimitError(limit, found);
}
