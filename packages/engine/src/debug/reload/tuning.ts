// A saved tuning module is evaluated anew, and its values are written into the objects that the game already holds.

/** Paths such as `HERO.speed`. */
export interface TuningReport {
  readonly changed: string[];
  /** Changed exports that are not objects. Their importers cannot be given the new value. */
  readonly stuck: string[];
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function differ(a: unknown, b: unknown): boolean {
  return typeof a === 'function' ? String(a) !== String(b) : !Object.is(a, b);
}

function assign(live: object, next: object, path: string, report: TuningReport): void {
  for (const key of new Set([...Object.keys(live), ...Object.keys(next)])) {
    const [old, value]: unknown[] = [Reflect.get(live, key), Reflect.get(next, key)];
    if (isObject(old) && isObject(value) && Array.isArray(old) === Array.isArray(value)) {
      assign(old, value, `${path}${key}.`, report);
    } else if (differ(old, value)) {
      // The top level is a module's namespace, which refuses writes, as a frozen object does.
      const done = path !== '' && (key in next ? Reflect.set(live, key, value) : Reflect.deleteProperty(live, key));
      (done ? report.changed : report.stuck).push(path + key);
    }
  }
  if (Array.isArray(live) && Array.isArray(next)) Reflect.set(live, 'length', next.length);
}

/** Makes the exports of `live` equal to those of `next`, keeping every object's identity. */
export function assignTuning(live: object, next: object): TuningReport {
  const report: TuningReport = { changed: [], stuck: [] };
  assign(live, next, '', report);
  return report;
}
