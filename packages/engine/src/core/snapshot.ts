// Saved state, and its hash. Everything here is immutable, so snapshots and rewind history share their parts.

import type { SavedTable } from './entity-table';
import type { SavedInput } from './input-state';
import { isTypedArray } from './plain-data';
import { scramble } from './random';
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
  readonly history: readonly Keyframe[];
}

/** A whole run at one tick. It can be restored any number of times, into any world set up the same way. */
export interface Snapshot {
  readonly tick: number;
  /** @internal */
  readonly state: RunState;
}

class Hasher {
  private low = 0x243f6a88;
  private high = 0x13198a2e;
  private readonly bytes = new DataView(new ArrayBuffer(8));

  add(value: unknown): void {
    if (typeof value === 'number') this.addNumber(value);
    else if (typeof value !== 'object' || value === null) this.addText(String(value));
    else if (Array.isArray(value) || isTypedArray(value)) {
      this.addWord(value.length);
      for (let i = 0; i < value.length; i++) this.add(value[i]);
    } else this.add(Object.entries(value));
  }

  digest(): string {
    return [this.high, this.low].map((word) => word.toString(16).padStart(8, '0')).join('');
  }

  private addNumber(value: number): void {
    // NaN has many bit patterns, and engines differ in which they make.
    if (Number.isNaN(value)) {
      this.addText('NaN');
      return;
    }
    this.bytes.setFloat64(0, value + 0);
    this.addWord(this.bytes.getUint32(0));
    this.addWord(this.bytes.getUint32(4));
  }

  private addText(text: string): void {
    this.addWord(text.length);
    for (let i = 0; i < text.length; i++) this.addWord(text.charCodeAt(i));
  }

  private addWord(word: number): void {
    this.low = scramble((this.low ^ word) + 0x9e3779b9);
    this.high = scramble(this.high + this.low);
  }
}

export function hashSnapshot({ tick, state }: Snapshot): string {
  const { input, present, kept, history } = state;
  const hasher = new Hasher();
  hasher.add([tick, input, history.length, present.time, present.holdTicks, present.random, present.table.roster]);
  for (const [component, block] of present.table.blocks) hasher.add([component.componentName, block]);
  const resources = [...present.resources, ...kept].sort(([a], [b]) => (a.resourceName < b.resourceName ? -1 : 1));
  for (const [resource, value] of resources) hasher.add([resource.resourceName, value]);
  return hasher.digest();
}
