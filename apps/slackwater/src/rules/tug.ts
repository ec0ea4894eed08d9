// The tug turns toward the held direction and drives forward, so keys, a stick and a thumb all steer alike.
import {
  approach,
  atan2,
  clamp,
  cos,
  defineComponent,
  definePlugin,
  defineSpawner,
  type Entity,
  RigidBody,
  rigidBodies,
  sin,
  TICK_SECONDS,
  type WorldReader,
} from '@lostgame/engine';
import { afloat } from './afloat';
import { Controls, Run } from './run';
import { tuning } from './tuning';

/** A player's boat. `throttle` runs from 0 to 1. */
export const Tug = defineComponent('Tug', { throttle: 0 });

/** Marks the second player's tug. */
export const Mate = defineComponent('Mate');

/** Who steers a tug: 0 or 1. */
export function playerOf(world: WorldReader, boat: Entity): number {
  return world.has(boat, Mate) ? 1 : 0;
}

/** Tiled class `tug`. */
export const tugSpawner = defineSpawner('tug', {}, (world, object) => {
  world.spawn(...afloat(object, 'tug', { width: 28, height: 15, density: 2 }), Tug());
});

/** Steers the tugs. */
export const tug = definePlugin('tug', [rigidBodies], (world) => {
  world.system('think', function steer(): void {
    world.each([Tug, RigidBody], (self, body, boat) => {
      const input = world.input(Controls, playerOf(world, boat));
      const steerX = input.axis('left', 'right');
      const steerY = input.axis('up', 'down');
      const steering = (steerX !== 0 || steerY !== 0) && world.resource(Run).status === 'sailing';
      const aheadX = cos(body.angle);
      const aheadY = sin(body.angle);
      const offCourse = steering ? atan2(aheadX * steerY - aheadY * steerX, aheadX * steerX + aheadY * steerY) : 0;
      body.spin = approach(body.spin, clamp(offCourse * 8, -tuning.turnRate, tuning.turnRate), 0.7);
      self.throttle = steering ? Math.max(0, cos(offCourse)) : 0;
      const drive = self.throttle * tuning.thrust * TICK_SECONDS;
      const slide = steering ? (aheadX * body.vy - aheadY * body.vx) * tuning.keel * TICK_SECONDS : 0;
      body.vx += aheadX * drive + aheadY * slide;
      body.vy += aheadY * drive - aheadX * slide;
    });
  });
});
