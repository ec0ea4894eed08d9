// A world's resources, each made on first use, and immutable copies of them for snapshots.
import { hashOf } from './hasher';
import { equalPlain, TreeLoader, type TreeSaver, treeOf } from './plain-data';
import type { Resource } from './resource';

export interface SavedResource {
  readonly tree: object;
  /** True at the starting value. Hashes leave it out then, so merely reading a resource, as a view may, changes none. */
  readonly initial: boolean;
}

export type SavedResources = ReadonlyMap<Resource<object>, SavedResource>;

interface Entry {
  readonly resource: Resource<object>;
  readonly value: object;
  readonly start: SavedResource;
  /** The last copy, reused while the value still equals it. */
  saved: SavedResource;
}

export class ResourceTable {
  /** Of both kinds, state and shared. */
  readonly values = new Map<Resource<object>, object>();
  /** Those that hold state, in name order. */
  private readonly entries: Entry[] = [];

  get<Value extends object>(resource: Resource<Value>): Value {
    const value = this.values.get(resource);
    if (value) return value as Value;
    this.prepare([resource]);
    return this.values.get(resource) as Value;
  }

  has(resource: Resource<object>): boolean {
    return resource.create !== undefined || this.values.has(resource);
  }

  list(): Resource<object>[] {
    return this.entries.map(({ resource }) => resource);
  }

  share<Value extends object>(resource: Resource<Value>, value: Value): void {
    if (resource.create) throw new Error(`${resource.resourceName} holds state, so it cannot be shared.`);
    this.values.set(resource, resource.forWorld?.(value as never, (state) => this.get(state)) ?? value);
  }

  /** Makes those that the world lacks: all of them or, if it throws, none. */
  prepare(resources: Iterable<Resource<object>>): void {
    const missing = [...resources].filter((resource) => !this.values.has(resource));
    for (const entry of missing.map((resource) => this.createEntry(resource))) {
      this.values.set(entry.resource, entry.value);
      this.entries.push(entry);
      this.entries.sort((a, b) => (a.resource.resourceName < b.resource.resourceName ? -1 : 1));
    }
  }

  /** Copies those that are rewound, or the others. Copies made with one saver may share objects. */
  save(rewinds: boolean, saver: TreeSaver): SavedResources {
    const entries = this.entries.filter(({ resource }) => resource.rewinds === rewinds);
    for (const { resource, value } of entries) saver.addRoot(resource.resourceName, value);
    const saved = new Map<Resource<object>, SavedResource>();
    for (const entry of entries) {
      const tree = saver.saveRoot(entry.value);
      if (!equalPlain(tree, entry.saved.tree)) {
        const start = entry.start.tree;
        const initial = equalPlain(tree, start) || (saver.linkCount > 0 && hashOf(tree) === hashOf(start));
        entry.saved = { tree, initial };
      }
      saved.set(entry.resource, entry.saved);
    }
    return saved;
  }

  /** One that is not in its copies goes back to its starting value. Without `kept`, those not rewound are left alone. */
  load(rewound: SavedResources, kept?: SavedResources): void {
    for (const resource of rewound.keys()) this.get(resource);
    const loader = new TreeLoader(this.entries.map(({ value }) => value));
    for (const entry of this.entries) {
      const saved = entry.resource.rewinds ? rewound : kept;
      if (!saved) continue;
      entry.saved = saved.get(entry.resource) ?? entry.start;
      loader.load(entry.value, entry.saved.tree);
    }
    loader.resolveLinks((name) => (this.entryNamed(name) as Entry).value);
  }

  private entryNamed(name: string): Entry | undefined {
    return this.entries.find(({ resource }) => resource.resourceName === name);
  }

  private createEntry(resource: Resource<object>): Entry {
    const name = resource.resourceName;
    if (!resource.create) throw new Error(`This world has no ${name}. Give it one with world.share(${name}, value).`);
    if (this.entryNamed(name)) {
      throw new Error(`Two different resources are named "${name}". Names must be unique within a world.`);
    }
    const value = resource.create();
    const start = { tree: treeOf(name, value), initial: true };
    return { resource, value, start, saved: start };
  }
}
