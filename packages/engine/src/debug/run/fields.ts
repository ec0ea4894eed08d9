// Components and resources as flat lists of values that can be read, typed over and written back.

export type Scalar = number | string | boolean;

/** One value inside a component or a resource. */
export interface Field {
  readonly path: string;
  read(): Scalar;
  write(value: Scalar): void;
}

/** A resource may hold a whole grid, and nobody reads that as a table. */
export const MAX_FIELDS = 120;

/** The first scalars under `names`, depth first. `root` is asked each time, as a restore replaces what it holds. */
export function fieldsOf(root: () => object, names: readonly string[] = Object.keys(root())): Field[] {
  const fields: Field[] = [];
  // An object that is held twice, or holds itself, is listed where it is first met.
  const seen = new Set<object>([root()]);
  function visit(owner: () => object, key: string, path: string): void {
    const value: unknown = Reflect.get(owner(), key);
    if (typeof value === 'object' && value !== null) {
      if (seen.has(value)) return;
      seen.add(value);
      for (const inner in value) {
        if (fields.length >= MAX_FIELDS) return;
        visit(() => Reflect.get(owner(), key) ?? {}, inner, `${path}.${inner}`);
      }
    } else if (value !== undefined && value !== null && fields.length < MAX_FIELDS) {
      fields.push({
        path,
        read: () => Reflect.get(owner(), key),
        write: (next) => void Reflect.set(owner(), key, next),
      });
    }
  }
  for (const name of names) visit(root, name, name);
  return fields;
}

export function formatValue(value: Scalar): string {
  return typeof value === 'number' && !Number.isInteger(value) ? String(Number(value.toFixed(3))) : String(value);
}

/** What typing `text` over `current` means, or undefined if the field cannot hold it. */
export function parseValue(text: string, current: Scalar): Scalar | undefined {
  if (typeof current !== 'number') return text;
  const value = text.trim() === '' ? Number.NaN : Number(text.replace(',', '.'));
  return Number.isFinite(value) ? value : undefined;
}
