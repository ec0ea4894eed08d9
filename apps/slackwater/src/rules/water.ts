// Everything afloat is dragged toward the speed of the water under it. Currents are tiles, painted in Tiled.
import {
  centreOfObject,
  defineComponent,
  definePlugin,
  defineSpawner,
  hypot,
  Position,
  RigidBody,
  RigidGravity,
  rigidBodies,
  Terrain,
  TICK_SECONDS,
  type WorldReader,
} from '@lostgame/engine';
import { Cargo } from './cargo';
import { end } from './run';
import { Tug } from './tug';
import { tuning } from './tuning';

const DIAGONAL = Math.SQRT1_2;

/** The direction of each class of current tile. */
const CURRENTS: Readonly<Record<string, readonly [number, number]>> = {
  east: [1, 0],
  'south-east': [DIAGONAL, DIAGONAL],
  south: [0, 1],
  'south-west': [-DIAGONAL, DIAGONAL],
  west: [-1, 0],
  'north-west': [-DIAGONAL, -DIAGONAL],
  north: [0, -1],
  'north-east': [DIAGONAL, -DIAGONAL],
};

/** The radius of the part of a whirlpool that swallows, in pixels. */
const EYE = 10;

/** Water that turns clockwise and draws inward. */
export const Whirlpool = defineComponent('Whirlpool', { radius: 0 });

/** Tiled class `whirlpool`, an ellipse. */
export const whirlpoolSpawner = defineSpawner('whirlpool', {}, (world, object) => {
  world.spawn(Position(centreOfObject(object)), Whirlpool({ radius: object.width / 2 }));
});

/** The water's velocity at a point, in px/s. */
export function flowAt(world: WorldReader, x: number, y: number): { x: number; y: number } {
  const [east, south] = CURRENTS[world.resource(Terrain).kindAt(x, y)] ?? [0, 0];
  const flow = { x: east * tuning.currentSpeed, y: south * tuning.currentSpeed };
  world.each([Whirlpool, Position], ({ radius }, eye) => {
    const inX = eye.x - x;
    const inY = eye.y - y;
    const distance = hypot(inX, inY);
    if (distance >= radius || distance === 0) return;
    const pull = (tuning.whirlSpeed * Math.sqrt(1 - distance / radius)) / distance;
    flow.x += (inX + 0.7 * inY) * pull;
    flow.y += (inY - 0.7 * inX) * pull;
  });
  return flow;
}

/** Makes the world a sea. */
export const water = definePlugin('water', [rigidBodies], (world) => {
  world.system('think', function drift(): void {
    // The engine drags everything toward rest; adding the same share of the flow drags it toward the flow.
    Object.assign(world.resource(RigidGravity), { y: 0, airFriction: tuning.waterDrag });
    world.each([Position, RigidBody], ({ x, y }, body) => {
      const flow = flowAt(world, x, y);
      body.vx += flow.x * tuning.waterDrag * TICK_SECONDS;
      body.vy += flow.y * tuning.waterDrag * TICK_SECONDS;
    });
  });
  world.system('react', function swallow(): void {
    world.each([Position, Whirlpool], (eye) => {
      world.each([Position, RigidBody], ({ x, y }, _body, entity) => {
        const losesRun = world.has(entity, Tug) || world.has(entity, Cargo);
        if (losesRun && hypot(x - eye.x, y - eye.y) < EYE) end(world, 'swallowed');
      });
    });
  });
});
