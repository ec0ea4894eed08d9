import { readFileSync, statSync } from 'node:fs';
import { AssetError, type MapImage } from '@lostgame/engine';
import jpeg from 'jpeg-js';
import { decodePng } from '../art/png';
import { Raster } from '../art/raster';

/** 16,384 square, which takes a gigabyte. */
export const MAX_PIXELS = 1 << 28;

function decode(bytes: Buffer): Raster {
  if (bytes[0] === 0xff && bytes[1] === 0xd8) {
    const { width, height, data } = jpeg.decode(bytes);
    const picture = new Raster(width, height);
    picture.data.set(data);
    return picture;
  }
  if (bytes.toString('latin1', 1, 4) !== 'PNG') throw new Error('only PNG and JPEG images can be drawn');
  const [width, height] = bytes.length < 24 ? [0, 0] : [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  if (width * height > MAX_PIXELS) throw new Error(`it is ${width}×${height} px, and the limit is 16384×16384`);
  // Some editors leave bytes after the last chunk, which browsers ignore and pngjs does not.
  const end = bytes.lastIndexOf('IEND');
  return decodePng(end < 0 ? bytes : bytes.subarray(0, end + 8));
}

function bytesOf(source: string): Buffer {
  if (source.startsWith('data:')) return Buffer.from(source.slice(source.indexOf(',')), 'base64');
  if (!statSync(source, { throwIfNoEntry: false })?.isFile()) throw new Error('there is no such file');
  return readFileSync(source);
}

/** Reads a PNG or a JPEG, and clears its transparent colour. */
export function readImage({ source, transparent }: Pick<MapImage, 'source' | 'transparent'>): Raster {
  try {
    const picture = decode(bytesOf(source));
    const { data } = picture;
    for (let at = 0; transparent !== undefined && at < data.length; at += 4) {
      if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === transparent) data[at + 3] = 0;
    }
    return picture;
  } catch (cause) {
    throw new AssetError(source.startsWith('data:') ? 'an embedded image' : source, (cause as Error).message, {
      cause,
    });
  }
}
