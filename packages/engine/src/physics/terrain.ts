// The level's static collision: a grid of cells, each holding convex pieces. Everything outside it is open.

import { matchName } from '../assets/property-lookup';
import { defineShared } from '../core';
import { type Normal, ShapeList, SKIN } from './shape';
import type { Piece } from './tile-pieces';

/** Cell codes. `INTRICATE` marks every cell within `PLAIN_REACH` cells of a slope or a partial tile. */
export const BLOCK = 1;
export const LEDGE = 2;
export const INTRICATE = 4;
export const PLAIN_REACH = 2;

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
      const surface = near.items[i].meet(1, 1, x, x, this.normal);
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

  /** @internal Appends the pieces of every cell that an area touches. */
  gather(list: ShapeList, left: number, top: number, right: number, bottom: number): void {
    const { grid, tileWidth, tileHeight } = this;
    const firstColumn = Math.max(0, Math.floor((left - grid.x) / tileWidth));
    const lastColumn = Math.min(grid.columns - 1, Math.floor((right - grid.x) / tileWidth));
    const lastRow = Math.min(grid.rows - 1, Math.floor((bottom - grid.y) / tileHeight));
    for (let row = Math.max(0, Math.floor((top - grid.y) / tileHeight)); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const { pieces } = grid.types[grid.cells[row * grid.columns + column]];
        for (let i = 0; i < pieces.length; i++) {
          const { thin, grip, points } = pieces[i];
          list
            .add('terrain', -1, thin, grip)
            .setPolygon(grid.x + column * tileWidth, grid.y + row * tileHeight, points);
        }
      }
    }
  }

  private shapesIn(left: number, top: number, right: number, bottom: number): ShapeList {
    this.near.count = 0;
    this.gather(this.near, left, top, right, bottom);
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
    const legs = Math.min(Math.ceil(tiles), grid.columns + grid.rows);
    let first = Infinity;
    for (let leg = 0; leg < legs && first > leg / legs; leg++) {
      const middleX = x + (dx * (leg + 0.5)) / legs;
      const middleY = y + (dy * (leg + 0.5)) / legs;
      const reachX = Math.abs(dx) / (2 * legs) + SKIN;
      const reachY = Math.abs(dy) / (2 * legs) + SKIN;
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
