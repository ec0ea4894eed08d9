import { encode } from 'fast-png';
import type { Raster } from './raster';

const PALETTE_LIMIT = 256;
const zlib = { level: 7 } as const;

/** Encodes a picture without loss. One with 256 colours or fewer gets a palette, which about halves the file. */
export function encodePng(raster: Raster): Uint8Array {
  const { width, height, data } = raster;
  const pixels = new Uint32Array(data.buffer);
  const colours = [...new Set(pixels)];
  if (colours.length > PALETTE_LIMIT) return encode({ width, height, data, channels: 4 }, { zlib });

  const channels = (pixel: number): number[] => [...new Uint8Array(Uint32Array.of(pixel).buffer)];
  // The encoder lists only the alphas under 255, so those colours have to come first.
  colours.sort((a, b) => channels(a)[3] - channels(b)[3]);
  const indexOf = new Map(colours.map((pixel, index) => [pixel, index]));
  const indices = new Uint8Array(pixels.length);
  for (let at = 0; at < pixels.length; at++) indices[at] = indexOf.get(pixels[at]) ?? 0;
  // Given alphas that are all 255, it would write an empty transparency chunk, which is not valid PNG.
  const opaque = channels(colours[0])[3] === 255;
  const palette = colours.map((pixel) => channels(pixel).slice(0, opaque ? 3 : 4));
  return encode({ width, height, data: indices, channels: 1, depth: 8, palette }, { zlib });
}
