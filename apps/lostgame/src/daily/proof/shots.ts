// Finds and judges shots by their exact traces, which cost far less than playing them.
import { type Entity, type PlayerInput, type Point, Position, raycast, type World } from '@lostgame/engine';
import { Pilot } from '@lostgame/engine/solver';
import { directionOf, wrapped } from '../../rules/hero/aim-steering';
import { type ShotTrace, traceShot } from '../../rules/things/destination';
import { Star } from '../../rules/things/star-state';
import { AIM, POWERS } from '../../rules/tuning';
import { entitiesWith, pointOf } from '../../solver/places';
import { pretendShot } from '../../solver/search/pretend';

/** A room that does not do what its pattern asks. Another is drawn in its place. */
export class Unfit extends Error {}

export function demand(holds: unknown, otherwise: string): asserts holds {
  if (!holds) throw new Unfit(otherwise);
}

/** Degrees: the narrowest fan of a shot on the way to par. */
export const NARROWEST = 10;
export const DEGREE = AIM.steps / 360;
export const FULL_POWER = POWERS.length;
/** Degrees between the directions that are sampled, and the most that a fan is followed either way. */
const SAMPLE_GAP = 6;
const HALF_FAN = 12;
const MAX_BANKS = 6;

export interface Shot {
  readonly direction: number;
  readonly power: number;
}

export type Goal = (trace: ShotTrace) => boolean;

export const sinks: Goal = ({ into }) => into === 'star';

export function traceOf(world: World, ball: Entity, { direction, power }: Shot): ShotTrace {
  return traceShot(world, ball, wrapped(direction), power, MAX_BANKS);
}

export function endOf({ points }: ShotTrace): Point {
  return { x: points[points.length - 2], y: points[points.length - 1] };
}

/** The two ends of the narrowest fan allowed round a shot. */
export function edgesOf({ direction, power }: Shot): Shot[] {
  return [-NARROWEST / 2 + 1, NARROWEST / 2].map((degrees) => ({ direction: direction + degrees * DEGREE, power }));
}

/** The middle of a fan, wide enough for fingers, in which every degree meets the goal. It looks first round `near`. */
export function findFan(world: World, ball: Entity, goal: Goal, near: Shot, within = 180): Shot | undefined {
  const known = new Map<number, boolean>();
  const shotAt = (degrees: number): Shot => ({ ...near, direction: wrapped(near.direction + degrees * DEGREE) });
  const meets = (degrees: number): boolean => {
    if (!known.has(degrees)) known.set(degrees, goal(traceOf(world, ball, shotAt(degrees))));
    return known.get(degrees) === true;
  };
  for (let aside = 0; aside <= within; aside += SAMPLE_GAP) {
    for (const sample of [aside, -aside]) {
      if (!meets(sample)) continue;
      let [low, high] = [sample, sample];
      while (sample - low < HALF_FAN && meets(low - 1)) low--;
      while (high - sample < HALF_FAN && meets(high + 1)) high++;
      if (high - low + 1 >= NARROWEST) return shotAt(Math.floor((low + high) / 2));
    }
  }
  return undefined;
}

export function shotAt(world: World, ball: Entity, { x, y }: Point, power = FULL_POWER): Shot {
  const from = pointOf(world, ball);
  return { direction: directionOf(x - from.x, y - from.y), power };
}

export function starsOf(world: World): Point[] {
  return entitiesWith(world, Star).map((star) => pointOf(world, star));
}

/** Asks about a ball as if it lay elsewhere. */
export function lyingAt<Answer>(world: World, ball: Entity, place: Point, ask: () => Answer): Answer {
  const before = pointOf(world, ball);
  Object.assign(world.get(ball, Position), place);
  try {
    return ask();
  } finally {
    Object.assign(world.get(ball, Position), before);
  }
}

export function seesStar(world: World, { x, y }: Point): boolean {
  return starsOf(world).some((star) => !raycast(world, x, y, star.x, star.y, { mask: 0 }));
}

/** Whether so many shots in a row, each pointed straight at a star, sink a ball. */
export function sinksStraight(world: World, ball: Entity, strokes: number): boolean {
  return starsOf(world).some((star) =>
    POWERS.some((_, index) => {
      const { direction } = shotAt(world, ball, star);
      const trace = traceShot(world, ball, direction, index + 1, Infinity);
      if (trace.end === 'obstacle')
        return pretendShot(new Pilot<PlayerInput>(world), ball, direction, index + 1).counted.length > 0;
      if (trace.into) return sinks(trace);
      return strokes > 1 && lyingAt(world, ball, endOf(trace), () => sinksStraight(world, ball, strokes - 1));
    }),
  );
}
