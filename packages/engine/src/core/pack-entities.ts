// Carries entities from one world to another as JSON data, which can be part of a run's set-up and so of its replay.

import { type AnyComponent, type Component, type ComponentValues, checkValues, definedComponents } from './component';
import { type Entity, NO_ENTITY } from './entity';
import { type FieldValue, printValue } from './field';
import { ChildOf } from './hierarchy';
import { isRecord } from './is-record';
import type { World } from './world';
import type { WorldReader } from './world-reader';

type Values = Record<string, FieldValue>;

/** Entities outside any world. It is JSON data. */
export interface PackedEntities {
  /** Each one's values, by component name. A field that holds an entity has its place in this list from 1, or 0. */
  readonly entities: readonly Readonly<Record<string, Readonly<Values>>>[];
  /** The places of the entities that were asked for. The others came with them. */
  readonly roots: readonly number[];
}

/** Numbers that JSON loses are written as text. */
const SPELT = ['NaN', 'Infinity', '-Infinity', '-0'];

function spell(value: number): number | string {
  if (Object.is(value, -0)) return '-0';
  return Number.isFinite(value) ? value : String(value);
}

function valuesOf(world: WorldReader, entity: Entity, component: AnyComponent): Readonly<Values> {
  return world.get(entity, component as Component<Values>);
}

function endsOf(world: WorldReader, entity: Entity): Entity[] {
  return world
    .componentsOf(entity)
    .flatMap((component) => component.ends.map((name) => valuesOf(world, entity, component)[name] as Entity));
}

/** Each entity's children, and whatever names it as its owner or as one of its ends. */
function dependantsIn(world: WorldReader): Map<Entity, Entity[]> {
  const dependants = new Map<Entity, Entity[]>();
  for (const entity of world.entities()) {
    const owners = world
      .componentsOf(entity)
      .flatMap((component) => (component.owner ? (valuesOf(world, entity, component)[component.owner] as Entity) : []));
    for (const owner of [...owners, ...endsOf(world, entity)]) {
      const list = dependants.get(owner) ?? [];
      dependants.set(owner, list);
      list.push(entity);
    }
  }
  return dependants;
}

/** The entities, and all that comes along with them. */
function withDependants(world: WorldReader, entities: readonly Entity[]): Set<Entity> {
  const dependants = dependantsIn(world);
  const all = new Set(entities);
  for (const entity of all) {
    for (const dependant of dependants.get(entity) ?? []) {
      if (endsOf(world, dependant).every((end) => all.has(end))) all.add(dependant);
    }
  }
  // A joint that lost an end on the way would hold on to a point of the next world.
  for (const entity of entities) {
    const left = endsOf(world, entity).find((end) => world.isAlive(end) && !all.has(end));
    if (left !== undefined)
      throw new Error(`Cannot pack entity ${entity} without entity ${left}, which it is tied to.`);
  }
  return all;
}

/**
 * Copies entities for `unpackEntities`, with their descendants, timers, tweens and hit boxes and the joints between
 * them. References among them are kept, and one to anything else becomes `NO_ENTITY`. The world is not changed. Throws
 * if an entity is not alive, or is a joint to one that is left behind.
 */
export function packEntities(world: WorldReader, entities: readonly Entity[]): PackedEntities {
  const dead = entities.findIndex((entity) => !world.isAlive(entity));
  if (dead >= 0) throw new Error(`Cannot pack entity ${entities[dead]}: it is not alive.`);
  const all = withDependants(world, entities);
  const places = new Map([...all].map((entity, index) => [entity, index + 1]));
  const placeOf = (entity: Entity): number => places.get(entity) ?? 0;

  const packValues = (entity: Entity, component: AnyComponent): Values =>
    Object.fromEntries(
      [...component.fields.values()]
        .filter(({ name }) => !component.transient.includes(name))
        .map(({ name, type }) => {
          const value = valuesOf(world, entity, component)[name];
          if (typeof value !== 'number') return [name, value];
          if (type === 'entity') return [name, placeOf(value)];
          return [name, spell(component.times.includes(name) ? value - world.time : value)];
        }),
    );
  const pack = (entity: Entity): Record<string, Values> =>
    Object.fromEntries(
      world
        .componentsOf(entity)
        .filter((component) => component !== ChildOf || all.has(world.parentOf(entity)))
        .map((component) => [component.componentName, packValues(entity, component)]),
    );
  return { entities: [...all].map(pack), roots: entities.map(placeOf) };
}

/** The one that the world uses, or else the latest that has these fields: two games in a program may share a name. */
function componentNamed(own: readonly AnyComponent[], name: string, values: Readonly<Values>): AnyComponent {
  const defined = definedComponents.named(name);
  const component =
    own.find(({ componentName }) => componentName === name) ??
    defined.find(({ fields }) => Object.keys(values).every((field) => fields.has(field))) ??
    defined[0];
  if (!component) throw new Error(`No component is named ${printValue(name)}.`);
  return component;
}

/** One component's values for a world. `entityAt` gives the entity at a place in the pack. */
function unpackValues(
  world: World,
  component: AnyComponent,
  packed: Readonly<Values>,
  entityAt: (place: unknown) => Entity,
): ComponentValues {
  const entries = Object.entries(packed).map(([name, given]) => {
    const type = component.fields.get(name)?.type;
    if (type === 'entity') return [name, given === 0 ? NO_ENTITY : entityAt(given)];
    const value = type === 'number' && SPELT.includes(given as string) ? Number(given) : given;
    return [name, typeof value === 'number' && component.times.includes(name) ? value + world.time : value];
  });
  return { component, values: Object.fromEntries(entries) };
}

function expectNoCycle({ entities }: PackedEntities): void {
  const rooted = new Set<unknown>([0, undefined]);
  for (let place = 1; place <= entities.length; place++) {
    const line = new Set<unknown>();
    for (let at = place; !rooted.has(at); at = entities[at - 1][ChildOf.componentName]?.parent as number) {
      if (line.has(at)) throw new Error(`Packed entity ${at} is its own ancestor.`);
      line.add(at);
    }
    for (const at of line) rooted.add(at);
  }
}

/**
 * Spawns what `packEntities` packed, and returns the entities that were asked for then, in the same order. A field that
 * the data lacks takes its default. Data that does not fit the components throws, and nothing is spawned.
 */
export function unpackEntities(world: World, packed: PackedEntities): Entity[] {
  if (![packed?.entities, packed?.roots].every(Array.isArray)) {
    throw new TypeError(`unpackEntities takes what packEntities returns, not ${printValue(packed)}.`);
  }
  const { entities, roots } = packed;
  const checkPlace = (place: unknown): number => {
    if (typeof place === 'number' && Number.isInteger(place) && place >= 1 && place <= entities.length) return place;
    throw new RangeError(`There is no packed entity ${printValue(place)}: there are ${entities.length}.`);
  };
  const own = world.rules().components;
  const parts = entities.map((entity, index) => {
    try {
      if (!isRecord(entity) || !Object.values(entity).every(isRecord))
        throw new Error('It is not a set of components.');
      return Object.entries(entity).map(([name, values]) => {
        const component = componentNamed(own, name, values);
        checkValues(unpackValues(world, component, values, checkPlace));
        return { component, values };
      });
    } catch (cause) {
      throw new Error(`Packed entity ${index + 1}: ${(cause as Error).message}`, { cause });
    }
  });
  roots.forEach(checkPlace);
  expectNoCycle(packed);

  const made = entities.map(() => world.spawn());
  const entityAt = (place: unknown): Entity => made[(place as number) - 1];
  for (const [index, entity] of made.entries()) {
    world.add(entity, ...parts[index].map(({ component, values }) => unpackValues(world, component, values, entityAt)));
  }
  return roots.map(entityAt);
}
