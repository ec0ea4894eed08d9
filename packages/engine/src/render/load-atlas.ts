// Atlases and grid sheets, with their pixels. Rotated and scaled frames are copied upright and at their drawn size as
// they load, so that everything which draws or crops a frame can take it as a plain rectangle.
import { AssetError } from '../assets/asset-error';
import { type AtlasFrame, type AtlasOptions, type AtlasPage, loadAtlasData } from '../assets/atlas/load-atlas-data';
import type { LoadOptions } from '../assets/fetch-bytes';
import { cutGrid, type GridOptions } from '../assets/grid-sheet';
import { Sheet } from '../assets/sheet';
import { createCanvas2d } from './canvas-2d';
import { createFrame, type Frame, type FrameImage, type ImageOptions, imageFrame, type Pixels } from './frame';
import { loadFirstImage, loadImage } from './load';
import { PAGE_SIDE, packShelves } from './pack-shelves';

/** For the copies of one page: pixels a side of each, and pixels in all. */
const MAX_SIDE = 16_384;
const MAX_AREA = 8192 * 8192;

/** In order: as the JSON has it, beside the JSON, and under the JSON's own name, as files are often renamed in pairs. */
function addressesOf({ file, image }: AtlasPage, isAlone: boolean): string[] {
  if (/^(data:|https?:\/\/)/i.test(image)) return [image];
  const path = file.replace(/[?#].*/, '');
  // TexturePacker can add a query, to get past caches.
  const [name, query] = image.split(/(?=\?)/);
  const parts = name.split(/[/\\]/).map((part) => encodeURIComponent(part).replaceAll('%40', '@'));
  const beside = (relative: string[]): string => path.replace(/[^/]*$/, '') + relative.join('/') + (query ?? '');
  const isRelative = !/^([a-z]:)?[/\\]/i.test(name);
  const twin = path.replace(/(\.(png|webp|jpe?g|avif))?(\.\w*json)?$/i, /\.\w+$/.exec(name)?.[0] ?? '.png');
  const named = name === '' ? [] : [...(isRelative ? [beside(parts)] : []), beside(parts.slice(-1))];
  return isAlone || name === '' ? [...named, twin] : named;
}

function isPlain({ rotated, width, height, packedWidth, packedHeight }: AtlasFrame): boolean {
  return !rotated && width === packedWidth && height === packedHeight;
}

/** Frames with one key show the same pixels, as a packer's aliases do. */
function keyOf({ x, y, packedWidth, packedHeight, rotated, width, height }: AtlasFrame): string {
  return [x, y, packedWidth, packedHeight, rotated, width, height].join();
}

type Cutting = [pixels: CanvasImageSource, x: number, y: number, width: number, height: number];

/** Halves a frame until it is near its drawn size. One large step would skip pixels, and mipmaps mix in the neighbours. */
function reduce({ pixels }: FrameImage, cut: AtlasFrame): Cutting {
  let cutting: Cutting = [pixels, cut.x, cut.y, cut.packedWidth, cut.packedHeight];
  while (Math.max(cutting[3], cutting[4]) > 2 * Math.max(1, cut.width, cut.height)) {
    const [width, height] = [Math.ceil(cutting[3] / 2), Math.ceil(cutting[4] / 2)];
    const context = createCanvas2d(Math.max(1, width), Math.max(1, height));
    context.drawImage(...cutting, 0, 0, width, height);
    cutting = [context.canvas, 0, 0, width, height];
  }
  return cutting;
}

function copyUpright(context: CanvasRenderingContext2D, from: FrameImage, cut: AtlasFrame, x: number, y: number): void {
  const { width, height, packedWidth, packedHeight } = cut;
  // Enlarged pixel art stays square.
  context.imageSmoothingEnabled = from.smooth || width * height < packedWidth * packedHeight;
  if (cut.rotated) context.setTransform(0, -height, width, 0, x, y + height);
  else context.setTransform(width, 0, 0, height, x, y);
  context.drawImage(...reduce(from, cut), 0, 0, 1, 1);
}

/** A resampled copy's pixels for each world pixel. Smooth art keeps its detail, as measured on the largest frame. */
function resolutionOf({ smooth }: FrameImage, cuts: readonly AtlasFrame[]): number {
  if (!smooth) return 1;
  const largest = cuts.reduce((a, b) => (b.width + b.height > a.width + a.height ? b : a));
  const scale = (largest.packedWidth + largest.packedHeight) / Math.max(1, largest.width + largest.height);
  // Sizes were rounded, so a little over a whole number is that number.
  return Math.max(1, Math.ceil(scale - 0.25));
}

/** The plain frames are copied too, so that a page's frames still draw in one batch and its image can be freed. */
function repack(image: FrameImage, cuts: readonly AtlasFrame[], file: string): (cut: AtlasFrame) => Frame {
  const distinct = [...new Map(cuts.map((cut) => [keyOf(cut), cut])).values()];
  const resolution = resolutionOf(image, distinct);
  const area = distinct.reduce((sum, { width, height }) => sum + width * height, 0) * resolution ** 2;
  if (area > MAX_AREA || distinct.some(({ width, height }) => Math.max(width, height) * resolution > MAX_SIDE)) {
    throw new AssetError(file, "at their drawn size, an image's frames are over the limit of 8,192×8,192 pixels");
  }
  const copies: Record<string, { copy: FrameImage; x: number; y: number }> = {};
  for (const { width, height, places } of packShelves(distinct, Math.floor(PAGE_SIDE / resolution))) {
    const context = createCanvas2d(width * resolution, height * resolution);
    const copy = { pixels: context.canvas, version: 0, smooth: image.smooth, resolution };
    for (const { item, x, y } of places) {
      const size = { width: item.width * resolution, height: item.height * resolution };
      copyUpright(context, image, { ...item, ...size }, x * resolution, y * resolution);
      copies[keyOf(item)] = { copy, x, y };
    }
  }
  return (cut) => {
    const { copy, x, y } = copies[keyOf(cut)];
    return createFrame(copy, { ...cut, x, y });
  };
}

function cutPage({ image, width, height }: Frame, cuts: readonly AtlasFrame[]): (cut: AtlasFrame) => Frame {
  const { page } = cuts[0];
  const outside = cuts.find((cut) => cut.x + cut.packedWidth > width || cut.y + cut.packedHeight > height);
  if (outside) {
    const size = `${page.image || 'the image'}, which is ${width}×${height}`;
    throw new AssetError(page.file, `frame "${outside.name}" lies outside ${size}. Export the two together`);
  }
  return cuts.every(isPlain) ? (cut) => createFrame(image, cut) : repack(image, cuts, page.file);
}

/**
 * Loads a TexturePacker atlas for Phaser or PixiJS: a JSON hash, an array or a multi-atlas. Its images lie beside it,
 * unless `image` gives their addresses in the atlas's order. Rejects with an `AssetError`.
 */
export async function loadAtlas(
  url: string,
  options: AtlasOptions & ImageOptions & { readonly image?: string | readonly string[] } = {},
): Promise<Sheet<Frame>> {
  const sheet = await loadAtlasData(url, options);
  const pages = [...new Set(sheet.frames.map(({ page }) => page))];
  const given = [options.image ?? []].flat();
  const loadPage = async (page: AtlasPage): Promise<(cut: AtlasFrame) => Frame> => {
    const isAlone = pages.every((other) => other === page || other.file !== page.file);
    const addresses = given[page.index] ? [given[page.index]] : addressesOf(page, isAlone);
    const cuts = sheet.frames.filter((cut) => cut.page === page);
    return cutPage(await loadFirstImage(addresses, options), cuts);
  };
  const cutters = await Promise.all(pages.map(loadPage));
  return new Sheet({ ...sheet, frames: sheet.frames.map((cut) => cutters[pages.indexOf(cut.page)](cut)) });
}

function gridSheet(file: string, whole: Frame, options: GridOptions): Sheet<Frame> {
  const sheet = cutGrid(file, whole, options);
  return new Sheet({ ...sheet, frames: sheet.frames.map((cut) => createFrame(whole.image, cut)) });
}

/** Loads an image and cuts it into equal frames. With no frame size it is one frame. Rejects with an `AssetError`. */
export async function loadGridSheet(
  url: string,
  options: GridOptions & ImageOptions & LoadOptions = {},
): Promise<Sheet<Frame>> {
  return gridSheet(url, await loadImage(url, options), options);
}

/** Cuts a canvas or an image into equal frames, as `loadGridSheet` does a file. Its `name` is `canvas` by default. */
export function imageSheet(pixels: Pixels, options: GridOptions & ImageOptions = {}): Sheet<Frame> {
  return gridSheet(options.name ?? 'canvas', imageFrame(pixels, options), options);
}
