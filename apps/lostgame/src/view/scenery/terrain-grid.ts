/** Pixels along the side of a cell. */
export const TILE = 16;

/** Cells dressed beyond each border, so that a shaking camera never sees the end of the world. */
export const APRON = 2;

/** Bits of a mask that says which sides of a cell are exposed. */
export const Side = { top: 1, right: 2, bottom: 4, left: 8 } as const;

/** A level's terrain characters. Beyond the borders, the nearest cell goes on for ever. */
export class TerrainGrid {
  readonly width: number;
  readonly height: number;

  constructor(private readonly rows: readonly string[]) {
    this.height = rows.length;
    this.width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
    if (this.width === 0) throw new Error('The terrain has no cells to dress.');
  }

  at(x: number, y: number): string {
    const row = this.rows[Math.max(0, Math.min(this.height - 1, y))];
    return row[Math.max(0, Math.min(this.width - 1, x))] ?? ' ';
  }

  isSlope(x: number, y: number): boolean {
    const cell = this.at(x, y);
    return cell === '/' || cell === '\\';
  }

  /** Rock, slopes and false walls. */
  isRock(x: number, y: number): boolean {
    const cell = this.at(x, y);
    return cell === '#' || cell === '%' || cell === '/' || cell === '\\';
  }

  isSolid(x: number, y: number): boolean {
    return this.isRock(x, y) || this.at(x, y) === 'I';
  }

  /** Empty space that is safe to decorate: no platform, spikes or edge. */
  isAir(x: number, y: number): boolean {
    return !this.isSolid(x, y) && !'=^~'.includes(this.at(x, y));
  }

  /** Level rock with air above it. */
  isFloor(x: number, y: number): boolean {
    return this.at(x, y) === '#' && this.isAir(x, y - 1);
  }

  /** How many cells of air there are from (x, y) on, going up (-1) or down (1), up to `limit`. */
  airRun(x: number, y: number, step: 1 | -1, limit: number): number {
    let count = 0;
    while (count < limit && this.isAir(x, y + count * step)) count++;
    return count;
  }

  /** The same terrain with its false walls dug out. */
  withSecretsOpen(): TerrainGrid {
    return new TerrainGrid(this.rows.map((row) => row.replaceAll('%', '.')));
  }

  /** Visits every cell, and `apron` more beyond each border, row by row. */
  each(visit: (x: number, y: number) => void, apron = 0): void {
    for (let y = -apron; y < this.height + apron; y++) {
      for (let x = -apron; x < this.width + apron; x++) visit(x, y);
    }
  }
}

/** The `Side` bits of the neighbours of (x, y) that pass `test`. */
export function sidesWhere(x: number, y: number, test: (x: number, y: number) => boolean): number {
  return (
    (test(x, y - 1) ? Side.top : 0) |
    (test(x + 1, y) ? Side.right : 0) |
    (test(x, y + 1) ? Side.bottom : 0) |
    (test(x - 1, y) ? Side.left : 0)
  );
}

/** Whether any cell within `reach` of (x, y), itself and diagonals included, passes `test`. */
export function anyNear(x: number, y: number, reach: number, test: (x: number, y: number) => boolean): boolean {
  for (let row = y - reach; row <= y + reach; row++) {
    for (let column = x - reach; column <= x + reach; column++) if (test(column, row)) return true;
  }
  return false;
}

/** One number for each cell of a grid. Like the terrain, it goes on beyond the borders. */
export class CellField {
  private readonly values: Float32Array;

  constructor(
    private readonly grid: TerrainGrid,
    initial: (x: number, y: number) => number,
  ) {
    this.values = new Float32Array(grid.width * grid.height);
    grid.each((x, y) => this.set(x, y, initial(x, y)));
  }

  at(x: number, y: number): number {
    const { width, height } = this.grid;
    return this.values[Math.max(0, Math.min(height - 1, y)) * width + Math.max(0, Math.min(width - 1, x))];
  }

  set(x: number, y: number, value: number): void {
    this.values[y * this.grid.width + x] = value;
  }
}

/** Roughly how many cells each cell lies from the nearest source. A step down costs `down`, a step up `up`. */
export function distanceFrom(
  grid: TerrainGrid,
  isSource: (x: number, y: number) => boolean,
  down = 1,
  up = 1,
): CellField {
  const field = new CellField(grid, (x, y) => (isSource(x, y) ? 0 : 99));
  const relax = (x: number, y: number, back: number, cost: number): void => {
    const diagonal = Math.min(field.at(x - 1, y + back), field.at(x + 1, y + back)) + cost + 0.4;
    field.set(x, y, Math.min(field.at(x, y), field.at(x + back, y) + 1, field.at(x, y + back) + cost, diagonal));
  };
  grid.each((x, y) => relax(x, y, -1, down));
  grid.each((x, y) => relax(grid.width - 1 - x, grid.height - 1 - y, 1, up));
  return field;
}
