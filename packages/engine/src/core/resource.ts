// Resources are a world's singletons. State lives in ordinary resources; what never changes during a run, such as
// terrain, is shared between snapshots instead of copied.

/** A singleton of plain data: objects, arrays, typed arrays, numbers, strings and booleans. */
export interface Resource<Value extends object> {
  readonly resourceName: string;
  /** Makes the starting value; absent on a shared resource. */
  readonly create?: () => Value;
  readonly rewinds: boolean;
  /** @internal */
  readonly entityKeys: readonly string[];
}

/** What a resource's starting value cannot say. */
export interface ResourceOptions {
  /** With `false`, a rewind leaves it alone. */
  readonly rewind?: boolean;
  /** The keys, at any depth, that hold an entity or a list of entities. */
  readonly entities?: readonly string[];
}

/** Defines state that snapshots copy and hashes cover. */
export function defineResource<Value extends object>(
  name: string,
  create: () => Value,
  options: ResourceOptions = {},
): Resource<Value> {
  return { resourceName: name, create, rewinds: options.rewind ?? true, entityKeys: options.entities ?? [] };
}

/** Defines a value that is given once with `world.share` and is neither copied nor hashed, so it must not hold state. */
export function defineShared<Value extends object>(name: string): Resource<Value> {
  return { resourceName: name, rewinds: false, entityKeys: [] };
}
