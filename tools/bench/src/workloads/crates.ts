// The pit of crates-1k. Lengths are pixels, with y down, and positions are centres.
import { createRandom } from '@lostgame/engine';
import { WORKLOADS } from './catalogue';
import { type Place, TILE } from './movers';

export const CRATE = { size: 14, gravity: 900, friction: 0.5, restitution: 0.1, ticks: 300 };
const HIGH = 10;
const ACROSS = WORKLOADS['crates-1k'].count / HIGH;
const SPACING = 18;
/** In tiles, with its walls and floor, which are one tile thick. */
export const PIT = { columns: Math.ceil((ACROSS * SPACING) / TILE) + 2, rows: 16 };
const FLOOR = (PIT.rows - 1) * TILE;

/** The floor and the two walls, for engines that have no tile map. */
export const PIT_SIDES = [
  { x: (PIT.columns * TILE) / 2, y: FLOOR + TILE / 2, width: PIT.columns * TILE, height: TILE },
  { x: TILE / 2, y: FLOOR / 2, width: TILE, height: FLOOR },
  { x: (PIT.columns - 0.5) * TILE, y: FLOOR / 2, width: TILE, height: FLOOR },
];

/** A loose grid: no crate touches another, and each is up to a pixel out of line. */
export function crateStarts(): Place[] {
  const random = createRandom(1);
  return Array.from({ length: ACROSS * HIGH }, (_, index) => [
    TILE + ((index % ACROSS) + 0.5) * SPACING + random.range(-1, 1),
    FLOOR - (Math.floor(index / ACROSS) + 1) * SPACING,
  ]);
}

/** What shows that the crates did not come down and hold each other up, if anything does. */
export function cratesFault(places: readonly Place[]): string | undefined {
  if (places.length !== ACROSS * HIGH) return `${places.length} are alive, not ${ACROSS * HIGH}`;
  if (!places.every(([x, y]) => x > TILE && x < (PIT.columns - 1) * TILE && y < FLOOR)) return 'a crate left the pit';
  const height = places.reduce((sum, [, y]) => sum + FLOOR - y, 0) / places.length;
  // The middle of the pile is highest if the columns stand, and lowest if the crates fill the pit with no gaps.
  const standing = (HIGH * CRATE.size) / 2;
  const packed = (standing * CRATE.size) / SPACING;
  if (height > 1.1 * standing) return 'the crates did not come down';
  return height < 0.9 * packed ? 'the crates sank into each other' : undefined;
}
