// Loaders keep no cache and need no renderer: what they return is ordinary data, freed when nothing refers to it.
import { readAseprite } from '../assets/aseprite/read';
import { AssetError } from '../assets/asset-error';
import { fetchBytes, type LoadOptions } from '../assets/fetch-bytes';
import { Sheet } from '../assets/sheet';
import type { MapImage, TileMap } from '../assets/tile-map';
import { createCanvas2d } from './canvas-2d';
import { createFrame, type Frame, type ImageOptions, imageFrame } from './frame';
import { loadMapFonts } from './map-text';

function naming(file: string, make: () => Frame): Frame {
  try {
    return make();
  } catch (cause) {
    throw new AssetError(file, (cause as Error).message, { cause });
  }
}

/** Loads an image as one frame, with its pivot at the top left. Rejects with an `AssetError`. */
export async function loadImage(url: string, options: ImageOptions & LoadOptions = {}): Promise<Frame> {
  const bytes = await fetchBytes(url, options);
  const decoding = { premultiplyAlpha: 'premultiply', colorSpaceConversion: 'none' } as const;
  const bitmap = await createImageBitmap(bytes, decoding).catch((cause: unknown) => {
    throw new AssetError(url, 'not an image that this browser can read, or too large for it', { cause });
  });
  return naming(url, () => imageFrame(bitmap, options));
}

/** Loads the first of these that works. The later ones are guesses, so they are tried once and the error is the first's. */
export function loadFirstImage(addresses: readonly string[], options: ImageOptions & LoadOptions): Promise<Frame> {
  const [first, ...guesses] = new Set(addresses);
  return guesses.reduce(
    (loading, guess) =>
      loading.catch((error: unknown) =>
        loadImage(guess, { ...options, attempts: 1 }).catch(() => Promise.reject(error)),
      ),
    loadImage(first, options),
  );
}

/** Files are often renamed as a pair after an export, so the image with the JSON's own name is the second choice. */
function loadImageBeside(url: string, name: string, options: ImageOptions & LoadOptions): Promise<Frame> {
  const path = url.replace(/[?#].*/, '');
  const named = path.replace(/[^/]*$/, '') + encodeURIComponent(name);
  const twin = path.replace(/(\.json)?$/i, '.png');
  return loadFirstImage([named, twin], options);
}

/**
 * Loads an Aseprite JSON export and its image, which lies beside it unless `image` gives its address. A `Sprite` calls
 * the sheet `name`, which is the file's name by default.
 */
export async function loadSheet(
  url: string,
  options: ImageOptions & LoadOptions & { image?: string; name?: string } = {},
): Promise<Sheet<Frame>> {
  const sheet = readAseprite(new Uint8Array(await (await fetchBytes(url, options)).arrayBuffer()), url);
  const { image, width, height } = await (options.image
    ? loadImage(options.image, options)
    : loadImageBeside(url, sheet.image, options));
  const frames = sheet.frames.map((frame, index) => {
    if (frame.x + frame.width <= width && frame.y + frame.height <= height) return createFrame(image, frame);
    throw new AssetError(url, `frame ${index} lies outside ${sheet.image}, which is ${width}×${height}`);
  });
  return new Sheet({ ...sheet, frames, name: options.name });
}

function withoutColour({ image, width, height }: Frame, colour: number): Frame {
  const context = createCanvas2d(width, height);
  context.drawImage(image.pixels, 0, 0);
  const picture = context.getImageData(0, 0, width, height);
  const { data } = picture;
  for (let at = 0; at < data.length; at += 4) {
    if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === colour) data[at + 3] = 0;
  }
  context.putImageData(picture, 0, 0);
  return imageFrame(context.canvas, image);
}

/** Loads every image that a map's tilesets and image layers name, by `source`, and waits for its text's web fonts. */
export async function loadMapImages(
  map: TileMap,
  options: ImageOptions & LoadOptions = {},
): Promise<Map<string, Frame>> {
  const images = [
    ...map.tilesets.flatMap(({ image, tiles }) => [image, ...[...tiles.values()].map((tile) => tile.image)]),
    ...map.layers.map((layer) => (layer.type === 'image' ? layer.image : undefined)),
  ];
  const distinct = new Map(images.flatMap((image) => (image ? [[image.source, image] as const] : [])));
  const load = async ({ source, transparent }: MapImage): Promise<[string, Frame]> => {
    const frame = await loadImage(source, options);
    return [source, transparent === undefined ? frame : naming(source, () => withoutColour(frame, transparent))];
  };
  const [loaded] = await Promise.all([Promise.all([...distinct.values()].map(load)), loadMapFonts(map)]);
  return new Map(loaded);
}

/** A map with its images, as one load: `loadTiledMap(url).then(withImages)`. */
export async function withImages(map: TileMap): Promise<{ map: TileMap; images: Map<string, Frame> }> {
  return { map, images: await loadMapImages(map) };
}
