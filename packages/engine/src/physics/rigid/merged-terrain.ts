// Terrain for matter-js. Whole tiles are merged into as few rectangles as rows allow, so that floors have no joins.

import type { Shape } from '../shape';
import { BLOCK, PARTIAL, type TerrainData } from '../terrain';
import type { Piece } from '../tile-pieces';
import { Solid } from './solid';

/** Terrain's keys start above every entity's row. */
const FIRST_KEY = 1 << 20;

/** A rectangle of like whole cells, or one cell of smaller pieces. */
interface Region {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  rows: number;
  readonly pieces: readonly Piece[];
  readonly merged: boolean;
  readonly key: number;
  /** Made when something first comes near. */
  solids?: Solid[];
}

export class MergedTerrain {
  private readonly regions: Region[] = [];
  /** Each cell's index into `regions`, plus one. */
  private readonly regionAt: Uint32Array;

  constructor(readonly terrain: TerrainData) {
    const { columns, rows, cells, codes, types, grips } = terrain.grid;
    this.regionAt = new Uint32Array(cells.length);
    // Cells merge if they have the same code, and it is not 0.
    const mergeCode = (index: number): number => codes[index] & ~PARTIAL;
    let key = FIRST_KEY;
    for (let row = 0; row < rows; row++) {
      for (let column = 0, run = 1; column < columns; column += run) {
        const index = row * columns + column;
        const { pieces } = types[cells[index]];
        run = 1;
        if (pieces.length === 0) continue;
        const code = mergeCode(index);
        while (code && mergeCode(index + run) === code && grips[cells[index + run]] === grips[cells[index]]) run++;
        let id = this.regionAt[index - columns];
        const above =
          id && code === BLOCK && cells[index - columns] === cells[index] ? this.regions[id - 1] : undefined;
        if (above?.column === column && above.columns === run) above.rows++;
        else id = this.regions.push({ column, row, columns: run, rows: 1, pieces, merged: code !== 0, key });
        key += pieces.length;
        this.regionAt.fill(id, index, index + run);
      }
    }
  }

  /** Visits, once each, the solids of the cells that a shape's bounds touch. */
  near({ left, top, right, bottom }: Shape, visit: (solid: Solid) => void): void {
    const { grid, tileWidth, tileHeight } = this.terrain;
    const firstColumn = Math.max(0, Math.floor((left - grid.x) / tileWidth));
    const firstRow = Math.max(0, Math.floor((top - grid.y) / tileHeight));
    const lastColumn = Math.min(grid.columns - 1, Math.floor((right - grid.x) / tileWidth));
    const lastRow = Math.min(grid.rows - 1, Math.floor((bottom - grid.y) / tileHeight));
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const id = this.regionAt[row * grid.columns + column];
        if (id === 0) continue;
        const region = this.regions[id - 1];
        if (column !== Math.max(firstColumn, region.column) || row !== Math.max(firstRow, region.row)) continue;
        region.solids ??= this.build(region);
        for (const solid of region.solids) visit(solid);
      }
    }
  }

  private build(region: Region): Solid[] {
    const { grid, tileWidth, tileHeight } = this.terrain;
    const left = grid.x + region.column * tileWidth;
    const top = grid.y + region.row * tileHeight;
    const isLedge = region.pieces.every(({ thin }) => thin);
    return region.pieces.slice(0, region.merged ? 1 : undefined).map(({ points, thin, grip }, index) => {
      const solid = new Solid();
      if (region.merged) {
        const halfWidth = (region.columns * tileWidth) / 2;
        const halfHeight = (isLedge ? points[5] : region.rows * tileHeight) / 2;
        solid.shape.setBox(left + halfWidth, top + halfHeight, halfWidth, halfHeight, 1, 0);
      } else {
        // Matter tells which way a normal points from the bodies' positions, so this must be inside the piece.
        const [x, y] = [0, 1].map((axis) => {
          const values = points.filter((_, i) => i % 2 === axis);
          return values.reduce((sum, value) => sum + value) / values.length;
        });
        const centred = points.map((value, i) => value - (i % 2 ? y : x));
        solid.shape.setPolygon(left + x, top + y, centred);
      }
      solid.shape.thin = region.merged ? isLedge : thin;
      solid.key = region.key + index;
      solid.friction = grip;
      solid.setMass(0, 0);
      solid.pose(0, 0, 0, 0);
      return solid;
    });
  }
}
