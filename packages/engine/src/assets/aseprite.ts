// Reads the JSON that Aseprite exports beside a sprite sheet, in its hash or its array form.
import * as v from 'valibot';
import { AssetError } from './asset-error';
import { decodeText } from './decode-text';
import { Sheet, type SheetFrame, type SheetSlice } from './sheet';

/** Aseprite's own limit on a frame's duration and a tag's repeats, and the renderer's on a coordinate. */
const LARGEST = 0xffff;
const DEFAULT_DURATION = 100;

const whole = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LARGEST));
const signed = v.pipe(v.number(), v.minValue(-LARGEST), v.maxValue(LARGEST));
const size = v.object({ w: whole, h: whole });
const box = v.object({ x: signed, y: signed, w: whole, h: whole });
const frame = v.object({
  frame: v.object({ x: whole, y: whole, w: whole, h: whole }),
  rotated: v.optional(v.literal(false, 'rotated frames are not supported; export without rotation')),
  spriteSourceSize: v.optional(box),
  sourceSize: v.optional(size),
  duration: v.optional(v.pipe(v.number(), v.minValue(0), v.maxValue(LARGEST)), DEFAULT_DURATION),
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
const slice = v.object({ name: v.string(), data: v.optional(v.string(), ''), keys: v.array(key) });
const exported = v.object({
  frames: v.pipe(
    v.unknown(),
    v.transform((frames) => (frames && typeof frames === 'object' ? Object.values(frames) : frames)),
    v.array(frame),
    v.minLength(1, 'the sheet has no frames'),
  ),
  meta: v.optional(
    v.object({
      image: v.optional(v.string()),
      size: v.optional(size),
      frameTags: v.optional(v.array(tag), []),
      slices: v.optional(v.array(slice), []),
    }),
    {},
  ),
});

type Exported = v.InferOutput<typeof exported>;
type Box = v.InferOutput<typeof box>;
type SliceKey = SheetSlice['keys'][number];

function parse(contents: Uint8Array | string, file: string): Exported {
  const text = decodeText(contents, file);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (cause) {
    throw new AssetError(file, `not valid JSON (${(cause as Error).message.replace(/\s+/g, ' ')})`, { cause });
  }
  const result = v.safeParse(exported, json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const cause = issue.input === undefined ? 'is missing' : `is wrong: ${issue.message}`;
  throw new AssetError(file, `not a usable Aseprite sheet: ${v.getDotPath(issue) ?? 'the top level'} ${cause}`);
}

function checkRanges({ frames, meta }: Exported, file: string): void {
  for (const { name, from, to } of meta.frameTags) {
    if (from <= to && to < frames.length) continue;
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

/**
 * Reads an Aseprite JSON export. Pivots come from the slice named `pivot`, or else the first slice that has one;
 * otherwise a frame's pivot is its centre. Throws an `AssetError` naming `file` and the cause.
 */
export function readAseprite(contents: Uint8Array | string, file: string): Sheet {
  const data = parse(contents, file);
  checkRanges(data, file);
  const slices = data.meta.slices.map(toSlice);
  const pivots = slices.find(({ name }) => name === 'pivot') ?? slices.find(({ keys }) => keys.some((k) => k.pivot));
  const keyAt = new Map(pivots?.keys.map((key) => [key.frame, key]));
  let current: SliceKey | undefined;
  const frames = data.frames.map((entry, index) => {
    current = keyAt.get(index) ?? current;
    return toFrame(entry, current);
  });
  // `meta.image` is often a path on the artist's machine, so only its last part is of use.
  const image = fileName(data.meta.image || file.replace(/(\.json)?([?#].*)?$/i, '.png'));
  return new Sheet({ file, image, frames, tags: data.meta.frameTags, slices });
}
