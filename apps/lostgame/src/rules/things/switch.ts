import { defineComponent, type Entity, NO_ENTITY, Position, type WorldReader } from '@lostgame/engine';

export const SWITCH_RADIUS = 9;

/** `ticks` is how long it stays on, 0 for good; `offAt` is the world time at which it goes off. */
export const Switch = defineComponent('Switch', { channel: 0, on: false, ticks: 0, offAt: 0 });

/** A switch that is off and that a ball here might flip, or NO_ENTITY. */
export function switchInTouch(world: WorldReader, x: number, y: number, radius: number): Entity {
  const position = world.columns(Position);
  const { on } = world.columns(Switch);
  const rows = world.rows(Switch);
  for (let at = 0; at < rows.length; at++) {
    const row = rows[at];
    const gap = Math.max(Math.abs(position.x[row] - x), Math.abs(position.y[row] - y));
    if (!on[row] && gap <= SWITCH_RADIUS + radius) return world.entityAt(row);
  }
  return NO_ENTITY;
}
