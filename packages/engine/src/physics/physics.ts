// The order of a tick's movement is fixed here, whatever order a game lists its plugins in:
// followers of curves move, characters decide, platforms move, rigid bodies move, and then bodies move among them.

import { definePlugin, Position, TICK_SECONDS, type World } from '../core';
import { BodyMover } from './body-mover';
import { Platform } from './components';
import { motionOf } from './motion';
import { MoveSlots } from './move-slots';
import { createValidator, NOT_NEGATIVE } from './validation';

const validatePlatforms = /* @__PURE__ */ createValidator(Platform, {
  width: NOT_NEGATIVE,
  height: NOT_NEGATIVE,
  grip: NOT_NEGATIVE,
});

function steerCharacters(world: World): void {
  const slots = world.resource(MoveSlots);
  slots.moveFollowers?.(world);
  slots.steerCharacters?.(world);
  slots.steerWalkers?.(world);
}

function movePlatforms(world: World): void {
  validatePlatforms(world);
  const { x, y } = world.ownColumns(Position);
  const { vx, vy } = world.ownColumns(Platform);
  const motion = motionOf(world);
  for (const row of world.rows(Position, Platform)) {
    const toX = x[row] + vx[row] * TICK_SECONDS;
    const toY = y[row] + vy[row] * TICK_SECONDS;
    motion.record(row, toX, toY);
    x[row] = toX;
    y[row] = toY;
  }
}

function moveRigidBodies(world: World): void {
  world.resource(MoveSlots).moveRigidBodies?.(world);
}

/** Moves every `Platform` and `Body` in the `move` phase, against the world's `Terrain` if it has any. */
export const physics = /* @__PURE__ */ definePlugin('physics', [], (world) => {
  const mover = new BodyMover(world);
  world.share(MoveSlots, {});
  world.system('move', steerCharacters);
  world.system('move', movePlatforms);
  world.system('move', moveRigidBodies);
  world.system('move', function moveBodies(): void {
    mover.moveAll();
  });
});
