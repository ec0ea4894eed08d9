// An enemy that is given a channel guards the gates on it. They open once all their guards are beaten.
import { Body, defineComponent, type Entity, Position, type World, type WorldReader } from '@lostgame/engine';
import { Health, harm } from '../state/health';
import { TILE } from '../tuning';

/** `postY` is the height at which it was placed. */
export const Guard = defineComponent('Guard', { channel: 0, postY: 0 });

/** Pixels below its post at which a guard that has fallen is beaten, since she might never find it there. */
const FATAL_FALL = 12 * TILE;

/** The guards of a channel that are not yet beaten. */
export function guardsOf(world: WorldReader, channel: number): Entity[] {
  const guard = world.columns(Guard);
  const { points } = world.columns(Health);
  return world
    .rows(Guard, Health)
    .filter((row) => guard.channel[row] === channel && points[row] > 0)
    .map((row) => world.entityAt(row));
}

export function beatFallenGuards(world: World): void {
  world.each([Guard, Position, Body], ({ postY }, { y }, { gravity }, entity) => {
    if (gravity !== 0 && y > postY + FATAL_FALL) harm(world, entity, { amount: Infinity, cause: 'edge', push: 0 });
  });
}
