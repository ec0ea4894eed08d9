import { Ball, type Entity, hypot, Position, type WorldReader } from '@lostgame/engine';
import { Flight } from '../rules/state/flight';
import { counts, type ShotTrace } from '../rules/things/destination';
import { Formation } from '../rules/things/formation-state';
import { Shot } from '../rules/things/projectiles';
import { Switch } from '../rules/things/switch';
import { TILE } from '../rules/tuning';
import type { Point } from './nav-grid';
import type { GamePilot } from './pilot';
import { hasMissed } from './travel';

export interface ShotGoal {
  /** The formation to strike. */
  readonly cue: Entity;
  /** Whether a path that meets nothing moving would do. */
  accepts(trace: ShotTrace): boolean;
  isMet(): boolean;
}

const RESTING_NEAR = 2 * TILE;
const SWITCH_NEAR = 15;
const LONGEST_FLIGHT = 420;

export function distance(a: Point, b: Point): number {
  return hypot(a.x - b.x, a.y - b.y);
}

export function pointsOf({ points }: ShotTrace): Point[] {
  return Array.from({ length: points.length / 2 }, (_, index) => ({ x: points[2 * index], y: points[2 * index + 1] }));
}

export function isStill(world: WorldReader, formation: Entity): boolean {
  const { vx, vy } = world.get(formation, Ball);
  return vx === 0 && vy === 0;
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
    cue: goal.cue,
    accepts: (trace: ShotTrace): boolean => trace.bounces.length >= banks && goal.accepts(trace),
    isMet: (): boolean => goal.isMet() && test(world.get(goal.cue, Flight)),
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

/** A copy of an entity's position, which stays as it is when the world moves on. */
export function pointOf(world: WorldReader, entity: Entity): Point {
  const { x, y } = world.get(entity, Position);
  return { x, y };
}

/** Lets go of everything and sees the shot out. It must meet the goal and lose no formation. */
export function shotSucceeds(pilot: GamePilot, goal: ShotGoal): boolean {
  const { world } = pilot;
  const isOver = (): boolean =>
    world.rows(Flight).every((row) => isStill(world, world.entityAt(row))) &&
    !world.rows(Shot).some((row) => world.columns(Shot).kind[row] === 'bolt');
  let met = false;
  pilot.hold(0, 2);
  pilot.holdUntil(0, LONGEST_FLIGHT, () => {
    met ||= goal.isMet();
    return isOver();
  });
  return met && !hasMissed(world);
}
