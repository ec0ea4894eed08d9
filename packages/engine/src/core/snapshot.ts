// Saved state, and its hash. Everything here is immutable, so snapshots and rewind history share their parts.

import type { AnyComponent } from './component';
import type { SavedTable } from './entity-table';
import { printValue } from './field';
import { Hasher } from './hasher';
import { History } from './history';
import type { SavedInput } from './input-state';
import type { Resource } from './resource';
import type { SavedResources } from './resource-table';

/** The part of a world that a rewind takes back. */
export interface Keyframe {
  readonly time: number;
  readonly holdTicks: number;
  readonly random: number;
  readonly table: SavedTable;
  readonly resources: SavedResources;
}

/** All that a world was set up with. Its components and resources are those that it has met so far. */
export interface Rules {
  readonly name: string | undefined;
  readonly plugins: readonly string[];
  readonly systems: readonly { readonly phase: string; readonly owner: string }[];
  readonly rewind: { readonly ticks: number; readonly every: number } | undefined;
  readonly shared: readonly (readonly [Resource<object>, object])[];
  readonly components: readonly AnyComponent[];
  readonly resources: readonly Resource<object>[];
}

export interface RunState {
  /** Asked only when the snapshot is stored. */
  readonly rules: () => Rules;
  readonly input: SavedInput;
  readonly rewinding: boolean;
  readonly present: Keyframe;
  /** Resources that are not rewound. */
  readonly kept: SavedResources;
  readonly history: History<Keyframe>;
}

/** A whole run at one tick. It can be restored any number of times, into any world set up the same way. */
export interface Snapshot {
  readonly tick: number;
  /** @internal */
  readonly state: RunState;
}

/** `call` names the caller in the error. */
export function expectSnapshot(snapshot: Snapshot, call: string): void {
  if (snapshot?.state?.history instanceof History) return;
  const given = typeof snapshot === 'string' ? 'text' : printValue(snapshot);
  const advice = 'Use one from world.snapshot(), or from decodeSnapshot for one that was stored.';
  throw new TypeError(`${call} was given ${given}, which is not a snapshot. ${advice}`);
}

export function hashSnapshot({ tick, state }: Snapshot): string {
  const { input, present, kept, history } = state;
  const hasher = new Hasher();
  hasher.add([tick, input, history.length, present.time, present.holdTicks, present.random, present.table.roster]);
  for (const [component, block] of present.table.blocks) hasher.add([component.componentName, block]);
  const resources = [...present.resources, ...kept].sort(([a], [b]) => (a.resourceName < b.resourceName ? -1 : 1));
  for (const [{ resourceName }, { tree, initial }] of resources) if (!initial) hasher.add([resourceName, tree]);
  return hasher.digest();
}
