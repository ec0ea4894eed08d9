// The aimed shots of a recorded run, and how far off each could be aimed on the real simulation and still do its job.
import { type Entity, type PlayerInput, type Point, Terrain, type World } from '@lostgame/engine';
import { AimStarted } from '../../rules/hero/aim';
import { Aim, wrapped } from '../../rules/hero/aim-steering';
import { Pogoed } from '../../rules/hero/swing';
import { Swapped } from '../../rules/skills/swap';
import { BallKnocked } from '../../rules/state/flight';
import { heroOf } from '../../rules/state/hero';
import { pipOf } from '../../rules/state/pip';
import { Formation } from '../../rules/things/formation-state';
import { Star } from '../../rules/things/star-state';
import { TILE } from '../../rules/tuning';
import { AIM_STEP, spanOf } from '../aiming';
import { degreesOf } from '../exact-shot';
import { ALL_POWERS } from '../fans';
import { BIT } from '../moves';
import { hasMissed, isAsGood, isAtRest, LONGEST_FLIGHT, type Outcome, RESTING_NEAR, watchShot } from '../outcome';
import { distance, entitiesWith, pointOf } from '../places';
import type { BallName } from '../route';
import { canStrike, linesOf, openStances, sinkingFans } from '../search/pretend';
import { straightDirections } from '../search/straight-par';
import { ballNamed } from '../targets';
import type { Playback } from './playback';

/** Pixels. No shot reaches a star that is further away. */
const LONGEST_SHOT = 45 * TILE;
/** Ticks sooner or later that a ball may come to where she meets it. */
const MEETING_TICKS = 30;
/** Degrees: a formation that stops elsewhere lies as well if it has a fan this wide from there. */
const NEXT_FAN = 6;

export interface AimedShot {
  readonly ball: BallName;
  /** Degrees clockwise from the right. */
  readonly angle: number;
  readonly power: number;
  /** Degrees: the directions round it that do as well, 1° apart. */
  readonly fan: number;
}

/** `tick` is the run's, just before the input that lets the shot go. */
interface Release {
  readonly tick: number;
  readonly ball: Entity;
  /** Where each formation lay. */
  readonly places: readonly Point[];
  /** When all came to rest or she took her next shot. */
  end: number;
  /** Where and when she volleyed the ball, bounced off it or swapped with it. */
  meeting?: Point & { readonly tick: number };
}

/** Plays the run in a fresh world. */
export function findReleases(playback: Playback, world: World, afterTick?: () => void): Release[] {
  const releases: Release[] = [];
  const meet = (ball: Entity, { x, y }: Point): void => {
    const last = releases.findLast((release) => release.ball === ball);
    if (last && last === releases.at(-1)) last.meeting ??= { x, y, tick: world.tick };
  };
  world.on(BallKnocked, ({ entity: ball, by }) => {
    if (by !== 'shot' && by !== 'volley') return;
    const last = releases.at(-1);
    if (last) last.end = Math.min(last.end, world.tick - 1);
    const places = entitiesWith(world, Formation).map((formation) => pointOf(world, formation));
    releases.push({ tick: world.tick - 1, ball, places, end: Infinity });
  });
  world.on(AimStarted, ({ volley }) => {
    const { target } = world.get(heroOf(world), Aim);
    if (volley) meet(target, pointOf(world, target));
  });
  world.on(Pogoed, (pogo) => meet(pogo.ball, pogo));
  world.on(Swapped, ({ to }) => meet(pipOf(world), to));
  playback.playThrough(world, () => {
    afterTick?.();
    const last = releases.at(-1);
    if (last?.end === Infinity && isAtRest(world)) last.end = world.tick;
  });
  return releases;
}

function without(input: PlayerInput, bits: number): number {
  return (typeof input === 'number' ? input : input.buttons) & ~bits;
}

/** Lets the shot go another way, and goes on as the run did: to a plate, say, or with Magnet. */
function replayShot(
  { pilot, world, inputs }: Playback,
  { ball, end }: Release,
  turn?: { direction: number; power: number },
): Outcome {
  const outcome = watchShot(world, ball);
  Object.assign(world.get(heroOf(world), Aim), turn);
  let missed = false;
  for (let ticks = 0; ticks < LONGEST_FLIGHT && (ticks === 0 || !isAtRest(world)); ticks++) {
    pilot.hold(world.tick < end ? (inputs[world.tick] ?? 0) : 0);
    missed ||= hasMissed(world);
  }
  return outcome(missed);
}

/** A player would move to meet the ball, so it is enough that it comes by at about the place and the time. */
function comesToMeeting({ pilot, world, inputs }: Playback, { ball, meeting }: Release, direction: number): boolean {
  if (!meeting) return false;
  world.get(heroOf(world), Aim).direction = direction;
  while (world.tick < meeting.tick + MEETING_TICKS) {
    const isDue = world.tick >= meeting.tick - MEETING_TICKS;
    pilot.hold(without(inputs[world.tick] ?? 0, isDue ? BIT.attack | BIT.skill : 0));
    const at = pointOf(world, ball);
    if (
      isDue &&
      distance(at, meeting) <= RESTING_NEAR &&
      world.resource(Terrain).isClear(at.x, at.y, meeting.x, meeting.y)
    )
      return true;
  }
  return false;
}

function hasNextShot(world: World, number: number): boolean {
  const formation = ballNamed(world, number);
  const isWide = (power: number): boolean => sinkingFans(world, linesOf(world, formation, power))[0]?.width >= NEXT_FAN;
  return canStrike(world, openStances(world), pointOf(world, formation)) && ALL_POWERS.toReversed().some(isWide);
}

/** Whether each of the run's strokes could have been a shot straight at a star, with some power. */
export function areStraight(playback: Playback, releases: readonly Release[]): boolean {
  const { pilot, world } = playback;
  return releases.every((release) => {
    playback.seek(release.tick);
    const wanted = pilot.whatIf(() => replayShot(playback, release));
    if (wanted.counted.length + wanted.rests.size === 0) return true;
    if (release.ball === pipOf(world)) return false;
    const from = pointOf(world, release.ball);
    const gaps = entitiesWith(world, Star).map((star) => distance(from, pointOf(world, star)));
    const directions = straightDirections(world, release.ball).filter((_, index) => gaps[index] <= LONGEST_SHOT);
    return directions.some((direction) =>
      ALL_POWERS.toReversed().some((power) =>
        isAsGood(
          pilot.whatIf(() => replayShot(playback, release, { direction, power })),
          wanted,
        ),
      ),
    );
  });
}

/** A shot of Pip that only fights, digs or turns a mirror is free to repeat, so it is left out. No fan exceeds `widest`. */
export function measureFans(playback: Playback, releases: readonly Release[], widest: number): AimedShot[] {
  const { pilot, world } = playback;
  const outcomes = releases.map((release) => {
    playback.seek(release.tick);
    return replayShot(playback, release);
  });
  return releases.flatMap((release, index): AimedShot[] => {
    const wanted = outcomes[index];
    const { counted, rests, opened, damage } = wanted;
    playback.seek(release.tick);
    const isPip = release.ball === pipOf(world);
    if (isPip && !release.meeting && counted.length + rests.size === 0 && (opened.length === 0 || damage > 0))
      return [];
    // Where a formation stops matters if the next shot that moves it finds it there.
    const uses = [...rests].flatMap(([number, place]) => {
      const next = outcomes.findIndex(
        (later, at) => at > index && (later.counted.includes(number) || later.rests.has(number)),
      );
      if (next < 0) return counted.length > 0 ? [] : [{ number, isAlone: false }];
      const isThere = distance(releases[next].places[number - 1] ?? place, place) <= RESTING_NEAR;
      return isThere ? [{ number, isAlone: outcomes[next].counted.join() === `${number}` }] : [];
    });
    const { direction, power } = world.get(heroOf(world), Aim);
    const isGood = (degrees: number): boolean =>
      pilot.whatIf(() => {
        const turned = wrapped(direction + degrees * AIM_STEP);
        if (release.meeting) return comesToMeeting(playback, release, turned);
        const other = replayShot(playback, release, { direction: turned, power });
        const liesWell = ({ number, isAlone }: (typeof uses)[number]): boolean =>
          isAsGood(other, wanted, [number]) || (isAlone && hasNextShot(world, number));
        return isAsGood(other, wanted, []) && uses.every(liesWell);
      });
    const [low, high] = spanOf(widest, (degrees) => degrees === 0 || isGood(degrees)) ?? [0, 0];
    const ball = isPip ? 'pip' : entitiesWith(world, Formation).indexOf(release.ball) + 1;
    return [{ ball, angle: degreesOf(direction), power, fan: high - low + 1 }];
  });
}
