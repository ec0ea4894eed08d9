import { PNG } from 'pngjs';
import { Raster } from './raster';

const [RGB, RGBA] = [2, 6] as const;

/** Encodes a picture without loss. `effort` is zlib's level, from 1 to 9. */
export function encodePng({ width, height, data }: Raster, effort = 9): Uint8Array {
  let opaque = true;
  for (let at = 3; opaque && at < data.length; at += 4) opaque = data[at] === 255;
  const png = Object.assign(new PNG(), { width, height, data: Buffer.from(data.buffer) });
  // Pixel art repeats exactly, and the filters that help photographs would hide that from the compressor.
  return PNG.sync.write(png, {
    colorType: opaque ? RGB : RGBA,
    filterType: 0,
    deflateLevel: effort,
    deflateStrategy: 0,
  });
}

/** Decodes a PNG file of any colour type. */
export function decodePng(bytes: Buffer): Raster {
  const { width, height, data } = PNG.sync.read(bytes);
  const picture = new Raster(width, height);
  picture.data.set(data);
  return picture;
}
