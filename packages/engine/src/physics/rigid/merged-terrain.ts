// Terrain for matter-js. Whole tiles are merged into as few rectangles as rows allow, so that floors have few joins.
// Each block of the grid is merged by itself, when something first comes near it and again after it has changed.

import type { Shape } from '../shape';
import { BLOCK, BLOCK_CELLS, PARTIAL, type TerrainData } from '../terrain';
import type { Piece } from '../tile-pieces';
import { Solid } from './solid';

/** Terrain's keys start above every entity's row. */
const FIRST_KEY = 1 << 24;
const KEYS_PER_CELL = 1024;

/** A rectangle of like whole cells, or one cell of smaller pieces. */
interface Region {
  readonly column: number;
  readonly row: number;
  readonly columns: number;
  rows: number;
  readonly pieces: readonly Piece[];
  readonly merged: boolean;
  /** Made when something first comes near. */
  solids?: Solid[];
}

interface Block {
  readonly revision: number;
  /** By cell, row by row. */
  readonly regions: readonly (Region | undefined)[];
}

/** By grid, then by the index of a block's first cell. Worlds on unchanged terrain, as in a search, share one grid. */
const merged = /* @__PURE__ */ new WeakMap<TerrainData['grid'], Map<number, Block>>();

function mergeBlock(grid: TerrainData['grid'], firstColumn: number, firstRow: number): Block['regions'] {
  const { cells, codes, types, grips } = grid;
  const regions = new Array<Region | undefined>(BLOCK_CELLS * BLOCK_CELLS).fill(undefined);
  const endColumn = Math.min(grid.columns, firstColumn + BLOCK_CELLS);
  for (let row = firstRow; row < Math.min(grid.rows, firstRow + BLOCK_CELLS); row++) {
    for (let column = firstColumn, run = 1; column < endColumn; column += run) {
      const index = row * grid.columns + column;
      const { pieces } = types[cells[index]];
      // Cells merge if they have the same code, and it is not 0.
      const code = codes[index] & ~PARTIAL;
      const joins = (next: number): boolean =>
        code !== 0 && (codes[next] & ~PARTIAL) === code && grips[cells[next]] === grips[cells[index]];
      run = 1;
      if (pieces.length === 0) continue;
      while (column + run < endColumn && joins(index + run)) run++;
      const at = (row - firstRow) * BLOCK_CELLS + column - firstColumn;
      const above =
        row > firstRow && code === BLOCK && joins(index - grid.columns) ? regions[at - BLOCK_CELLS] : undefined;
      const grows = above?.column === column && above.columns === run;
      if (grows) above.rows++;
      regions.fill(grows ? above : { column, row, columns: run, rows: 1, pieces, merged: code !== 0 }, at, at + run);
    }
  }
  return regions;
}

/** The terrain as it is now. Make a new one each tick. */
export class MergedTerrain {
  private readonly grid: TerrainData['grid'];
  private readonly blocks: Map<number, Block>;

  constructor(readonly terrain: TerrainData) {
    this.grid = terrain.grid;
    this.blocks = merged.get(this.grid) ?? new Map();
    merged.set(this.grid, this.blocks);
  }

  /** Visits, once each, the solids of the cells that a shape's bounds touch. */
  near({ left, top, right, bottom }: Shape, visit: (solid: Solid) => void): void {
    const { grid } = this;
    const { tileWidth, tileHeight } = this.terrain;
    const firstColumn = Math.max(0, Math.floor((left - grid.x) / tileWidth));
    const firstRow = Math.max(0, Math.floor((top - grid.y) / tileHeight));
    const lastColumn = Math.min(grid.columns - 1, Math.floor((right - grid.x) / tileWidth));
    const lastRow = Math.min(grid.rows - 1, Math.floor((bottom - grid.y) / tileHeight));
    for (let row = firstRow; row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const region = grid.codes[row * grid.columns + column] !== 0 && this.regionAt(column, row);
        if (!region) continue;
        if (column !== Math.max(firstColumn, region.column) || row !== Math.max(firstRow, region.row)) continue;
        region.solids ??= this.build(region);
        for (const solid of region.solids) visit(solid);
      }
    }
  }

  private regionAt(column: number, row: number): Region | undefined {
    const across = column % BLOCK_CELLS;
    const down = row % BLOCK_CELLS;
    const first = (row - down) * this.grid.columns + column - across;
    const revision = this.terrain.revisionAt(column, row);
    let block = this.blocks.get(first);
    if (block?.revision !== revision) {
      block = { revision, regions: mergeBlock(this.grid, column - across, row - down) };
      this.blocks.set(first, block);
    }
    return block.regions[down * BLOCK_CELLS + across];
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
      solid.key = FIRST_KEY + (region.row * grid.columns + region.column) * KEYS_PER_CELL + index;
      solid.friction = grip;
      solid.setMass(0, 0);
      solid.pose(0, 0, 0, 0);
      return solid;
    });
  }
}
