// What the panel should speak of now. What matters most comes first: a lost level, the lift, the shot at hand,
// then the nearest signpost.

import { Ball, hypot, NO_ENTITY, Position, type WorldReader } from '@lostgame/engine';
import { ballInReach } from '../../rules/hero/aim';
import { Aim } from '../../rules/hero/aim-steering';
import { Hero, heroOf, isPresent } from '../../rules/state/hero';
import { chosenSkill } from '../../rules/state/mana';
import { CurrentLevel, canStillPass, Run } from '../../rules/state/run';
import { Formation } from '../../rules/things/formation-state';
import { Hint } from '../../rules/things/hint';
import { type HintTopic, SKILL_TAUGHT } from '../../rules/things/hint-topics';
import { Lift } from '../../rules/things/lift';
import { FORMATION } from '../../rules/tuning';
import { bossLesson } from './boss-lesson';
import { canTakeBack, isStale } from './stale';

/** Pixels: how near the lift speaks, and how far above or below a signpost she may be. */
const LIFT_REACH = { gallery: 96, chamber: 40, boss: 40 };
const SIGN_HEIGHT = { above: 84, below: 20 };

/** px/s. A shot that has slowed to this without counting has missed. */
const SLOWING = 200;

const AIM_LESSONS = { keys: 'aim', pointer: 'aimPointer', drag: 'aimDrag', stick: 'aimStick' } as const;

/** Pixels from home within which a formation has only been nudged. */
const NUDGED = 24;
/** Pixels from a formation's home beyond which she has left her miss behind. */
const LEFT_BEHIND = 200;

/** `to-<skill>` asks her to switch to that skill. */
export type Subject = HintTopic | 'impossible' | 'lift' | `to-${string}`;

/** After a shot ends its `result` is on show, and then a `loss` wants explaining. */
export type Aftermath = 'result' | 'loss' | undefined;

function nearestTopic(world: WorldReader): HintTopic | undefined {
  const hero = world.get(heroOf(world), Position);
  const { x, y } = world.columns(Position);
  const { topic, reach } = world.columns(Hint);
  let nearest: HintTopic | undefined;
  let minDistance = Infinity;
  for (const row of world.rows(Hint)) {
    const distance = Math.abs(x[row] - hero.x);
    if (distance > reach[row] || distance >= minDistance) continue;
    if (hero.y < y[row] - SIGN_HEIGHT.above || hero.y > y[row] + SIGN_HEIGHT.below) continue;
    if (isStale(world, topic[row], x[row], y[row])) continue;
    nearest = topic[row];
    minDistance = distance;
  }
  return nearest;
}

/** While she aims, a shot flies or the world runs backwards, a signpost's panel would cover what she is watching. */
export function isWatching(world: WorldReader): boolean {
  if (world.rewinding || world.get(heroOf(world), Hero).action === 'aim') return true;
  const { vx, vy } = world.columns(Ball);
  for (const row of world.rows(Ball)) if (hypot(vx[row], vy[row]) > FORMATION.harmSpeed) return true;
  return false;
}

/**
 * Whether a formation that has not counted is over `distance` from home, and no faster than `speed`. Only those whose
 * home is within `range` of the hero are looked at.
 */
function isAstray(world: WorldReader, speed: number, distance = 0, range = Infinity): boolean {
  const hero = world.get(heroOf(world), Position);
  const { state, homeX, homeY } = world.columns(Formation);
  const { x, y } = world.columns(Position);
  const { vx, vy } = world.columns(Ball);
  for (const row of world.rows(Formation)) {
    if (hypot(homeX[row] - hero.x, homeY[row] - hero.y) > range) continue;
    const away = state[row] !== 'counted' && hypot(x[row] - homeX[row], y[row] - homeY[row]) > distance;
    if (away && hypot(vx[row], vy[row]) <= speed) return true;
  }
  return false;
}

function lessonNow(world: WorldReader, aftermath: Aftermath): HintTopic | undefined {
  const level = world.resource(CurrentLevel);
  const { counted } = world.resource(Run);
  const hero = heroOf(world);
  const aiming = world.get(hero, Hero).action === 'aim';
  if (level.tutorial && counted < 2) {
    if (aiming) return AIM_LESSONS[world.get(hero, Aim).device];
    if (ballInReach(world, hero) !== NO_ENTITY) return 'knock';
    if (isAstray(world, 0, NUDGED, LEFT_BEHIND)) return 'miss';
    if (isAstray(world, 0, 0, LEFT_BEHIND)) return 'knock';
  }
  // Rewind is offered where it is first had, as the first shot slows.
  const missed = counted === 0 && !aiming && isAstray(world, SLOWING);
  if (level.skills[0] === 'rewind' && missed && canTakeBack(world)) return 'rewind';
  const boss = bossLesson(world);
  if (boss && (boss !== 'sink' || !isWatching(world))) return boss;
  // A panel could cover the result.
  if (aftermath === 'result' || isWatching(world)) return undefined;
  if (aftermath === 'loss') return level.rule === 'star' ? 'starOnly' : 'edgeOnly';
  return nearestTopic(world);
}

/** In a small room the lift is never far, so there it speaks only once it is open, and not over a shot. */
function liftSpeaks(world: WorldReader): boolean {
  const lift = world.first(Lift);
  if (lift === NO_ENTITY) return false;
  const { kind } = world.resource(CurrentLevel);
  if (kind !== 'gallery' && (world.get(lift, Lift).openedAt < 0 || isWatching(world))) return false;
  const [from, to] = [world.get(heroOf(world), Position), world.get(lift, Position)];
  return Math.abs(to.x - from.x) < LIFT_REACH[kind] && Math.abs(to.y - from.y) < LIFT_REACH[kind] / 2;
}

export function subjectNow(world: WorldReader, aftermath: Aftermath): Subject | undefined {
  const hero = heroOf(world);
  if (!isPresent(world.get(hero, Hero))) return undefined;
  if (!canStillPass(world)) return 'impossible';
  if (liftSpeaks(world)) return 'lift';
  const lesson = lessonNow(world, aftermath);
  const skill = lesson && SKILL_TAUGHT[lesson];
  // The skill key would cast another skill than the one that the lesson names.
  return skill && skill !== chosenSkill(world) ? `to-${skill}` : lesson;
}
