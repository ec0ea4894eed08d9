// The level's static collision: a grid of cells, each holding convex pieces. Everything outside it is open.

import { matchName } from '../assets/property-lookup';
import { defineShared } from '../core';
import { GridAxis } from './grid-axis';
import { NO_ROW, type Normal, Shape, ShapeList, SKIN } from './shape';
import type { Piece } from './tile-pieces';

/** What a cell holds, as bits: a solid tile that fills it, a level thin floor across it, or any other pieces. 0 is open. */
export const BLOCK = 1;
export const LEDGE = 2;
export const PARTIAL = 4;

/** The part of a cell that a tile of some kind covers, in pixels from the cell's top left corner. */
export interface KindArea extends Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>> {
  readonly kind: string;
  /** 2 for a hazard, 0 for a tile on a layer with `solid: false`, and otherwise 1. */
  readonly priority: number;
}

export interface CellType {
  /** By priority, and then from the top layer down. */
  readonly kinds: readonly KindArea[];
  readonly pieces: readonly Piece[];
}

export interface Grid {
  /** The top left corner, in pixels. The grid has an empty margin round the map. */
  readonly x: number;
  readonly y: number;
  readonly columns: number;
  readonly rows: number;
  /** Indices into `types` and `grips`, row by row. */
  readonly cells: Uint32Array;
  readonly types: readonly CellType[];
  readonly grips: Float64Array;
  readonly codes: Uint8Array;
}

/** Where a ray met the terrain. */
export interface RayHit {
  readonly x: number;
  readonly y: number;
  readonly normalX: number;
  readonly normalY: number;
  readonly distance: number;
}

type Extent = Readonly<Record<'tileWidth' | 'tileHeight' | 'left' | 'top' | 'right' | 'bottom', number>>;

function shapeOf({ points, thin, grip, continuesAbove = false }: Piece): Shape {
  const shape = Object.assign(new Shape(), { thin, grip, continuesAbove });
  shape.setPolygon(0, 0, points);
  return shape;
}

/** Static collision data and the queries on it. `createTerrain` makes one. */
export class TerrainData {
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** The map's edges, in pixels. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** @internal */
  readonly grid: Grid;
  /** @internal */
  readonly axisX: GridAxis;
  /** @internal */
  readonly axisY: GridAxis;
  /** The pieces of each of the grid's types, measured on first use, in a cell at the origin. */
  private readonly shapesByType: Shape[][];
  private readonly near = new ShapeList();
  private readonly normal: Normal = { normalX: 0, normalY: 0 };
  private readonly rayNormal: Normal = { normalX: 0, normalY: 0 };

  /** @internal */
  constructor(inCells: Extent, grid: Grid) {
    this.tileWidth = inCells.tileWidth;
    this.tileHeight = inCells.tileHeight;
    this.left = inCells.left * this.tileWidth;
    this.top = inCells.top * this.tileHeight;
    this.right = inCells.right * this.tileWidth;
    this.bottom = inCells.bottom * this.tileHeight;
    this.grid = grid;
    this.shapesByType = new Array(grid.types.length);
    this.axisX = new GridAxis(grid.x, this.tileWidth, grid.columns, 1);
    this.axisY = new GridAxis(grid.y, this.tileHeight, grid.rows, grid.columns);
  }

  /**
   * The kind of the topmost tile at a point, whether or not it collides, or '' if there is none. Nothing hides a hazard
   * (`spikes`, `spike`, `lava` or `hazard`), and a layer with `solid: false` hides nothing.
   */
  kindAt(x: number, y: number): string {
    return this.kindsAt(x, y)[0] ?? '';
  }

  /** The kinds of all the tiles at a point, as their tilesets spell them. The first is the one that `kindAt` gives. */
  kindsAt(x: number, y: number): string[] {
    const { grid, tileWidth, tileHeight } = this;
    const index = this.indexAt(x, y);
    const kinds: string[] = [];
    if (index < 0) return kinds;
    const [across, down] = [(x - grid.x) % tileWidth, (y - grid.y) % tileHeight];
    for (const { kind, left, top, right, bottom } of grid.types[grid.cells[index]].kinds) {
      if (across >= left && across < right && down >= top && down < bottom) kinds.push(kind);
    }
    return kinds;
  }

  /** Whether a tile of this kind is at a point, on any layer and in upper or lower case. */
  hasKindAt(x: number, y: number, kind: string): boolean {
    return matchName(this.kindsAt(x, y), kind) !== undefined;
  }

  /** Whether a point is inside a solid tile or the filled part of a slope. */
  isSolidAt(x: number, y: number): boolean {
    return this.covers(x, y, false);
  }

  /** Whether a point is inside something to stand on: a solid tile, a slope, or the top quarter of a thin tile. */
  isFloorAt(x: number, y: number): boolean {
    return this.covers(x, y, true);
  }

  /** Whether a box, given by its centre and size, reaches into anything solid. Touching does not count. */
  overlapsSolid(x: number, y: number, width: number, height: number): boolean {
    const left = x - width / 2;
    const top = y - height / 2;
    const near = this.shapesIn(left, top, left + width, top + height);
    for (let i = 0; i < near.count; i++) {
      const shape = near.items[i];
      if (!shape.thin && shape.overlaps(left, top, left + width, top + height, this.normal)) return true;
    }
    return false;
  }

  /** The y of the first floor at or below a point, thin ones included, if there is one within `maxDistance`. */
  floorBelow(x: number, y: number, maxDistance: number): number | undefined {
    const near = this.shapesIn(x, y, x, y + maxDistance);
    let floor = Infinity;
    for (let i = 0; i < near.count; i++) {
      const surface = near.items[i].firstContact(1, 1, x, x, this.normal);
      if (surface >= y - SKIN && surface < floor) floor = surface;
    }
    return floor < Infinity && floor <= y + maxDistance ? floor : undefined;
  }

  /** The first solid surface on the way from one point to another. Thin tiles stop no ray. */
  raycast(x0: number, y0: number, x1: number, y1: number): RayHit | undefined {
    const dx = x1 - x0;
    const dy = y1 - y0;
    const time = this.cast(x0, y0, dx, dy);
    if (time > 1) return undefined;
    return { x: x0 + dx * time, y: y0 + dy * time, ...this.rayNormal, distance: Math.sqrt(dx * dx + dy * dy) * time };
  }

  /** Whether nothing solid lies between two points. */
  isClear(x0: number, y0: number, x1: number, y1: number): boolean {
    return this.cast(x0, y0, x1 - x0, y1 - y0) > 1;
  }

  /** @internal Appends the pieces of the cells that the list's area touches, and whose code is among `codes`. */
  query(list: ShapeList, codes = BLOCK | LEDGE | PARTIAL): void {
    const { grid, axisX, axisY, shapesByType } = this;
    const firstColumn = axisX.cellAt(list.left);
    const lastColumn = axisX.cellAt(list.right);
    const lastRow = axisY.cellAt(list.bottom);
    for (let row = axisY.cellAt(list.top); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const index = row * grid.columns + column;
        if ((grid.codes[index] & codes) === 0) continue;
        const type = grid.cells[index];
        shapesByType[type] ??= grid.types[type].pieces.map(shapeOf);
        for (const piece of shapesByType[type]) {
          list
            .add('terrain', NO_ROW, piece.thin, piece.grip)
            .setPiece(piece, axisX.startOf(column), axisY.startOf(row));
        }
      }
    }
  }

  private shapesIn(left: number, top: number, right: number, bottom: number): ShapeList {
    this.near.reset(left, top, right, bottom);
    this.query(this.near);
    return this.near;
  }

  private indexAt(x: number, y: number): number {
    const { grid } = this;
    const column = Math.floor((x - grid.x) / this.tileWidth);
    const row = Math.floor((y - grid.y) / this.tileHeight);
    return column >= 0 && column < grid.columns && row >= 0 && row < grid.rows ? row * grid.columns + column : -1;
  }

  private covers(x: number, y: number, thinToo: boolean): boolean {
    const index = this.indexAt(x, y);
    if (index < 0 || this.grid.codes[index] === 0) return false;
    if (this.grid.codes[index] & BLOCK) return true;
    const near = this.shapesIn(x, y, x, y);
    for (let i = 0; i < near.count; i++) {
      if ((thinToo || !near.items[i].thin) && near.items[i].distanceTo(x, y, this.normal) <= SKIN) return true;
    }
    return false;
  }

  /** The fraction of a ray that is free, or Infinity. It goes a tile at a time, so a near hit is found early. */
  private cast(x: number, y: number, dx: number, dy: number): number {
    const { grid, rayNormal } = this;
    rayNormal.normalX = 0;
    rayNormal.normalY = 0;
    const nudge = 1e-3 / Math.max(1, Math.abs(dx), Math.abs(dy));
    if (this.isSolidAt(x + dx * nudge, y + dy * nudge) && this.isSolidAt(x, y)) return 0;
    const tiles = Math.max(Math.abs(dx) / this.tileWidth, Math.abs(dy) / this.tileHeight);
    const segments = Math.min(Math.ceil(tiles), grid.columns + grid.rows);
    let first = Infinity;
    for (let segment = 0; segment < segments && first > segment / segments; segment++) {
      const middleX = x + (dx * (segment + 0.5)) / segments;
      const middleY = y + (dy * (segment + 0.5)) / segments;
      const reachX = Math.abs(dx) / (2 * segments) + SKIN;
      const reachY = Math.abs(dy) / (2 * segments) + SKIN;
      const near = this.shapesIn(middleX - reachX, middleY - reachY, middleX + reachX, middleY + reachY);
      for (let i = 0; i < near.count; i++) {
        const time = near.items[i].thin ? Infinity : near.items[i].sweepCircle(x, y, 0, dx, dy, this.normal);
        if (time >= first) continue;
        first = time;
        rayNormal.normalX = this.normal.normalX + 0;
        rayNormal.normalY = this.normal.normalY + 0;
      }
    }
    return first;
  }
}

/** The terrain that physics collides with: `world.share(Terrain, createTerrain(map))`. */
export const Terrain = /* @__PURE__ */ defineShared<TerrainData>('Terrain', {
  identity: ({ tileWidth, tileHeight, grid }) => [tileWidth, tileHeight, grid],
});
