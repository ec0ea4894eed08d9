// The fields of LDtk's JSON that are read. One that came with a later version is optional, and unknown ones are ignored.
import * as v from 'valibot';

const number = v.pipe(v.number(), v.finite());
const integer = v.pipe(number, v.integer(), v.minValue(-0x7fffffff), v.maxValue(0x7fffffff));
const count = v.pipe(integer, v.minValue(0));
const positive = v.pipe(integer, v.minValue(1));
const pair = v.tuple([number, number]);
const text = v.nullish(v.string(), '');
const uid = v.nullish(integer);
const colour = v.pipe(
  v.string(),
  v.regex(/^#[\da-f]{6}$/i, 'a colour is #RRGGBB'),
  v.transform((hex) => Number.parseInt(hex.slice(1), 16)),
);
/** The editor saves a line break of a long text either as itself or as a backslash and an n, and reads both alike. */
export const lines = v.pipe(
  v.string(),
  v.transform((saved) => saved.replace(/\\([\\n])/g, (_, escaped) => (escaped === 'n' ? '\n' : escaped))),
);
/** A list whose items are checked one by one, so that an error can name its item. It is not copied. */
const items = v.custom<unknown[]>(Array.isArray, 'expected a list');
const list = v.nullish(items, []);

function listOf<Item extends v.GenericSchema>(
  item: Item,
): v.NullishSchema<v.ArraySchema<Item, undefined>, readonly []> {
  return v.nullish(v.array(item), []);
}

export const scalar = v.union([v.string(), number, v.boolean()]);
export const point = v.object({ cx: integer, cy: integer });
export const reference = v.object({ entityIid: v.string() });
export const tilesetRectangle = v.union([
  v.object({ tilesetUid: integer, x: integer, y: integer, w: integer, h: integer }),
  // Before 1.0.
  v.pipe(
    v.object({ tilesetUid: integer, srcRect: v.tuple([integer, integer, integer, integer]) }),
    v.transform(({ tilesetUid, srcRect: [x, y, w, h] }) => ({ tilesetUid, x, y, w, h })),
  ),
]);

const tileset = v.object({
  uid: integer,
  identifier: v.string(),
  relPath: text,
  pxWid: v.nullish(count, 0),
  pxHei: v.nullish(count, 0),
  tileGridSize: positive,
  spacing: v.nullish(count, 0),
  padding: v.nullish(count, 0),
  enumTags: listOf(v.object({ enumValueId: v.string(), tileIds: v.array(integer) })),
  customData: listOf(v.object({ tileId: integer, data: v.nullish(lines, '') })),
});

const layerDefinition = v.object({
  uid: integer,
  identifier: v.string(),
  intGridValues: listOf(v.object({ value: uid, identifier: text, color: v.nullish(colour), groupUid: uid })),
  intGridValuesGroups: listOf(v.object({ uid: integer, identifier: text })),
  tilesetDefUid: uid,
  autoTilesetDefUid: uid,
  parallaxFactorX: v.nullish(number, 0),
  parallaxFactorY: v.nullish(number, 0),
  parallaxScaling: v.nullish(v.boolean(), true),
  tilePivotX: v.nullish(number, 0),
  tilePivotY: v.nullish(number, 0),
});

const fieldDefinitions = listOf(v.object({ uid, type: v.optional(v.unknown()) }));

const entityDefinition = v.object({
  identifier: v.string(),
  width: v.nullish(number, 0),
  height: v.nullish(number, 0),
  pivotX: v.nullish(number, 0),
  pivotY: v.nullish(number, 0),
  renderMode: text,
  tags: listOf(v.string()),
  fieldDefs: fieldDefinitions,
});

export const project = v.object({
  defaultGridSize: v.nullish(positive, 16),
  bgColor: v.nullish(colour),
  defs: v.object({
    layers: listOf(layerDefinition),
    entities: listOf(entityDefinition),
    tilesets: listOf(tileset),
    levelFields: fieldDefinitions,
  }),
  worldLayout: text,
  levels: list,
  worlds: listOf(v.object({ identifier: v.string(), worldLayout: text, levels: items })),
});

export const level = v.object({
  identifier: v.string(),
  iid: text,
  uid: v.nullish(integer, 0),
  pxWid: count,
  pxHei: count,
  worldX: v.nullish(number, 0),
  worldY: v.nullish(number, 0),
  worldDepth: v.nullish(integer, 0),
  __bgColor: v.nullish(colour),
  bgRelPath: text,
  bgPos: text,
  __bgPos: v.nullish(v.object({ topLeftPx: pair, scale: pair, cropRect: v.tuple([number, number, number, number]) })),
  __neighbours: listOf(v.object({ dir: v.string(), levelIid: text, levelUid: uid })),
  externalRelPath: text,
  fieldInstances: list,
  layerInstances: v.nullish(items),
});

export const layer = v.object({
  __identifier: v.string(),
  __type: v.picklist(['IntGrid', 'Entities', 'Tiles', 'AutoLayer']),
  __cWid: count,
  __cHei: count,
  __gridSize: positive,
  __opacity: v.nullish(number, 1),
  __pxTotalOffsetX: v.nullish(number),
  __pxTotalOffsetY: v.nullish(number),
  pxOffsetX: v.nullish(number, 0),
  pxOffsetY: v.nullish(number, 0),
  __tilesetDefUid: uid,
  overrideTilesetUid: uid,
  layerDefUid: integer,
  visible: v.nullish(v.boolean(), true),
  intGridCsv: v.nullish(items),
  // Before 0.8. Its values count from 0.
  intGrid: v.nullish(v.array(v.object({ coordId: count, v: integer }))),
  autoLayerTiles: list,
  gridTiles: list,
  entityInstances: list,
});

export const tile = v.object({
  px: pair,
  src: v.tuple([integer, integer]),
  f: v.nullish(v.picklist([0, 1, 2, 3]), 0),
  a: v.nullish(number, 1),
});

export const entity = v.object({
  __identifier: v.string(),
  iid: text,
  px: pair,
  width: v.nullish(number),
  height: v.nullish(number),
  __pivot: v.nullish(pair),
  __tags: v.nullish(v.array(v.string())),
  __tile: v.nullish(tilesetRectangle),
  fieldInstances: list,
});

export const field = v.object({
  __identifier: v.string(),
  __type: v.string(),
  defUid: uid,
  __value: v.optional(v.unknown()),
});

export type ProjectData = v.InferOutput<typeof project>;
export type TilesetData = v.InferOutput<typeof tileset>;
export type LayerDefinition = v.InferOutput<typeof layerDefinition>;
export type LevelData = v.InferOutput<typeof level>;
export type LayerData = v.InferOutput<typeof layer>;
export type RectangleData = v.InferOutput<typeof tilesetRectangle>;
