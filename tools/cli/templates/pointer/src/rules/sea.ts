// Wood floats, and stones and the lamp sink.
import {
  applyImpulse,
  clamp,
  definePlugin,
  massOf,
  Position,
  RigidBody,
  RigidGravity,
  rigidBodies,
  sin,
  TICK_SECONDS,
} from '@lostgame/engine';
import { DENSITY, HANDLING } from '../tuning';
import { Piece, Splashed } from './state';

/** What sinks this far is gone. */
const DEPTH = 130;
/** Radians a second, each second. */
const LEVELLING = 5;

export const sea = definePlugin('sea', [rigidBodies], (world) => {
  world.system('think', function float(): void {
    const gravity = world.resource(RigidGravity).y;
    world.each([Piece, Position, RigidBody], (piece, { x, y }, body, entity) => {
      const under = clamp(0.5 + y / body.height, 0, 1);
      const isWet = under > 0;
      if (isWet && !piece.isWet) world.emit(Splashed, { x, speed: body.vy });
      piece.isWet = isWet;
      body.airFriction = isWet ? HANDLING.seaDrag : 0;
      const displaced = (under * massOf(world, entity) * DENSITY.sea) / body.density;
      if (isWet) applyImpulse(world, entity, 0, -displaced * gravity * TICK_SECONDS);
      // What is long comes to lie flat.
      if (isWet) body.spin -= LEVELLING * sin(2 * body.angle) * TICK_SECONDS;
      if (y > DEPTH && body.density > DENSITY.sea) world.despawn(entity);
    });
  });
});
