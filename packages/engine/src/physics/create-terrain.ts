// Flattens a map's tile layers into one grid of collision cells.

import { CellFlags, type TileLayer, type TileMap } from '../assets/tile-map';
import { BLOCK, type CellType, INTRICATE, LEDGE, PLAIN_REACH, TerrainData } from './terrain';
import { clipToCell, type Piece, piecesOf } from './tile-pieces';

/** Room for one layer of 4,096 by 4,096 cells, and some over. */
const MAX_CELLS = 20_000_000;

/** Part of a tile's collision, and the cell it falls in relative to the tile's own. */
interface Stamp {
  readonly column: number;
  readonly row: number;
  readonly type: CellType;
}

function stampsOf(map: TileMap, layer: TileLayer, cell: number): Stamp[] {
  const { tileWidth, tileHeight } = map;
  const gid = cell & CellFlags.gidMask;
  const tileset = map.tilesets
    .filter(({ firstGid }) => firstGid <= gid)
    .sort((a, b) => a.firstGid - b.firstGid)
    .at(-1);
  const tile = tileset?.tiles.get(gid - tileset.firstGid);
  const { solid } = layer.properties;
  const pieces = solid === false ? [] : piecesOf(map, tileset, tile, cell, solid === true);
  const stamps: Stamp[] = tile?.kind ? [{ column: 0, row: 0, type: { kind: tile.kind, pieces: [] } }] : [];
  // Large tiles and shifted layers spill over cells, so every piece is cut along the grid.
  for (const piece of pieces) {
    const points = piece.points.map((value, index) => value + (index % 2 ? layer.offsetY : layer.offsetX));
    const columns = points.filter((_, index) => index % 2 === 0).map((x) => x / tileWidth);
    const rows = points.filter((_, index) => index % 2 === 1).map((y) => y / tileHeight);
    for (let row = Math.floor(Math.min(...rows)); row < Math.max(...rows); row++) {
      for (let column = Math.floor(Math.min(...columns)); column < Math.max(...columns); column++) {
        const part = clipToCell({ ...piece, points }, column, row, tileWidth, tileHeight);
        stamps.push({ column, row, type: { kind: '', pieces: part } });
      }
    }
  }
  return stamps;
}

function stampsByCell(map: TileMap, layer: TileLayer): Map<number, Stamp[]> {
  const stamps = new Map<number, Stamp[]>();
  for (const { cells } of layer.chunks) {
    for (const cell of cells) if (cell !== 0 && !stamps.has(cell)) stamps.set(cell, stampsOf(map, layer, cell));
  }
  return stamps;
}

function spansCell({ points }: Piece, width: number, depth: number): boolean {
  const corners = [0, 0, width, 0, width, depth, 0, depth];
  return points.length === 8 && corners.every((value, index) => points[index] === value);
}

function codeOf({ pieces }: CellType, map: TileMap): number {
  if (pieces.some((piece) => !piece.thin && spansCell(piece, map.tileWidth, map.tileHeight))) return BLOCK;
  if (pieces.length === 0) return 0;
  return pieces.every((piece) => piece.thin && spansCell(piece, map.tileWidth, piece.points[5])) ? LEDGE : INTRICATE;
}

function classify(cells: Uint32Array, typeCodes: number[], columns: number, rows: number): Uint8Array {
  const codes = new Uint8Array(cells.length);
  for (let index = 0; index < cells.length; index++) {
    const code = typeCodes[cells[index]];
    codes[index] |= code;
    if (code !== INTRICATE) continue;
    const column = index % columns;
    const row = (index - column) / columns;
    for (let y = Math.max(0, row - PLAIN_REACH); y <= Math.min(rows - 1, row + PLAIN_REACH); y++) {
      for (let x = Math.max(0, column - PLAIN_REACH); x <= Math.min(columns - 1, column + PLAIN_REACH); x++) {
        codes[y * columns + x] |= INTRICATE;
      }
    }
  }
  return codes;
}

/**
 * Builds collision data from a map. A tile collides if its kind is `solid`, `thin`, `slope-up` or `slope-down`, if it
 * has collision shapes, or if it or its layer has the property `solid`. Layers with parallax are scenery.
 */
export function createTerrain(map: TileMap): TerrainData {
  const layers = map.layers
    .filter((layer) => layer.type === 'tiles')
    .filter((layer) => layer.parallaxX === 1 && layer.parallaxY === 1)
    .map((layer) => ({ chunks: layer.chunks, stamps: stampsByCell(map, layer) }));
  const chunks = layers.flatMap((layer) => layer.chunks);
  const extent = chunks.length > 0 ? chunks : [{ x: 0, y: 0, width: map.width, height: map.height }];
  const left = extent.reduce((least, { x }) => Math.min(least, x), Infinity);
  const top = extent.reduce((least, { y }) => Math.min(least, y), Infinity);
  const right = extent.reduce((most, { x, width }) => Math.max(most, x + width), -Infinity);
  const bottom = extent.reduce((most, { y, height }) => Math.max(most, y + height), -Infinity);
  const spill = layers
    .flatMap(({ stamps }) => [...stamps.values()].flat())
    .reduce((most, { column, row }) => Math.max(most, Math.abs(column), Math.abs(row)), 0);
  const margin = spill + PLAIN_REACH + 1;
  const columns = right - left + 2 * margin;
  const rows = bottom - top + 2 * margin;
  if (!(columns * rows <= MAX_CELLS)) {
    throw new Error(`The map's tiles span ${columns} by ${rows} cells; terrain holds ${MAX_CELLS} cells at most`);
  }

  const cells = new Uint32Array(columns * rows);
  const types: CellType[] = [{ kind: '', pieces: [] }];
  const blends = new Map<Stamp, number[]>();
  const blend = (under: number, stamp: Stamp): number => {
    let known = blends.get(stamp);
    if (!known) {
      known = [];
      blends.set(stamp, known);
    }
    const { kind, pieces } = types[under];
    known[under] ??= types.push({ kind: stamp.type.kind || kind, pieces: [...stamp.type.pieces, ...pieces] }) - 1;
    return known[under];
  };
  for (const layer of layers) {
    for (const chunk of layer.chunks) {
      for (let i = 0; i < chunk.cells.length; i++) {
        if (chunk.cells[i] === 0) continue;
        const column = chunk.x + (i % chunk.width) - left + margin;
        const row = chunk.y + Math.floor(i / chunk.width) - top + margin;
        for (const stamp of layer.stamps.get(chunk.cells[i]) ?? []) {
          const index = (row + stamp.row) * columns + column + stamp.column;
          cells[index] = blend(cells[index], stamp);
        }
      }
    }
  }

  const { tileWidth, tileHeight } = map;
  const typeCodes = types.map((type) => codeOf(type, map));
  return new TerrainData(
    { tileWidth, tileHeight, left, top, right, bottom },
    {
      x: (left - margin) * tileWidth,
      y: (top - margin) * tileHeight,
      columns,
      rows,
      cells,
      types,
      grips: Float64Array.from(types, ({ pieces }) => pieces[0]?.grip ?? 1),
      codes: classify(cells, typeCodes, columns, rows),
    },
  );
}
