// Carries a save into a running world by a three-way merge. What differs between the old and the new first tick is the
// developer's change; what differs between the old first tick and the running world is play, and stays.
import { type AnyComponent, type Entity, NO_ENTITY, type Resource, type World } from '../../core';
import { equalPlain, treeOf } from '../../core/plain-data';
import { RigidBody } from '../../physics/components';
import { terrainOf } from '../../physics/obstacles';
import { Terrain } from '../../physics/terrain';
import { TerrainChanges } from '../../physics/terrain-changes';
import { type Blueprint, entityKeysOf, type Part, type Values } from './blueprint';
import { matchParts, placeOf } from './match-parts';

export interface MergeOptions {
  readonly keep: readonly AnyComponent[];
  readonly shared: readonly Resource<object>[];
  /** Whether an entity whose place has changed starts afresh. A change of tuning may shift a place, but moves nothing. */
  readonly respawnMoved: boolean;
}

/** How many entities a merge touched, and whether it changed the world at all. */
export interface MergeReport {
  added: number;
  removed: number;
  updated: number;
  changed: boolean;
}

/** From a blueprint's handles to the running world's. */
type Handles = ReadonlyMap<Entity, Entity>;

/** A copy in which whatever is under `entityKeys` refers to the running world's entities. */
function translate(values: object, entityKeys: readonly string[], handles: Handles): Values {
  const seen = new Set<object>();
  function visit(owner: object, holdsEntities: boolean): void {
    seen.add(owner);
    for (const [key, value] of Object.entries(owner)) {
      const isEntity = holdsEntities || entityKeys.includes(key);
      if (isEntity && typeof value === 'number') Reflect.set(owner, key, handles.get(value) ?? NO_ENTITY);
      else if (typeof value === 'object' && value !== null && !seen.has(value)) {
        visit(value, isEntity && 'length' in value);
      }
    }
  }
  const copy = structuredClone(values);
  visit(copy, false);
  return copy as Values;
}

/** Compares trees, since a resource may hold cycles. */
function isSame(a: unknown, b: unknown): boolean {
  return equalPlain(treeOf('value', [a]), treeOf('value', [b]));
}

/** Writes the values that the save changed and play has not, and says whether there were any. */
function mergeValues(live: object, before: Values, after: Values): boolean {
  const changed = Object.keys(after).filter(
    (name) => !isSame(before[name], after[name]) && isSame(Reflect.get(live, name), before[name]),
  );
  for (const name of changed) Reflect.set(live, name, after[name]);
  return changed.length > 0;
}

export class Merger {
  private handles: Handles;

  /** `base` must be of the same first tick that `world` started from. */
  constructor(
    private readonly world: World,
    private base: Blueprint,
  ) {
    this.handles = new Map([...base.parts.keys()].map((handle) => [handle, handle]));
  }

  /** Merges, then calls `check`. If that throws, the world is put back as it was. */
  merge(next: Blueprint, options: MergeOptions, check: () => void = () => {}): MergeReport {
    const { world } = this;
    const snapshot = world.snapshot();
    const shared = [Terrain, ...options.shared].filter((resource) => next.world.hasResource(resource));
    const held = shared
      .filter((resource) => world.hasResource(resource))
      .map((key) => [key, world.resource(key)] as const);
    try {
      const report = { added: 0, removed: 0, updated: 0, changed: false };
      const handles = this.mergeEntities(next, options, report);
      const merged = next.resources.filter((resource) => this.mergeResource(resource, next, handles));
      report.changed =
        report.added + report.removed + report.updated + merged.length > 0 ||
        !equalPlain(terrainOf(this.base.world)?.changes.source.grid, terrainOf(next.world)?.changes.source.grid) ||
        options.shared.some((key) => !equalPlain(this.base.world.resource(key), next.world.resource(key)));
      // Sharing a terrain drops the changed tiles, but those are play, and stay.
      const { blocks } = world.resource(TerrainChanges);
      for (const resource of shared) world.share(resource, next.world.resource(resource));
      world.resource(TerrainChanges).blocks = blocks;
      if (report.changed) this.settle();
      check();
      this.base = next;
      this.handles = handles;
      return report;
    } catch (error) {
      for (const [resource, value] of held) world.share(resource, value);
      world.restore(snapshot);
      throw error;
    }
  }

  private mergeEntities(next: Blueprint, { keep, respawnMoved }: MergeOptions, report: MergeReport): Handles {
    const { world } = this;
    const matches = matchParts(this.base, next, keep);
    const handles = new Map<Entity, Entity>();
    const gone = new Set(this.handles.values());
    const fresh = new Set<Part>();
    // All handles come first, since an entity may refer to a later one.
    for (const part of next.parts.values()) {
      const old = matches.get(part);
      const kept = keep.some((component) => part.components.has(component));
      const entity = (old && this.handles.get(old.handle)) ?? NO_ENTITY;
      gone.delete(entity);
      if (!old || (respawnMoved && !kept && placeOf(old) !== placeOf(part))) fresh.add(part);
      const spawns = fresh.has(part) && !world.isAlive(entity);
      handles.set(part.handle, spawns ? world.spawn() : entity);
      if (spawns) report.added++;
      else if (fresh.has(part)) report.updated++;
    }
    for (const part of next.parts.values()) {
      const entity = handles.get(part.handle) ?? NO_ENTITY;
      const old = fresh.has(part) ? undefined : matches.get(part);
      if (world.isAlive(entity) && this.mergeEntity(entity, old, part, handles) && old) report.updated++;
    }
    const living = [...gone].filter((entity) => world.isAlive(entity));
    for (const entity of living) world.despawn(entity);
    report.removed = living.length;
    return handles;
  }

  private mergeEntity(entity: Entity, old: Part | undefined, part: Part, handles: Handles): boolean {
    const { world } = this;
    const dropped = [...(old?.components.keys() ?? [])].filter((component) => !part.components.has(component));
    for (const component of dropped) world.remove(entity, component);
    let changed = dropped.length > 0;
    for (const [component, given] of part.components) {
      const entityKeys = entityKeysOf(component);
      const values = translate(given, entityKeys, handles);
      const before = old?.components.get(component);
      if (!before) {
        world.add(entity, { component, values });
        changed = true;
      } else if (world.has(entity, component)) {
        changed =
          mergeValues(world.get(entity, component as never), translate(before, entityKeys, this.handles), values) ||
          changed;
      }
    }
    return changed;
  }

  private mergeResource(resource: Resource<object>, next: Blueprint, handles: Handles): boolean {
    const before = translate(this.base.world.resource(resource), resource.entityKeys, this.handles);
    const after = translate(next.world.resource(resource), resource.entityKeys, handles);
    return mergeValues(this.world.resource(resource), before, after);
  }

  /** Sleepers may have lost their ground, and a rewind must not bring the old level's entities back. */
  private settle(): void {
    const { world } = this;
    world.each([RigidBody], (body) => Object.assign(body, { asleep: false, restTicks: 0 }));
    world.forgetHistory();
  }
}
