// Draws a whole map without a browser: its visible tiles, images and tile objects, with no parallax.
import {
  CellFlags,
  type ImageLayer,
  type ObjectLayer,
  type TileChunk,
  type TileLayer,
  type TileMap,
} from '@lostgame/engine';
import { type Bitmap, type Cutting, type Placement, stamp } from './bitmap';
import { type TilePicture, TilePictures } from './tile-pictures';

/** 16,384 square, which takes a gigabyte. */
const MOST_PIXELS = 1 << 28;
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
type Pen = (from: Cutting, to: Placement, opacity?: number) => void;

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
  const least = (values: number[]): number => Math.floor(values.reduce((a, b) => Math.min(a, b)));
  const most = (values: number[]): number => Math.ceil(values.reduce((a, b) => Math.max(a, b)));
  const shiftsX = [0, ...layers.map(({ offsetX }) => offsetX)];
  const shiftsY = [0, ...layers.map(({ offsetY }) => offsetY)];
  return {
    left: least(parts.map(({ x }) => x)) * tileWidth + least(shiftsX),
    top: least(parts.map(({ y }) => y)) * tileHeight + least(shiftsY),
    right: most(parts.map(({ x, width }) => x + width)) * tileWidth + most(shiftsX),
    bottom: most(parts.map(({ y, height }) => y + height)) * tileHeight + most(shiftsY),
  };
}

/** A tile standing on (left, bottom), flipped as its cell says. */
function standing(picture: Omit<TilePicture, 'cutting'>, cell: number, left: number, bottom: number): Placement {
  const transposed = (cell & CellFlags.flipDiagonal) !== 0;
  const [width, height] = transposed ? [picture.height, picture.width] : [picture.width, picture.height];
  const across = [cell & CellFlags.flipX ? -width : width, 0] as const;
  const down = [0, cell & CellFlags.flipY ? -height : height] as const;
  return {
    x: left + picture.offsetX + (cell & CellFlags.flipX ? width : 0),
    y: bottom + picture.offsetY - (cell & CellFlags.flipY ? 0 : height),
    top: transposed ? down : across,
    left: transposed ? across : down,
  };
}

function drawTiles(pen: Pen, layer: TileLayer, pictures: TilePictures, { tileWidth, tileHeight }: TileMap): void {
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
      if (picture) pen(picture.cutting, standing(picture, cell, (x + column) * tileWidth, (y + 1) * tileHeight));
    });
  }
}

function drawObjects(pen: Pen, { objects, drawOrder }: ObjectLayer, pictures: TilePictures): void {
  for (const object of drawOrder === 'index' ? objects : objects.toSorted((a, b) => a.y - b.y)) {
    const { cell, width, height } = object;
    const picture = cell && object.visible ? pictures.tile(cell & CellFlags.gidMask) : undefined;
    if (!cell || !picture) continue;
    const offsetX = (picture.offsetX * width) / picture.width;
    const offsetY = (picture.offsetY * height) / picture.height;
    const upright = standing({ width, height, offsetX, offsetY }, cell, 0, 0);
    const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio((object.rotation * Math.PI) / 180));
    const turn = ([x, y]: readonly [number, number]): [number, number] => [x * cos - y * sin, x * sin + y * cos];
    const [x, y] = turn([upright.x, upright.y]);
    const placement = { x: object.x + x, y: object.y + y, top: turn(upright.top), left: turn(upright.left) };
    pen(picture.cutting, placement, object.opacity);
  }
}

/** Where the copies of a picture start, so that they cover `from` to `to`. */
function copies(size: number, from: number, to: number): number[] {
  const first = Math.floor(from / size);
  return Array.from({ length: Math.ceil(to / size) - first }, (_, index) => (first + index) * size);
}

function drawImage(pen: Pen, layer: ImageLayer, pictures: TilePictures, { left, top, right, bottom }: Area): void {
  if (!layer.image) return;
  const cutting = pictures.whole(layer.image);
  const { width, height } = cutting;
  const xs = layer.repeatX ? copies(width, left - layer.offsetX, right - layer.offsetX) : [0];
  for (const y of layer.repeatY ? copies(height, top - layer.offsetY, bottom - layer.offsetY) : [0]) {
    for (const x of xs) pen(cutting, { x, y, top: [width, 0], left: [0, height] });
  }
}

/** Draws a map on a clear ground, at `scale` pixels to each of its own. */
export function drawMap(map: TileMap, scale = 1): Bitmap {
  const area = areaOf(map);
  const width = Math.max(1, Math.ceil((area.right - area.left) * scale));
  const height = Math.max(1, Math.ceil((area.bottom - area.top) * scale));
  if (width * height > MOST_PIXELS) {
    throw new Error(`its picture would be ${width}×${height} px, which is too large; give a smaller --scale`);
  }
  const target = { width, height, data: new Uint8Array(width * height * 4) };
  const pictures = new TilePictures(map);
  for (const layer of map.layers.filter(({ visible }) => visible)) {
    const pen: Pen = (from, { x, y, top, left }, opacity = 1): void => {
      const to: Placement = {
        x: (x + layer.offsetX - area.left) * scale,
        y: (y + layer.offsetY - area.top) * scale,
        top: [top[0] * scale, top[1] * scale],
        left: [left[0] * scale, left[1] * scale],
      };
      stamp(target, from, to, layer.tint, layer.opacity * Math.min(1, opacity));
    };
    if (layer.type === 'tiles') drawTiles(pen, layer, pictures, map);
    else if (layer.type === 'objects') drawObjects(pen, layer, pictures);
    else drawImage(pen, layer, pictures, area);
  }
  return target;
}
