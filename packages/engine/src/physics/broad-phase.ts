// Finds, among many upright boxes, those that touch an area. A query gives exactly what testing every box would, in
// the order in which they were added, so nothing that is built here to make it quick can change a run.
//
// Boxes of a similar size and the same layer share a grid, whose cells are at least as large as they are. Each box is
// filed under the cell of its top left corner, and the cells of all grids are hashed into one table.

/** Testing every box is quicker than the grids for up to this many boxes, or for the first few queries. */
const MAX_SCANNED_BOXES = 24;
const MAX_SCANS = 6;
/** The ratio between one cell size and the next. */
const SIZE_STEP = 4;
/** Beyond this many grids, different layers share one. */
const MAX_GRIDS = 32;
/** While more than this share of the boxes move, building the grids afresh is quicker than keeping them. */
const MAX_MOVING_SHARE = 1 / 3;
const SIZE_SAMPLES = 9;
const END = -1;

/** An upright box, by its edges. */
export type Bounds = Record<'left' | 'top' | 'right' | 'bottom', number>;

class Area {
  left = Infinity;
  top = Infinity;
  right = -Infinity;
  bottom = -Infinity;
}

class Grid {
  /** It may also list boxes that have since moved to another grid. */
  readonly members: number[] = [];
  /** The bounds of all its boxes together, and the largest width and height among them. */
  left = Infinity;
  top = Infinity;
  right = -Infinity;
  bottom = -Infinity;
  maxWidth = 0;
  maxHeight = 0;
  readonly columnsPerPixel: number;
  readonly rowsPerPixel: number;

  constructor(
    readonly id: number,
    readonly cellWidth: number,
    readonly cellHeight: number,
    public layers: number,
  ) {
    this.columnsPerPixel = 1 / cellWidth;
    this.rowsPerPixel = 1 / cellHeight;
  }
}

function grown(array: Int32Array, length: number): Int32Array {
  return array.length >= length ? array : new Int32Array(2 * length);
}

/** Sorts the start of a list of numbers. */
function sortStart(list: number[], count: number): void {
  if (count > 32) {
    const sorted = Float64Array.from(list.slice(0, count)).sort();
    for (let i = 0; i < count; i++) list[i] = sorted[i];
    return;
  }
  for (let i = 1; i < count; i++) {
    const value = list[i];
    let at = i;
    for (; at > 0 && list[at - 1] > value; at--) list[at] = list[at - 1];
    list[at] = value;
  }
}

export class BroadPhase {
  count = 0;
  /** Left, top, right and bottom of each box. Write them with `add` and `move`. */
  bounds = new Float64Array(0);
  layers: Int32Array = new Int32Array(0);
  /** That of the current query. As arguments, its edges would be allocated at every call. */
  private readonly area = new Area();
  private scans = 0;
  /** How many boxes have moved since the last `refill`. */
  private moves = 0;
  /** Empty until queries make them worth building. */
  private grids: Grid[] = [];
  private smallestCell = 1;
  /** Each bucket's first entry. An entry is a box and the next entry; a box that changes cell leaves its old one behind. */
  private buckets: Int32Array = new Int32Array(0);
  private bucketMask = 0;
  private entries: Int32Array = new Int32Array(0);
  private entryCount = 0;
  /** By box: the grid and the bucket of its latest entry. */
  private filedIn: Int32Array = new Int32Array(0);

  clear(): void {
    this.count = 0;
    this.dropGrids();
  }

  /**
   * Makes it this many boxes, each of which must then be given by `move`. The grids outlast it while few boxes differ
   * from the last time, as in a level where most things are at rest.
   */
  refill(count: number): void {
    if (count !== this.count || this.moves > count * MAX_MOVING_SHARE) this.dropGrids();
    this.reserve(count);
    this.count = count;
    this.moves = 0;
  }

  /** Returns the box's index. They count up from 0. */
  add(left: number, top: number, right: number, bottom: number, layer = -1): number {
    if (this.count === this.layers.length) this.reserve(this.count + 1);
    this.write(this.count++, left, top, right, bottom, layer);
    return this.count - 1;
  }

  /** Changes a box, and returns whether that made a difference. On layer 0 it is never found. */
  move(index: number, left: number, top: number, right: number, bottom: number, layer = -1): boolean {
    const { bounds } = this;
    const at = 4 * index;
    const stays =
      bounds[at] === left && bounds[at + 1] === top && bounds[at + 2] === right && bounds[at + 3] === bottom;
    if (stays && this.layers[index] === (layer | 0)) return false;
    this.moves++;
    this.write(index, left, top, right, bottom, layer);
    return true;
  }

  /**
   * Writes the indices of the boxes that touch an area, edges included, and whose layer shares a bit with `mask`, to
   * the start of `found` in ascending order. Returns how many there are.
   */
  query(found: number[], left: number, top: number, right: number, bottom: number, mask = -1): number {
    const { area } = this;
    area.left = left;
    area.top = top;
    area.right = right;
    area.bottom = bottom;
    return this.grids.length > 0 ? this.search(found, mask) : this.scan(found, mask);
  }

  /** Bounds that hold every box on the layers of `mask`. With no such box, left is greater than right. */
  extent(mask: number): Bounds {
    const all = new Area();
    if (this.grids.length === 0) for (let i = 0; i < this.count; i++) if (this.layers[i] & mask) this.extend(all, i);
    for (const grid of this.grids) {
      if (!(grid.layers & mask)) continue;
      all.left = Math.min(all.left, grid.left);
      all.top = Math.min(all.top, grid.top);
      all.right = Math.max(all.right, grid.right);
      all.bottom = Math.max(all.bottom, grid.bottom);
    }
    return all;
  }

  /** The side of the largest area that is still cheap to query. A search outward starts with it. */
  get stride(): number {
    return this.grids.length > 0 ? this.smallestCell : Infinity;
  }

  touches(index: number, left: number, top: number, right: number, bottom: number, mask = -1): boolean {
    const { bounds } = this;
    const at = 4 * index;
    // In a crowd each test is a toss-up, and four branches would cost more than the four comparisons.
    const across = +(bounds[at] <= right) & +(bounds[at + 2] >= left);
    const down = +(bounds[at + 1] <= bottom) & +(bounds[at + 3] >= top);
    return (across & down) === 1 && (this.layers[index] & mask) !== 0;
  }

  private reserve(count: number): void {
    const { bounds, layers } = this;
    if (count <= layers.length) return;
    this.layers = new Int32Array(2 * count);
    this.layers.set(layers);
    this.bounds = new Float64Array(4 * this.layers.length);
    this.bounds.set(bounds);
  }

  private write(index: number, left: number, top: number, right: number, bottom: number, layer: number): void {
    const { bounds } = this;
    bounds[4 * index] = left;
    bounds[4 * index + 1] = top;
    bounds[4 * index + 2] = right;
    bounds[4 * index + 3] = bottom;
    this.layers[index] = layer;
    if (this.grids.length === 0) return;
    if (this.entryCount <= this.bucketMask && index <= this.bucketMask) this.file(index);
    else this.dropGrids();
  }

  private scan(found: number[], mask: number): number {
    if (this.count > MAX_SCANNED_BOXES && ++this.scans > MAX_SCANS) {
      this.build();
      return this.search(found, mask);
    }
    const { left, top, right, bottom } = this.area;
    let count = 0;
    for (let i = 0; i < this.count; i++) if (this.touches(i, left, top, right, bottom, mask)) found[count++] = i;
    return count;
  }

  private search(found: number[], mask: number): number {
    const { grids, buckets, entries } = this;
    const { left, top, right, bottom } = this.area;
    let count = 0;
    for (let g = 0; g < grids.length; g++) {
      const grid = grids[g];
      if (!(grid.layers & mask) || grid.left > right || grid.right < left || grid.top > bottom || grid.bottom < top)
        continue;
      const firstColumn = Math.floor(Math.max(left - grid.maxWidth, grid.left) * grid.columnsPerPixel);
      const firstRow = Math.floor(Math.max(top - grid.maxHeight, grid.top) * grid.rowsPerPixel);
      const columns = Math.floor(Math.min(right, grid.right) * grid.columnsPerPixel) - firstColumn + 1;
      const rows = Math.floor(Math.min(bottom, grid.bottom) * grid.rowsPerPixel) - firstRow + 1;
      // Written so that the NaN of an infinite box or area also takes this way.
      if (!(columns > 0 && rows > 0 && columns * rows < grid.members.length)) {
        for (const i of grid.members) if (this.touches(i, left, top, right, bottom, mask)) found[count++] = i;
        continue;
      }
      for (let row = 0; row < rows; row++) {
        for (let column = 0; column < columns; column++) {
          const bucket = this.bucketOf(grid, (firstColumn + column) | 0, (firstRow + row) | 0);
          for (let entry = buckets[bucket]; entry !== END; entry = entries[entry + 1]) {
            if (this.touches(entries[entry], left, top, right, bottom, mask)) found[count++] = entries[entry];
          }
        }
      }
    }
    if (count < 2) return count;
    // A box is met twice if it has moved, or if two cells share a bucket.
    sortStart(found, count);
    let unique = 1;
    for (let i = 1; i < count; i++) if (found[i] !== found[i - 1]) found[unique++] = found[i];
    return unique;
  }

  private dropGrids(): void {
    if (this.grids.length > 0) this.grids = [];
    this.scans = 0;
  }

  private build(): void {
    const { bounds, count } = this;
    const sizes: number[] = [];
    for (let sample = 0; sample < SIZE_SAMPLES; sample++) {
      const at = 4 * Math.floor((sample * count) / SIZE_SAMPLES);
      const size = Math.min(bounds[at + 2] - bounds[at], bounds[at + 3] - bounds[at + 1]);
      if (size > 0 && size < Infinity) sizes.push(size);
    }
    sortStart(sizes, sizes.length);
    this.smallestCell = 3 * (sizes[sizes.length >> 1] ?? 16);
    // Few cells share a bucket, and every box can move several times before the grids are built again.
    const bucketCount = 1 << (32 - Math.clz32(4 * count));
    this.bucketMask = bucketCount - 1;
    this.buckets = grown(this.buckets, bucketCount).fill(END, 0, bucketCount);
    this.entries = grown(this.entries, 2 * bucketCount);
    this.entryCount = 0;
    this.filedIn = grown(this.filedIn, 2 * bucketCount).fill(END, 0, 2 * bucketCount);
    this.grids.push(new Grid(0, this.smallestCell, this.smallestCell, 0));
    for (let i = 0; i < count; i++) this.file(i);
  }

  private file(index: number): void {
    const { bounds, buckets, entries, filedIn } = this;
    const at = 4 * index;
    const width = bounds[at + 2] - bounds[at];
    const height = bounds[at + 3] - bounds[at + 1];
    if (this.layers[index] === 0) return;
    const grid = this.gridFor(this.cellSizeFor(width), this.cellSizeFor(height), this.layers[index]);
    this.extend(grid, index);
    // The factor covers the rounding of the subtractions above.
    if (width >= grid.maxWidth) grid.maxWidth = width * (1 + 1e-9);
    if (height >= grid.maxHeight) grid.maxHeight = height * (1 + 1e-9);
    const column = Math.floor(bounds[at] * grid.columnsPerPixel) | 0;
    const bucket = this.bucketOf(grid, column, Math.floor(bounds[at + 1] * grid.rowsPerPixel) | 0);
    if (filedIn[2 * index] !== grid.id) grid.members.push(index);
    else if (filedIn[2 * index + 1] === bucket) return;
    filedIn[2 * index] = grid.id;
    filedIn[2 * index + 1] = bucket;
    const entry = 2 * this.entryCount++;
    entries[entry] = index;
    entries[entry + 1] = buckets[bucket];
    buckets[bucket] = entry;
  }

  private cellSizeFor(length: number): number {
    let size = this.smallestCell;
    while (size < length) size *= SIZE_STEP;
    return size;
  }

  private gridFor(cellWidth: number, cellHeight: number, layer: number): Grid {
    const { grids } = this;
    for (let g = 0; g < grids.length; g++) {
      const grid = grids[g];
      if (grid.cellWidth !== cellWidth || grid.cellHeight !== cellHeight) continue;
      if (grid.layers !== layer && grid.layers !== 0 && grids.length < MAX_GRIDS) continue;
      grid.layers |= layer;
      return grid;
    }
    grids.push(new Grid(grids.length, cellWidth, cellHeight, layer));
    return grids[grids.length - 1];
  }

  /** Neighbours in a row of cells get neighbouring buckets, which are read from memory together. */
  private bucketOf(grid: Grid, column: number, row: number): number {
    return (column + (Math.imul(row + Math.imul(grid.id, 7919), 0x9e3779b1) >>> 10)) & this.bucketMask;
  }

  private extend(all: Bounds, index: number): void {
    const { bounds } = this;
    const at = 4 * index;
    if (bounds[at] < all.left) all.left = bounds[at];
    if (bounds[at + 1] < all.top) all.top = bounds[at + 1];
    if (bounds[at + 2] > all.right) all.right = bounds[at + 2];
    if (bounds[at + 3] > all.bottom) all.bottom = bounds[at + 3];
  }
}
