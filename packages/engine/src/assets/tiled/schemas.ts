// The fields that are read, under their JSON names. Unknown fields are ignored, as Tiled's reference asks. Whatever
// nests is left unknown here and checked a level at a time, so that depth can be counted.
import * as v from 'valibot';

/** XML has only text. Anything that does not spell a number is passed on, to be quoted in the error. */
function fromText(value: unknown): unknown {
  return typeof value === 'string' && value.trim() !== '' && !Number.isNaN(Number(value)) ? Number(value) : value;
}

export const number = v.pipe(v.unknown(), v.transform(fromText), v.number(), v.finite());
export const flag = v.pipe(
  v.union([v.boolean(), v.picklist([1, 0, '1', '0', 'true', 'false'])], 'expected true or false'),
  v.transform((value) => value === 'true' || Number(value) === 1),
);
const integer = v.pipe(number, v.integer(), v.minValue(-0x7fffffff), v.maxValue(0x7fffffff));
const count = v.pipe(integer, v.minValue(0));
const positive = v.pipe(integer, v.minValue(1));
/** Some exporters write flagged ids as negative numbers. */
const cell = v.pipe(
  number,
  v.integer(),
  v.minValue(-0x80000000),
  v.maxValue(0xffffffff),
  v.transform((value) => value >>> 0),
);
const colour = v.pipe(
  v.string(),
  v.transform((text) => (/^#[\da-f]{3}$/i.test(text) ? text.replace(/\w/g, '$&$&') : text)),
  v.regex(/^(#?([\da-f]{2})?[\da-f]{6})?$/i, 'a colour is #RRGGBB or #AARRGGBB'),
  v.transform((text) => {
    if (text === '') return undefined;
    const alpha = text.length < 8 ? 1 : Number.parseInt(text.slice(-8, -6), 16) / 255;
    return { rgb: Number.parseInt(text.slice(-6), 16), alpha };
  }),
);
/** Tiled shows no tint unless it starts with `#`. */
const tint = v.pipe(
  v.string(),
  v.transform((text) => (text.startsWith('#') ? text : '')),
  colour,
);
const text = v.nullish(v.string(), '');
const list = v.nullish(v.array(v.unknown()), []);
const anything = v.optional(v.unknown());
const point = v.object({ x: v.nullish(number, 0), y: v.nullish(number, 0) });
const corners = v.nullish(v.array(v.object({ x: number, y: number })));

const withProperties = { properties: anything, propertytypes: anything };
const withImage = {
  image: text,
  imagewidth: v.nullish(count, 0),
  imageheight: v.nullish(count, 0),
  transparentcolor: v.nullish(colour),
};

/** A word that has a default. Some exporters leave it empty. */
function choice<const Words extends readonly [string, ...string[]]>(
  words: Words,
): v.GenericSchema<string | null | undefined, Words[number]> {
  return v.pipe(
    text,
    v.transform((word) => word || words[0]),
    v.picklist(words),
  );
}

export const property = v.object({
  name: text,
  type: v.nullish(v.string()),
  value: anything,
  members: anything,
  // Maps spell it one way, and projects the other.
  propertytype: text,
  propertyType: text,
});

export const project = v.object({ propertyTypes: list, objectTypesFile: text });

/** An enum has neither list. */
export const propertyType = v.object({
  name: v.string(),
  members: v.nullish(v.array(v.unknown())),
  properties: v.nullish(v.array(v.unknown())),
});

export const orientation = v.object({ orientation: v.string() });

export const map = v.object({
  ...withProperties,
  class: text,
  renderorder: choice(['right-down', 'right-up', 'left-down', 'left-up']),
  staggeraxis: choice(['y', 'x']),
  staggerindex: choice(['odd', 'even']),
  hexsidelength: v.nullish(integer, 0),
  width: count,
  height: count,
  tilewidth: positive,
  tileheight: positive,
  infinite: v.nullish(flag, false),
  backgroundcolor: v.nullish(colour),
  parallaxoriginx: v.nullish(number, 0),
  parallaxoriginy: v.nullish(number, 0),
  tilesets: list,
  layers: v.array(v.unknown()),
});

export const layer = v.object({
  ...withProperties,
  ...withImage,
  type: v.picklist(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: text,
  class: text,
  visible: v.nullish(flag, true),
  opacity: v.nullish(number, 1),
  tintcolor: v.nullish(tint),
  x: v.nullish(number, 0),
  y: v.nullish(number, 0),
  offsetx: v.nullish(number),
  offsety: v.nullish(number),
  parallaxx: v.nullish(number, 1),
  parallaxy: v.nullish(number, 1),
  repeatx: v.nullish(flag, false),
  repeaty: v.nullish(flag, false),
  draworder: text,
  width: v.nullish(count),
  height: v.nullish(count),
  encoding: text,
  compression: text,
  data: anything,
  chunks: v.nullish(v.array(v.object({ x: integer, y: integer, width: count, height: count, data: v.unknown() }))),
  objects: list,
  layers: list,
});

const textBlock = v.object({
  text,
  fontfamily: text,
  pixelsize: v.nullish(number, 16),
  color: v.nullish(colour),
  bold: v.nullish(flag, false),
  italic: v.nullish(flag, false),
  underline: v.nullish(flag, false),
  strikeout: v.nullish(flag, false),
  kerning: v.nullish(flag, true),
  wrap: v.nullish(flag, false),
  halign: choice(['left', 'center', 'right', 'justify']),
  valign: choice(['top', 'center', 'bottom']),
});

/** No field has a default, since an absent one comes from the template. */
export const object = v.object({
  ...withProperties,
  template: text,
  id: v.nullish(count),
  name: v.nullish(v.string()),
  type: text,
  class: text,
  gid: v.nullish(cell),
  // JSON writes NaN as null, which must not pass for 0.
  x: v.optional(number),
  y: v.optional(number),
  width: v.nullish(number),
  height: v.nullish(number),
  rotation: v.nullish(number),
  opacity: v.nullish(number),
  visible: v.nullish(flag),
  ellipse: v.nullish(flag),
  capsule: v.nullish(flag),
  point: v.nullish(flag),
  polygon: corners,
  polyline: corners,
  text: v.nullish(textBlock),
});

export const template = v.object({ tileset: anything, object: v.unknown() });

export const tilesetReference = v.object({ firstgid: v.nullish(positive, 1), source: text });

export const tileset = v.object({
  ...withProperties,
  ...withImage,
  name: text,
  class: text,
  tilewidth: v.nullish(count, 0),
  tileheight: v.nullish(count, 0),
  tilerendersize: text,
  fillmode: text,
  tilecount: v.nullish(count, 0),
  columns: v.nullish(count, 0),
  margin: v.nullish(count, 0),
  spacing: v.nullish(count, 0),
  tileoffset: v.nullish(point, {}),
  objectalignment: text,
  tiles: anything,
  tileproperties: anything,
  tilepropertytypes: anything,
});

export const tile = v.object({
  ...withProperties,
  ...withImage,
  id: count,
  type: text,
  class: text,
  x: v.nullish(count, 0),
  y: v.nullish(count, 0),
  width: v.nullish(count),
  height: v.nullish(count),
  animation: v.nullish(v.array(v.object({ tileid: count, duration: count })), []),
  objectgroup: v.nullish(v.object({ objects: list })),
});

export type PropertyData = v.InferOutput<typeof property>;
export type TextData = v.InferOutput<typeof textBlock>;
export type MapData = v.InferOutput<typeof map>;
export type LayerData = v.InferOutput<typeof layer>;
export type ObjectData = v.InferOutput<typeof object>;
export type TilesetData = v.InferOutput<typeof tileset>;
export type ImageData = Pick<TilesetData, keyof typeof withImage>;
