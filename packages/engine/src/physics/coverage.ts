// A coarse map of where any box of a broad phase is. Among thousands of bullets most are near nothing, and this says
// so several times quicker than a query. It may give a false alarm, but never misses a box.

import type { BroadPhase } from './broad-phase';

const CELLS_PER_PIXEL = 1 / 16;
/** The map repeats across the plane. With this many cells for each box, few are marked. */
const CELLS_PER_BOX = 16;
const MIN_SIDE_BITS = 5;
/** One box over more cells than this makes the map useless. */
const MAX_BOX_CELLS = 64;
/** In pixels. It covers the rounding by which a caller's sums may differ from those of the query. */
const MARGIN = 0.01;

export class Coverage {
  private cells = new Uint8Array(0);
  private sideBits = 0;
  private isFull = true;
  /** Every box is between these. In a level with one hero, that alone clears nearly every area. */
  private left = 0;
  private right = 0;

  mark(broadPhase: BroadPhase): void {
    const { bounds, count } = broadPhase;
    ({ left: this.left, right: this.right } = broadPhase.extent(-1));
    const sideBits = Math.max(MIN_SIDE_BITS, (33 - Math.clz32(count * CELLS_PER_BOX)) >> 1);
    const wrap = (1 << sideBits) - 1;
    if (sideBits !== this.sideBits) this.cells = new Uint8Array(1 << (2 * sideBits));
    const cells = this.cells.fill(0);
    this.sideBits = sideBits;
    this.isFull = true;
    for (let at = 0; at < 4 * count; at += 4) {
      const firstColumn = Math.floor(bounds[at] * CELLS_PER_PIXEL);
      const firstRow = Math.floor(bounds[at + 1] * CELLS_PER_PIXEL);
      const columns = Math.floor(bounds[at + 2] * CELLS_PER_PIXEL) - firstColumn + 1;
      const rows = Math.floor(bounds[at + 3] * CELLS_PER_PIXEL) - firstRow + 1;
      if (!(columns * rows <= MAX_BOX_CELLS)) return;
      for (let row = 0; row < rows; row++) {
        const start = ((firstRow + row) & wrap) << sideBits;
        for (let column = 0; column < columns; column++) cells[start | ((firstColumn + column) & wrap)] = 1;
      }
    }
    this.isFull = false;
  }

  /** True only if no box touches an area, given by its centre and half its size. */
  isClear(x: number, y: number, halfWidth: number, halfHeight: number): boolean {
    const left = x - halfWidth - MARGIN;
    const right = x + halfWidth + MARGIN;
    if (right < this.left || left > this.right) return true;
    const { cells, sideBits } = this;
    const firstColumn = Math.floor(left * CELLS_PER_PIXEL);
    const firstRow = Math.floor((y - halfHeight - MARGIN) * CELLS_PER_PIXEL);
    const lastColumn = Math.floor(right * CELLS_PER_PIXEL);
    const lastRow = Math.floor((y + halfHeight + MARGIN) * CELLS_PER_PIXEL);
    // Its four corners cover only an area of up to two cells each way.
    if (this.isFull || !(lastColumn - firstColumn < 2 && lastRow - firstRow < 2)) return false;
    const wrap = (1 << sideBits) - 1;
    const upper = (firstRow & wrap) << sideBits;
    const lower = (lastRow & wrap) << sideBits;
    const first = firstColumn & wrap;
    const last = lastColumn & wrap;
    return (cells[upper | first] | cells[upper | last] | cells[lower | first] | cells[lower | last]) === 0;
  }
}
