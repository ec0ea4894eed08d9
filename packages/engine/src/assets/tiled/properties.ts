// Custom properties, with their types applied: a colour stays text, an object is its id, and a file is resolved.

import * as v from 'valibot';
import { MAX_NESTING, TOO_DEEP } from '../limits';
import type { Files } from '../map-files';
import type { Place } from '../place';
import { nameKey } from '../property-lookup';
import type { Properties, PropertyValue } from '../tile-map';
import * as schemas from './schemas';

const scalar = v.union([v.string(), v.number(), v.boolean()]);
const items = v.array(v.unknown());
const members = v.custom<object>((data) => typeof data === 'object', 'expected a list or an object');

/** A class in a project. */
export interface ClassType {
  readonly defaults: Properties;
  readonly members: ReadonlyMap<string, schemas.PropertyData>;
}

/** A map's files, and the classes of its project. */
export interface Sources extends Files {
  classOf(name: string): ClassType | undefined;
}

interface Reading {
  readonly files: Sources;
  /** The class whose members are being read. */
  readonly owner?: ClassType;
  readonly place: Place;
  readonly depth: number;
}

/** JSON does not give the types of a class's members. */
function typeOfValue(value: unknown): string {
  if (Array.isArray(value)) return 'list';
  return typeof value === 'object' && value !== null ? 'class' : 'string';
}

/** Members that are classes themselves are filled in too. */
function fillMembers(defaults: Properties, given: Properties): Properties {
  const filled = Object.entries(given).map(([name, value]) => {
    const areClasses =
      Object.hasOwn(defaults, name) && [defaults[name], value].every((each) => typeOfValue(each) === 'class');
    return [name, areClasses ? fillMembers(Object(defaults[name]), Object(value)) : value];
  });
  return { ...defaults, ...Object.fromEntries(filled) };
}

function readEntry(data: unknown, outer: Reading): [string, PropertyValue] {
  const place = outer.depth === 0 ? outer.place.of('property', data) : outer.place;
  const { name, type, value, members, ...names } = place.check(schemas.property, data);
  const declared = outer.owner?.members.get(name);
  const kind = type ?? (declared?.type === 'file' ? 'file' : typeOfValue(value));
  if (kind === 'int' || kind === 'float' || kind === 'object') return [name, place.check(schemas.number, value || 0)];
  if (kind === 'bool') return [name, place.check(schemas.flag, value || false)];
  if (kind === 'class' || kind === 'list') {
    const inner = { files: outer.files, place, depth: outer.depth + 1 };
    if (inner.depth > MAX_NESTING) throw place.error(`properties are ${TOO_DEEP}`);
    if (kind === 'class') {
      const owner = outer.files.classOf(names.propertytype || names.propertyType || declared?.propertyType || '');
      const given = readAll(members ?? value, undefined, { ...inner, owner });
      // A declared member is filled in by its owner, which may have other defaults for it.
      return [name, owner && !declared ? fillMembers(owner.defaults, given) : given];
    }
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
  files: Sources,
  place: Place,
): Properties {
  return readAll(properties, propertytypes, { files, place, depth: 0 });
}

/** Adds the defaults of a class, if the project has it. */
export function withDefaults(properties: Properties, className: string, files: Sources): Properties {
  const defaults = files.classOf(className)?.defaults;
  return defaults ? overlay(defaults, properties) : properties;
}

/** `over` replaces `under` by name, in any spelling. If `over` is empty, `under` is shared and not copied. */
export function overlay(under: Properties, over: Properties): Properties {
  const replaced = new Set(Object.keys(over).map(nameKey));
  if (replaced.size === 0) return under;
  return { ...Object.fromEntries(Object.entries(under).filter(([name]) => !replaced.has(nameKey(name)))), ...over };
}
