// Kinds and properties are typed by hand in an editor, so their names and values are matched as people write them.
import type { Properties, PropertyValue } from './tile-map';

const FLAGS = new Map(Object.entries({ true: true, yes: true, 1: true, false: false, no: false, 0: false }));
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** What names are compared by. `Slope-Up`, `slope_up` and `slopeUp` have the same key. */
export function nameKey(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/(\p{L})[\s_-]+(?=\p{L})/gu, '$1');
}

/** `name` itself if it is among `names`, or else another spelling of it. */
export function matchName(names: readonly string[], name: string): string | undefined {
  const key = nameKey(name);
  return names.includes(name) ? name : names.find((each) => nameKey(each) === key);
}

function typeOf(value: unknown): string {
  if (Array.isArray(value)) return 'list';
  return typeof value === 'object' ? 'class' : typeof value;
}

/** Text is Tiled's default type for a property, so numbers and flags often arrive as text. */
function convert(value: PropertyValue, example: unknown): PropertyValue {
  if (typeof value === 'object') {
    return Array.isArray(value) && Array.isArray(example) && new Set(example.map(typeOf)).size === 1
      ? value.map((item) => convert(item, example[0]))
      : value;
  }
  const text = `${value}`.trim().toLowerCase();
  if (typeof example === 'boolean') return FLAGS.get(text) ?? value;
  return typeof example === 'number' && DECIMAL.test(text) && Number.isFinite(Number(text)) ? Number(text) : value;
}

/**
 * The properties that `examples` lists, under its spellings and with its types. Throws if a value cannot have its type,
 * if two spellings of one name disagree, or, when `strict`, if a property is not listed.
 */
export function pickProperties<Examples extends object>(
  properties: Properties,
  examples: Examples,
  strict = false,
): Partial<Examples> {
  const known = new Map(Object.entries(examples));
  const names = [...known.keys()];
  const picked = new Map<string, { spelling: string; value: unknown }>();
  for (const [spelling, given] of Object.entries(properties)) {
    const name = matchName(names, spelling);
    if (name === undefined) {
      if (strict) throw new Error(`it has no property "${spelling}" (known: ${names.join(', ') || 'none'})`);
      continue;
    }
    const example = known.get(name);
    let value = convert(given, example);
    if (typeOf(value) !== typeOf(example)) {
      throw new Error(`"${spelling}" must be a ${typeOf(example)}, but is ${JSON.stringify(given)}`);
    }
    // Tiled writes only the members of a class that were changed.
    if (typeOf(value) === 'class')
      value = { ...example, ...Object(value), ...pickProperties(Object(value), example ?? {}) };
    const other = picked.get(name);
    if (other && JSON.stringify(other.value) !== JSON.stringify(value)) {
      throw new Error(`"${other.spelling}" and "${spelling}" are one property with two values`);
    }
    picked.set(name, { spelling, value });
  }
  return Object(Object.fromEntries([...picked].map(([name, { value }]) => [name, value])));
}
