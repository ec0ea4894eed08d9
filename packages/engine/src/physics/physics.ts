// The order of a tick's movement is fixed here, whatever order a game lists its plugins in:
// characters decide, platforms move, rigid bodies move, and then bodies move among them.

import { definePlugin, defineShared, Position, type System, TICK_SECONDS, type World } from '../core';
import { BodyMover } from './body-mover';
import { Platform } from './components';
import { BodyTraffic } from './move-bodies';

/** Places in that order for the plugins that a game may leave out. */
export const MoveSlots = /* @__PURE__ */ defineShared<{ steer?: System; tumble?: System }>('MoveSlots');

function steerCharacters(world: World): void {
  world.resource(MoveSlots).steer?.(world);
}

function movePlatforms(world: World): void {
  const { x, y } = world.columns(Position);
  const { vx, vy } = world.columns(Platform);
  for (const row of world.rows(Position, Platform)) {
    x[row] += vx[row] * TICK_SECONDS;
    y[row] += vy[row] * TICK_SECONDS;
  }
}

function moveRigidBodies(world: World): void {
  world.resource(MoveSlots).tumble?.(world);
}

/** Moves every `Platform` and `Body` in the `move` phase, against the world's `Terrain` if it has any. */
export const physics = /* @__PURE__ */ definePlugin('physics', [], (world) => {
  const traffic = new BodyTraffic(world, new BodyMover(world));
  world.share(MoveSlots, {});
  world.system('move', steerCharacters);
  world.system('move', movePlatforms);
  world.system('move', moveRigidBodies);
  world.system('move', function moveBodies(): void {
    traffic.moveAll();
  });
});
