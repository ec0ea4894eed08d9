// Reads a TexturePacker atlas, of one file or several, as a sheet without pixels.
import { declareTags, durationOf, type SheetOptions, tagOver } from '../animation-options';
import { type MapFileOptions, openFiles } from '../map-files';
import { MapTexts, parseJson } from '../map-texts';
import { Place, shorten } from '../place';
import { Sheet, type SheetFrame, type SheetTag } from '../sheet';
import { indexNames, numberedTags, plainName, sortByName } from './frame-names';
import { MAX_FRAMES, MAX_PAGES, type PackedFile, type PackedFrame, readPackedFile, TOO_MANY_FRAMES } from './schema';

const MAX_NAME = 1024;

/** How to read an atlas. Animations name their frames. */
export interface AtlasOptions extends SheetOptions<string>, MapFileOptions {
  /** Pixels of the image to one of the game's, in place of the file's `scale`. With 1, frames are the size they were packed at. */
  readonly scale?: number;
}

/** One of an atlas's images. */
export interface AtlasPage {
  /** Counts from 0, in the order of the files. */
  readonly index: number;
  /** The address of the JSON that lists it. */
  readonly file: string;
  /** As the JSON gives it, or empty. */
  readonly image: string;
}

/** A frame of an atlas. Its lengths are upright and in the game's pixels, except `x` and `y`, which are the page's. */
export interface AtlasFrame extends SheetFrame {
  readonly name: string;
  readonly page: AtlasPage;
  /** True if it lies in the page turned a quarter clockwise. */
  readonly rotated: boolean;
  /** The size of the rectangle that it covers in the page. */
  readonly packedWidth: number;
  readonly packedHeight: number;
}

function toFrame(entry: PackedFrame, page: AtlasPage, scale: number, options: AtlasOptions, place: Place): AtlasFrame {
  const { x, y, w, h } = entry.frame;
  const trim = (entry.trimmed && entry.spriteSourceSize) || { x: 0, y: 0 };
  const source = (entry.trimmed && entry.sourceSize) || { w: trim.x + w, h: trim.y + h };
  const pivot = options.pivot ?? entry.anchor ?? entry.pivot ?? { x: 0.5, y: 0.5 };
  // Edges are rounded, not sizes, so that frames which are trimmed differently stay in line.
  const edge = (pixels: number): number => Math.round(pixels / scale);
  const span = (start: number, size: number): number => Math.max(Math.sign(size), edge(start + size) - edge(start));
  const [sourceWidth, sourceHeight] = [span(0, source.w), span(0, source.h)];
  const [pivotX, pivotY] = [pivot.x * sourceWidth, pivot.y * sourceHeight];
  return {
    ...{ name: entry.filename, page, x, y, rotated: entry.rotated },
    packedWidth: entry.rotated ? h : w,
    packedHeight: entry.rotated ? w : h,
    width: span(trim.x, w),
    height: span(trim.y, h),
    offsetX: edge(trim.x) - pivotX,
    offsetY: edge(trim.y) - pivotY,
    ...{ sourceWidth, sourceHeight, pivotX, pivotY },
    duration: options.fps === undefined ? Math.max(1, entry.duration ?? 100) : durationOf(options.fps, place),
  };
}

function framesOf(files: ReadonlyMap<string, PackedFile>, options: AtlasOptions, place: Place): AtlasFrame[] {
  const pages = [...files].flatMap(([file, packed]) => packed.pages.map((page) => ({ ...page, file })));
  if (pages.length > MAX_PAGES) throw place.error('it has more images than the limit of 256');
  const frames = new Map<string, AtlasFrame>();
  for (const [index, { file, image = '', scale, frames: entries }] of pages.entries()) {
    const page = { index, file, image };
    for (const entry of entries) {
      if (entry.filename.length > MAX_NAME) throw place.error("a frame's name is over the limit of 1,024 characters");
      const frame = toFrame(entry, page, options.scale ?? scale, options, place);
      const twin = frames.get(frame.name);
      if (twin && JSON.stringify(twin) !== JSON.stringify(frame)) {
        throw place.error(`two frames are called "${shorten(frame.name)}". Rename one, or keep folders in the names`);
      }
      frames.set(frame.name, frame);
      if (frames.size > MAX_FRAMES) throw place.error(TOO_MANY_FRAMES);
    }
  }
  if (frames.size === 0) throw place.error('the atlas has no frames');
  return sortByName([...frames.values()]);
}

/** Each file of a multipack may list all of an animation, or only its own part. Parts are joined in the order of their names. */
function listedTags(
  files: ReadonlyMap<string, PackedFile>,
  indexOf: (name: string, place: Place) => number,
): SheetTag[] {
  const lists = new Map<string, number[]>();
  for (const [file, { animations }] of files) {
    for (const [name, names] of Object.entries(animations)) {
      const place = new Place(file).of('animation', { name });
      const frames = names.map((frame) => indexOf(frame, place));
      const earlier = lists.get(name) ?? [];
      const known = new Set(earlier);
      const added = frames.filter((index) => !known.has(index));
      if (added.length > 0) lists.set(name, known.size > 0 ? [...earlier, ...added].sort((a, b) => a - b) : frames);
    }
  }
  return [...lists].map(([name, frames]) => tagOver(name, frames));
}

async function readFiles(address: string, options: AtlasOptions): Promise<Map<string, PackedFile>> {
  const files = openFiles(address, options);
  const texts = new MapTexts(files);
  const read = async (file: string, referrer?: Place): Promise<[string, PackedFile]> => {
    const place = new Place(file);
    const text = await texts.read(file, 'atlas', referrer);
    if (text.startsWith('<')) throw place.error('this is XML. Export the atlas as JSON, for Phaser or PixiJS');
    return [file, readPackedFile(parseJson(text, place), place)];
  };
  const first = await read(files.map);
  const others = new Set(first[1].related.map((name) => files.resolve(files.map, name)));
  others.delete(files.resolve(files.map, files.map.replace(/[?#].*/, '').replace(/.*\//, '')));
  return new Map([first, ...(await Promise.all([...others].map((file) => read(file, new Place(files.map)))))]);
}

/**
 * Reads an atlas's JSON without its images, from a server or, in Node, from the disk. Frames are sorted by name.
 * Rejects with an `AssetError`. To draw an atlas, use `loadAtlas`.
 */
export async function loadAtlasData(address: string | URL, options: AtlasOptions = {}): Promise<Sheet<AtlasFrame>> {
  const file = String(address);
  const place = new Place(file);
  if (!((options.scale ?? 1) >= 1 / 64)) throw place.error(`scale is ${options.scale}, and must be at least 1/64`);
  const files = await readFiles(file, options);
  const frames = framesOf(files, options, place);
  const names = frames.map(({ name }) => name);
  const frameNames = indexNames(names);
  const indexOf = (name: string, animation: Place): number => {
    const index = frameNames.get(name) ?? frameNames.get(plainName(`${name}`));
    if (index === undefined) throw animation.error(`there is no frame "${shorten(`${name}`)}"`);
    return index;
  };
  const listed = listedTags(files, indexOf);
  const tags = declareTags([...listed, ...numberedTags(names, listed)], options.animations, indexOf, place);
  const image = frames[0].page.image.replace(/.*[/\\]/, '');
  return new Sheet({ file, name: options.name, image, frames, tags, slices: [], frameNames });
}
