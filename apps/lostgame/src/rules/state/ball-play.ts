// What the rest of the rules must know of enemies that play the ball: which balls they have, and where they await one.
import { Ball, Body, defineComponent, type Entity, NO_ENTITY, Position, type WorldReader } from '@lostgame/engine';
import { PIP } from '../tuning';
import { Health } from './health';
import { Pip } from './pip';

export interface TakenFields {
  how: 'swallowed' | 'carried' | 'frozen';
  /** The enemy that has it. Ice needs none. */
  by: Entity;
  /** Ticks until it is free, whatever the enemy does. */
  ticks: number;
  /** Where it is kept. */
  x: number;
  y: number;
}

/** A ball that is out of play for a moment. It is a ghost meanwhile. */
export const Taken = defineComponent<TakenFields>(
  'Taken',
  { how: 'frozen', by: NO_ENTITY, ticks: 0, x: 0, y: 0 },
  { entities: ['by'] },
);

/** An enemy that stands still to swallow a ball. */
export const Gaping = defineComponent('Gaping');

export function isSwallowed(world: WorldReader, ball: Entity): boolean {
  return world.has(ball, Taken) && world.get(ball, Taken).how === 'swallowed';
}

/** A box that a ball's centre enters as the ball meets `entity`. With a `shield`, only from that side. */
interface Zone {
  readonly entity: Entity;
  readonly x: number;
  readonly y: number;
  readonly across: number;
  readonly down: number;
  readonly shield: number;
}

/** Pixels. A zone is a little larger than the box in which a ball hurts, so that the ball reaches it first. */
const MARGIN = 0.5;

/** The mouths, shields and taken balls that a ball could meet, where they are now. */
export function zonesFor(world: WorldReader, ball: Entity): Zone[] {
  const half = MARGIN + (world.has(ball, Pip) ? PIP.hitSize / 2 : world.get(ball, Ball).radius);
  const position = world.columns(Position);
  const { width, height } = world.columns(Body);
  const { shield, points } = world.columns(Health);
  const { radius } = world.columns(Ball);
  const zone = (row: number, across: number, down: number, side = 0): Zone => ({
    entity: world.entityAt(row),
    x: position.x[row],
    y: position.y[row],
    across: across + half,
    down: down + half,
    shield: side,
  });
  const shielded = world.rows(Health, Body).filter((row) => shield[row] !== 0 && points[row] > 0);
  // Iron is too heavy to swallow.
  const mouths = world.get(ball, Ball).gravity === 0 ? world.rows(Gaping) : [];
  return [
    ...mouths.map((row) => zone(row, width[row] / 2, height[row] / 2)),
    ...shielded.map((row) => zone(row, width[row] / 2, height[row] / 2, shield[row])),
    ...world.rows(Taken).map((row) => zone(row, radius[row], radius[row])),
  ];
}

/** What a ball meets at a point, or NO_ENTITY. Only the sign of `vx` matters. */
export function metAt(zones: readonly Zone[], x: number, y: number, vx: number): Entity {
  for (const zone of zones) {
    if (Math.abs(x - zone.x) > zone.across || Math.abs(y - zone.y) > zone.down) continue;
    if (zone.shield === 0 || zone.shield * vx < 0) return zone.entity;
  }
  return NO_ENTITY;
}
