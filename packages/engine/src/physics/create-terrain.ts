// Flattens a map's layers into one grid of collision cells.

import type { TileChunk, TileMap } from '../assets/tile-map';
import { CellTypes } from './cell-types';
import { Budget } from './outlines';
import { TerrainData } from './terrain';
import { TileChanges } from './terrain-changes';
import { TerrainLayer } from './terrain-layer';
import { TerrainSource } from './terrain-source';
import { type Stamp, within } from './terrain-stamps';

/** Room for one layer of 4,096 by 4,096 cells, and some over. */
const MAX_CELLS = 20_000_000;
/** Room for the largest map, with a kind and a block in every cell of every layer. */
const MAX_STAMPS = 150_000_000;

/** A rectangle of cells. */
type Area = Omit<TileChunk, 'cells'>;

function stampLayers(map: TileMap, budget: Budget): TerrainLayer[] {
  let stamps = 0;
  return map.layers.flatMap((source) =>
    within(`layer "${source.name}"`, () => {
      if (source.type === 'image' || source.parallaxX !== 1 || source.parallaxY !== 1) return [];
      const layer = new TerrainLayer(map, source, budget);
      for (const tile of layer.tiles.values()) stamps += tile.count * tile.stamps.length;
      if (stamps > MAX_STAMPS)
        throw new Error('its tiles and their collision shapes cover over 150,000,000 cells, which is the limit');
      return [layer];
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
function gridArea(layers: readonly TerrainLayer[], edges: readonly Area[]): Area {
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

/** Lays the stamps on the grid, and returns each cell's type. */
function fill(layers: readonly TerrainLayer[], grid: Area, types: CellTypes, budget: Budget): Uint32Array {
  const cells = new Uint32Array(grid.width * grid.height);
  const apply = (stamps: readonly Stamp[], x: number, y: number): void => {
    for (const { column, row, type } of stamps) {
      const index = (y + row - grid.y) * grid.width + x + column - grid.x;
      cells[index] = types.blend(type, cells[index], budget);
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
  return cells;
}

/**
 * Builds collision data from a map. A tile or an object collides if it or its layer has the kind, or the true property,
 * `solid`, `thin`, `slope-up` or `slope-down`, and a tile also if it has collision shapes. Layers with parallax are
 * scenery. Throws, naming the layer and the tile or object, for a mistyped property or a shape past the limits.
 */
export function createTerrain(given: TileMap): TerrainData {
  const { orientation = 'orthogonal' } = given;
  if (orientation !== 'orthogonal') {
    throw new Error(
      `Terrain needs an orthogonal map, and this one is ${orientation}. Move over it by cellAt, tilesAt and createMapNavGrid.`,
    );
  }
  const map = { ...given, tilesets: given.tilesets.toSorted((a, b) => a.firstGid - b.firstGid) };
  const budget = new Budget();
  const layers = stampLayers(map, budget);
  const chunks = layers.flatMap((layer) => layer.chunks);
  const edges = chunks.length > 0 ? chunks : [{ x: 0, y: 0, width: map.width, height: map.height }];
  const area = gridArea(layers, edges);
  const types = new CellTypes(map);
  const cells = within('Where tiles overlap', () => fill(layers, area, types, budget));
  const codes = new Uint8Array(cells.length);
  for (let index = 0; index < cells.length; index++) codes[index] = types.codes[cells[index]];
  const grid = {
    x: area.x * map.tileWidth,
    y: area.y * map.tileHeight,
    columns: area.width,
    rows: area.height,
    cells,
    ...types.closeMap(),
    codes,
  };
  return new TerrainData(new TileChanges(new TerrainSource(map, layers, boundsOf(edges), area, types, grid)));
}
