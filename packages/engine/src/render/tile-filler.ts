// Draws the cells in view straight from a layer's chunks. Nothing is baked, so the cost follows the size of the
// screen and not of the map, cells may change at any time, and a lost context loses nothing.
import { CellFlags, type ObjectLayer, type TileChunk, type TileLayer, type TileMap } from '../assets/tile-map';
import type { Frame } from './frame';
import type { Filler } from './layer';
import type { Plane } from './plane';
import { OPAQUE_WHITE, packColour, STEPS_PER_RADIAN, TRANSPOSED } from './quad-list';
import type { TileCatalogue } from './tile-catalogue';

/** Rows of cells in one band of the index of chunks. */
const BAND = 16;

/** The chunks that touch each band of rows, from left to right. */
function indexChunks(chunks: readonly TileChunk[]): Map<number, TileChunk[]> {
  const bands = new Map<number, TileChunk[]>();
  for (const chunk of [...chunks].sort((a, b) => a.x - b.x)) {
    for (let band = Math.floor(chunk.y / BAND); band * BAND < chunk.y + chunk.height; band++) {
      const list = bands.get(band) ?? [];
      list.push(chunk);
      bands.set(band, list);
    }
  }
  return bands;
}

/** Draws a tile standing on (left, bottom), as Tiled does. */
function putTile(plane: Plane, frame: Frame, cell: number, left: number, bottom: number): void {
  const transposed = (cell & CellFlags.flipDiagonal) !== 0;
  const width = transposed ? frame.sourceHeight : frame.sourceWidth;
  const height = transposed ? frame.sourceWidth : frame.sourceHeight;
  const flipX = (cell & CellFlags.flipX) !== 0;
  const flipY = (cell & CellFlags.flipY) !== 0;
  plane.put(
    frame,
    frame.x | (frame.y << 16),
    frame.width | (frame.height << 16),
    left + frame.offsetX + (flipX ? width : 0),
    bottom + frame.offsetY - (flipY ? 0 : height),
    flipX ? -width : width,
    flipY ? -height : height,
    OPAQUE_WHITE,
    transposed ? TRANSPOSED : 0,
  );
}

export function tileFiller({ tileWidth, tileHeight }: TileMap, layer: TileLayer, tiles: TileCatalogue): Filler {
  const bands = indexChunks(layer.chunks);
  const { overhang } = tiles;
  return (plane, elapsed): void => {
    const firstColumn = Math.floor((plane.left - overhang.right) / tileWidth);
    const endColumn = Math.ceil((plane.right + overhang.left) / tileWidth);
    const endRow = Math.ceil((plane.bottom + overhang.up) / tileHeight);
    // Row by row across chunks, so that large tiles overlap each other the same way everywhere.
    for (let row = Math.floor((plane.top - overhang.down) / tileHeight); row < endRow; row++) {
      const chunks = bands.get(Math.floor(row / BAND));
      for (let index = 0; chunks && index < chunks.length && chunks[index].x < endColumn; index++) {
        const { x, y, width, height, cells } = chunks[index];
        if (row < y || row >= y + height) continue;
        const start = (row - y) * width - x;
        const end = Math.min(endColumn, x + width);
        for (let column = Math.max(firstColumn, x); column < end; column++) {
          const cell = cells[start + column] | 0;
          const frame = cell === 0 ? undefined : tiles.frame(cell & CellFlags.gidMask, elapsed);
          if (frame) putTile(plane, frame, cell, column * tileWidth, (row + 1) * tileHeight);
        }
      }
    }
  };
}

/** Draws a layer's tile objects, each stretched to its size and turned about its bottom left. */
export function objectFiller(layer: ObjectLayer, tiles: TileCatalogue): Filler {
  const objects = layer.objects.filter(({ cell, visible }) => cell && visible);
  if (layer.drawOrder !== 'index') objects.sort((a, b) => a.y - b.y);
  return (plane, elapsed): void => {
    for (const object of objects) {
      const cell = object.cell ?? 0;
      const frame = tiles.frame(cell & CellFlags.gidMask, elapsed);
      if (!frame) continue;
      const transposed = (cell & CellFlags.flipDiagonal) !== 0;
      const ownWidth = object.width || frame.width;
      const ownHeight = object.height || frame.height;
      const width = transposed ? ownHeight : ownWidth;
      const height = transposed ? ownWidth : ownHeight;
      const flipX = (cell & CellFlags.flipX) !== 0;
      const flipY = (cell & CellFlags.flipY) !== 0;
      const dx = (frame.offsetX * ownWidth) / frame.sourceWidth + (flipX ? width : 0);
      const dy = (frame.offsetY * ownHeight) / frame.sourceHeight - (flipY ? 0 : height);
      const angle = (object.rotation * Math.PI) / 180;
      plane.put(
        frame,
        frame.x | (frame.y << 16),
        frame.width | (frame.height << 16),
        object.x + dx * Math.cos(angle) - dy * Math.sin(angle),
        object.y + dx * Math.sin(angle) + dy * Math.cos(angle),
        flipX ? -width : width,
        flipY ? -height : height,
        packColour(0xffffff, object.opacity ?? 1),
        (Math.round(angle * STEPS_PER_RADIAN) & 0xffff) | (transposed ? TRANSPOSED : 0),
      );
    }
  };
}
