// A blueprint is what a world holds at its first tick, as plain data. Comparing two says what a save has changed.
import type { AnyComponent, Entity, Resource, World } from '../../core';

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

function partOf(world: World, handle: Entity): Part {
  const valuesOf = (component: AnyComponent): Values => ({ ...world.get<Values>(handle, component as never) });
  return { handle, components: new Map(world.componentsOf(handle).map((one) => [one, valuesOf(one)])) };
}

/** The names of a component's fields that hold an entity. */
export function entityKeysOf({ fields }: AnyComponent): string[] {
  return [...fields.values()].filter(({ type }) => type === 'entity').map(({ name }) => name);
}

export function blueprintOf(create: () => World): Blueprint {
  const world = create();
  const parts = new Map(world.entities().map((handle) => [handle, partOf(world, handle)]));
  return { world, parts, resources: world.stateResources() };
}
