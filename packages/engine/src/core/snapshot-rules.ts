// What a world's rules are made of, as text, so that a snapshot from other rules can be refused by name.
// Systems are known by their plugin and their place: a function's name and code change whenever it is minified.
import { type AnyComponent, definedComponents } from './component';
import { printValue } from './field';
import { hashOf } from './hasher';
import { isTypedArray, treeOf } from './plain-data';
import { definedResources, type Resource } from './resource';
import type { Keyframe, Rules, RunState } from './snapshot';
import { SnapshotError } from './snapshot-error';

/** Pairs of a label and a description. */
type Parts = [string, string][];

export interface StoredRules {
  readonly setUp: Parts;
  readonly components: [string, Parts][];
  readonly resources: [string, Parts][];
}

/** The definitions that a snapshot's names stand for in one world. */
export interface Bindings {
  readonly components: ReadonlyMap<string, AnyComponent>;
  readonly resources: ReadonlyMap<string, Resource<object>>;
}

/** How many differences a message names. */
const MAX_NAMED = 6;

/** A hash of the plain data in a value, whatever the order of its keys. Functions and class instances count for nothing. */
function digestOf(value: unknown, known = new Map<object, string>()): unknown {
  if (typeof value !== 'object' || value === null) return typeof value === 'function' ? '' : value;
  if (!known.has(value)) {
    known.set(value, 'cycle');
    known.set(value, hashOf(isTypedArray(value) ? value : contentsOf(value).map((item) => digestOf(item, known))));
  }
  return known.get(value);
}

function contentsOf(value: object): unknown[] {
  if (Array.isArray(value) || value instanceof Map || value instanceof Set) return [...value];
  if (Object.getPrototypeOf(value) !== Object.prototype) return [];
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return entries.sort(([a], [b]) => (a < b ? -1 : 1)).flat();
}

function describeSetUp({ name, plugins, systems, rewind, shared }: Rules): Parts {
  const parts = new Map<string, string>();
  if (name !== undefined) parts.set('the name of the rules', printValue(name));
  for (const plugin of plugins) parts.set(`the plugin ${plugin}`, '');
  for (const { phase, owner } of systems) {
    const label = `the list of systems in the phase ${phase}`;
    parts.set(label, parts.has(label) ? `${parts.get(label)} ${owner}` : owner);
  }
  if (rewind) parts.set('the rewind', `${rewind.ticks} ticks in steps of ${rewind.every}`);
  for (const [{ resourceName, identity }, value] of shared) {
    parts.set(`the shared resource ${resourceName}`, `#${digestOf(identity ? identity(value as never) : value)}`);
  }
  return [...parts];
}

function describeComponent({ componentName, fields }: AnyComponent): Parts {
  return [...fields.values()].map(({ name, index, type, initial }) => [
    `${componentName}.${name}`,
    `field ${index + 1} (${type}, default ${printValue(initial)})`,
  ]);
}

function describeResource({ resourceName: name, create, rewinds, entityKeys }: Resource<object>): Parts {
  const start = treeOf(name, create?.() ?? {});
  const keys = Array.isArray(start) || isTypedArray(start) ? [] : Object.keys(start);
  return [
    ...keys.map((key): [string, string] => [`${name}.${key}`, entityKeys.includes(key) ? 'an entity' : 'a value']),
    [`the resource ${name}`, rewinds ? 'rewound' : 'not rewound'],
    [`the starting value of ${name}`, `#${hashOf(start)}`],
  ];
}

export function describeRules(rules: Rules): StoredRules {
  return {
    setUp: describeSetUp(rules),
    components: rules.components.map((component) => [component.componentName, describeComponent(component)]),
    resources: rules.resources.map((resource) => [resource.resourceName, describeResource(resource)]),
  };
}

function compare(storedParts: Parts, ownParts: Parts): string[] {
  const [stored, own] = [new Map(storedParts), new Map(ownParts)];
  return [...new Set([...stored.keys(), ...own.keys()])].flatMap((label) => {
    const [there, here] = [stored.get(label), own.get(label)];
    if (there === here) return [];
    if (here === undefined) return `${label} is only in the snapshot`;
    if (there === undefined) return `${label} is only in this world`;
    return here.startsWith('#') ? `${label} differs` : `${label} is ${there} in the snapshot and ${here} in this world`;
  });
}

/** What a world's set-up has put in it. The snapshot's world ran its set-up too, and so must have met all of it. */
function setUpNames({ present, kept }: RunState): { components: string[]; resources: string[] } {
  const changed = (saved: Keyframe['resources']): string[] =>
    [...saved].filter(([, { initial }]) => !initial).map(([{ resourceName }]) => resourceName);
  return {
    components: [...present.table.blocks.keys()].map(({ componentName }) => componentName),
    resources: [...changed(present.resources), ...changed(kept)],
  };
}

/**
 * Finds the definitions that the stored rules name, or throws with all that differs. `used` are the components that
 * entities have in the snapshot; `start` is the world's state if it has not been stepped.
 */
export function bindRules(stored: StoredRules, used: ReadonlySet<string>, own: Rules, start?: RunState): Bindings {
  const differences = compare(stored.setUp, describeSetUp(own));

  function bind<Definition>(
    kind: string,
    entries: [string, Parts][],
    candidatesOf: (name: string) => Definition[],
    describe: (definition: Definition) => Parts,
    required: readonly string[] = [],
  ): Map<string, Definition> {
    const bound = new Map<string, Definition>();
    for (const [name, parts] of entries) {
      const candidates = candidatesOf(name);
      const match = candidates.find((candidate) => compare(parts, describe(candidate)).length === 0);
      if (match) bound.set(name, match);
      else if (candidates.length > 0) differences.push(...compare(parts, describe(candidates[0])));
      else differences.push(`the ${kind} ${name} is only in the snapshot`);
    }
    const names = new Set(entries.map(([name]) => name));
    for (const name of required) if (!names.has(name)) differences.push(`the ${kind} ${name} is only in this world`);
    return bound;
  }

  const components = new Map(own.components.map((component) => [component.componentName, [component]]));
  const resources = new Map(own.resources.map((resource) => [resource.resourceName, [resource]]));
  const required = start && setUpNames(start);
  const bindings = {
    components: bind(
      'component',
      // One that no entity has and this world has not met may be a view's, which a headless program leaves out.
      stored.components.filter(([name]) => used.has(name) || components.has(name)),
      (name) => components.get(name) ?? definedComponents.named(name),
      describeComponent,
      required?.components,
    ),
    resources: bind(
      'resource',
      stored.resources,
      (name) => resources.get(name) ?? definedResources.named(name),
      describeResource,
      required?.resources,
    ),
  };
  if (differences.length === 0) return bindings;
  const more = differences.length > MAX_NAMED ? `; and ${differences.length - MAX_NAMED} more` : '';
  const message = `The snapshot is from other rules: ${differences.slice(0, MAX_NAMED).join('; ')}${more}.`;
  throw new SnapshotError('rules', message, differences);
}
