// Draws a map's visible tiles, images, tile objects and text, with no parallax.
import {
  boundsOfCells,
  CellFlags,
  type ImageLayer,
  type LooseTiles,
  type MapLayer,
  type MapObject,
  type ObjectLayer,
  type TileChunk,
  type TileLayer,
  type TileMap,
} from '@lostgame/engine';
import {
  boxOfCell,
  cellReader,
  drawnObjects,
  eachCellIn,
  extentOf,
  type Placement,
  placeLooseTile,
  placeOnObject,
  placeTile,
  placeTileObject,
} from '@lostgame/engine/tiled';
import type { Colour } from '../art/colour';
import { Raster } from '../art/raster';
import type { TextPainter } from './draw-text';
import { MAX_PIXELS } from './read-image';
import { type Region, stamp } from './stamp';
import type { TilePictures } from './tile-pictures';

/** As many as the cells of the largest tile layer. */
const MAX_COPIES = 4096 * 4096;
/** Cells in the box round a layer's chunks, all of which are visited. */
const MAX_SPREAD = 16384 * 16384;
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

function shiftAndScale({ x, y, top, left }: Placement, dx: number, dy: number, scale: number): Placement {
  return {
    x: (x + dx) * scale,
    y: (y + dy) * scale,
    top: [top[0] * scale, top[1] * scale],
    left: [left[0] * scale, left[1] * scale],
  };
}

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
function areaOf(map: TileMap): Area {
  const { layers, infinite } = map;
  const parts = infinite
    ? layers.flatMap((layer) => (layer.type === 'tiles' ? layer.chunks.flatMap(paintedPart) : []))
    : [];
  const { x, y, width, height } = boundsOfCells(map, parts.length > 0 ? extentOf(parts) : undefined);
  const min = (values: number[]): number => Math.floor(values.reduce((a, b) => Math.min(a, b)));
  const max = (values: number[]): number => Math.ceil(values.reduce((a, b) => Math.max(a, b)));
  const shiftsX = [0, ...layers.map(({ offsetX }) => offsetX)];
  const shiftsY = [0, ...layers.map(({ offsetY }) => offsetY)];
  return {
    left: Math.floor(x) + min(shiftsX),
    top: Math.floor(y) + min(shiftsY),
    right: Math.floor(x) + Math.floor(width) + max(shiftsX),
    bottom: Math.floor(y) + Math.floor(height) + max(shiftsY),
  };
}

function drawTiles(pen: Pen, layer: TileLayer, pictures: TilePictures): void {
  const { map } = pictures;
  const read = cellReader(layer);
  const bounds = boundsOfCells(map, extentOf(layer.chunks));
  if ((bounds.width / map.tileWidth) * (bounds.height / map.tileHeight) > MAX_SPREAD) {
    throw new Error(`layer "${layer.name}": its tiles are spread over more than the limit of 16384×16384 cells`);
  }
  eachCellIn(map, bounds, (column, row) => {
    const cell = read(column, row);
    const picture = cell === 0 ? undefined : pictures.tile(cell & CellFlags.gidMask);
    if (!picture) return;
    const inCell = placeTile(map, picture.tileset, picture, cell);
    const { x, y } = boxOfCell(map, column, row);
    pen(picture, { ...inCell, x: inCell.x + x, y: inCell.y + y });
  });
}

function drawLooseTiles(pen: Pen, { tiles, offsetX, offsetY, scale }: LooseTiles, pictures: TilePictures): void {
  for (const { x, y, cell, opacity } of tiles) {
    const picture = pictures.tile(cell & CellFlags.gidMask);
    if (!picture) continue;
    const placement = placeLooseTile(picture.tileset, picture, cell);
    pen(picture, shiftAndScale(placement, x + offsetX, y + offsetY, scale), opacity);
  }
}

function drawText(pen: Pen, object: MapObject, text: TextPainter, scale: number): void {
  const { textStyle, opacity = 1 } = object;
  const painted = textStyle && text.paint(object, textStyle, scale);
  if (!painted) return;
  const { image, width, height } = painted;
  const to = placeOnObject(object, { x: 0, y: 0, top: [width, 0], left: [0, height] });
  pen({ image, x: 0, y: 0, width: image.width, height: image.height }, to, opacity * textStyle.alpha);
}

function drawObjects(pen: Pen, layer: ObjectLayer, pictures: TilePictures, scale: number): void {
  for (const object of drawnObjects(layer, { text: true })) {
    const picture = pictures.tile((object.cell ?? 0) & CellFlags.gidMask);
    if (picture) pen(picture, placeTileObject(object, picture.tileset, picture), object.opacity);
    else if (pictures.text) drawText(pen, object, pictures.text, scale);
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
  if (layer.crop) {
    const { region: part, ...size } = layer.crop;
    const inside = { width: Math.min(part.width, width - part.x), height: Math.min(part.height, height - part.y) };
    pen({ ...region, ...part, ...inside }, { x: 0, y: 0, top: [size.width, 0], left: [0, size.height] });
    return;
  }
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
    const pen: Pen = (from, placement, opacity = 1): void => {
      const to = shiftAndScale(placement, layer.offsetX - area.left, layer.offsetY - area.top, scale);
      stamp(target, from, to, layer.tint, layer.opacity * Math.min(1, opacity));
    };
    if (layer.type === 'tiles' && layer.loose) drawLooseTiles(pen, layer.loose, pictures);
    else if (layer.type === 'tiles') drawTiles(pen, layer, pictures);
    else if (layer.type === 'objects') drawObjects(pen, layer, pictures, scale);
    else drawImage(pen, layer, pictures, area);
  }
}

/** Draws a map, or an area of it, at `scale` pixels to each of its own. The ground is clear unless `background` is given. */
export function drawMap(
  pictures: TilePictures,
  scale = 1,
  background?: Colour,
  area: Area = areaOf(pictures.map),
): Raster {
  const { left, top, right, bottom } = area;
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
