// Choosing a direction and a moment for a shot, and turning to it with the keys.

import { Attractor, type Point, type WorldReader } from '@lostgame/engine';
import { Aim, keyTurn, wrapped } from '../rules/hero/aim-steering';
import { Hero, heroOf } from '../rules/state/hero';
import { type ShotTrace, traceShot } from '../rules/things/destination';
import { Orbit } from '../rules/things/star-state';
import { Switch } from '../rules/things/switch';
import { AIM, POWERS, TILE } from '../rules/tuning';
import { BIT } from './moves';
import type { GamePilot } from './pilot';
import { distance } from './places';
import { pointsOf, type ShotGoal, shotSucceeds } from './shot-goals';

/** Three banks: one more than a player can read off the aim line. */
const MAX_BOUNCES = 4;
/** Directions are tried this many steps (1°) apart. */
export const AIM_STEP = 2;
const DIRECTIONS = Array.from({ length: AIM.steps / AIM_STEP }, (_, index) => index * AIM_STEP);
/** Releases are tried this many ticks apart. */
const TIME_STEP = 4;
/** Steps of aim either side that a timed shot should tolerate, widest first. */
const AIM_TOLERANCES = [8, 6, 4];
/** Pixels. A trace ends at a switch or a ball, so an orbit this near its end may still be in the shot's way. */
const BEYOND_TRACE = 10 * TILE;

/** What each direction would do, as far as a trace can tell. `unknown` meets something that moves. */
export type Prediction = 'good' | 'bad' | 'unknown' | 'timed';

/** With `goesOn`, the shot carries on past the end of its trace, as it does through a switch. */
export function crossesOrbit(world: WorldReader, trace: ShotTrace, goesOn = world.has(trace.other, Switch)): boolean {
  let crosses = false;
  const points = pointsOf(trace);
  const end = goesOn ? points.at(-1) : undefined;
  world.each([Orbit, Attractor], (orbit, ring) => {
    const gap = (point: Point): number => Math.abs(distance(point, orbit) - orbit.radius) - ring.radius;
    crosses ||= points.some((point) => gap(point) <= 0) || (end !== undefined && gap(end) <= BEYOND_TRACE);
  });
  return crosses;
}

/** A numbered star may ask for more banks than are usually worth following. */
function bouncesToFollow(world: WorldReader): number {
  const { minBounces } = world.columns(Attractor);
  return Math.max(MAX_BOUNCES, ...world.rows(Attractor).map((row) => minBounces[row] + 2));
}

export function predict(
  world: WorldReader,
  goal: ShotGoal,
  direction: number,
  bounces = bouncesToFollow(world),
): Prediction {
  const trace = traceShot(world, goal.cue, wrapped(direction), goal.power ?? POWERS.length, bounces);
  if (goal.accepts(trace)) return 'good';
  if (crossesOrbit(world, trace)) return 'timed';
  return trace.end === 'obstacle' ? 'unknown' : 'bad';
}

export function predictions(world: WorldReader, goal: ShotGoal, bounces = bouncesToFollow(world)): Prediction[] {
  return DIRECTIONS.map((direction) => predict(world, goal, direction, bounces));
}

/** Runs of true in a list that wraps round or not, longest first. */
export function runsOf(flags: readonly boolean[], wraps: boolean): { middle: number; length: number }[] {
  const runs: { middle: number; length: number }[] = [];
  const at = (index: number): boolean => flags[wraps ? (index + flags.length) % flags.length : index] ?? false;
  if (flags.every(Boolean)) return [{ middle: Math.floor(flags.length / 2), length: flags.length }];
  for (const first of flags.keys()) {
    if (!at(first) || at(first - 1)) continue;
    let length = 1;
    while (at(first + length)) length++;
    runs.push({ middle: first + Math.floor(length / 2), length });
  }
  return runs.sort((a, b) => b.length - a.length);
}

export function isAiming(world: WorldReader): boolean {
  return world.get(heroOf(world), Hero).action === 'aim';
}

/** Whether letting go now, aimed this way, would meet the goal. It turns the aim by hand, and takes that back. */
export function wouldMeet(pilot: GamePilot, goal: ShotGoal, direction: number): boolean {
  return pilot.whatIf(() => {
    pilot.world.get(heroOf(pilot.world), Aim).direction = wrapped(direction);
    return isAiming(pilot.world) && shotSucceeds(pilot, goal);
  });
}

/** An aim lasts as long as it is held, so steering that never arrives must give up. A turn takes ten or so. */
const MAX_PRESSES = 100;

/** How long to hold a key so that whole taps can turn the rest of `steps`: the longest such time, or 0. */
function holdTicksFor(steps: number): number {
  let best = 0;
  for (let ticks = 0, turned = keyTurn(0); turned <= steps; turned += keyTurn(++ticks)) {
    if (keyTurn(ticks) > 0 && (steps - turned) % AIM.tapSteps === 0) best = ticks + 1;
  }
  return best;
}

/** Turns with the keys, the slowest way to aim, so that a solved level can be won on any device. */
export function turnTo(pilot: GamePilot, direction: number): boolean {
  const { world } = pilot;
  const aim = world.get(heroOf(world), Aim);
  const gap = (): number => wrapped(direction - aim.direction + AIM.steps / 2) - AIM.steps / 2;
  for (let presses = 0; gap() !== 0 && isAiming(world); presses++) {
    if (presses === MAX_PRESSES) return false;
    pilot.hold(BIT.attack);
    // One step is less than a tap, so it turns past by the first repeat and taps back.
    const ticks = holdTicksFor(Math.abs(gap())) || AIM.repeatTicks + 1;
    const end = world.time + ticks;
    pilot.holdUntil(BIT.attack | (gap() < 0 ? BIT.left : BIT.right), 2 * ticks + 8, () => world.time >= end);
  }
  return isAiming(world);
}

export function setPower(pilot: GamePilot, power: number = POWERS.length): void {
  const aim = pilot.world.get(heroOf(pilot.world), Aim);
  for (let presses = 0; presses < MAX_PRESSES && aim.power !== power && isAiming(pilot.world); presses++) {
    pilot.hold(BIT.attack);
    pilot.hold(BIT.attack | (aim.power < power ? BIT.up : BIT.down));
  }
}

/** The run of whole steps round 0 that pass a test, as its two ends. It is `max` long at most, and undefined if 0 fails. */
export function spanOf(max: number, passes: (offset: number) => boolean): [number, number] | undefined {
  if (!passes(0)) return undefined;
  let [low, high] = [0, 0];
  while (high - low + 1 < max && passes(high + 1)) high++;
  while (high - low + 1 < max && passes(low - 1)) low--;
  return [low, high];
}

function longestOrbit(world: WorldReader): number {
  return Math.max(...world.rows(Orbit).map((row) => Math.abs(world.columns(Orbit).period[row])));
}

/**
 * Holds `input` until the middle of the longest spell in which a shot would work, if that lasts `least` tries.
 * It looks `horizon` ticks ahead.
 */
export function awaitMoment(
  pilot: GamePilot,
  input: number,
  works: () => boolean,
  least: number,
  horizon = 1.25 * longestOrbit(pilot.world),
): boolean {
  const chances = pilot.whatIf(() => {
    const found: boolean[] = [];
    for (let ticks = 0; ticks < horizon; ticks += TIME_STEP) {
      found.push(works());
      pilot.hold(input, TIME_STEP);
    }
    return found;
  });
  const [best] = runsOf(chances, false);
  if (!best || best.length < least) return false;
  pilot.hold(input, best.middle * TIME_STEP);
  return true;
}

function firstOf(pilot: GamePilot, directions: readonly number[], finish: (direction: number) => boolean): boolean {
  const start = pilot.mark();
  return directions.some((direction) => {
    pilot.backTo(start);
    return turnTo(pilot, direction) && finish(direction);
  });
}

/**
 * From the start of an aim, turns and waits until letting go will meet the goal. It takes the middle of the widest
 * window, as a careful player would. `known` are the predictions from this place; it settles the unknown ones in it.
 */
export function lineUp(pilot: GamePilot, goal: ShotGoal, known: Prediction[]): boolean {
  const middles = (list: readonly Prediction[], prediction: Prediction, max: number): number[] =>
    runsOf(
      list.map((found) => found === prediction),
      true,
    )
      .slice(0, max)
      .map(({ middle }) => wrapped(middle * AIM_STEP));
  setPower(pilot, goal.power);
  for (const [index, prediction] of known.entries()) {
    if (prediction === 'unknown') known[index] = wouldMeet(pilot, goal, DIRECTIONS[index]) ? 'good' : 'bad';
  }
  const start = pilot.mark();
  const works = (direction: number): boolean => wouldMeet(pilot, goal, direction);
  const widest = runsOf(
    known.map((found) => found === 'good'),
    true,
  )[0];
  const sure = (): boolean => firstOf(pilot, middles(known, 'good', 3), works);
  if (!known.includes('timed')) return sure();
  const timed = (least: number, tolerance: number): boolean => {
    pilot.backTo(start);
    const straight = middles(predictions(pilot.world, goal, 1), 'timed', 2);
    const directions = [...straight, ...middles(known, 'timed', 3)];
    const worksAbout = (direction: number): boolean =>
      [...new Set([0, -tolerance, tolerance])].every((off) => works(direction + off));
    return firstOf(pilot, directions, (direction) =>
      awaitMoment(pilot, BIT.attack, () => worksAbout(direction), least),
    );
  };
  const retry = (attempt: () => boolean): boolean => {
    pilot.backTo(start);
    return attempt();
  };
  // A shot that needs no timing is preferred only if its fan is wide enough to hit.
  return (
    ((widest?.length ?? 0) >= 6 && sure()) ||
    AIM_TOLERANCES.some((tolerance) => timed(4, tolerance)) ||
    retry(sure) ||
    timed(1, 0)
  );
}
