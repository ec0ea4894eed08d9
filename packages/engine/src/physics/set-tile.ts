// Breaking and placing tiles during a run.

import { defineEvent, type World } from '../core';
import { liftOutOf } from './lift-out';
import { Terrain } from './terrain';
import { allPieces } from './terrain-grid';
import type { Cell, TerrainTile } from './terrain-layer';

/** A cell's tile has been placed, replaced or removed. (x, y) is the cell's centre. A restore or a rewind sends none. */
export const TileChanged = /* @__PURE__ */ defineEvent<{
  column: number;
  row: number;
  layer: string;
  x: number;
  y: number;
  before: TerrainTile | undefined;
  after: TerrainTile | undefined;
}>('TileChanged');

/**
 * Puts a tile in a cell of the world's terrain, and returns the one that was there. `tile` is a character of a text
 * map's legend, a kind, or a global id, of which 0 is no tile. Throws for an unknown tile or a cell outside the map.
 */
export function setTile(world: World, cell: Cell, tile: string | number): TerrainTile | undefined {
  const terrain = world.resource(Terrain);
  const changes = terrain.changes.current();
  const { source } = changes;
  const layer = changes.layerOf(cell);
  // Adding 0 turns -0 into 0.
  const [column, row] = [cell.column + 0, cell.row + 0];
  const value = source.resolve(tile);
  const old = changes.valueAt(layer, column, row);
  const before = source.describe(old);
  if (value === old) return before;
  if (!source.hasRoom(layer, column, row, value)) {
    const { left, top, right, bottom } = source.edges;
    const extent = `the map, which has columns ${left} to ${right - 1} and rows ${top} to ${bottom - 1}`;
    throw new RangeError(`A tile at column ${column}, row ${row} would reach outside ${extent}.`);
  }
  changes.set(layer, column, row, value);

  const { tileWidth, tileHeight } = terrain;
  for (const stamp of layer.tile(value).stamps) {
    if (allPieces(stamp.type).every(({ thin }) => thin)) continue;
    liftOutOf(world, terrain, (column + stamp.column) * tileWidth, (row + stamp.row) * tileHeight);
  }
  const { name, offsetX, offsetY } = layer.source;
  const [x, y] = [offsetX + (column + 0.5) * tileWidth, offsetY + (row + 0.5) * tileHeight];
  world.emit(TileChanged, { column, row, layer: name, x, y, before, after: source.describe(value) });
  return before;
}

/** Empties a cell of the world's terrain, and returns the tile that was there. Outside the map there is none. */
export function removeTile(world: World, cell: Cell): TerrainTile | undefined {
  return setTile(world, cell, 0);
}
