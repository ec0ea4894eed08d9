// An image larger than the GPU's textures is drawn from square pages cut out of it. Phones allow as little as 4,096
// pixels a side, so a tileset that fits on its author's desktop may not fit on a player's screen.
import { QUAD_WORDS } from './quad-list';

/** Pixels. WebGL 2 promises textures of this size. */
export const PAGE_SIZE = 2048;

/** Quads from `start` up to `end`, and a page that they all show part of. */
export interface PageRun {
  readonly column: number;
  readonly row: number;
  readonly start: number;
  end: number;
}

/** The draws that paint these quads in their order. A quad that lies across pages is drawn once for each. */
export function pageRuns(words: Int32Array, start: number, end: number): PageRun[] {
  const runs: PageRun[] = [];
  const pageOf = (pixel: number): number => Math.floor(pixel / PAGE_SIZE);
  for (let quad = start; quad < end; quad++) {
    const corner = words[quad * QUAD_WORDS + 4];
    const size = words[quad * QUAD_WORDS + 5];
    const [left, top] = [corner & 0xffff, corner >>> 16];
    // A plain rectangle has no size, and counts as the first page's.
    const right = left + Math.max(1, size & 0xffff) - 1;
    const bottom = top + Math.max(1, size >>> 16) - 1;
    for (let row = pageOf(top); row <= pageOf(bottom); row++) {
      for (let column = pageOf(left); column <= pageOf(right); column++) {
        const last = runs.at(-1);
        if (last?.column === column && last.row === row) last.end = quad + 1;
        else runs.push({ column, row, start: quad, end: quad + 1 });
      }
    }
  }
  return runs;
}
