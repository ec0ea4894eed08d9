// The ways in and out of a room, as its own world knows them.
import { centreOfObject } from '../assets/map-objects';
import { defineSpawner, type Spawner } from '../assets/spawn-objects';
import { defineComponent, definePlugin, defineResource, Position, type World, type WorldReader } from '../core';
import { Sensor, sensors, Touched } from '../physics/sensors';

/** Marks an entity of the party, which goes from room to room with all that `packEntities` takes along. */
export const Traveller = /* @__PURE__ */ defineComponent('Traveller');

/** Beside a `Sensor`: a traveller who touches it takes the party to that entrance of that room. */
export const Door = /* @__PURE__ */ defineComponent('Door', { room: '', entrance: '' }, { plugin: 'rooms' });

/** Beside a `Position`: a place where the party can arrive. */
export const Entrance = /* @__PURE__ */ defineComponent('Entrance', { name: '' });

/** Where the party is going. `room` is empty while it stays. */
export const Destination = /* @__PURE__ */ defineResource('Destination', () => ({ room: '', entrance: '' }));

/** Ends the party's stay in this room, as a door does. */
export function leaveRoom(world: World, room: string, entrance: string): void {
  if (room === '') throw new Error('The party cannot leave for a room with no name.');
  Object.assign(world.resource(Destination), { room, entrance });
}

/** Whether the party has left, so that the world should not be stepped again. It suits a session's `until`. */
export function hasLeftRoom(world: WorldReader): boolean {
  return world.resource(Destination).room !== '';
}

/** Makes doors work. */
export const rooms = /* @__PURE__ */ definePlugin('rooms', [sensors], (world) => {
  world.on(Touched, ({ sensor, other }) => {
    if (!world.has(sensor, Door) || !world.has(other, Traveller)) return;
    const { room, entrance } = world.get(sensor, Door);
    leaveRoom(world, room, entrance);
  });
});

/** For `spawnObjects`. A `door` has the properties `room` and `entrance`; an `entrance` is known by its name. */
export const ROOM_SPAWNERS: readonly Spawner[] = [
  /* @__PURE__ */ defineSpawner('door', { room: '', entrance: '' }, (world, object, door) => {
    if (door.room === '') throw new Error('it needs the property "room"');
    const { width, height } = object;
    world.spawn(Position(centreOfObject(object)), Sensor({ width, height }), Door(door));
  }),
  /* @__PURE__ */ defineSpawner('entrance', { name: '' }, (world, object, { name }) => {
    world.spawn(Position(centreOfObject(object)), Entrance({ name: name || object.name }));
  }),
];
