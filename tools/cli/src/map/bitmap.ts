// RGBA pictures in memory: reading them, and stamping one on another.
import { readFileSync } from 'node:fs';
import { AssetError, type MapImage } from '@lostgame/engine';
import jpeg from 'jpeg-js';
import { PNG } from 'pngjs';
import { causeOf } from '../terminal';

/** Four bytes a pixel, not premultiplied. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

/** A rectangle of a bitmap. */
export interface Cutting {
  readonly bitmap: Bitmap;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** Where a cutting's top left corner lands, and where its top and left edges run from there. */
export interface Placement {
  readonly x: number;
  readonly y: number;
  readonly top: readonly [x: number, y: number];
  readonly left: readonly [x: number, y: number];
}

function decode(bytes: Buffer): Bitmap {
  if (bytes[0] === 0xff && bytes[1] === 0xd8) return jpeg.decode(bytes);
  if (bytes.toString('latin1', 1, 4) !== 'PNG') throw new Error('only PNG and JPEG images can be drawn');
  // Some editors leave bytes after the last chunk, which browsers ignore and pngjs does not.
  const end = bytes.lastIndexOf('IEND');
  return PNG.sync.read(end < 0 ? bytes : bytes.subarray(0, end + 8));
}

/** Reads one of a map's images, and clears its transparent colour. */
export function readBitmap({ source, transparent }: MapImage): Bitmap {
  const embedded = source.startsWith('data:');
  try {
    const bitmap = decode(embedded ? Buffer.from(source.slice(source.indexOf(',')), 'base64') : readFileSync(source));
    const { data } = bitmap;
    for (let at = 0; transparent !== undefined && at < data.length; at += 4) {
      if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === transparent) data[at + 3] = 0;
    }
    return bitmap;
  } catch (cause) {
    throw new AssetError(embedded ? 'an embedded image' : source, causeOf(cause), { cause });
  }
}

/** Lays a cutting over `target`, taking the nearest pixel. `tint` is 0xRRGGBB and `opacity` runs from 0 to 1. */
export function stamp(target: Bitmap, from: Cutting, to: Placement, tint: number, opacity: number): void {
  const [[topX, topY], [leftX, leftY]] = [to.top, to.left];
  const area = topX * leftY - topY * leftX;
  const firstX = Math.max(0, Math.floor(to.x + Math.min(0, topX) + Math.min(0, leftX)));
  const firstY = Math.max(0, Math.floor(to.y + Math.min(0, topY) + Math.min(0, leftY)));
  const endX = Math.min(target.width, to.x + Math.max(0, topX) + Math.max(0, leftX));
  const endY = Math.min(target.height, to.y + Math.max(0, topY) + Math.max(0, leftY));
  const [source, out] = [from.bitmap.data, target.data];
  for (let y = firstY; y < endY; y++) {
    for (let x = firstX; x < endX; x++) {
      const dx = x + 0.5 - to.x;
      const dy = y + 0.5 - to.y;
      const column = Math.floor(((dx * leftY - dy * leftX) * from.width) / area);
      const row = Math.floor(((dy * topX - dx * topY) * from.height) / area);
      if (!(column >= 0 && column < from.width && row >= 0 && row < from.height)) continue;
      const read = ((from.y + row) * from.bitmap.width + from.x + column) * 4;
      const over = (source[read + 3] / 255) * opacity;
      if (over <= 0) continue;
      const write = (y * target.width + x) * 4;
      const under = (out[write + 3] / 255) * (1 - over);
      for (let channel = 0; channel < 3; channel++) {
        const tinted = (source[read + channel] * ((tint >> (16 - 8 * channel)) & 255)) / 255;
        out[write + channel] = (tinted * over + out[write + channel] * under) / (over + under) + 0.5;
      }
      out[write + 3] = (over + under) * 255 + 0.5;
    }
  }
}
