// A blueprint is what a world holds at its first tick, as plain data. Comparing two says what a save has changed.
import type { AnyComponent, Entity, Resource, World } from '../../core';
import { EntityTable } from '../../core/entity-table';

/** A blueprint's handles start here, far above any ordinary number, so that references to entities can be found. */
export const HANDLE_MARK = 2 ** 50;

export type Values = Readonly<Record<string, unknown>>;

/** One entity of a blueprint. */
export interface Part {
  readonly handle: Entity;
  readonly components: ReadonlyMap<AnyComponent, Values>;
}

export interface Blueprint {
  readonly world: World;
  readonly parts: ReadonlyMap<Entity, Part>;
  readonly resources: readonly Resource<object>[];
}

export function isHandle(value: unknown): value is Entity {
  return typeof value === 'number' && value > HANDLE_MARK && value < 2 * HANDLE_MARK;
}

function partOf(world: World, handle: Entity): Part {
  const components = world.componentsOf(handle).map((component): [AnyComponent, Values] => {
    const cursor = world.get(handle, component as never) as Values;
    return [component, Object.fromEntries(Object.keys(component.defaults).map((name) => [name, cursor[name]]))];
  });
  return { handle, components: new Map(components.sort(([a], [b]) => (a.componentName < b.componentName ? -1 : 1))) };
}

export function blueprintOf(create: () => World): Blueprint {
  EntityTable.handleMark = HANDLE_MARK;
  try {
    const world = create();
    const parts = new Map(world.entities().map((handle) => [handle, partOf(world, handle)]));
    return { world, parts, resources: world.stateResources() };
  } finally {
    EntityTable.handleMark = 0;
  }
}
