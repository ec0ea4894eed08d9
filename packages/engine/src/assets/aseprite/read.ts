// Reads the JSON that Aseprite exports beside a sprite sheet, in its hash or its array form.
import * as v from 'valibot';
import { AssetError } from '../asset-error';
import { decodeText } from '../decode-text';
import { Sheet, type SheetFrame, type SheetSlice } from '../sheet';
import type { Origin } from './clips';
import { readFrameNames, restoreOrder } from './frame-names';
import { placeTags } from './place-tags';

/** Aseprite's own limit on a frame's duration and a tag's repeats, and the renderer's on a coordinate. */
const MAX_VALUE = 0xffff;
const MAX_TAGS = 4096;
/** Milliseconds. */
const DEFAULT_DURATION = 100;

const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_VALUE));
const signed = v.pipe(v.number(), v.minValue(-MAX_VALUE), v.maxValue(MAX_VALUE));
const size = v.object({ w: whole, h: whole });
const box = v.object({ x: signed, y: signed, w: whole, h: whole });
/** Lets an entry also be a row of numbers, as in a sheet that was packed for download. */
function orRow<Entry extends v.GenericSchema>(
  entry: Entry,
  expand: (row: unknown[]) => object,
): v.GenericSchema<unknown, v.InferOutput<Entry>> {
  return v.pipe(
    v.unknown(),
    v.transform((input) => (Array.isArray(input) ? expand(input) : input)),
    entry,
  );
}

function expandFrame([x, y, w, h, duration, ...trim]: unknown[]): object {
  const [left, top, sourceWidth, sourceHeight] = trim;
  const trimmed = { spriteSourceSize: { x: left, y: top, w, h }, sourceSize: { w: sourceWidth, h: sourceHeight } };
  return { frame: { x, y, w, h }, duration, ...(trim.length > 0 && trimmed) };
}

function expandKey([frame, x, y, w, h, pivotX, pivotY]: unknown[]): object {
  return { frame, bounds: { x, y, w, h }, pivot: { x: pivotX, y: pivotY } };
}

const frame = v.object({
  filename: v.fallback(v.string(), ''),
  frame: v.object({ x: whole, y: whole, w: whole, h: whole }),
  rotated: v.optional(v.literal(false, 'rotated frames need loadAtlas')),
  spriteSourceSize: v.optional(box),
  sourceSize: v.optional(size),
  duration: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(MAX_VALUE)), DEFAULT_DURATION),
});
const tag = v.object({
  name: v.string(),
  from: whole,
  to: whole,
  direction: v.optional(v.picklist(['forward', 'reverse', 'pingpong', 'pingpong_reverse']), 'forward'),
  repeat: v.optional(v.pipe(v.union([v.string(), v.number()]), v.transform(Number), whole), 0),
});
const key = v.object({
  frame: whole,
  bounds: box,
  center: v.optional(box),
  pivot: v.optional(v.object({ x: signed, y: signed })),
});
const slice = v.object({ name: v.string(), data: v.optional(v.string(), ''), keys: v.array(orRow(key, expandKey)) });
const exported = v.object({
  frames: v.pipe(
    v.unknown(),
    v.transform((frames) =>
      isHash(frames)
        ? Object.entries(frames).map(([key, entry]) => ({ ...entry, filename: key.replace(/^\d+ /, '') }))
        : frames,
    ),
    v.array(orRow(frame, expandFrame)),
    v.minLength(1, 'the sheet has no frames'),
    v.maxLength(MAX_VALUE + 1, 'a sheet may have at most 65,536 frames'),
  ),
  meta: v.optional(
    v.object({
      image: v.optional(v.string()),
      size: v.optional(size),
      version: v.fallback(v.optional(v.string(), ''), ''),
      layers: v.fallback(v.optional(v.array(v.object({ name: v.string() }))), undefined),
      frameTags: v.optional(v.pipe(v.array(tag), v.maxLength(MAX_TAGS, 'a sheet may have at most 4,096 tags')), []),
      slices: v.optional(v.array(slice), []),
    }),
    {},
  ),
});

type Exported = v.InferOutput<typeof exported>;
type Box = v.InferOutput<typeof box>;
type SliceKey = SheetSlice['keys'][number];

function isHash(frames: unknown): frames is Record<string, object> {
  return typeof frames === 'object' && frames !== null && !Array.isArray(frames);
}

/** Puts a number before each key of `frames` in valid JSON, as `JSON.parse` reorders keys like "10" and merges equal ones. */
function numberFrameKeys(json: string): string {
  let depth = 0;
  let section = '';
  let count = 0;
  return json.replace(/("[^"\\]*(?:\\.[^"\\]*)*")(\s*:)?|[{}[\]]/g, (token, text?: string, colon?: string): string => {
    if (!text) depth += '{['.includes(token) ? 1 : -1;
    else if (colon && depth === 1) section = text;
    return colon && depth === 2 && section === '"frames"' ? `"${count++} ${token.slice(1)}` : token;
  });
}

function parse(contents: Uint8Array | string, file: string): Exported & { hash: boolean } {
  const text = decodeText(contents, file);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw new AssetError(file, `not valid JSON (${(cause as Error).message.replace(/\s+/g, ' ')})`, { cause });
  }
  if (Object(json).textures) throw new AssetError(file, 'this is a multi-atlas. Load it with loadAtlas');
  const hash = isHash(Object(json).frames);
  const result = v.safeParse(exported, hash ? JSON.parse(numberFrameKeys(text)) : json, { abortEarly: true });
  if (result.success) return { ...result.output, hash };
  const [issue] = result.issues;
  const cause = issue.input === undefined ? 'is missing' : `is wrong: ${issue.message}`;
  throw new AssetError(file, `not a usable Aseprite sheet: ${v.getDotPath(issue) ?? 'the top level'} ${cause}`);
}

function checkRanges({ frames, meta }: Exported, file: string): void {
  for (const { name, from, to } of meta.frameTags) {
    if (from <= to) continue;
    throw new AssetError(file, `tag "${name}" runs from frame ${from} to ${to}, of frames 0 to ${frames.length - 1}`);
  }
  if (!meta.size) return;
  const { w, h } = meta.size;
  const outside = frames.findIndex(({ frame }) => frame.x + frame.w > w || frame.y + frame.h > h);
  if (outside >= 0) throw new AssetError(file, `frame ${outside} lies outside the ${w}×${h} image`);
}

function toRectangle({ x, y, w, h }: Box): SliceKey['bounds'] {
  return { x, y, width: w, height: h };
}

function toSlice({ name, data, keys }: Exported['meta']['slices'][number]): SheetSlice {
  const converted = keys.map(({ frame, bounds, center, pivot }) => ({
    frame,
    bounds: toRectangle(bounds),
    ...(center && { center: toRectangle(center) }),
    ...(pivot && { pivot }),
  }));
  return { name, data, keys: converted.sort((a, b) => a.frame - b.frame) };
}

function toFrame(entry: Exported['frames'][number], key: SliceKey | undefined): SheetFrame {
  const kept = entry.spriteSourceSize ?? { ...entry.frame, x: 0, y: 0 };
  const source = entry.sourceSize ?? kept;
  // Inner padding makes `frame` larger than the pixels kept, by the same amount on each side.
  const width = Math.min(entry.frame.w, kept.w);
  const height = Math.min(entry.frame.h, kept.h);
  const pivotX = key ? key.bounds.x + (key.pivot?.x ?? key.bounds.width / 2) : source.w / 2;
  const pivotY = key ? key.bounds.y + (key.pivot?.y ?? key.bounds.height / 2) : source.h / 2;
  return {
    x: entry.frame.x + Math.floor((entry.frame.w - width) / 2),
    y: entry.frame.y + Math.floor((entry.frame.h - height) / 2),
    width,
    height,
    offsetX: kept.x - pivotX,
    offsetY: kept.y - pivotY,
    sourceWidth: source.w,
    sourceHeight: source.h,
    pivotX,
    pivotY,
    duration: Math.max(1, entry.duration),
  };
}

function fileName(path: string): string {
  return path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
}

/** The key that holds in each frame of the sheet, given one slice for each source file. */
function keysByFrame(
  slices: readonly SheetSlice[],
  origins: readonly (Origin | undefined)[],
): (SliceKey | undefined)[] {
  return origins.map(
    (origin) => origin && slices[origin.file]?.keys.filter(({ frame }) => frame <= origin.frame).at(-1),
  );
}

/** Renumbers the keys of one source file's slice as frames of the sheet. */
function moveKeys(slice: SheetSlice, origins: readonly (Origin | undefined)[]): SheetSlice {
  const held = keysByFrame([slice], origins);
  return { ...slice, keys: held.flatMap((key, frame) => (key && key !== held[frame - 1] ? [{ ...key, frame }] : [])) };
}

/**
 * Reads an Aseprite JSON export. Pivots come from the slice named `pivot`, or else the first slice that has one;
 * otherwise a frame's pivot is its centre. Throws an `AssetError` naming `file` and the cause.
 */
export function readAseprite(contents: Uint8Array | string, file: string): Sheet {
  const data = parse(contents, file);
  checkRanges(data, file);
  const { frameTags, layers, version } = data.meta;
  const refuse = (cause: string): never => {
    throw new AssetError(file, cause);
  };
  const vocabulary = { tags: frameTags.map(({ name }) => name), layers: layers?.map(({ name }) => name) };
  const names = readFrameNames(
    data.frames.map(({ filename }) => filename),
    vocabulary,
  );
  const order = restoreOrder(
    names,
    data.frames.map(({ frame }) => frame),
    data.hash,
  );
  const { tags, origins } = placeTags(order, frameTags, version, refuse);
  const files = new Set(origins?.flatMap((origin) => origin?.file ?? [])).size;

  // Like tags, slices count the frames of their own source file, and do not say which that is.
  let slices = data.meta.slices.map(toSlice);
  const namedPivot = slices.filter(({ name }) => name === 'pivot');
  const pivots = namedPivot.length > 0 ? namedPivot : slices.filter(({ keys }) => keys.some(({ pivot }) => pivot));
  const oneEach = files === 1 || (pivots.length === files && !order.shuffled);
  if (files > 1 && pivots.length > 0 && !oneEach && tags.length > 0) {
    refuse(
      `it does not say which of its ${files} source files the slice "${pivots[0].name}" belongs to. Give each file one pivot, or export them apart`,
    );
  }
  const keys =
    origins && oneEach
      ? keysByFrame(pivots, origins)
      : keysByFrame(
          pivots,
          order.frames.map((_, frame) => ({ file: 0, frame })),
        );
  if (origins && files === 1)
    slices = slices.map((slice) => moveKeys(slice, origins)).filter(({ keys }) => keys.length > 0);

  const frames = order.frames.map(({ index }, at) => toFrame(data.frames[index], keys[at]));
  // `meta.image` is often a path on the artist's machine, so only its last part is of use.
  const image = fileName(data.meta.image || file.replace(/(\.json)?([?#].*)?$/i, '.png'));
  return new Sheet({ file, image, frames, tags, slices });
}
