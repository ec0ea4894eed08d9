import {
  Attractor,
  defineComponent,
  defineEvent,
  type Entity,
  NO_ENTITY,
  Position,
  type World,
  type WorldReader,
} from '@lostgame/engine';
import { STAR } from '../tuning';

/** The channel of a star that drives nothing, and of ice that melts by nearness. */
export const NO_CHANNEL = 0;

/** `litAt` is the world time at which it was lit, or -1 while it is dark. */
export const Star = defineComponent('Star', { litAt: -1, channel: NO_CHANNEL });

/** On a star that takes no ball and burns nobody, for as long as a boss keeps it so. */
export const Shut = defineComponent('Shut', {});

export const StarLit = defineEvent<{ readonly entity: Entity; readonly x: number; readonly y: number }>('StarLit');

/** A circle that an entity travels. `period` is in ticks, negative for anticlockwise; `phase` is a share of a turn. */
export const Orbit = defineComponent('Orbit', { x: 0, y: 0, radius: 0, period: 1, phase: 0 });

export function isLit(world: WorldReader, star: Entity): boolean {
  return world.get(star, Star).litAt >= 0;
}

export function countLit(world: WorldReader): number {
  const { litAt } = world.columns(Star);
  return world.rows(Star).reduce((count, row) => count + Number(litAt[row] >= 0), 0);
}

/** Lights a star, unless it is lit. */
export function lightStar(world: World, entity: Entity): void {
  if (isLit(world, entity)) return;
  world.get(entity, Star).litAt = world.time;
  const { x, y } = world.get(entity, Position);
  world.emit(StarLit, { entity, x, y });
}

/** Where a star is, or the middle of its orbit. */
export function starHome(world: WorldReader, star: Entity): { readonly x: number; readonly y: number } {
  return world.has(star, Orbit) ? world.get(star, Orbit) : world.get(star, Position);
}

/** The star whose heart covers this point and that takes a ball with so many banks, or NO_ENTITY. */
export function starCatching(world: WorldReader, x: number, y: number, banks = 0): Entity {
  const position = world.columns(Position);
  for (const row of world.rows(Star)) {
    const dx = position.x[row] - x;
    const dy = position.y[row] - y;
    if (dx * dx + dy * dy > STAR.captureRadius * STAR.captureRadius || world.has(world.entityAt(row), Shut)) continue;
    if (banks >= world.columns(Attractor).minBounces[row]) return world.entityAt(row);
  }
  return NO_ENTITY;
}
