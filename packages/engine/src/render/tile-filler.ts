// Draws the cells in view straight from a layer's chunks. Nothing is baked, so the cost follows the size of the
// screen and not of the map, cells may change at any time, and a lost context loses nothing.

import { BAND, indexChunks } from '../assets/layer-cells';
import { CellFlags, type TileChunk, type TileLayer, type TileMap } from '../assets/tile-map';
import type { ChangedLayer } from '../physics/terrain-changes';
import type { Filler } from './layer';
import type { Plane } from './plane';
import { OPAQUE_WHITE, QUAD_WORDS, type QuadList, TRANSPOSED } from './quad-list';
import type { TileCatalogue } from './tile-catalogue';
import { IMAGE_WORD, TileQuads } from './tile-quads';

const MAX_ROWS = 1 << 29;

/** Turns the quad just written for an upright tile as its cell's flags say. It keeps its bottom left, as in Tiled. */
function flip({ floats, words }: QuadList, at: number, cell: number, tiles: TileCatalogue): void {
  if (cell & CellFlags.flipDiagonal) {
    const shift = tiles.look(cell & CellFlags.gidMask)?.turnShift ?? 0;
    const width = floats[at + 2];
    const height = floats[at + 3];
    floats[at] += shift;
    floats[at + 1] += height - width + shift;
    floats[at + 2] = height;
    floats[at + 3] = width;
    words[at + 7] = TRANSPOSED;
  }
  if (cell & CellFlags.flipX) {
    floats[at] += floats[at + 2];
    floats[at + 2] *= -1;
  }
  if (cell & CellFlags.flipY) {
    floats[at + 1] += floats[at + 3];
    floats[at + 3] *= -1;
  }
}

/** A class, because as closures made for each layer these ran several times slower in Chromium, and made garbage. */
class TileDrawer {
  private readonly tileWidth: number;
  private readonly tileHeight: number;
  private readonly bands: Map<number, TileChunk[]>;
  private readonly overhangs: boolean;
  private readonly tileQuads: TileQuads;
  private readonly topRow: number;
  private readonly bottomRow: number;
  private rowCells = new Uint32Array(0);

  constructor(
    map: TileMap,
    { chunks }: TileLayer,
    private readonly tiles: TileCatalogue,
  ) {
    this.tileWidth = map.tileWidth;
    this.tileHeight = map.tileHeight;
    this.bands = indexChunks(chunks);
    this.overhangs = Object.values(tiles.overhang).some((pixels) => pixels > 0);
    this.tileQuads = new TileQuads(tiles);
    this.topRow = chunks.reduce((min, { y }) => Math.min(min, y), MAX_ROWS);
    this.bottomRow = chunks.reduce((max, { y, height }) => Math.max(max, y + height), -MAX_ROWS);
  }

  draw(plane: Plane, elapsed: number, changed: ChangedLayer | undefined): void {
    const { tileWidth, tileHeight, topRow, bottomRow, bands } = this;
    const { overhang } = this.tiles;
    this.tileQuads.elapsed = elapsed;
    const firstColumn = Math.floor((plane.left - overhang.right) / tileWidth) | 0;
    const endColumn = Math.ceil((plane.right + overhang.left) / tileWidth) | 0;
    const firstRow = Math.max(changed?.edges.top ?? topRow, Math.floor((plane.top - overhang.down) / tileHeight) | 0);
    const endRow = Math.min(
      changed?.edges.bottom ?? bottomRow,
      Math.ceil((plane.bottom + overhang.up) / tileHeight) | 0,
    );
    // Row by row across chunks, so that large tiles overlap each other the same way everywhere.
    for (let row = firstRow; row < endRow; row++) {
      if (changed) {
        const { left, right } = changed.edges;
        this.drawChangedRow(plane, changed, row, Math.max(firstColumn, left), Math.min(endColumn, right));
        continue;
      }
      const chunks = bands.get(Math.floor(row / BAND));
      for (let index = 0; chunks && index < chunks.length && chunks[index].x < endColumn; index++) {
        const { x, y, width, height } = chunks[index];
        if (row < y || row >= y + height) continue;
        this.drawRow(plane, chunks[index], row, Math.max(firstColumn, x), Math.min(endColumn, x + width));
      }
    }
  }

  /** Culls one tile. The range of cells in view is widened to suit the largest tile, so smaller ones may be outside it. */
  private reachesView(plane: Plane, from: number, column: number, row: number): boolean {
    const { tileWidth, tileHeight } = this;
    const { floats } = this.tileQuads.table;
    const side = Math.max(floats[from + 2], floats[from + 3]);
    const left = column * tileWidth + floats[from];
    const bottom = (row + 1) * tileHeight + floats[from + 1] + floats[from + 3];
    return left < plane.right && left + side > plane.left && bottom > plane.top && bottom - side < plane.bottom;
  }

  private drawRow(plane: Plane, chunk: TileChunk, row: number, first: number, end: number): void {
    const { tileWidth, tileHeight, tileQuads, overhangs } = this;
    const { table, images } = tileQuads;
    const { quads } = plane;
    const { cells } = chunk;
    const start = (row - chunk.y) * chunk.width - chunk.x;
    quads.reserve(end - first);
    const { floats, words } = quads;
    for (let column = first; column < end; column++) {
      const cell = cells[start + column] | 0;
      if (cell === 0) continue;
      const gid = cell & CellFlags.gidMask;
      const from = tileQuads.find(gid);
      if (from < 0 || (overhangs && !this.reachesView(plane, from, column, row))) continue;
      const image = images[table.words[from + IMAGE_WORD]];
      if (image !== quads.image) quads.use(image);
      const at = quads.count++ * QUAD_WORDS;
      floats[at] = column * tileWidth + table.floats[from];
      floats[at + 1] = (row + 1) * tileHeight + table.floats[from + 1];
      floats[at + 2] = table.floats[from + 2];
      floats[at + 3] = table.floats[from + 3];
      words[at + 4] = table.words[from + 4];
      words[at + 5] = table.words[from + 5];
      words[at + 6] = OPAQUE_WHITE;
      words[at + 7] = 0;
      if (cell !== gid) flip(quads, at, cell, this.tiles);
    }
  }

  private drawChangedRow(plane: Plane, changed: ChangedLayer, row: number, first: number, end: number): void {
    if (end <= first) return;
    if (this.rowCells.length < end - first) this.rowCells = new Uint32Array(end - first);
    const { rowCells } = this;
    for (let column = first; column < end; column++) rowCells[column - first] = changed.valueAt(column, row);
    this.drawRow(plane, { x: first, y: row, width: end - first, height: 1, cells: rowCells }, row, first, end);
  }
}

/** `changesOf` gives the layer's cells as a world has them, if it has changed any. */
export function tileFiller(
  map: TileMap,
  layer: TileLayer,
  tiles: TileCatalogue,
  changesOf?: (layer: TileLayer) => ChangedLayer | undefined,
): Filler {
  const drawer = new TileDrawer(map, layer, tiles);
  return (plane, elapsed): void => drawer.draw(plane, elapsed, changesOf?.(layer));
}
