// JSON that keeps every number but NaN, and a comparison that finds what JSON did not keep.

/** Numbers that `JSON.stringify` loses, though `JSON.parse` reads these spellings of them. */
function spellingOf(value: unknown): string | undefined {
  if (Object.is(value, -0)) return '-0';
  if (value === Number.POSITIVE_INFINITY) return '1e999';
  return value === Number.NEGATIVE_INFINITY ? '-1e999' : undefined;
}

/** Like `JSON.stringify`, but -0 and the infinities read back as themselves. */
export function stringify(value: unknown, indent?: number): string {
  // A replacer cannot write a bare number, so it writes a marked string whose quotes are then removed.
  const mark = (_: string, part: unknown): unknown => (spellingOf(part) ? `\0number ${spellingOf(part)}` : part);
  return JSON.stringify(value, mark, indent).replace(/"\\u0000number (-0|-?1e999)"/g, '$1');
}

function isObject(value: unknown): value is Record<PropertyKey, unknown> {
  return typeof value === 'object' && value !== null;
}

function describe(value: unknown): string {
  if (isObject(value)) return Object.getPrototypeOf(value)?.constructor?.name ?? 'Object';
  return typeof value === 'string' || typeof value === 'function' ? `a ${typeof value}` : String(value);
}

/** The contents of a built-in object that are not among its properties. */
function hiddenContents(value: object): unknown {
  if (describe(value) === 'Date') return value.valueOf();
  return value instanceof Map || value instanceof Set ? [...value] : undefined;
}

/** Says where `read` first differs from `written`, if it does. A missing property equals an undefined one. */
export function firstDifference(written: unknown, read: unknown, path: string): string | undefined {
  if (Object.is(written, read)) return undefined;
  if (!isObject(written) || !isObject(read) || describe(written) !== describe(read)) {
    return `${path} (${describe(written)}) would read back as ${describe(read)}.`;
  }
  for (const key of new Set([...Reflect.ownKeys({ ...written }), ...Object.keys(read)])) {
    const difference = firstDifference(written[key], read[key], `${path}.${String(key)}`);
    if (difference) return difference;
  }
  return firstDifference(hiddenContents(written), hiddenContents(read), path);
}
