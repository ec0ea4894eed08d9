// One layer of a map as the terrain sees it: its cells as they were loaded, and what each adds to the grid.

import type { ObjectLayer, Properties, TileChunk, TileLayer, TileMap } from '../assets/tile-map';
import { Budget } from './outlines';
import { allPieces, BLOCK_CELLS, type CellType } from './terrain-grid';
import { type Stamp, stampObjects, stampTile } from './terrain-stamps';

/** A cell of a map's tile layer. Column 0, row 0 is at the map's origin. */
export interface Cell {
  readonly column: number;
  readonly row: number;
  /**
   * The layer's name. Without it, the cell is in the topmost layer whose tile there collides, or else in the layer that
   * has the most colliding tiles in the map.
   */
  readonly layer?: string;
}

/** A tile in a cell. */
export interface TerrainTile {
  /** Its global id, with any flips from `CellFlags`. `setTile` takes it. */
  readonly id: number;
  readonly kind: string;
  readonly properties: Properties;
}

interface StampedTile {
  readonly stamps: readonly Stamp[];
  readonly collides: boolean;
  /** How often the map has it in this layer. */
  count: number;
}

/** A cell as one number. No terrain is 2^25 cells wide. */
function keyOf(column: number, row: number): number {
  return row * (1 << 25) + column;
}

function blockOf(cell: number): number {
  return Math.floor(cell / BLOCK_CELLS);
}

/** The indices of the chunks that touch each block. */
function indexChunks(chunks: readonly TileChunk[]): Map<number, number[]> {
  const blocks = new Map<number, number[]>();
  chunks.forEach(({ x, y, width, height }, index) => {
    for (let row = blockOf(y); row <= blockOf(y + height - 1); row++) {
      for (let column = blockOf(x); column <= blockOf(x + width - 1); column++) {
        blocks.set(keyOf(column, row), [...(blocks.get(keyOf(column, row)) ?? []), index]);
      }
    }
  });
  return blocks;
}

export class TerrainLayer {
  /** A tile layer has `chunks` and `tiles`, and an object layer `objects`. */
  readonly chunks: readonly TileChunk[] = [];
  /** By cell value: those in the map, and those that any world has placed. */
  readonly tiles = new Map<number, StampedTile>();
  readonly objects: readonly Stamp[] = [];
  /** How many of the map's cells in it collide. */
  readonly collidingCount: number = 0;
  /** The offsets at which any of `tiles` has a stamp. */
  private readonly reach = new Map<number, Stamp>();
  /** These two are made at the first change. */
  private chunksByBlock: Map<number, number[]> | undefined;
  private objectsByCell: Map<number, Stamp[]> | undefined;

  /** `map.tilesets` are in order. */
  constructor(
    private readonly map: TileMap,
    readonly source: TileLayer | ObjectLayer,
    budget: Budget,
  ) {
    if (source.type === 'objects') this.objects = stampObjects(map, source, budget);
    else this.chunks = source.chunks;
    for (const { cells } of this.chunks) for (const cell of cells) if (cell !== 0) this.tile(cell, budget).count++;
    for (const { collides, count } of this.tiles.values()) if (collides) this.collidingCount += count;
  }

  tile(value: number, budget?: Budget): StampedTile {
    return this.tiles.get(value) ?? this.addTile(value, budget ?? new Budget());
  }

  cellAt(x: number, y: number): Required<Cell> {
    const { name, offsetX, offsetY } = this.source;
    // Adding 0 turns -0 into 0.
    const column = Math.floor((x - offsetX) / this.map.tileWidth) + 0;
    return { column, row: Math.floor((y - offsetY) / this.map.tileHeight) + 0, layer: name };
  }

  /** A cell's value in the map. */
  valueAt(column: number, row: number): number {
    const index = this.chunkAt(column, row);
    if (index === this.chunks.length) return 0;
    const { x, y, width, cells } = this.chunks[index];
    return cells[(row - y) * width + column - x];
  }

  /** The stamps that land on a cell, in the order in which `createTerrain` lays them. */
  stampsOn(column: number, row: number, valueAt: (column: number, row: number) => number): CellType[] {
    if (this.source.type === 'objects') return this.objectsOn(column, row).map(({ type }) => type);
    return [...this.reach.values()]
      .map((offset) => ({ offset, x: column - offset.column, y: row - offset.row }))
      .filter(({ x, y }) => valueAt(x, y) !== 0)
      .sort((a, b) => this.chunkAt(a.x, a.y) - this.chunkAt(b.x, b.y) || a.y - b.y || a.x - b.x)
      .flatMap(({ offset, x, y }) =>
        this.tile(valueAt(x, y)).stamps.filter((stamp) => stamp.column === offset.column && stamp.row === offset.row),
      )
      .map(({ type }) => type);
  }

  private addTile(value: number, budget: Budget): StampedTile {
    const stamps = this.source.type === 'tiles' ? stampTile(this.map, this.source, value, budget) : [];
    const tile = { stamps, collides: stamps.some(({ type }) => allPieces(type).length > 0), count: 0 };
    for (const stamp of stamps) this.reach.set(keyOf(stamp.column, stamp.row), stamp);
    this.tiles.set(value, tile);
    return tile;
  }

  /** The index of the chunk that holds a cell, or else the number of chunks. */
  private chunkAt(column: number, row: number): number {
    const { chunks } = this;
    // A finite map's one chunk needs no index, which would cost as much as the map is large.
    if (chunks.length > 1) this.chunksByBlock ??= indexChunks(chunks);
    const near = this.chunksByBlock ? this.chunksByBlock.get(keyOf(blockOf(column), blockOf(row))) : chunks.keys();
    for (const index of near ?? []) {
      const { x, y, width, height } = chunks[index];
      if (column >= x && column < x + width && row >= y && row < y + height) return index;
    }
    return chunks.length;
  }

  private objectsOn(column: number, row: number): readonly Stamp[] {
    if (!this.objectsByCell) {
      this.objectsByCell = new Map();
      for (const stamp of this.objects) {
        const key = keyOf(stamp.column, stamp.row);
        this.objectsByCell.set(key, [...(this.objectsByCell.get(key) ?? []), stamp]);
      }
    }
    return this.objectsByCell.get(keyOf(column, row)) ?? [];
  }
}
