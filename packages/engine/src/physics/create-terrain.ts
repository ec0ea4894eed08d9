// Flattens a map's layers into one grid of collision cells.

import type { TileChunk, TileMap } from '../assets/tile-map';
import { Budget } from './outlines';
import { BLOCK, type CellType, LEDGE, PARTIAL, TerrainData } from './terrain';
import { type Stamp, stampObjects, stampTiles, within } from './terrain-stamps';
import type { Piece } from './tile-pieces';

/** Room for one layer of 4,096 by 4,096 cells, and some over. */
const MAX_CELLS = 20_000_000;
/** Room for the largest map, with a kind and a block in every cell of every layer. */
const MAX_STAMPS = 150_000_000;

/** A rectangle of cells. */
type Area = Omit<TileChunk, 'cells'>;

/** A tile layer has `chunks` and `tiles`, and an object layer `objects`. */
interface StampedLayer {
  readonly chunks: readonly TileChunk[];
  readonly tiles: ReturnType<typeof stampTiles>;
  readonly objects: readonly Stamp[];
}

function stampLayers(map: TileMap, budget: Budget): StampedLayer[] {
  const ordered = { ...map, tilesets: map.tilesets.toSorted((a, b) => a.firstGid - b.firstGid) };
  let stamps = 0;
  return map.layers.flatMap((layer) =>
    within(`layer "${layer.name}"`, (): StampedLayer[] => {
      if (layer.type === 'image' || layer.parallaxX !== 1 || layer.parallaxY !== 1) return [];
      if (layer.type === 'objects')
        return [{ chunks: [], tiles: new Map(), objects: stampObjects(ordered, layer, budget) }];
      const tiles = stampTiles(ordered, layer, budget);
      for (const tile of tiles.values()) stamps += tile.count * tile.stamps.length;
      if (stamps > MAX_STAMPS)
        throw new Error('its tiles and their collision shapes cover over 150,000,000 cells, which is the limit');
      return [{ chunks: layer.chunks, tiles, objects: [] }];
    }),
  );
}

function boundsOf(areas: readonly Area[]): Record<'left' | 'top' | 'right' | 'bottom', number> {
  return {
    left: areas.reduce((min, { x }) => Math.min(min, x), Infinity),
    top: areas.reduce((min, { y }) => Math.min(min, y), Infinity),
    right: areas.reduce((max, { x, width }) => Math.max(max, x + width), -Infinity),
    bottom: areas.reduce((max, { y, height }) => Math.max(max, y + height), -Infinity),
  };
}

/** The grid: the map's edges, with room for whatever spills over them and an empty margin round that. */
function gridArea(layers: readonly StampedLayer[], edges: readonly Area[]): Area {
  const objects = layers
    .flatMap((layer) => layer.objects)
    .map(({ column, row }) => ({ x: column, y: row, width: 1, height: 1 }));
  const { left, top, right, bottom } = boundsOf([...edges, ...objects]);
  const spill = layers
    .flatMap(({ tiles }) => [...tiles.values()].flatMap(({ stamps }) => stamps))
    .reduce((max, { column, row }) => Math.max(max, Math.abs(column), Math.abs(row)), 0);
  const margin = spill + 1;
  const [width, height] = [right - left + 2 * margin, bottom - top + 2 * margin];
  if (!(width * height <= MAX_CELLS)) {
    throw new Error(
      `With their offsets, the map's tiles and solid objects span ${width} by ${height} cells; terrain holds 20,000,000 cells at most`,
    );
  }
  return { x: left - margin, y: top - margin, width, height };
}

/** Lays the stamps on the grid. Cells that were given the same stamps share a type. */
function fill(layers: readonly StampedLayer[], grid: Area, budget: Budget): { cells: Uint32Array; types: CellType[] } {
  const cells = new Uint32Array(grid.width * grid.height);
  const types: CellType[] = [{ kinds: [], pieces: [] }];
  /** For each stamp's type, the type that it makes of each type under it. */
  const blends = new Map<CellType, number[]>();
  const blend = (over: CellType, under: CellType): number => {
    if (under.pieces.length > 0) budget.spend(over.pieces.length + under.pieces.length);
    const kinds = [...over.kinds, ...under.kinds].sort((a, b) => b.priority - a.priority);
    return types.push({ kinds, pieces: [...over.pieces, ...under.pieces] }) - 1;
  };
  const apply = (stamps: readonly Stamp[], x: number, y: number): void => {
    for (const { column, row, type } of stamps) {
      const index = (y + row - grid.y) * grid.width + x + column - grid.x;
      const known = blends.get(type) ?? [];
      if (known.length === 0) blends.set(type, known);
      known[cells[index]] ??= blend(type, types[cells[index]]);
      cells[index] = known[cells[index]];
    }
  };
  for (const { chunks, tiles, objects } of layers) {
    apply(objects, 0, 0);
    for (const { x, y, width, cells } of chunks) {
      for (let i = 0; i < cells.length; i++) {
        if (cells[i] !== 0) apply(tiles.get(cells[i])?.stamps ?? [], x + (i % width), y + Math.floor(i / width));
      }
    }
  }
  return { cells, types };
}

function spansCell({ points }: Piece, width: number, depth: number): boolean {
  const corners = [0, 0, width, 0, width, depth, 0, depth];
  return points.length === 8 && corners.every((value, index) => points[index] === value);
}

function codeOf({ pieces }: CellType, map: TileMap): number {
  if (pieces.some((piece) => !piece.thin && spansCell(piece, map.tileWidth, map.tileHeight))) return BLOCK;
  if (pieces.length === 0) return 0;
  return pieces.every((piece) => piece.thin && spansCell(piece, map.tileWidth, piece.points[5])) ? LEDGE : PARTIAL;
}

/**
 * Builds collision data from a map. A tile or an object collides if it or its layer has the kind, or the true property,
 * `solid`, `thin`, `slope-up` or `slope-down`, and a tile also if it has collision shapes. Layers with parallax are
 * scenery. Throws, naming the layer and the tile or object, for a mistyped property or a shape past the limits.
 */
export function createTerrain(map: TileMap): TerrainData {
  const budget = new Budget();
  const layers = stampLayers(map, budget);
  const chunks = layers.flatMap((layer) => layer.chunks);
  const edges = chunks.length > 0 ? chunks : [{ x: 0, y: 0, width: map.width, height: map.height }];
  const grid = gridArea(layers, edges);
  const { cells, types } = within('Where tiles overlap', () => fill(layers, grid, budget));
  const { tileWidth, tileHeight } = map;
  const typeCodes = types.map((type) => codeOf(type, map));
  const codes = new Uint8Array(cells.length);
  for (let index = 0; index < cells.length; index++) codes[index] = typeCodes[cells[index]];
  return new TerrainData(
    { tileWidth, tileHeight, ...boundsOf(edges) },
    {
      x: grid.x * tileWidth,
      y: grid.y * tileHeight,
      columns: grid.width,
      rows: grid.height,
      cells,
      types,
      grips: Float64Array.from(types, ({ pieces }) => pieces[0]?.grip ?? 1),
      codes,
    },
  );
}
