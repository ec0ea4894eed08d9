import { defineComponent, type Entity, NO_ENTITY, Position, type WorldReader } from '@lostgame/engine';
import { STAR } from '../tuning';

export const Star = defineComponent('Star');

/** A circle that an entity travels. `period` is in ticks, negative for anticlockwise; `phase` is a share of a turn. */
export const Orbit = defineComponent('Orbit', { x: 0, y: 0, radius: 0, period: 1, phase: 0 });

/** The star whose heart covers this point, or NO_ENTITY. */
export function starCatching(world: WorldReader, x: number, y: number): Entity {
  const position = world.columns(Position);
  for (const row of world.rows(Star)) {
    const dx = position.x[row] - x;
    const dy = position.y[row] - y;
    if (dx * dx + dy * dy <= STAR.captureRadius * STAR.captureRadius) return world.entityAt(row);
  }
  return NO_ENTITY;
}
