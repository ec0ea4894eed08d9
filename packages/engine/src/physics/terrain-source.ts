// The part of a terrain that never changes, and that all worlds on it share: the map, and its grid as it was loaded.

import { matchName } from '../assets/property-lookup';
import { ownerOf } from '../assets/tile-lookup';
import { CellFlags, type TileChunk, type TileMap } from '../assets/tile-map';
import { printValue } from '../core/field';
import type { CellTypes } from './cell-types';
import type { Grid } from './terrain-grid';
import type { TerrainLayer, TerrainTile } from './terrain-layer';
import type { Stamp } from './terrain-stamps';

/** In cells. The right and bottom ones are outside. */
export type Edges = Readonly<Record<'left' | 'top' | 'right' | 'bottom', number>>;

/** How many names an error lists. */
const MAX_LISTED = 20;

function listOf(names: readonly string[]): string {
  const distinct = [...new Set(names)].map(printValue);
  return distinct.slice(0, MAX_LISTED).join(', ') + (distinct.length > MAX_LISTED ? ' and more' : '') || 'none';
}

export class TerrainSource {
  private readonly idsByName = new Map<string, number>();

  /** `map.tilesets` are in order, and `area` is the grid's place in the map's cells. */
  constructor(
    readonly map: TileMap,
    readonly layers: readonly TerrainLayer[],
    readonly edges: Edges,
    readonly area: Omit<TileChunk, 'cells'>,
    readonly types: CellTypes,
    readonly grid: Grid,
  ) {}

  contains(column: number, row: number): boolean {
    const { left, top, right, bottom } = this.edges;
    return column >= left && column < right && row >= top && row < bottom;
  }

  /** A cell's index in the grid. */
  indexOf(column: number, row: number): number {
    return (row - this.area.y) * this.area.width + column - this.area.x;
  }

  /** The tile layers of that name, or all of them, from the bottom up. Throws if there are none. */
  tileLayers(name: string | undefined): TerrainLayer[] {
    const all = this.layers.filter(({ source }) => source.type === 'tiles');
    const names = all.map(({ source }) => source.name);
    const spelling = name === undefined || names.includes(name) ? name : matchName(names, String(name));
    const found = name === undefined ? all : all.filter(({ source }) => source.name === spelling);
    if (found.length > 0) return found;
    const wanted = name === undefined ? '' : ` ${printValue(name)}`;
    throw new Error(`The terrain has no tile layer${wanted}. Those without parallax are: ${listOf(names)}.`);
  }

  describe(id: number): TerrainTile | undefined {
    const gid = id & CellFlags.gidMask;
    if (gid === 0) return undefined;
    const tileset = ownerOf(this.map.tilesets, gid);
    const { kind = '', properties = {} } = tileset?.tiles.get(gid - tileset.firstGid) ?? {};
    return { id, kind, properties };
  }

  /** The cell value for a legend character, a kind or a global id. Throws if the map has no such tile. */
  resolve(tile: string | number): number {
    if (typeof tile === 'string') return this.idsByName.get(tile) ?? this.findByName(tile);
    // `id | CellFlags.flipX` is negative.
    if (!Number.isInteger(tile) || tile < -0x8000_0000 || tile > 0xffff_ffff) {
      throw new TypeError(`A tile is a legend character, a kind or a global id, not ${printValue(tile)}.`);
    }
    if (tile === 0 || this.hasTile(tile & CellFlags.gidMask)) return tile >>> 0;
    const ranges = this.map.tilesets.map(
      ({ name, firstGid, tileCount }) => `"${name}" has ${tileCount} from ${firstGid}`,
    );
    throw new RangeError(`Tile ${tile} is in none of the map's tilesets: ${ranges.join(', ') || 'it has none'}.`);
  }

  /** Whether the cell is in the map, and all that the tile adds there leaves the grid's outermost cells empty. */
  hasRoom(layer: TerrainLayer, column: number, row: number, value: number): boolean {
    const { area } = this;
    const fits = (stamp: Stamp): boolean => {
      const [x, y] = [column + stamp.column - area.x, row + stamp.row - area.y];
      return x > 0 && x < area.width - 1 && y > 0 && y < area.height - 1;
    };
    return this.contains(column, row) && layer.tile(value).stamps.every(fits);
  }

  private hasTile(gid: number): boolean {
    const tileset = ownerOf(this.map.tilesets, gid);
    if (!tileset) return false;
    const id = gid - tileset.firstGid;
    // An image collection's ids may have gaps.
    return tileset.tiles.has(id) || (id < tileset.tileCount && tileset.image !== undefined);
  }

  private findByName(name: string): number {
    const tiles = this.map.tilesets
      .flatMap(({ firstGid, tiles }) => [...tiles].map(([id, tile]) => ({ ...tile, gid: firstGid + id })))
      .sort((a, b) => a.gid - b.gid);
    const kinds = tiles.map(({ kind }) => kind).filter((kind) => kind !== '');
    const kind = matchName(kinds, name);
    const found = tiles.find(({ character }) => character === name) ?? tiles.find((tile) => tile.kind === kind);
    if (!found) {
      const names = [...tiles.flatMap(({ character }) => character ?? []), ...kinds];
      throw new Error(`The map has no tile ${printValue(name)}. Its tiles' names are: ${listOf(names)}.`);
    }
    this.idsByName.set(name, found.gid);
    return found.gid;
  }
}
