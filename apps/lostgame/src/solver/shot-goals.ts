import { type Entity, type Point, Position, type WorldReader } from '@lostgame/engine';
import { Flight } from '../rules/state/flight';
import { counts, type ShotTrace } from '../rules/things/destination';
import { Formation } from '../rules/things/formation-state';
import { isLit } from '../rules/things/star-state';
import { Switch } from '../rules/things/switch';
import { STAR } from '../rules/tuning';
import { hasMissed, isAtRest, isStill, LONGEST_FLIGHT, RESTING_NEAR } from './outcome';
import type { GamePilot } from './pilot';
import { distance, pointOf } from './places';

export interface ShotGoal {
  /** The formation to strike. */
  readonly cue: Entity;
  /** From 1 to 3. If it is left open, full power is tried first. */
  readonly power?: number;
  /** Whether a path that meets nothing moving would do. */
  accepts(trace: ShotTrace): boolean;
  isMet(): boolean;
}

const SWITCH_NEAR = 15;

export function pointsOf({ points }: ShotTrace): Point[] {
  return Array.from({ length: points.length / 2 }, (_, index) => ({ x: points[2 * index], y: points[2 * index + 1] }));
}

export function scoreGoal(world: WorldReader, wanted: Entity, cue = wanted): ShotGoal {
  return {
    cue,
    accepts: ({ into }: ShotTrace): boolean => cue === wanted && into !== undefined && counts(world, into),
    isMet: (): boolean => world.get(wanted, Formation).state === 'counted',
  };
}

/** Like `goal`, but the formation's flight must also pass a test, and its trace have at least `banks` bounces. */
export function withFlight(
  world: WorldReader,
  goal: ShotGoal,
  test: (flight: typeof Flight.defaults) => boolean,
  banks = 0,
): ShotGoal {
  return {
    ...goal,
    accepts: (trace: ShotTrace): boolean => trace.bounces.length >= banks && goal.accepts(trace),
    isMet: (): boolean => goal.isMet() && test(world.get(goal.cue, Flight)),
  };
}

/** Like `goal`, but it must light this star. */
export function withStar(world: WorldReader, goal: ShotGoal, star: Entity): ShotGoal {
  const endsThere = (trace: ShotTrace): boolean =>
    pointsOf(trace)
      .slice(-1)
      .some((end) => distance(end, pointOf(world, star)) <= STAR.coreRadius);
  return {
    ...goal,
    accepts: (trace: ShotTrace): boolean => goal.accepts(trace) && endsThere(trace),
    isMet: (): boolean => goal.isMet() && isLit(world, star),
  };
}

export function placeGoal(world: WorldReader, cue: Entity, place: Point): ShotGoal {
  return {
    cue,
    accepts: (trace: ShotTrace): boolean =>
      trace.end === 'rest' && distance(pointsOf(trace).at(-1) ?? place, place) <= RESTING_NEAR,
    isMet: (): boolean => isStill(world, cue) && distance(world.get(cue, Position), place) <= RESTING_NEAR,
  };
}

export function switchGoal(world: WorldReader, cue: Entity, lever: Entity): ShotGoal {
  const place = { ...pointOf(world, lever) };
  return {
    cue,
    accepts: (trace: ShotTrace): boolean =>
      (trace.into === undefined || counts(world, trace.into)) &&
      pointsOf(trace).some((point) => distance(point, place) <= SWITCH_NEAR),
    isMet: (): boolean => world.get(lever, Switch).on,
  };
}

/** Lets go of everything and sees the shot out. It must meet the goal and lose no formation. */
export function shotSucceeds(pilot: GamePilot, goal: ShotGoal): boolean {
  const { world } = pilot;
  let met = false;
  pilot.hold(0, 2);
  pilot.holdUntil(0, LONGEST_FLIGHT, () => {
    met ||= goal.isMet();
    return isAtRest(world);
  });
  return met && !hasMissed(world);
}
