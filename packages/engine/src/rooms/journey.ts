// A game of several rooms, as data: where the party is, and how each room was left. It is both a room's set-up and a save.
import {
  type ComponentValues,
  createWorld,
  decodeSnapshot,
  defineShared,
  type Entity,
  encodeSnapshot,
  type PackedEntities,
  Position,
  packEntities,
  SnapshotError,
  unpackEntities,
  type World,
  type WorldReader,
} from '../core';
import { cutTweensShort } from '../time/tweens';
import { Destination, Entrance, hasLeftRoom, Traveller } from './doors';

/** The whole state of a game of rooms. It is JSON data, and never changes. */
export interface Journey {
  /** The room that the party is in, and the entrance that it came by. */
  readonly room: string;
  readonly entrance: string;
  readonly party: PackedEntities;
  /** A stored snapshot of each room that has been played, by name. */
  readonly visited: Readonly<Record<string, string>>;
}

/** A room's entities as `create` made them. Being shared, they count among its rules, so moving one outdates a snapshot. */
const FirstEntities = /* @__PURE__ */ defineShared<PackedEntities>('FirstEntities');

function travellersIn(world: WorldReader): Entity[] {
  return world.rows(Traveller).map((row) => world.entityAt(row));
}

/** A new game. Each member of the party is a list of components, to which `Traveller` and a `Position` are added. */
export function startJourney(room: string, entrance: string, ...party: (readonly ComponentValues[])[]): Journey {
  const world = createWorld();
  const members = party.map((components) => world.spawn(...components));
  for (const member of members) world.add(member, Traveller(), Position());
  return { room, entrance, party: packEntities(world, members), visited: {} };
}

/** Says whether the snapshot fitted. One from an earlier map or other rules does not. */
function restore(world: World, text: string): boolean {
  try {
    world.restore(decodeSnapshot(text, world));
    return true;
  } catch (error) {
    if (error instanceof SnapshotError && error.reason === 'rules') return false;
    throw error;
  }
}

function findEntrance(world: World, { room, entrance }: Journey): { x: number; y: number } {
  const places = new Map<string, { x: number; y: number }>();
  world.each([Entrance, Position], ({ name }, { x, y }) => places.set(name, { x, y }));
  const place = places.get(entrance);
  if (place) return place;
  const known = [...places.keys()].join(', ') || 'none';
  throw new Error(`The room "${room}" has no entrance "${entrance}". It has: ${known}.`);
}

/** Puts a member at the entrance. Its descendants keep their places around it. */
function arrive(world: World, traveller: Entity, place: { x: number; y: number }): void {
  const from = world.has(traveller, Position) ? world.get(traveller, Position) : place;
  const [dx, dy] = [place.x - from.x, place.y - from.y];
  const family = [traveller];
  for (const entity of family) {
    family.push(...world.childrenOf(entity).filter((child) => !world.has(child, Traveller)));
    if (entity === traveller) world.add(entity, Position(place));
    else if (world.has(entity, Position)) {
      const { x, y } = world.get(entity, Position);
      world.add(entity, Position({ x: x + dx, y: y + dy }));
    }
    // Its tweens have their goals in the room that it has left.
    cutTweensShort(world, entity);
  }
}

/**
 * The world of the journey's room. `create` makes a room as it first is, without the party. A room that has been played
 * is as it was left, unless its map or rules have changed since: it then starts afresh, with the party at its entrance.
 */
export function enterRoom(journey: Journey, create: (room: string) => World): World {
  const { room, party, visited } = journey;
  const world = create(room);
  world.share(FirstEntities, packEntities(world, world.entities()));
  if (Object.hasOwn(visited, room) && restore(world, visited[room])) {
    if (!hasLeftRoom(world)) return world;
    for (const traveller of travellersIn(world)) world.despawn(traveller);
    Object.assign(world.resource(Destination), { room: '', entrance: '' });
    // A rewind into the last visit would bring back the party as it was then.
    world.forgetHistory();
  }
  const place = findEntrance(world, journey);
  for (const traveller of unpackEntities(world, party)) arrive(world, traveller, place);
  return world;
}

/** The journey as far as `world`, which `enterRoom` made from it. If the party has left, it is in the next room. */
export function updateJourney(journey: Journey, world: WorldReader): Journey {
  const { room, entrance } = hasLeftRoom(world) ? world.resource(Destination) : journey;
  const visited = { ...journey.visited, [journey.room]: encodeSnapshot(world.snapshot()) };
  return { room, entrance, party: packEntities(world, travellersIn(world)), visited };
}

/** Checks the shape of a stored journey, for a save's `parse`. What it holds is checked by `enterRoom`. */
export function parseJourney(data: unknown): Journey {
  const { room, entrance, party, visited } = Object(data);
  const isRecord = typeof visited === 'object' && visited !== null;
  const hasTexts = isRecord && [room, entrance, ...Object.values(visited)].every((text) => typeof text === 'string');
  if (!hasTexts || ![party?.entities, party?.roots].every(Array.isArray)) {
    throw new TypeError('A journey needs a room, an entrance, a party and the rooms that were visited.');
  }
  return { room, entrance, party, visited };
}
