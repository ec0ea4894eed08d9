// The goal: the lamp lights once it has stood upright in the ring for a while, with nothing in the hand.
import { cos, Dragged, definePlugin, hypot, NO_ENTITY, Position, RigidBody, type WorldReader } from '@lostgame/engine';
import { LAMP } from '../tuning';
import { Lamp, Lit, Ring } from './state';

/** From 0, cold or sunk, to 1 as it lights, and on from there. */
export function warmthOf(world: WorldReader): number {
  const lamp = world.first(Lamp);
  return lamp === NO_ENTITY ? 0 : world.get(lamp, Lamp).warmth / LAMP.warmUpTicks;
}

export const isLit = (world: WorldReader): boolean => warmthOf(world) >= 1;
export const isWon = (world: WorldReader): boolean => warmthOf(world) >= 1 + LAMP.shineTicks / LAMP.warmUpTicks;

export const lighting = definePlugin('lighting', [], (world) => {
  world.system('react', function warmUp(): void {
    const ring = world.get(world.first(Ring), Position);
    world.each([Lamp, Position, RigidBody], (lamp, { x, y }, { angle, vx, vy }) => {
      const isInRing = hypot(x - ring.x, y - ring.y) <= LAMP.ringRadius;
      const stands = cos(angle) > 0.9 && hypot(vx, vy) < LAMP.stillSpeed && world.first(Dragged) === NO_ENTITY;
      lamp.warmth = isLit(world) || (isInRing && stands) ? lamp.warmth + 1 : 0;
      if (lamp.warmth === LAMP.warmUpTicks) world.emit(Lit, { x, y });
    });
  });
});
