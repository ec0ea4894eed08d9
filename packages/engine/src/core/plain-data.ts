// Copying and comparing the plain data that resources hold. Much faster than structuredClone on small values.

type Bag = Record<string, unknown>;

export function isTypedArray(value: unknown): value is Float64Array {
  return ArrayBuffer.isView(value);
}

/** `owner` names the resource in the error for a value that is not plain data. */
export function clonePlain<Value>(value: Value, owner: string): Value {
  if (typeof value !== 'function' && (typeof value !== 'object' || value === null)) return value;
  if (Array.isArray(value)) return value.map((item) => clonePlain(item, owner)) as Value;
  if (isTypedArray(value)) return value.slice() as Value;
  if (Object.getPrototypeOf(value) !== Object.prototype) {
    throw new Error(`Resource ${owner} holds a ${value.constructor?.name}, but snapshots can only copy plain data.`);
  }
  const copy: Bag = {};
  for (const key in value) copy[key] = clonePlain(value[key], owner);
  return copy as Value;
}

export function equalPlain(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return Object.is(a, b);
  if (Array.isArray(a) || isTypedArray(a)) {
    const other = b as ArrayLike<unknown>;
    if (a.length !== other.length) return false;
    for (let i = 0; i < a.length; i++) if (!equalPlain(a[i], other[i])) return false;
    return true;
  }
  if (a.constructor !== b.constructor) return false;
  const keys = Object.keys(b);
  let count = 0;
  for (const key in a) if (key !== keys[count++] || !equalPlain((a as Bag)[key], (b as Bag)[key])) return false;
  return count === keys.length;
}

/** Makes `target` equal to `source` while keeping its identity. */
export function overwritePlain(target: object, source: object, owner: string): void {
  if (isTypedArray(target)) {
    target.set(source as Float64Array);
    return;
  }
  if (Array.isArray(target)) target.length = 0;
  else {
    // Key order is state too, since a loop can see it. Deleting only when it differs keeps the object fast.
    const keys = Object.keys(source);
    const oldKeys = Object.keys(target);
    if (oldKeys.some((key, index) => key !== keys[index])) for (const key of oldKeys) delete (target as Bag)[key];
  }
  Object.assign(target, clonePlain(source, owner));
}
