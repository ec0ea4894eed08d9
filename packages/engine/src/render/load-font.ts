import { AssetError } from '../assets/asset-error';
import { fetchBytes, type LoadOptions } from '../assets/fetch-bytes';
import { cssFamily, isGenericFamily } from './canvas-2d';
import type { Font } from './font';
import { GlyphCache } from './glyph-cache';
import { GlyphFont } from './glyph-font';
import { pixelLines } from './pixel-lines';
import { ShapedFont } from './shaped-font';
import { smoothLines } from './smooth-lines';

/** One letter from each part that a web font is commonly split into: Latin, extended Latin and Cyrillic. */
const SAMPLE = 'Ałї';
/** Pixels. */
const MAX_SIZE = 256;

/** Where a font comes from, and how large it is. */
export interface FontOptions extends LoadOptions {
  /** A font file. Without one, the page's CSS must declare the font. */
  readonly url?: string;
  /** Pixels to the em. */
  readonly size?: number;
  /** A character from each of the font's files that is to be ready at once. The default covers Latin and Cyrillic. */
  readonly sample?: string;
}

/** The family's files that cover the sample. A font for another script has none, and then all are loaded. */
async function loadFaces(family: string, font: string, sample: string): Promise<FontFace[]> {
  const covering = await document.fonts.load(font, sample);
  if (covering.length > 0) return covering;
  const declared = [...document.fonts].filter((face) => face.family.replaceAll('"', '') === family);
  return Promise.all(declared.map((face) => face.load()));
}

async function waitForFont(family: string, size: number, weight: number, options: FontOptions): Promise<void> {
  const { url, sample = SAMPLE } = options;
  if (!(size >= 1 && size <= MAX_SIZE))
    throw new AssetError(family, `size is ${size}, and must be from 1 to ${MAX_SIZE}`);
  if (url) {
    const face = new FontFace(family, await (await fetchBytes(url, options)).arrayBuffer(), { weight: `${weight}` });
    await face.load().catch((cause: unknown) => {
      throw new AssetError(url, 'not a font that this browser can read', { cause });
    });
    document.fonts.add(face);
  }
  if (isGenericFamily(family)) return;
  const faces = await loadFaces(family, `${weight} ${size}px ${cssFamily(family)}`, sample).catch((cause: unknown) => {
    throw new AssetError(family, 'the font could not be loaded: its file is missing, or is not a font', { cause });
  });
  if (faces.length === 0) throw new AssetError(family, 'no @font-face on the page declares this font');
}

/**
 * Loads a pixel font from `url`, or else waits for one that the page's CSS declares. At `size`, 8 by default, one of the
 * font's pixels must be one CSS pixel. Rejects with an `AssetError`.
 */
export async function loadFont(family: string, options: FontOptions = {}): Promise<Font> {
  const { size = 8 } = options;
  await waitForFont(family, size, 400, options);
  return new GlyphFont(new GlyphCache(family, size), new ShapedFont(pixelLines(family, size)));
}

/**
 * Loads any web font, for text that is painted as finely as the screen shows it. `family` may also be a generic one, such
 * as `sans-serif`. `size` is 16 by default, and `weight` 400. Rejects with an `AssetError`.
 */
export async function loadSmoothFont(
  family: string,
  options: FontOptions & { readonly weight?: number } = {},
): Promise<Font> {
  const { size = 16, weight = 400 } = options;
  if (!(weight >= 1 && weight <= 1000))
    throw new AssetError(family, `weight is ${weight}, and must be from 1 to 1,000`);
  await waitForFont(family, size, weight, options);
  return new ShapedFont(smoothLines(family, size, weight));
}
