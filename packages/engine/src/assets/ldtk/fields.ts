// The custom fields of entities and levels, as properties. A field that is null is left out, so a default can apply.
import type { Files } from '../map-files';
import type { Place } from '../place';
import type { Properties, PropertyValue } from '../tile-map';
import * as schemas from './schemas';
import type { Atlases } from './tilesets';

/** What fields refer to. */
export interface FieldSources {
  readonly files: Files;
  readonly atlases: Atlases;
  /** Each entity's id, by its iid. */
  readonly ids: ReadonlyMap<string, number>;
  /** From `multilineFields`. */
  readonly multiline: ReadonlySet<unknown>;
}

/** The uids of the fields of several lines. Unless a project opts in, their values have the type `String`. */
export function multilineFields({ defs }: schemas.ProjectData): Set<number> {
  const fields = [...defs.levelFields, ...defs.entities.flatMap(({ fieldDefs }) => fieldDefs)];
  return new Set(fields.flatMap(({ uid, type }) => (type === 'F_Text' ? (uid ?? []) : [])));
}

/** The grid that points are counted in. */
export interface PointGrid {
  readonly size: number;
  readonly offsetX: number;
  readonly offsetY: number;
}

/** Names a part of a file by its identifier. */
export function placeOf(outer: Place, noun: string, data: unknown): Place {
  const { identifier, __identifier } = Object(data);
  return outer.of(noun, { name: __identifier ?? identifier });
}

function readValue(
  type: string,
  value: unknown,
  { files, atlases, ids }: FieldSources,
  { size, offsetX, offsetY }: PointGrid,
  place: Place,
): PropertyValue | undefined {
  if (value === null || value === undefined) return undefined;
  if (type === 'EntityRef') return ids.get(place.check(schemas.reference, value).entityIid);
  if (type === 'Multilines') return place.check(schemas.lines, value);
  if (type === 'Tile') {
    const data = place.check(schemas.tilesetRectangle, value);
    return { source: '', x: data.x, y: data.y, width: data.w, height: data.h, ...atlases.pictureOf(data) };
  }
  if (type === 'Point') {
    const { cx, cy } = place.check(schemas.point, value);
    return { x: offsetX + (cx + 0.5) * size, y: offsetY + (cy + 0.5) * size, column: cx, row: cy };
  }
  const plain = place.check(schemas.scalar, value);
  return type === 'FilePath' && plain !== '' ? files.resolve(files.map, `${plain}`) : plain;
}

export function readFields(
  fields: readonly unknown[],
  sources: FieldSources,
  grid: PointGrid,
  owner: Place,
): Properties {
  const entries = fields.flatMap((unchecked) => {
    const place = placeOf(owner, 'field', unchecked);
    const { __identifier: name, __type, defUid, __value } = place.check(schemas.field, unchecked);
    const type = sources.multiline.has(defUid) ? 'Multilines' : __type.replace(/^Array<(.*)>$/, '$1');
    const read = (item: unknown): PropertyValue | undefined => readValue(type, item, sources, grid, place);
    const value = Array.isArray(__value) ? __value.flatMap((item) => read(item) ?? []) : read(__value);
    return value === undefined ? [] : [[name, value]];
  });
  return Object.fromEntries(entries);
}
