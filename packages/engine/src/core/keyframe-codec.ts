// A keyframe as JSON data: whatever differs from the keyframe before it.
import { type Changes, decodeChanges, EMPTY_BLOCK, encodeChanges } from './block-codec';
import { ROW_LIMIT } from './entity';
import { byName, type Roster, type SavedTable } from './entity-table';
import { equalPlain, isTypedArray, Link } from './plain-data';
import type { SavedResources } from './resource-table';
import type { Keyframe } from './snapshot';
import { damaged } from './snapshot-error';
import type { Bindings } from './snapshot-rules';
import { decodeTree, encodeTree } from './tree-codec';

export type StoredResource = [name: string, initial: boolean, tree: unknown];

/** The rows are null if they are as before, and empty if no entity has the component any more. */
type StoredBlock = [name: string, rows: readonly number[] | null, changes: Changes];

export interface StoredKeyframe {
  readonly time: number;
  readonly holdTicks: number;
  readonly random: number;
  /** For each row from 1, how often it has been reused. */
  readonly roster?: { readonly reuses: readonly number[]; readonly free: readonly number[] };
  readonly blocks: readonly StoredBlock[];
  readonly resources: readonly StoredResource[];
}

/** What the first keyframe is compared with. */
export const BLANK: Pick<Keyframe, 'table' | 'resources'> = {
  table: { roster: { handles: new Float64Array(1), free: [] }, blocks: new Map() },
  resources: new Map(),
};

export function encodeResources(saved: SavedResources, before: SavedResources): StoredResource[] {
  const changed = [...saved].filter(([resource, value]) => !equalPlain(value, before.get(resource)));
  return changed.map(([{ resourceName }, { initial, tree }]) => [resourceName, initial, encodeTree(tree)]);
}

function encodeBlocks({ blocks }: SavedTable, before: SavedTable): StoredBlock[] {
  const stored: StoredBlock[] = [];
  for (const component of new Set([...blocks.keys(), ...before.blocks.keys()])) {
    const [block, old] = [blocks.get(component) ?? EMPTY_BLOCK, before.blocks.get(component) ?? EMPTY_BLOCK];
    if (block === old) continue;
    const rows = equalPlain(block.rows, old.rows) ? null : block.rows;
    const changes = encodeChanges(component, block, old);
    if (rows || changes.length > 0) stored.push([component.componentName, rows, changes]);
  }
  return stored;
}

export function encodeKeyframe(keyframe: Keyframe, before: typeof BLANK): StoredKeyframe {
  const { time, holdTicks, random, table } = keyframe;
  const { handles, free } = table.roster;
  const roster = equalPlain(table.roster, before.table.roster)
    ? undefined
    : { reuses: Array.from(handles.subarray(1), (handle) => Math.floor(handle / ROW_LIMIT)), free };
  const resources = encodeResources(keyframe.resources, before.resources);
  return { time, holdTicks, random, roster, blocks: encodeBlocks(table, before.table), resources };
}

function decodeRoster({ reuses, free }: NonNullable<StoredKeyframe['roster']>): Roster {
  const handles = Float64Array.from([0, ...reuses], (count, row) => count * ROW_LIMIT + row);
  const distinct = new Set(free).size === free.length;
  if (handles.length > ROW_LIMIT || !distinct || free.some((row) => row < 1 || row >= handles.length)) {
    throw damaged('its list of entities is wrong');
  }
  return { handles, free };
}

function decodeTable(stored: StoredKeyframe, before: SavedTable, { components }: Bindings): SavedTable {
  const roster = stored.roster ? decodeRoster(stored.roster) : before.roster;
  const blocks = new Map(before.blocks);
  for (const [name, rows, changes] of stored.blocks) {
    const component = components.get(name);
    if (!component) throw damaged(`it does not describe the component ${name}`);
    const old = blocks.get(component) ?? EMPTY_BLOCK;
    if ((rows ?? old.rows).length === 0) blocks.delete(component);
    else blocks.set(component, decodeChanges(component, rows ?? old.rows, changes, old));
  }
  const free = new Set(roster.free);
  for (const [component, { rows }] of blocks) {
    if (roster === before.roster && rows === before.blocks.get(component)?.rows) continue;
    if (rows.some((row, at) => row <= (rows[at - 1] ?? 0) || row >= roster.handles.length || free.has(row))) {
      throw damaged(`${component.componentName} belongs to an entity that does not exist`);
    }
  }
  return { roster, blocks: new Map([...blocks].sort(([a], [b]) => byName(a, b))) };
}

function leadsToObject({ path }: Link, trees: object): boolean {
  let at: unknown = trees;
  for (const key of path) {
    at = Object.hasOwn(at as object, key) && Reflect.get(at as object, key);
    if (typeof at !== 'object' || at === null || at instanceof Link) return false;
  }
  return path.length > 0;
}

/** Whether a tree can be written into a value, which keeps its identity. */
function fits(tree: unknown, value: object): tree is object {
  if (!tree || Object.getPrototypeOf(tree) !== Object.getPrototypeOf(value)) return false;
  return !isTypedArray(value) || value.length === (tree as Float64Array).length;
}

/** Decodes resources, and checks that their links lead somewhere. */
export class ResourceDecoder {
  private readonly links = new Map<object, Link[]>();

  constructor(private readonly bindings: Bindings) {}

  /** Links may also lead into `others`. */
  decode(
    stored: readonly StoredResource[],
    rewinds: boolean,
    before: SavedResources,
    others = BLANK.resources,
  ): SavedResources {
    if (stored.length === 0) return before;
    const saved = new Map(before);
    for (const [name, initial, data] of stored) {
      const resource = this.bindings.resources.get(name);
      const links: Link[] = [];
      const tree = decodeTree(data, links);
      if (resource?.rewinds !== rewinds || !fits(tree, before.get(resource)?.tree ?? resource.create?.() ?? {})) {
        throw damaged(`the resource ${name} is wrong`);
      }
      saved.set(resource, { tree, initial });
      this.links.set(tree, links);
    }
    const trees = Object.fromEntries([...others, ...saved].map(([{ resourceName }, { tree }]) => [resourceName, tree]));
    for (const [{ resourceName }, { tree }] of saved) {
      const sound = this.links.get(tree)?.every((link) => leadsToObject(link, trees));
      if (!sound) throw damaged(`the resource ${resourceName} points to nothing`);
    }
    return saved;
  }
}

export function decodeKeyframes(stored: readonly StoredKeyframe[], bindings: Bindings): Keyframe[] {
  const decoder = new ResourceDecoder(bindings);
  const keyframes: Keyframe[] = [];
  for (const one of stored) {
    const before = keyframes.at(-1) ?? BLANK;
    const { time, holdTicks, random } = one;
    const resources = decoder.decode(one.resources, true, before.resources);
    keyframes.push({ time, holdTicks, random, table: decodeTable(one, before.table, bindings), resources });
  }
  return keyframes;
}
