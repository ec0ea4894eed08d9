// Saved state, and its hash. Everything here is immutable, so snapshots and rewind history share their parts.

import type { SavedTable } from './entity-table';
import { Hasher } from './hasher';
import type { History } from './history';
import type { SavedInput } from './input-state';
import type { SavedResources } from './resource-table';

/** The part of a world that a rewind takes back. */
export interface Keyframe {
  readonly time: number;
  readonly holdTicks: number;
  readonly random: number;
  readonly table: SavedTable;
  readonly resources: SavedResources;
}

export interface RunState {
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

export function hashSnapshot({ tick, state }: Snapshot): string {
  const { input, present, kept, history } = state;
  const hasher = new Hasher();
  hasher.add([tick, input, history.length, present.time, present.holdTicks, present.random, present.table.roster]);
  for (const [component, block] of present.table.blocks) hasher.add([component.componentName, block]);
  const resources = [...present.resources, ...kept].sort(([a], [b]) => (a.resourceName < b.resourceName ? -1 : 1));
  for (const [{ resourceName }, { tree, initial }] of resources) if (!initial) hasher.add([resourceName, tree]);
  return hasher.digest();
}
