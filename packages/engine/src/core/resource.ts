// Resources are a world's singletons. State lives in ordinary resources; what never changes during a run, such as
// a level, is shared between snapshots instead of copied.
import { Definitions } from './definitions';

/** A singleton of plain data: objects, arrays, typed arrays, numbers, strings and booleans. */
export interface Resource<Value extends object> {
  readonly resourceName: string;
  /** Makes the starting value; absent on a shared resource. */
  readonly create?: () => Value;
  readonly rewinds: boolean;
  /** @internal */
  readonly entityKeys: readonly string[];
  /** @internal */
  readonly identity?: (value: never) => unknown;
  /** @internal */
  readonly forWorld?: ForWorld<never, object>;
}

/** @internal Makes what a world keeps in place of a value that is shared with it. `resourceOf` is that world's. */
export type ForWorld<Given, Kept> = (
  given: Given,
  resourceOf: <State extends object>(resource: Resource<State>) => State,
) => Kept;

/** What a resource's starting value cannot say. */
export interface ResourceOptions {
  /** With `false`, a rewind leaves it alone. */
  readonly rewind?: boolean;
  /** The keys, at any depth, that hold an entity or a list of entities. */
  readonly entities?: readonly string[];
}

export const definedResources = /* @__PURE__ */ new Definitions<Resource<object>>();

/** Defines state that snapshots copy and hashes cover. */
export function defineResource<Value extends object>(
  name: string,
  create: () => Value,
  options: ResourceOptions = {},
): Resource<Value> {
  const resource = { resourceName: name, create, rewinds: options.rewind ?? true, entityKeys: options.entities ?? [] };
  definedResources.add(name, resource);
  return resource;
}

/**
 * Defines a value that is given once with `world.share` and is neither copied nor hashed, so it must not hold state.
 * A stored snapshot is refused by a world in which its plain data differs. `identity` picks the data that counts.
 */
export function defineShared<Value extends object>(
  name: string,
  options: {
    readonly identity?: (value: Value) => unknown;
    /** @internal */
    readonly forWorld?: ForWorld<Value, Value>;
  } = {},
): Resource<Value> {
  return { resourceName: name, rewinds: false, entityKeys: [], identity: options.identity, forWorld: options.forWorld };
}
