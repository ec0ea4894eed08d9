// A shot whose angle and power are given: taking hold of the ball, and finding the middle of its fan.
import { Body, type Entity, type Point } from '@lostgame/engine';
import { Enemy } from '../rules/enemies/enemy';
import { ballInReach, incomingBall } from '../rules/hero/aim';
import { Aim, wrapped } from '../rules/hero/aim-steering';
import { isPipAtHand } from '../rules/hero/pip';
import { Hero, heroOf } from '../rules/state/hero';
import { pipOf } from '../rules/state/pip';
import { Formation } from '../rules/things/formation-state';
import { Shuttle } from '../rules/things/platforms';
import { Orbit } from '../rules/things/star-state';
import { Switch } from '../rules/things/switch';
import { AIM, POWERS } from '../rules/tuning';
import { AIM_STEP, awaitMoment, isAiming, setPower, spanOf, turnTo } from './aiming';
import { BIT } from './moves';
import { NavGrid, type Stance } from './nav-grid';
import { isAsGood, isStill, type Outcome, seeOut } from './outcome';
import { type GamePilot, heldBy, type Move, Stuck } from './pilot';
import { distance, pointOf } from './places';
import { canBegin, sees, takeAim } from './techniques';
import { isSettled } from './travel';
import { standAt, walk } from './walking';

/** Degrees either way that are searched for the ends of a fan. */
const WIDEST_HALF_FAN = 30;
/** Degrees by which a shot that does not count enough is corrected, before she waits for its moment. */
const CORRECTIONS = [0, 1, -1, 2, -2, 3, -3, 4, -4];
/** Ticks to wait for a ball to come by, for the moment of a shot, and for a ball to be free to strike. */
const PATIENCE = { volley: 240, moment: 480, ball: 600 };
/** Ticks that a jump for a volley lasts. */
const JUMP_TICKS = 45;

export interface ExactShot {
  /** Degrees clockwise from the right. */
  readonly angle: number;
  readonly power?: number;
  /** She holds the aim until the shot would count this many formations. */
  readonly counts?: number;
  /** Whether the angle is kept, and not moved to the middle of its fan. */
  readonly exact?: boolean;
}

export function directionAt(degrees: number): number {
  return wrapped(Math.round((degrees / 360) * AIM.steps));
}

/** From -180 to 180. */
export function degreesOf(direction: number): number {
  return (wrapped(direction + AIM.steps / 2) * 360) / AIM.steps - 180;
}

/** What letting go of the aim would do if it were turned this way. It turns the aim by hand, and takes that back. */
export function outcomeAt(pilot: GamePilot, direction: number, power: number): Outcome {
  return pilot.whatIf(() => {
    const aim = pilot.world.get(heroOf(pilot.world), Aim);
    Object.assign(aim, { direction: wrapped(direction), power });
    // She turns round to face the way that Pip goes.
    if (aim.target === pipOf(pilot.world)) pilot.hold(BIT.attack);
    return seeOut(pilot, aim.target);
  });
}

function reachFormation(pilot: GamePilot, ball: Entity): void {
  const { world } = pilot;
  const place = pointOf(world, ball);
  const grid = new NavGrid(world);
  const inReach = (at: Stance): boolean => distance(at, place) <= AIM.reach - 2 && sees(world, at, place);
  const standing = grid.stances.some((at) => at.standing && inReach(at));
  const canAim = (): boolean => canBegin(standing ? 'aim' : 'air', world, ball);
  const aim: Move = () => (takeAim(pilot, ball) ? -AIM.holdTicks : Infinity);
  const done = (): boolean => isAiming(world) && world.get(heroOf(world), Aim).target === ball;
  const failed = (): boolean => distance(pointOf(world, ball), place) > AIM.reach;
  const attempts = (): Move[] => (canAim() ? [aim] : []);
  walk(pilot, (at) => inReach(at) && (at.standing || !standing), { done, failed, attempts }, grid);
}

/** Goes to a ball at rest, or to `from`, and begins to aim it. Pip is set where she stands. */
export function takeBall(pilot: GamePilot, ball: Entity, from?: Point): void {
  const { world } = pilot;
  const hero = heroOf(world);
  const isPip = ball === pipOf(world);
  const isFree = (): boolean =>
    isPip ? isPipAtHand(world) : world.get(ball, Formation).state === 'loose' && isStill(world, ball);
  if (!pilot.holdUntil(0, PATIENCE.ball, isFree)) throw new Stuck('it is not there to be struck');
  if (from) standAt(pilot, from);
  if (from || isPip || !isSettled(world)) pilot.holdUntil(0, 30, () => world.get(hero, Hero).action === 'free');
  const before = pilot.mark();
  const isHere = isPip || (ballInReach(world, hero) === ball && (from || !world.get(hero, Body).grounded));
  if (isHere && takeAim(pilot, ball)) return;
  pilot.backTo(before);
  if (isPip) throw new Stuck('a hold there does not take Pip: a formation may be in her reach');
  reachFormation(pilot, ball);
}

/** Catches a ball as it passes where she stands, or failing that with a jump. */
export function catchBall(pilot: GamePilot, ball: Entity, from?: Point): void {
  const { world } = pilot;
  const hero = heroOf(world);
  if (from) standAt(pilot, from);
  if (heldBy(pilot) & BIT.attack) pilot.hold(0);
  const isComing = (): boolean => incomingBall(world, hero, AIM.reach) === ball && ballInReach(world, hero) === ball;
  const meets = (input: number, ticks: number): boolean => {
    const canCatch = (): boolean => isComing() && world.get(hero, Hero).action === 'free';
    if (!pilot.holdUntil(input, ticks, canCatch)) return false;
    return pilot.holdUntil(BIT.attack, 8, () => isAiming(world)) && world.get(hero, Aim).volley;
  };
  const jumps = [0, BIT.left, BIT.right].map((side) => BIT.jump | side);
  const start = pilot.mark();
  if (meets(0, PATIENCE.volley)) return;
  for (const jump of jumps) {
    pilot.backTo(start);
    const works = (): boolean => pilot.whatIf(() => meets(jump, JUMP_TICKS));
    if (awaitMoment(pilot, 0, works, 1, PATIENCE.volley) && meets(jump, JUMP_TICKS)) return;
  }
  throw new Stuck('it does not come toward her within reach, slowly enough and with a volley left');
}

/** From the start of an aim, turns to the shot, so that letting go takes it. */
export function lineUpExactly(pilot: GamePilot, { angle, power = POWERS.length, counts, exact }: ExactShot): void {
  const countsAt = (turned: number): boolean =>
    !counts || (isAiming(pilot.world) && outcomeAt(pilot, turned, power).counted.length >= counts);
  const turn = (to: number): number => {
    if (!turnTo(pilot, to)) throw new Stuck('she lost the aim while she turned it');
    return to;
  };
  setPower(pilot, power);
  const given = turn(directionAt(angle));
  const nearby = (exact ? [0] : CORRECTIONS).map((degrees) => wrapped(given + degrees * AIM_STEP));
  const direction = turn(nearby.find(countsAt) ?? given);
  const moves = [Orbit, Enemy, Shuttle, Switch].some((component) => pilot.world.rows(component).length > 0);
  if (!countsAt(direction) && !(moves && awaitMoment(pilot, BIT.attack, () => countsAt(direction), 1, PATIENCE.moment)))
    throw new Stuck(`it never counts ${counts}`);
  if (exact) return;
  const wanted = outcomeAt(pilot, direction, power);
  const isGood = (turned: number): boolean => isAsGood(outcomeAt(pilot, turned, power), wanted);
  const reach = (sense: number): number =>
    spanOf(WIDEST_HALF_FAN, (degrees) => degrees >= 0 && isGood(direction + sense * degrees * AIM_STEP))?.[1] ?? 0;
  const middle = wrapped(direction + Math.trunc((reach(1) - reach(-1)) / 2) * AIM_STEP);
  const before = pilot.mark();
  // Turning takes time, in which a star or an enemy may move on.
  if (!turnTo(pilot, middle) || !isGood(middle)) pilot.backTo(before);
}
