// How far a jumping character is from a target, on a grid. It allows for the height and length of a jump, so it leads
// a search round by the stairs where a straight-line distance would hold it under the ledge.
import { MinHeap } from '../core/min-heap';

/** What a cell is to a character whose feet are in it. A `hazard` can be jumped from, at a price. */
export type FieldCell = 'blocked' | 'air' | 'footing' | 'hazard';

/** A level, and a character's jump, in cells. */
export interface JumpGrid {
  readonly columns: number;
  readonly rows: number;
  cellAt(column: number, row: number): FieldCell;
  /** How many cells a jump rises. */
  readonly rise: number;
  /** How many cells it then carries on level before it must fall. */
  readonly glide: number;
}

/**
 * Steps from a cell to the nearest target, or Infinity. `left` is what remains of the jump: `rise + glide` at take-off,
 * `glide` at the top and 0 in a fall.
 */
export type JumpField = (column: number, row: number, left: number) => number;

/** Cells beyond jump range cost this much more but are still searched: the game may have ways that the grid lacks. */
const OUT_OF_RANGE_COST = 40;
const HAZARD = 8;
const STEPS = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy])).filter(([dx, dy]) => dx !== 0 || dy !== 0);

/** Works out the distance to the nearest of `targets` from everywhere. */
export function createJumpField(
  { columns, rows, cellAt, rise, glide }: JumpGrid,
  targets: Iterable<{ readonly column: number; readonly row: number }>,
): JumpField {
  const full = rise + glide;
  const cells = Array.from({ length: columns * rows }, (_, at) => cellAt(at % columns, Math.floor(at / columns)));
  const isOpen = (column: number, row: number): boolean =>
    column >= 0 && column < columns && row >= 0 && row < rows && cells[row * columns + column] !== 'blocked';
  const distances = new Float64Array(cells.length * (full + 1)).fill(Infinity);
  const settled = new Uint8Array(distances.length);
  const open = new MinHeap<number>();
  const relax = (cell: number, left: number, distance: number): void => {
    const state = cell * (full + 1) + left;
    if (distance >= distances[state]) return;
    distances[state] = distance;
    open.push(state, distance);
  };
  const minLeft = (cell: number): number => (cells[cell] === 'air' ? 0 : full);

  for (const { column, row } of targets) {
    const cell = row * columns + column;
    if (isOpen(column, row)) for (let left = minLeft(cell); left <= full; left++) relax(cell, left, 0);
  }
  for (let state = open.pop(); state !== undefined; state = open.pop()) {
    if (settled[state]) continue;
    settled[state] = 1;
    const cell = Math.floor(state / (full + 1));
    const column = cell % columns;
    const row = (cell - column) / columns;
    for (const [dx, dy] of STEPS) {
      if (!isOpen(column - dx, row - dy) || !(isOpen(column - dx, row) || isOpen(column, row - dy))) continue;
      const from = cell - dx - dy * columns;
      const base = distances[state] + (dx !== 0 && dy !== 0 ? 1.3 : 1) + (cells[cell] === 'hazard' ? HAZARD : 0);
      for (let left = minLeft(from); left <= full; left++) {
        const after = Math.max(0, (dy > 0 ? Math.min(left, glide) : left) - 1);
        if (cells[cell] === 'air' && after !== state % (full + 1)) continue;
        const allowed = dy > 0 || left > (dy < 0 ? glide : 0);
        relax(from, left, base + (allowed ? 0 : OUT_OF_RANGE_COST));
      }
    }
  }
  return (column: number, row: number, left: number): number => {
    if (!isOpen(column, row)) return Infinity;
    const cell = row * columns + column;
    return distances[cell * (full + 1) + Math.min(full, Math.max(minLeft(cell), Math.round(left)))];
  };
}
