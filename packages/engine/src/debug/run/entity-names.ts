// Entities have no names, so the inspector calls each after the component that says most about it.
import { Sprite } from '../../assets/sprite';
import { type AnyComponent, ChildOf, type Entity, Position, rowOf, type WorldReader } from '../../core';
import { Attractor, Ball, Body, Bumper, Platform, RigidBody } from '../../physics/components';
import { Platformer } from '../../physics/platformer-fields';
import { HitBox, Sensor } from '../../physics/sensors';

/** An entity as the list shows it. */
export interface Listing {
  readonly entity: Entity;
  readonly name: string;
  /** The names of its other components. */
  readonly rest: string;
  /** How many entities have the component that it is named after. */
  readonly peers: number;
}

/** The engine's own components, the most specific first. A game's own come before all of them. */
const BUILT_IN: readonly AnyComponent[] = [
  Platformer,
  HitBox,
  Attractor,
  Bumper,
  Platform,
  RigidBody,
  Ball,
  Body,
  Sensor,
  Sprite,
  ChildOf,
  Position,
];

/** In a world with more matches than this, the rest are not looked at. */
const MAX_SORTED = 2000;

/** The game's components, the rarest first, and then the engine's. */
export function componentsInOrder(world: WorldReader, entity: Entity): AnyComponent[] {
  return world
    .componentsOf(entity)
    .sort((a, b) => BUILT_IN.indexOf(a) - BUILT_IN.indexOf(b) || world.rows(a).length - world.rows(b).length);
}

export function listingOf(world: WorldReader, entity: Entity): Listing {
  const components = componentsInOrder(world, entity);
  const [name = 'Empty', ...rest] = components.map(({ componentName }) => componentName);
  const kinded = components.find(({ defaults }) => typeof Reflect.get(defaults, 'kind') === 'string');
  const kind = kinded ? ` ${Reflect.get(world.get(entity, kinded as never), 'kind')}` : '';
  return { entity, name: name + kind, rest: rest.join(' '), peers: world.rows(components[0] ?? Position).length };
}

/** The entities that match every word, the rarest first, so that a hero is not buried among coins. */
export function listEntities(world: WorldReader, filter: string, max: number): Listing[] {
  const words = filter.toLowerCase().split(/\s+/);
  const found: Listing[] = [];
  for (const entity of world.entities()) {
    const listing = listingOf(world, entity);
    const text = `${rowOf(entity)} ${listing.name} ${listing.rest}`.toLowerCase();
    if (words.every((word) => text.includes(word)) && found.push(listing) >= MAX_SORTED) break;
  }
  return found.sort((a, b) => a.peers - b.peers || a.name.localeCompare(b.name)).slice(0, max);
}
