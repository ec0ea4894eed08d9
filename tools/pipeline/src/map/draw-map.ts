// Draws a map's visible tiles, images and tile objects, with no parallax.
import {
  CellFlags,
  type ImageLayer,
  type MapLayer,
  type ObjectLayer,
  type TileChunk,
  type TileLayer,
  type TileMap,
} from '@lostgame/engine';
import { drawnObjects, type Placement, placeTile, placeTileObject } from '@lostgame/engine/tiled';
import type { Colour } from '../art/colour';
import { Raster } from '../art/raster';
import { MAX_PIXELS } from './read-image';
import { type Region, stamp } from './stamp';
import type { TilePictures } from './tile-pictures';

/** As many as the cells of the largest tile layer. */
const MAX_COPIES = 4096 * 4096;
/** Tiled measures an infinite map in blocks of this many cells square. */
const BLOCK = 16;

/** In the map's pixels. */
interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Draws in one layer's coordinates and colours. */
type Pen = (from: Region, to: Placement, opacity?: number) => void;

/** The blocks of a chunk that have tiles, as one rectangle of cells. */
function paintedPart({ x, y, width, cells }: TileChunk): Omit<TileChunk, 'cells'>[] {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  cells.forEach((cell, index) => {
    if (cell === 0) return;
    const column = Math.floor((x + (index % width)) / BLOCK) * BLOCK;
    const row = Math.floor((y + Math.floor(index / width)) / BLOCK) * BLOCK;
    left = Math.min(left, column);
    top = Math.min(top, row);
    right = Math.max(right, column + BLOCK);
    bottom = Math.max(bottom, row + BLOCK);
  });
  return left < right ? [{ x: left, y: top, width: right - left, height: bottom - top }] : [];
}

/** The map's cells, or the painted part of an infinite map, with room for the layers that are shifted. */
function areaOf({ layers, infinite, width, height, tileWidth, tileHeight }: TileMap): Area {
  const chunks = infinite
    ? layers.flatMap((layer) => (layer.type === 'tiles' ? layer.chunks.flatMap(paintedPart) : []))
    : [];
  const parts = chunks.length > 0 ? chunks : [{ x: 0, y: 0, width, height }];
  const min = (values: number[]): number => Math.floor(values.reduce((a, b) => Math.min(a, b)));
  const max = (values: number[]): number => Math.ceil(values.reduce((a, b) => Math.max(a, b)));
  const shiftsX = [0, ...layers.map(({ offsetX }) => offsetX)];
  const shiftsY = [0, ...layers.map(({ offsetY }) => offsetY)];
  return {
    left: min(parts.map(({ x }) => x)) * tileWidth + min(shiftsX),
    top: min(parts.map(({ y }) => y)) * tileHeight + min(shiftsY),
    right: max(parts.map(({ x, width }) => x + width)) * tileWidth + max(shiftsX),
    bottom: max(parts.map(({ y, height }) => y + height)) * tileHeight + max(shiftsY),
  };
}

function drawTiles(pen: Pen, layer: TileLayer, pictures: TilePictures): void {
  const { map } = pictures;
  // Row by row across chunks, which decides how large tiles overlap.
  const rows = layer.chunks.flatMap(({ x, y, width, height, cells }) =>
    Array.from({ length: height }, (_, row) => ({
      x,
      y: y + row,
      cells: cells.subarray(row * width, (row + 1) * width),
    })),
  );
  for (const { x, y, cells } of rows.sort((a, b) => a.y - b.y || a.x - b.x)) {
    cells.forEach((cell, column) => {
      const picture = cell === 0 ? undefined : pictures.tile(cell & CellFlags.gidMask);
      if (!picture) return;
      const inCell = placeTile(map, picture.tileset, picture, cell);
      pen(picture, { ...inCell, x: inCell.x + (x + column) * map.tileWidth, y: inCell.y + y * map.tileHeight });
    });
  }
}

function drawObjects(pen: Pen, layer: ObjectLayer, pictures: TilePictures): void {
  for (const object of drawnObjects(layer)) {
    const picture = pictures.tile((object.cell ?? 0) & CellFlags.gidMask);
    if (picture) pen(picture, placeTileObject(object, picture.tileset, picture), object.opacity);
  }
}

/** The numbers of the first copy of a picture, and of the one after the last, that cover `from` to `to`. */
function copies(repeats: boolean, size: number, from: number, to: number): [first: number, end: number] {
  return repeats ? [Math.floor(from / size), Math.ceil(to / size)] : [0, 1];
}

function drawImage(pen: Pen, layer: ImageLayer, pictures: TilePictures, { left, top, right, bottom }: Area): void {
  if (!layer.image) return;
  const region = pictures.whole(layer.image);
  const { width, height } = region;
  const [firstColumn, endColumn] = copies(layer.repeatX, width, left - layer.offsetX, right - layer.offsetX);
  const [firstRow, endRow] = copies(layer.repeatY, height, top - layer.offsetY, bottom - layer.offsetY);
  if ((endColumn - firstColumn) * (endRow - firstRow) > MAX_COPIES) {
    throw new Error(`layer "${layer.name}": its image repeats more often than the limit of 4096×4096 times`);
  }
  for (let row = firstRow; row < endRow; row++) {
    for (let column = firstColumn; column < endColumn; column++) {
      pen(region, { x: column * width, y: row * height, top: [width, 0], left: [0, height] });
    }
  }
}

/** Draws some of a map's layers over `target`, whose top left corner shows the map's point `corner`. */
export function drawLayers(
  target: Raster,
  corner: { readonly x: number; readonly y: number },
  layers: readonly MapLayer[],
  pictures: TilePictures,
  scale = 1,
): void {
  const area = {
    left: corner.x,
    top: corner.y,
    right: corner.x + target.width / scale,
    bottom: corner.y + target.height / scale,
  };
  for (const layer of layers.filter(({ visible }) => visible)) {
    const pen: Pen = (from, { x, y, top, left }, opacity = 1): void => {
      const to: Placement = {
        x: (x + layer.offsetX - area.left) * scale,
        y: (y + layer.offsetY - area.top) * scale,
        top: [top[0] * scale, top[1] * scale],
        left: [left[0] * scale, left[1] * scale],
      };
      stamp(target, from, to, layer.tint, layer.opacity * Math.min(1, opacity));
    };
    if (layer.type === 'tiles') drawTiles(pen, layer, pictures);
    else if (layer.type === 'objects') drawObjects(pen, layer, pictures);
    else drawImage(pen, layer, pictures, area);
  }
}

/** Draws a whole map at `scale` pixels to each of its own, on a clear ground unless `background` is given. */
export function drawMap(pictures: TilePictures, scale = 1, background?: Colour): Raster {
  const { left, top, right, bottom } = areaOf(pictures.map);
  const width = Math.max(1, Math.ceil((right - left) * scale));
  const height = Math.max(1, Math.ceil((bottom - top) * scale));
  if (width * height > MAX_PIXELS) {
    throw new Error(`its picture would be ${width}×${height} px, and the limit is 16384×16384; give a smaller --scale`);
  }
  const target = new Raster(width, height);
  if (background !== undefined) target.fill(background);
  drawLayers(target, { x: left, y: top }, pictures.map.layers, pictures, scale);
  return target;
}
