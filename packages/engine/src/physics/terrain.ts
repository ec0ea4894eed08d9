// The level's collision: a grid of cells, each holding convex pieces. Everything outside it is open.

import { matchName } from '../assets/property-lookup';
import { defineShared } from '../core';
import type { CellTypes } from './cell-types';
import { GridAxis } from './grid-axis';
import { NO_ROW, type Normal, ShapeList, SKIN } from './shape';
import { TerrainChanges, TileChanges } from './terrain-changes';
import { BLOCK, BLOCK_CELLS, type Grid, LEDGE, PARTIAL } from './terrain-grid';
import type { Cell, TerrainTile } from './terrain-layer';

export { BLOCK, BLOCK_CELLS, LEDGE, PARTIAL };

/** Where a ray met the terrain. */
export interface RayHit {
  readonly x: number;
  readonly y: number;
  readonly normalX: number;
  readonly normalY: number;
  readonly distance: number;
}

/** Collision data and the queries on it. `createTerrain` makes one. */
export class TerrainData {
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** The map's edges, in pixels. */
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** @internal */
  readonly axisX: GridAxis;
  /** @internal */
  readonly axisY: GridAxis;
  private readonly near = new ShapeList();
  private readonly normal: Normal = { normalX: 0, normalY: 0 };
  private readonly rayNormal: Normal = { normalX: 0, normalY: 0 };
  private readonly types: CellTypes;
  private readonly byLayer = new Map<number, TerrainData>();
  /** The grid for `layer`, and the one that it was made from. */
  private layerGrid: { readonly from: Grid; readonly grid: Grid } | undefined;

  /** @internal */
  constructor(
    /** @internal */
    readonly changes: TileChanges,
    private readonly layer = 0,
  ) {
    const { map, edges, grid, types } = changes.source;
    this.types = layer === 0 ? types : types.forLayer(layer);
    this.tileWidth = map.tileWidth;
    this.tileHeight = map.tileHeight;
    this.left = edges.left * this.tileWidth;
    this.top = edges.top * this.tileHeight;
    this.right = edges.right * this.tileWidth;
    this.bottom = edges.bottom * this.tileHeight;
    this.axisX = new GridAxis(grid.x, this.tileWidth, grid.columns, 1);
    this.axisY = new GridAxis(grid.y, this.tileHeight, grid.rows, grid.columns);
  }

  /** @internal It is replaced at the world's first change, so do not keep it. */
  get grid(): Grid {
    const from = this.changes.current().grid;
    if (this.layer === 0) return from;
    if (this.layerGrid?.from !== from) {
      this.layerGrid = { from, grid: this.changes.source.types.gridForLayer(from, this.layer) };
    }
    return this.layerGrid.grid;
  }

  /** @internal While it is false, every collision layer meets the same terrain. */
  get hasMasks(): boolean {
    return this.changes.source.types.hasMasks;
  }

  /**
   * The terrain as something with this `layer` meets it: tiles whose `collisionMask` shares a bit with it are solid too.
   * It follows tiles as they change.
   */
  forLayer(layer: number): TerrainData {
    const bits = layer | 0;
    if (bits === this.layer) return this;
    const terrain = this.byLayer.get(bits) ?? new TerrainData(this.changes, bits);
    this.byLayer.set(bits, terrain);
    return terrain;
  }

  /** Rises whenever a tile changes, in a restore or a rewind too. It tells a cache when it is stale, and is not state. */
  get revision(): number {
    return this.changes.current().revision;
  }

  /** The cell at a point, in the named layer or else in the one that a `Cell` without a layer means. */
  cellAt(x: number, y: number, layer?: string): Required<Cell> {
    const picked = this.changes.current().pick(layer, (each) => each.cellAt(x, y));
    return picked.cellAt(x, y);
  }

  /** Whether a cell is within the map's edges, where tiles can be placed. */
  contains(cell: Cell): boolean {
    return this.changes.source.contains(cell.column, cell.row);
  }

  /** The tile in a cell, if there is one. */
  tileAt(cell: Cell): TerrainTile | undefined {
    const changes = this.changes.current();
    return changes.source.describe(changes.valueAt(changes.layerOf(cell), cell.column, cell.row));
  }

  /** The cells that differ from the map, for a view that draws tiles in its own way. */
  changedCells(): Required<Cell>[] {
    return this.changes.current().list();
  }

  /**
   * The kind of the topmost tile at a point, whether or not it collides, or '' if there is none. Only a solid block
   * hides a hazard (a kind with `spike`, `lava` or `hazard` in its name), and a layer with `solid: false` hides nothing.
   */
  kindAt(x: number, y: number): string {
    return this.kindsAt(x, y)[0] ?? '';
  }

  /** The kinds of all the tiles at a point, as their tilesets spell them. The first is the one that `kindAt` gives. */
  kindsAt(x: number, y: number): string[] {
    const { grid, tileWidth, tileHeight } = this;
    const index = this.indexAt(x, y);
    const kinds: string[] = [];
    if (index < 0 || grid.cells[index] === 0) return kinds;
    const across = (x - grid.x) % tileWidth;
    const down = (y - grid.y) % tileHeight;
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

  /** @internal The `revision` at which the block of the grid that holds this cell last changed, or 0. */
  revisionAt(column: number, row: number): number {
    return this.changes.current().revisionAt(column, row);
  }

  /** @internal A number for each type of cell. Unlike the type's index, it is the same in every run. */
  get signatures(): readonly number[] {
    return this.changes.source.types.signatures;
  }

  /** @internal Appends the pieces of the cells that the list's area touches, and whose code is among `codes`. */
  query(list: ShapeList, codes = BLOCK | LEDGE | PARTIAL): void {
    const { grid, axisX, axisY, types } = this;
    const firstColumn = axisX.cellAt(list.left);
    const lastColumn = axisX.cellAt(list.right);
    const lastRow = axisY.cellAt(list.bottom);
    for (let row = axisY.cellAt(list.top); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) {
        const index = row * grid.columns + column;
        if ((grid.codes[index] & codes) === 0) continue;
        for (const piece of types.shapesOf(grid.cells[index])) {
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

/**
 * The terrain that physics collides with: `world.share(Terrain, createTerrain(map))`. Any number of worlds can be given
 * one terrain. `world.resource(Terrain)` is that terrain with the world's own changes.
 */
export const Terrain = /* @__PURE__ */ defineShared<TerrainData>('Terrain', {
  identity: ({ tileWidth, tileHeight, changes }) => [tileWidth, tileHeight, changes.source.grid],
  forWorld(given, resourceOf): TerrainData {
    if (!(given instanceof TerrainData))
      throw new TypeError('Terrain must be shared as what createTerrain(map) returns.');
    const state = resourceOf(TerrainChanges);
    // Whatever has been changed belongs to the terrain that this one replaces.
    state.blocks = [];
    return new TerrainData(new TileChanges(given.changes.source, state));
  },
});
