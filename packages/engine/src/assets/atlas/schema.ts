// The JSON that TexturePacker and its kin write. Phaser's multi-atlas lists its pages under `textures`; in the hash and
// array forms the file is one page, and pixi's flavour may name further files.
import * as v from 'valibot';
import { isRecord } from '../../core/is-record';
import type { Place } from '../place';

/** The renderer's limit on a coordinate. */
const MAX_VALUE = 0xffff;
export const MAX_PAGES = 256;
export const MAX_FRAMES = 65_536;
export const TOO_MANY_FRAMES = 'it has more frames than the limit of 65,536';

type Size = { readonly w: number; readonly h: number };
type Point = { readonly x: number; readonly y: number };

export interface PackedFrame {
  readonly filename: string;
  /** Its size is the upright one, even if it lies rotated. */
  readonly frame: Point & Size;
  readonly rotated: boolean;
  readonly trimmed: boolean;
  readonly spriteSourceSize?: Point;
  readonly sourceSize?: Size;
  readonly anchor?: Point;
  readonly pivot?: Point;
  readonly duration?: number;
}

export interface PackedPage {
  readonly image?: string;
  readonly scale: number;
  readonly frames: readonly PackedFrame[];
}

export interface PackedFile {
  readonly pages: readonly PackedPage[];
  readonly animations: Readonly<Record<string, readonly string[]>>;
  readonly related: readonly string[];
}

function frameReader(): (entry: unknown, filename: string, page: Place) => PackedFrame {
  const signed = v.pipe(v.number(), v.minValue(-MAX_VALUE), v.maxValue(MAX_VALUE));
  const length = v.pipe(signed, v.minValue(0), v.transform(Math.floor));
  const point = v.optional(v.object({ x: signed, y: signed }));
  const schema = v.object({
    frame: v.object({ x: length, y: length, w: length, h: length }),
    rotated: v.optional(v.boolean(), false),
    trimmed: v.optional(v.boolean(), true),
    spriteSourceSize: point,
    sourceSize: v.optional(v.object({ w: length, h: length })),
    anchor: point,
    pivot: point,
    duration: v.optional(v.pipe(signed, v.minValue(0))),
  });
  return (entry, filename, page) => {
    const place = page.of('frame', { name: filename });
    if (!isRecord(entry)) throw place.error('it is not an object');
    // Such frames interlock, so a rectangle would show parts of the neighbours.
    if (entry.triangles) throw place.error('polygon packing is not supported. Set the trim mode to Trim');
    const given = Object.fromEntries(Object.entries(entry).filter(([, value]) => value !== null));
    return { ...place.check(schema, given), filename };
  };
}

function readPage(frames: unknown, meta: unknown, place: Place): PackedPage {
  if (typeof frames !== 'object' || frames === null) throw place.error('not an atlas: it has no "frames"');
  const scale = v.pipe(v.union([v.string(), v.number()]), v.transform(Number), v.number(), v.minValue(1 / 64));
  const header = place.check(v.object({ image: v.nullish(v.string(), ''), scale: v.nullish(scale, 1) }), meta ?? {});
  const readFrame = frameReader();
  return {
    ...header,
    frames: Object.entries(frames).map(([key, entry]) =>
      readFrame(entry, Array.isArray(frames) ? `${entry?.filename ?? entry?.name ?? key}` : key, place),
    ),
  };
}

/** Checks one file of an atlas, and gives every form one shape. */
export function readPackedFile(json: unknown, place: Place): PackedFile {
  if (!isRecord(json)) throw place.error('not an atlas: it has no "frames"');
  const names = v.array(v.pipe(v.union([v.string(), v.number()]), v.transform(String)));
  const { animations, meta, textures } = place.check(
    v.object({
      animations: v.nullish(v.record(v.string(), names), {}),
      textures: v.nullish(v.pipe(v.array(v.looseObject({})), v.maxLength(MAX_PAGES, 'the limit is 256 images'))),
      meta: v.nullish(
        v.object({
          frameTags: v.nullish(v.array(v.unknown()), []),
          related_multi_packs: v.nullish(v.pipe(names, v.maxLength(MAX_PAGES - 1, 'the limit is 256 images')), []),
        }),
        {},
      ),
    }),
    json,
  );
  if (meta.frameTags.length > 0) throw place.error("this is Aseprite's format, with tags. Load it with loadSheet");
  const counts = (textures ?? [json]).map(
    ({ frames }) => (Array.isArray(frames) ? frames : Object.keys(Object(frames))).length,
  );
  if (counts.reduce((sum, count) => sum + count, 0) > MAX_FRAMES) throw place.error(TOO_MANY_FRAMES);
  const pages = textures?.map((page, index) => readPage(page.frames, page, place.within(`texture ${index}`)));
  return { pages: pages ?? [readPage(json.frames, json.meta, place)], animations, related: meta.related_multi_packs };
}
