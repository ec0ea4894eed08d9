// Draws the cells in view of an isometric, staggered or hexagonal layer, or of one with a render order of its own.
import { cellReader, extentOf } from '../assets/layer-cells';
import { boundsOfCells, boxOfCell, eachCellIn } from '../assets/map-grid';
import type { TileLayer, TileMap } from '../assets/tile-map';
import type { ChangedLayer } from '../physics/terrain-changes';
import type { Filler } from './layer';
import type { TileCatalogue } from './tile-catalogue';
import { TileStamper } from './tile-stamper';

/** `changesOf` gives the layer's cells as a world has them, if it has changed any. */
export function gridFiller(
  map: TileMap,
  layer: TileLayer,
  tiles: TileCatalogue,
  changesOf?: (layer: TileLayer) => ChangedLayer | undefined,
): Filler {
  const stamper = new TileStamper(tiles, map);
  const loaded = cellReader(layer);
  const painted = boundsOfCells(map, extentOf(layer.chunks));
  const { left, right, up, down } = tiles.overhang;
  // A turned hexagon's picture reaches past its upright box, by less than a quarter of its side.
  const turning = map.stagger ? Math.max(map.tileWidth + right, map.tileHeight + up) / 4 : 0;
  const reach = Math.max(left, right, up, down) + turning;
  return (plane, elapsed): void => {
    const changed = changesOf?.(layer);
    const read = changed?.valueAt ?? loaded;
    const edges = changed?.edges;
    const bounds = edges
      ? boundsOfCells(map, {
          x: edges.left,
          y: edges.top,
          width: edges.right - edges.left,
          height: edges.bottom - edges.top,
        })
      : painted;
    const x = Math.max(bounds.x, plane.left - reach);
    const y = Math.max(bounds.y, plane.top - reach);
    const width = Math.min(bounds.x + bounds.width, plane.right + reach) - x;
    const height = Math.min(bounds.y + bounds.height, plane.bottom + reach) - y;
    if (!(width > 0 && height > 0)) return;
    plane.pen.setStyle(undefined);
    stamper.elapsed = elapsed;
    eachCellIn(map, { x, y, width, height }, (column, row) => {
      const cell = read(column, row);
      if (cell === 0) return;
      const box = boxOfCell(map, column, row);
      stamper.draw(plane, cell, box.x, box.y);
    });
  };
}
