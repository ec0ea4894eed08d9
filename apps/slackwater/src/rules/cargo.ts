// Cargo that floats into a berth of its own kind is hoisted ashore. Landing all of it wins.
import {
  centreOfObject,
  defineComponent,
  defineEvent,
  definePlugin,
  defineSpawner,
  lerp,
  NO_ENTITY,
  Position,
  RigidBody,
  rigidBodies,
} from '@lostgame/engine';
import { Afloat, afloat } from './afloat';
import { end } from './run';

const KINDS = {
  container: { width: 32, height: 16, density: 0.8 },
  barrel: { shape: 'circle', radius: 8, density: 0.8, restitution: 0.7 },
  timber: { width: 52, height: 16, density: 0.9 },
} as const;

/** How long a hoist takes. */
export const HOIST_TICKS = 36;

/** A load. It has a `RigidBody` for as long as it is in the water. */
export const Cargo = defineComponent('Cargo');

/** A patch of water that takes one kind of cargo, and the place on the quay for its next load. */
export const Berth = defineComponent('Berth', { takes: '', width: 0, height: 0, stackX: 0, stackY: 0 });

/** A load on its way to the quay, or on it once `ticks` reaches HOIST_TICKS. */
export const Hoisted = defineComponent('Hoisted', { ticks: 0, toX: 0, toY: 0, angle: 0 });

/** A load has reached its berth. `count` is how many have, with this one. */
export const Berthed = defineEvent<{ x: number; y: number; count: number }>('Berthed');

/** Tiled classes `container`, `barrel`, `timber` and `berth`. */
export const cargoSpawners = [
  ...Object.entries(KINDS).map(([kind, body]) =>
    defineSpawner(kind, {}, (world, object) => world.spawn(...afloat(object, kind, body), Cargo())),
  ),
  defineSpawner('berth', { takes: 'container', stackX: 0, stackY: -48 }, (world, object, properties) => {
    if (!Object.hasOwn(KINDS, properties.takes))
      throw new Error(`"takes" must be one of ${Object.keys(KINDS).join(', ')}`);
    world.spawn(Position(centreOfObject(object)), Berth({ ...properties, width: object.width, height: object.height }));
  }),
];

/** Berths and hoists cargo. */
export const cargo = definePlugin('cargo', [rigidBodies], (world) => {
  world.system('react', function berthCargo(): void {
    world.each([Berth, Position], (berth, centre) => {
      world.each([Afloat, Position, RigidBody, Cargo], ({ model }, { x, y }, { angle }, _cargo, load) => {
        const inside = Math.abs(x - centre.x) < berth.width / 2 && Math.abs(y - centre.y) < berth.height / 2;
        if (!inside || model !== berth.takes) return;
        world.remove(load, RigidBody);
        world.add(load, Hoisted({ toX: centre.x + berth.stackX, toY: centre.y + berth.stackY, angle }));
        if (model === 'barrel') berth.stackX += 17;
        else berth.stackY -= 9;
        world.emit(Berthed, { x, y, count: world.rows(Hoisted).length });
        if (world.first(Cargo, RigidBody) === NO_ENTITY) end(world, 'won');
      });
    });
  });
  world.system('react', function hoist(): void {
    world.each([Hoisted, Position], (hoisted, at) => {
      if (hoisted.ticks === HOIST_TICKS) return;
      const share = 1 / (HOIST_TICKS - hoisted.ticks++);
      at.x = lerp(at.x, hoisted.toX, share);
      at.y = lerp(at.y, hoisted.toY, share);
      hoisted.angle = lerp(hoisted.angle, Math.round(hoisted.angle / Math.PI) * Math.PI, share);
    });
  });
});
