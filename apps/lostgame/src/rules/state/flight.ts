// What Pip and the formations share: the record of a ball's flight since it was last struck.

import {
  Ball,
  Body,
  defineComponent,
  defineEvent,
  defineResource,
  type Entity,
  NO_ENTITY,
  Position,
  type World,
} from '@lostgame/engine';
import { AIM } from '../tuning';
import { heroOf } from './hero';
import { Run } from './run';

export const Flight = defineComponent(
  'Flight',
  {
    /** Bounces, and formations that passed the blow on to it. */
    banks: 0,
    relays: 0,
    /** How many more times it can be caught and shot again within the same stroke. */
    volleys: 0,
    /** Whether this flight has been counted as a stroke. */
    paid: false,
    /** The world time just before the press that began it. */
    beganAt: 0,
    /** Whether Pip struck it, and whether the hero was in the air when she shot. */
    byPip: false,
    fromAir: false,
    /** The enemy that it hit last, which it does not hit again before it has banked. */
    lastVictim: NO_ENTITY,
    /** How often enemies have played it, and the world time at which one last did, or -1. */
    plays: 0,
    playedAt: -1,
  },
  { entities: ['lastVictim'] },
);

export type KnockCause = 'shot' | 'volley' | 'nudge' | 'bolt';

export const BallKnocked = defineEvent<{
  readonly entity: Entity;
  readonly x: number;
  readonly y: number;
  readonly by: KnockCause;
  /** The world's, since a view hears of it some ticks later. */
  readonly time: number;
}>('BallKnocked');

/** World times just before the last stroke began, and before the aim or cast that may be the next. -1 for none. */
export const Strokes = defineResource('Strokes', () => ({ lastAt: -1, nextAt: -1 }));

/** Notes that an aim or a cast is beginning, with a press made `ticksAgo`. */
export function beginStroke(world: World, ticksAgo = 1): void {
  world.resource(Strokes).nextAt = Math.max(0, world.time - ticksAgo);
}

/** `strokes` is how many there have been now. */
export const StrokeTaken = defineEvent<{ readonly strokes: number }>('StrokeTaken');

/** Counts a ball's flight as a stroke, unless it has been, or is an enemy's doing. */
export function payStroke(world: World, ball: Entity): void {
  const flight = world.get(ball, Flight);
  if (flight.paid || flight.playedAt >= 0) return;
  flight.paid = true;
  world.resource(Strokes).lastAt = flight.beganAt;
  world.emit(StrokeTaken, { strokes: ++world.resource(Run).strokes });
}

/** Sends a ball off. A volley goes on with the flight that was caught; anything else begins a new one. */
export function knock(world: World, entity: Entity, vx: number, vy: number, by: KnockCause): void {
  Object.assign(world.get(entity, Ball), { vx, vy });
  const flight = world.get(entity, Flight);
  if (by === 'volley')
    Object.assign(flight, { volleys: flight.volleys - 1, lastVictim: NO_ENTITY, plays: 0, playedAt: -1 });
  else if (by === 'nudge') world.add(entity, Flight({ beganAt: world.time - 1 }));
  else {
    const fromAir = by === 'shot' && !world.get(heroOf(world), Body).grounded;
    world.add(entity, Flight({ volleys: AIM.volleys, beganAt: world.resource(Strokes).nextAt, fromAir }));
  }
  const { x, y } = world.get(entity, Position);
  world.emit(BallKnocked, { entity, x, y, by, time: world.time });
}
