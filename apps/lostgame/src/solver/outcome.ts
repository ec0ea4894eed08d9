// What a shot does, seen on the real simulation, and whether another shot is as good.
import { Ball, type Entity, type Point, type WorldReader } from '@lostgame/engine';
import { Enemy } from '../rules/enemies/enemy';
import { Taken } from '../rules/state/ball-play';
import { Flight } from '../rules/state/flight';
import { Health } from '../rules/state/health';
import { Formation } from '../rules/things/formation-state';
import { Gate } from '../rules/things/gate';
import { Ice } from '../rules/things/ice';
import { Mirror } from '../rules/things/mirror';
import { Ore } from '../rules/things/ore';
import { Shot } from '../rules/things/projectiles';
import { TILE } from '../rules/tuning';
import type { GamePilot } from './pilot';
import { distance, entitiesWith, pointOf } from './places';

/** Pixels. Balls that stop this near each other leave much the same next shot. */
export const RESTING_NEAR = 2 * TILE;
/** Ticks. An iron formation may roll this long. */
export const LONGEST_FLIGHT = 780;

export interface Outcome {
  /** The formations that it counts, numbered from 1. */
  readonly counted: readonly number[];
  /** Whether a formation ends where it does not count. */
  readonly missed: boolean;
  /** Where each formation that it moves comes to rest, by number. */
  readonly rests: ReadonlyMap<number, Point>;
  /** Where the ball that was struck ends. */
  readonly end: Point;
  /** The most that a counted formation made, or else the ball's own. */
  readonly banks: number;
  /** The gates and blocks of ice that it opens, and the cells of ore that it breaks. */
  readonly opened: readonly Entity[];
  readonly broken: readonly Entity[];
  readonly turned: readonly Entity[];
  /** Points of health that enemies lose. */
  readonly damage: number;
}

export function isStill(world: WorldReader, ball: Entity): boolean {
  const { vx, vy } = world.get(ball, Ball);
  return vx === 0 && vy === 0;
}

/** Whether no ball or Bolt flies, and no enemy is about to spit one out. */
export function isAtRest(world: WorldReader): boolean {
  const { vx, vy } = world.columns(Ball);
  return (
    world.rows(Flight).every((row) => vx[row] === 0 && vy[row] === 0) &&
    !world.rows(Taken).some((row) => world.columns(Taken).how[row] === 'swallowed') &&
    !world.rows(Shot).some((row) => world.columns(Shot).kind[row] === 'bolt')
  );
}

export function hasMissed(world: WorldReader): boolean {
  const { state } = world.columns(Formation);
  return world.rows(Formation).some((row) => state[row] === 'absent' || state[row] === 'lost');
}

export function shutDoors(world: WorldReader): Entity[] {
  return [
    ...entitiesWith(world, Gate).filter((gate) => !world.get(gate, Gate).open),
    ...entitiesWith(world, Ice).filter((block) => world.get(block, Ice).meltedAt < 0),
  ];
}

function enemyHealth(world: WorldReader): number {
  return world.rows(Enemy, Health).reduce((sum, row) => sum + Math.max(0, world.columns(Health).points[row]), 0);
}

/** Notes how things stand. The function that it gives tells what has come of a shot of `ball` since. */
export function watchShot(world: WorldReader, ball: Entity): (missed: boolean) => Outcome {
  const pending = entitiesWith(world, Formation)
    .map((entity, index) => ({ entity, number: index + 1, from: pointOf(world, entity) }))
    .filter(({ entity }) => world.get(entity, Formation).state !== 'counted');
  const mirrors = entitiesWith(world, Mirror).map((entity) => ({ entity, was: world.get(entity, Mirror).eighths }));
  const [doors, ore, health] = [shutDoors(world), entitiesWith(world, Ore), enemyHealth(world)];
  return (missed: boolean): Outcome => {
    const inState = (state: string) => pending.filter(({ entity }) => world.get(entity, Formation).state === state);
    const counted = inState('counted');
    const moved = inState('loose').filter(({ entity, from }) => distance(from, pointOf(world, entity)) > 0);
    const banked = counted.length > 0 ? counted.map(({ entity }) => entity) : [ball];
    const shut = shutDoors(world);
    return {
      counted: counted.map(({ number }) => number),
      missed,
      rests: new Map(moved.map(({ entity, number }) => [number, pointOf(world, entity)])),
      end: pointOf(world, ball),
      banks: Math.max(...banked.map((entity) => world.get(entity, Flight).banks)),
      opened: doors.filter((door) => !shut.includes(door)),
      broken: ore.filter((cell) => !world.isAlive(cell)),
      turned: mirrors
        .filter(({ entity, was }) => world.get(entity, Mirror).eighths !== was)
        .map(({ entity }) => entity),
      damage: health - enemyHealth(world),
    };
  };
}

/** Lets go of everything, and stands until all is at rest. */
export function seeOut(pilot: GamePilot, ball: Entity): Outcome {
  const { world } = pilot;
  const outcome = watchShot(world, ball);
  let missed = false;
  pilot.hold(0, 2);
  pilot.holdUntil(0, LONGEST_FLIGHT, () => {
    missed ||= hasMissed(world);
    return isAtRest(world);
  });
  return outcome(missed);
}

/** Whether a shot changes the level itself, and not only where its formations lie. */
export function reshapes({ opened, broken, turned, damage }: Outcome): boolean {
  return opened.length + broken.length + turned.length + damage > 0;
}

/**
 * Whether `other` does all that `wanted` is for. A shot that counts is for that and for what it opens. Any other is
 * for all that it changes. `placed` are the formations whose resting places matter.
 */
export function isAsGood(
  other: Outcome,
  wanted: Outcome,
  placed: Iterable<number> = wanted.counted.length > 0 ? [] : wanted.rests.keys(),
): boolean {
  const covers = (key: 'counted' | 'opened' | 'turned'): boolean =>
    wanted[key].every((one) => other[key].includes(one));
  const liesNear = (number: number): boolean => {
    const [at, place] = [other.rests.get(number), wanted.rests.get(number)];
    return !place || other.counted.includes(number) || (at !== undefined && distance(at, place) <= RESTING_NEAR);
  };
  if ((other.missed && !wanted.missed) || !covers('counted') || !covers('opened')) return false;
  if (![...placed].every(liesNear)) return false;
  if (wanted.counted.length > 0 || wanted.opened.length > 0) return true;
  if (!reshapes(wanted)) return wanted.rests.size > 0 || distance(other.end, wanted.end) <= RESTING_NEAR;
  const breaks = wanted.broken.length === 0 || wanted.broken.some((cell) => other.broken.includes(cell));
  return covers('turned') && breaks && (wanted.damage === 0 || other.damage > 0);
}
