// Custom properties, with their types applied: a colour stays text, an object is its id, and a file is resolved.

import * as v from 'valibot';
import { MAX_NESTING, TOO_DEEP } from '../limits';
import { nameKey } from '../property-lookup';
import type { Properties, PropertyValue } from '../tile-map';
import type { Files } from './files';
import type { Place } from './place';
import * as schemas from './schemas';

const scalar = v.union([v.string(), v.number(), v.boolean()]);
const items = v.array(v.unknown());
const members = v.custom<object>((data) => typeof data === 'object', 'expected a list or an object');

interface Reading {
  readonly files: Files;
  readonly place: Place;
  readonly depth: number;
}

/** JSON does not give the types of a class's members. */
function typeOfValue(value: unknown): string {
  if (Array.isArray(value)) return 'list';
  return typeof value === 'object' && value !== null ? 'class' : 'string';
}

function readEntry(data: unknown, outer: Reading): [string, PropertyValue] {
  const place = outer.depth === 0 ? outer.place.of('property', data) : outer.place;
  const { name, type, value, members } = place.check(schemas.property, data);
  const kind = type ?? typeOfValue(value);
  if (kind === 'int' || kind === 'float' || kind === 'object') return [name, place.check(schemas.number, value || 0)];
  if (kind === 'bool') return [name, place.check(schemas.flag, value || false)];
  if (kind === 'class' || kind === 'list') {
    const inner = { files: outer.files, place, depth: outer.depth + 1 };
    if (inner.depth > MAX_NESTING) throw place.error(`properties are ${TOO_DEEP}`);
    if (kind === 'class') return [name, readAll(members ?? value, undefined, inner)];
    const typed = (item: unknown): unknown => (typeOfValue(item) === 'class' ? item : { value: item });
    return [name, place.check(items, value ?? []).map((item) => readEntry(typed(item), inner)[1])];
  }
  const plain = place.check(scalar, value ?? '');
  return [name, kind === 'file' && plain !== '' ? outer.files.resolve(place.file, `${plain}`) : plain];
}

/** Before Tiled 1.2, JSON had one object of values and another of their types. */
function readAll(data: unknown, types: unknown, reading: Reading): Properties {
  const given = reading.place.check(members, data ?? []);
  const typeOf = new Map(Object.entries(Object(types)));
  const entries = Array.isArray(given)
    ? given
    : Object.entries(given).map(([name, value]) => ({ name, value, type: typeOf.get(name) }));
  return Object.fromEntries(entries.map((entry) => readEntry(entry, reading)));
}

export function readProperties(
  { properties, propertytypes }: { properties?: unknown; propertytypes?: unknown },
  files: Files,
  place: Place,
): Properties {
  return readAll(properties, propertytypes, { files, place, depth: 0 });
}

/** `over` replaces `under` by name, in any spelling. If `over` is empty, `under` is shared and not copied. */
export function overlay(under: Properties, over: Properties): Properties {
  const replaced = new Set(Object.keys(over).map(nameKey));
  if (replaced.size === 0) return under;
  return { ...Object.fromEntries(Object.entries(under).filter(([name]) => !replaced.has(nameKey(name)))), ...over };
}
