import type { WorldReader } from '../core';

/** Makes a function that gives each world one value of its own. It is in no snapshot, so it must not hold state. */
export function perWorld<Value>(create: (world: WorldReader) => Value): (world: WorldReader) => Value {
  const values = new WeakMap<WorldReader, Value>();
  return (world) => {
    if (!values.has(world)) values.set(world, create(world));
    return values.get(world) as Value;
  };
}
