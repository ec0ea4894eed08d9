// Draws a layer's loose tiles. They are indexed by blocks, so that the cost follows the screen and not the level.
import { cellReader } from '../assets/layer-cells';
import { eachCellIn } from '../assets/map-grid';
import { CellFlags, type LooseTile, type LooseTiles, type TileLayer, type TileMap } from '../assets/tile-map';
import type { ChangedLayer } from '../physics/terrain-changes';
import type { Filler } from './layer';
import type { TileCatalogue } from './tile-catalogue';
import { TileStamper } from './tile-stamper';

/** Pixels a side. */
const BLOCK = 128;

interface Block {
  readonly column: number;
  readonly row: number;
  readonly indices: number[];
}

function blockOf(pixels: number): number {
  return Math.floor(pixels / BLOCK);
}

/** Gives the tiles whose top left corners are in or near an area, in order. It searches only when other blocks are asked for. */
function tileFinder({ tiles, offsetX, offsetY }: LooseTiles): (...edges: number[]) => LooseTile[] {
  const blocks = new Map<string, Block>();
  tiles.forEach(({ x, y }, index) => {
    const [column, row] = [blockOf(x + offsetX), blockOf(y + offsetY)];
    const block = blocks.get(`${column},${row}`) ?? { column, row, indices: [] };
    block.indices.push(index);
    blocks.set(`${column},${row}`, block);
  });
  let asked: number[] = [];
  let found: LooseTile[] = [];
  return (...edges) => {
    if (edges.every((edge, side) => blockOf(edge) === asked[side])) return found;
    asked = edges.map(blockOf);
    const [left, top, right, bottom] = asked;
    const near = [...blocks.values()].filter(
      ({ column, row }) => column >= left && column <= right && row >= top && row <= bottom,
    );
    found = Array.from(Uint32Array.from(near.flatMap(({ indices }) => indices)).sort(), (index) => tiles[index]);
    return found;
  };
}

/** Where a world has changed a cell, the cell's new tile takes the place of the loose ones that are centred in it. */
export function looseFiller(
  map: TileMap,
  layer: TileLayer,
  loose: LooseTiles,
  tiles: TileCatalogue,
  changesOf?: (layer: TileLayer) => ChangedLayer | undefined,
): Filler {
  const { offsetX, offsetY, scale } = loose;
  const { tileWidth, tileHeight } = map;
  const [looseStamper, cellStamper] = [new TileStamper(tiles), new TileStamper(tiles, map)];
  const find = tileFinder(loose);
  const loaded = cellReader(layer);
  const reach = Math.max(tileWidth + tiles.overhang.right, tileHeight + tiles.overhang.up);

  function isReplaced({ x, y, cell }: LooseTile, changed: ChangedLayer): boolean {
    const { width = 0, height = 0 } = tiles.look(cell & CellFlags.gidMask)?.still ?? {};
    const column = Math.floor((x + offsetX + width / 2) / tileWidth);
    const row = Math.floor((y + offsetY + height / 2) / tileHeight);
    return changed.valueAt(column, row) !== loaded(column, row);
  }

  return (plane, elapsed): void => {
    const { left, top, right, bottom, pen } = plane;
    const changed = changesOf?.(layer);
    pen.setStyle(undefined);
    looseStamper.elapsed = cellStamper.elapsed = elapsed;
    for (const tile of find(left / scale - reach, top / scale - reach, right / scale, bottom / scale)) {
      if (changed && isReplaced(tile, changed)) continue;
      pen.alpha = tile.opacity;
      looseStamper.draw(plane, tile.cell, tile.x + offsetX, tile.y + offsetY, scale);
    }
    if (!changed) return;
    pen.alpha = 1;
    eachCellIn(map, { x: left, y: top, width: right - left, height: bottom - top }, (column, row) => {
      const cell = changed.valueAt(column, row);
      if (cell !== 0 && cell !== loaded(column, row))
        cellStamper.draw(plane, cell, column * tileWidth, row * tileHeight);
    });
  };
}
