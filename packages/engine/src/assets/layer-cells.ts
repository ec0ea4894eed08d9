// Finds what a map's layers have in a cell, however their chunks are laid out.
import type { MapCell } from './map-grid';
import { ownerOf } from './tile-lookup';
import { CellFlags, type Properties, type TileChunk, type TileLayer, type TileMap } from './tile-map';

/** Gives a cell's value, flags included, or 0. */
export type CellReader = (column: number, row: number) => number;

/** A tile in one layer of a cell. */
export interface MapTile {
  readonly layer: string;
  /** Its global id, with any flips from `CellFlags`. */
  readonly id: number;
  readonly kind: string;
  readonly properties: Properties;
}

/** Rows of cells in one band of the index of chunks. */
export const BAND = 16;

/** The chunks that touch each band of rows, from left to right. */
export function indexChunks(chunks: readonly TileChunk[]): Map<number, TileChunk[]> {
  const bands = new Map<number, TileChunk[]>();
  for (const chunk of [...chunks].sort((a, b) => a.x - b.x)) {
    for (let band = Math.floor(chunk.y / BAND); band * BAND < chunk.y + chunk.height; band++) {
      const list = bands.get(band) ?? [];
      list.push(chunk);
      bands.set(band, list);
    }
  }
  return bands;
}

/** The chunks that touch each band of columns. */
function indexColumns(chunks: readonly TileChunk[]): Map<number, TileChunk[]> {
  const bands = new Map<number, TileChunk[]>();
  for (const chunk of chunks) {
    for (let band = Math.floor(chunk.x / BAND); band * BAND < chunk.x + chunk.width; band++) {
      bands.set(band, [...(bands.get(band) ?? []), chunk]);
    }
  }
  return bands;
}

function valueIn(chunks: readonly TileChunk[], column: number, row: number): number {
  for (const { x, y, width, height, cells } of chunks) {
    if (column >= x && column < x + width && row >= y && row < y + height) return cells[(row - y) * width + column - x];
  }
  return 0;
}

/** A quick way to read many of a layer's cells. */
export function cellReader({ chunks }: TileLayer): CellReader {
  if (chunks.length <= 1) return (column, row) => valueIn(chunks, column, row);
  const bands = new Map([...indexChunks(chunks)].map(([band, inBand]) => [band, indexColumns(inBand)]));
  return (column, row) => {
    const near = bands.get(Math.floor(row / BAND))?.get(Math.floor(column / BAND));
    return near ? valueIn(near, column, row) : 0;
  };
}

/** The rectangle of cells round some chunks. It has no size if there are none. */
export function extentOf(chunks: readonly Omit<TileChunk, 'cells'>[]): Omit<TileChunk, 'cells'> {
  if (chunks.length === 0) return { x: 0, y: 0, width: 0, height: 0 };
  const x = chunks.reduce((min, chunk) => Math.min(min, chunk.x), Infinity);
  const y = chunks.reduce((min, chunk) => Math.min(min, chunk.y), Infinity);
  const right = chunks.reduce((max, chunk) => Math.max(max, chunk.x + chunk.width), x);
  const bottom = chunks.reduce((max, chunk) => Math.max(max, chunk.y + chunk.height), y);
  return { x, y, width: right - x, height: bottom - y };
}

/** The tiles that a map was loaded with in one cell, from the top layer down. Hidden layers count. */
export function tilesAt(map: TileMap, { column, row }: MapCell): MapTile[] {
  return map.layers.toReversed().flatMap((layer) => {
    const id = layer.type === 'tiles' ? valueIn(layer.chunks, column, row) : 0;
    const gid = id & CellFlags.gidMask;
    if (gid === 0) return [];
    const tileset = ownerOf(map.tilesets, gid);
    const { kind = '', properties = {} } = tileset?.tiles.get(gid - tileset.firstGid) ?? {};
    return [{ layer: layer.name, id, kind, properties }];
  });
}
