/** The terrain's grid along x or along y. */
export class GridAxis {
  private readonly cellsPerPixel: number;

  constructor(
    /** Where the first cell starts, in pixels. */
    readonly origin: number,
    readonly cellSize: number,
    readonly count: number,
    /** The distance in the grid's arrays between two neighbours along this axis. */
    readonly stride: number,
  ) {
    this.cellsPerPixel = 1 / cellSize;
  }

  /** The column or row at a coordinate. Beyond the grid it gives the outermost one, which is always empty. */
  cellAt(coordinate: number): number {
    const cell = (coordinate - this.origin) * this.cellsPerPixel;
    return cell > 0 ? (cell < this.count ? cell | 0 : this.count - 1) : 0;
  }

  /** Where a column or row starts, in pixels. */
  startOf(cell: number): number {
    return this.origin + cell * this.cellSize;
  }
}
