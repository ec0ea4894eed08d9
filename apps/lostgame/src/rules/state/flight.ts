// What Pip and the formations share: the record of a ball's flight since it was last struck.
import { Ball, defineComponent, defineEvent, type Entity, NO_ENTITY, Position, type World } from '@lostgame/engine';
import { AIM } from '../tuning';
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
    /** The enemy that it hit last, which it does not hit again before it has banked. */
    lastVictim: NO_ENTITY,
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

/** `strokes` is how many there have been now. */
export const StrokeTaken = defineEvent<{ readonly strokes: number }>('StrokeTaken');

/** Counts a ball's flight as a stroke, unless it has been. */
export function payStroke(world: World, ball: Entity): void {
  const flight = world.get(ball, Flight);
  if (flight.paid) return;
  flight.paid = true;
  world.emit(StrokeTaken, { strokes: ++world.resource(Run).strokes });
}

/** Sends a ball off. A volley goes on with the flight that was caught; anything else begins a new one. */
export function knock(world: World, entity: Entity, vx: number, vy: number, by: KnockCause): void {
  Object.assign(world.get(entity, Ball), { vx, vy });
  const flight = world.get(entity, Flight);
  if (by === 'volley') Object.assign(flight, { volleys: flight.volleys - 1, lastVictim: NO_ENTITY });
  else world.add(entity, Flight({ volleys: by === 'nudge' ? 0 : AIM.volleys }));
  const { x, y } = world.get(entity, Position);
  world.emit(BallKnocked, { entity, x, y, by, time: world.time });
}
