// What is in the way: buoys and mines on moorings, and gates that turn on a pin.
import {
  defineComponent,
  defineEvent,
  definePlugin,
  defineSpawner,
  type Entity,
  Joint,
  Position,
  RigidBody,
  RigidImpact,
  Rope,
  rigidBodies,
  type World,
} from '@lostgame/engine';
import { afloat } from './afloat';
import { end } from './run';

/** Goes off at any knock that the engine reports, so it can be nudged but not bumped. */
export const Mine = defineComponent('Mine');

/** Turns at `spin` radians a second. */
const Gate = defineComponent('Gate', { spin: 0 });

/** A mine has gone off. */
export const Exploded = defineEvent<{ x: number; y: number }>('Exploded');

/** Ties a body to the sea bed where it lies. With no length, the mooring is a pin. */
function moor(world: World, body: Entity, length: number): void {
  const { x, y } = world.get(body, Position);
  const ends = { a: body, bx: x, by: y };
  if (length === 0) world.spawn(Joint(ends));
  else world.spawn(Joint({ ...ends, length, stiffness: 0.01, damping: 0.3 }), Rope());
}

/** Tiled classes `buoy`, `mine` and `gate`. */
export const obstacleSpawners = [
  defineSpawner('buoy', {}, (world, object) => {
    moor(world, world.spawn(...afloat(object, 'buoy', { shape: 'circle', radius: 6, restitution: 0.8 })), 2);
  }),
  defineSpawner('mine', { chain: 4 }, (world, object, { chain }) => {
    moor(world, world.spawn(...afloat(object, 'mine', { shape: 'circle', radius: 7, density: 3 }), Mine()), chain);
  }),
  defineSpawner('gate', { spin: 0.8 }, (world, object, { spin }) => {
    moor(world, world.spawn(...afloat(object, 'gate', { width: 96, height: 8, density: 12 }), Gate({ spin })), 0);
  }),
];

/** Drives the gates and arms the mines. */
export const obstacles = definePlugin('obstacles', [rigidBodies], (world) => {
  world.system('think', function turnGates(): void {
    // A weak motor, so that a gate stalls on trapped cargo instead of forcing it into the quay.
    world.each([Gate, RigidBody], ({ spin }, body) => {
      body.spin += (spin - body.spin) * 0.1;
    });
  });
  world.on(RigidImpact, ({ entity, other }) => {
    const mine = [entity, other].find((each) => world.isAlive(each) && world.has(each, Mine));
    if (mine === undefined || !world.isAlive(other)) return;
    const { x, y } = world.get(mine, Position);
    world.despawn(mine);
    world.emit(Exploded, { x, y });
    end(world, 'mined');
  });
});
