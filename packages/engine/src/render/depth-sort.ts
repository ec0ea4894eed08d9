// Paints a layer in order of depth, so that a hero can walk behind a tree and in front of it.
import type { Frame } from './frame';
import type { Layer, Sorter } from './layer';
import { QUAD_WORDS, QuadList, STEPS_PER_RADIAN } from './quad-list';

/** The y of a quad's lowest corner. */
function footOf({ floats, words }: QuadList, quad: number): number {
  const at = quad * QUAD_WORDS;
  const angle = (words[at + 7] & 0xffff) / STEPS_PER_RADIAN;
  return floats[at + 1] + Math.max(0, floats[at + 2] * Math.sin(angle)) + Math.max(0, floats[at + 3] * Math.cos(angle));
}

class DepthSorter implements Sorter {
  /** By quad. Tiles, tile objects, rectangles and lines are given none. */
  private readonly given: (number | undefined)[] = [];
  private readonly depths: number[] = [];
  private readonly runs: number[] = [];
  private readonly order: number[] = [];
  private readonly sorted = new QuadList();

  setDepth(quads: QuadList, start: number, depth: number | undefined): void {
    if (Number.isNaN(depth)) throw new RangeError('A depth must be a number, not NaN.');
    let foot = -Infinity;
    for (let quad = start; depth === undefined && quad < quads.count; quad++)
      foot = Math.max(foot, footOf(quads, quad));
    for (let quad = start; quad < quads.count; quad++) this.given[quad] = depth ?? foot;
  }

  setFrameDepth(
    quads: QuadList,
    start: number,
    depth: number | undefined,
    frame: Frame,
    y: number,
    scaleY: number,
  ): void {
    if (start === quads.count) return;
    // Untrimmed and unturned, so that the order holds steady through an animation.
    const below = Math.max((frame.sourceHeight - frame.pivotY) * scaleY, -frame.pivotY * scaleY);
    this.setDepth(quads, start, depth ?? y + below);
  }

  sort(quads: QuadList, end: number): QuadList {
    const { given, depths, runs, order, sorted } = this;
    order.length = quads.count;
    for (let quad = 0, run = 0; quad < quads.count; quad++) {
      while (quad >= quads.runEnd(run)) run++;
      order[quad] = quad;
      runs[quad] = run;
      depths[quad] = quad < end ? (given[quad] ?? footOf(quads, quad)) : Infinity;
    }
    // Equal infinities differ by NaN, which also falls through to the order of drawing.
    order.sort((a, b) => depths[a] - depths[b] || a - b);
    sorted.clear();
    const { floats, words } = quads;
    for (const quad of order) {
      const at = quad * QUAD_WORDS;
      const image = words[at + 5] === 0 ? undefined : quads.runImages[runs[quad]];
      sorted.add(
        image,
        floats[at],
        floats[at + 1],
        floats[at + 2],
        floats[at + 3],
        words[at + 4],
        words[at + 5],
        words[at + 6],
        words[at + 7],
      );
    }
    return sorted;
  }

  clear(): void {
    this.given.length = 0;
  }
}

/**
 * Has a layer paint what it holds, a map's tiles and tile objects included, from the least depth to the greatest. A
 * thing's depth is the y of its foot unless it is given one. Ties keep the order of drawing. It returns the layer.
 */
export function sortByDepth(layer: Layer | undefined): Layer {
  if (!layer) throw new Error('sortByDepth was given no layer. Does the map have one of that name?');
  layer.sorter ??= new DepthSorter();
  return layer;
}
