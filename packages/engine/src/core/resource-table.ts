import { clonePlain, equalPlain, overwritePlain } from './plain-data';
import type { Resource } from './resource';

export type SavedResources = ReadonlyMap<Resource<object>, object>;

interface Entry {
  readonly resource: Resource<object>;
  readonly value: object;
  readonly initial: object;
  /** The last immutable copy, reused while the value still equals it. */
  saved: object;
}

/** A world's resources, each made on first use. */
export class ResourceTable {
  private readonly values = new Map<Resource<object>, object>();
  private readonly entries = new Map<Resource<object>, Entry>();

  get<Value extends object>(resource: Resource<Value>): Value {
    return (this.values.get(resource) ?? this.create(resource)) as Value;
  }

  has(resource: Resource<object>): boolean {
    return resource.create !== undefined || this.values.has(resource);
  }

  list(): Resource<object>[] {
    return [...this.entries.keys()];
  }

  share<Value extends object>(resource: Resource<Value>, value: Value): void {
    if (resource.create) throw new Error(`${resource.resourceName} holds state, so it cannot be shared.`);
    this.values.set(resource, value);
  }

  /** Those at their starting value are left out, so merely reading one, as a view may, changes no hash. */
  save(rewinding: boolean): SavedResources {
    const saved = new Map<Resource<object>, object>();
    for (const entry of this.entries.values()) {
      const { resource } = entry;
      if (resource.rewinds !== rewinding || equalPlain(entry.value, entry.initial)) continue;
      if (!equalPlain(entry.value, entry.saved)) entry.saved = clonePlain(entry.value, resource.resourceName);
      saved.set(resource, entry.saved);
    }
    return saved;
  }

  load(saved: SavedResources, rewinding: boolean): void {
    for (const resource of saved.keys()) this.get(resource);
    for (const [resource, entry] of this.entries) {
      if (resource.rewinds !== rewinding) continue;
      entry.saved = saved.get(resource) ?? entry.initial;
      if (!equalPlain(entry.value, entry.saved)) overwritePlain(entry.value, entry.saved, resource.resourceName);
    }
  }

  private create(resource: Resource<object>): object {
    const name = resource.resourceName;
    if (!resource.create) throw new Error(`This world has no ${name}. Give it one with world.share(${name}, value).`);
    if ([...this.entries.keys()].some((other) => other.resourceName === name)) {
      throw new Error(`Two different resources are named "${name}". Names must be unique within a world.`);
    }
    const value = resource.create();
    const initial = clonePlain(value, name);
    this.values.set(resource, value);
    this.entries.set(resource, { resource, value, initial, saved: initial });
    return value;
  }
}
