import { Ball, clamp, type Entity, Position, type World } from '@lostgame/engine';
import { Gaping } from '../state/ball-play';
import { Flight } from '../state/flight';
import { harm } from '../state/health';
import { Pip } from '../state/pip';
import { PIP } from '../tuning';
import { awaitShot, BallSense } from './ball-sense';
import { type Actor, Enemy, type EnemyKind, enter, hasFooting, mustTurn } from './enemy';
import { announceMove, isLight } from './fair-play';
import { carryTo, isKeptBy, release, take } from './taken-balls';

/** Speeds in px/s; `length` in pixels. */
const HOP = { speedX: 55, speedY: 170, length: 22, everyTicks: 56 };
const POUNCE = { speedY: 300, seconds: 0.66, fastest: 150 };
const GAPE_TICKS = 22;
/** It keeps a ball for `ticks`, then spits it `distance` pixels from `above` its own centre. */
const SPIT = { ticks: 45, distance: 224, above: 4 };

export function swallow(world: World, entity: Entity, ball: Entity): void {
  const { x, y } = world.get(entity, Position);
  take(world, ball, 'swallowed', entity, 2 * SPIT.ticks);
  // Where it does not fit, it comes out where it went in.
  carryTo(world, ball, x, y - SPIT.above);
  world.get(entity, BallSense).ball = ball;
  world.remove(entity, Gaping);
  enter(world.get(entity, Enemy), 'carry');
}

function chew({ world, entity, enemy }: Actor): void {
  const { ball } = world.get(entity, BallSense);
  const isKept = isKeptBy(world, ball, entity);
  if (isKept && enemy.ticks < SPIT.ticks) return;
  enter(enemy, 'release');
  if (!isKept) return;
  release(world, ball);
  const motion = world.get(ball, Ball);
  motion.vx = enemy.facing * Math.sqrt(2 * motion.drag * SPIT.distance);
  world.get(ball, Flight).lastVictim = entity;
  // He disagrees with it, so a straight shot is slow but never wasted.
  if (world.has(ball, Pip)) harm(world, entity, { amount: PIP.damage, cause: 'pip', push: -enemy.facing });
}

/** Gets about in small hops, crouches, then pounces on where the hero stood. Aimed at, it gapes for the ball. */
export const hopper: EnemyKind<'hopper'> = {
  name: 'hopper',
  width: 18,
  height: 20,
  health: 40,
  damage: 16,
  score: 150,
  sight: { x: 110, y: 50 },
  telegraphTicks: 30,
  recoverTicks: 44,
  patrol(actor: Actor): void {
    const { body, enemy, pace } = actor;
    if (!body.grounded) return;
    body.vx = 0;
    if (enemy.ticks % Math.round(HOP.everyTicks / pace) !== 0) return;
    if (mustTurn(actor) || !hasFooting(actor, HOP.length) || !hasFooting(actor)) enemy.facing = -enemy.facing;
    else Object.assign(body, { vx: enemy.facing * HOP.speedX, vy: -HOP.speedY });
  },
  playBall(actor: Actor): boolean {
    const { world, entity, enemy } = actor;
    if (enemy.state === 'carry') {
      chew(actor);
      return true;
    }
    const busy = awaitShot(actor, GAPE_TICKS, (ball) => isLight(world, ball));
    if (enemy.state === 'play' && enemy.ticks === 0) {
      world.add(entity, Gaping());
      announceMove(world, 'gape', entity);
    }
    return busy;
  },
  attack(actor: Actor): boolean {
    const { body, enemy, position, hero, pace } = actor;
    if (enemy.ticks > 0) {
      if (body.grounded) body.vx = 0;
      return body.grounded;
    }
    let speed = clamp((enemy.facing * (hero.x - position.x)) / POUNCE.seconds, 0, POUNCE.fastest * pace);
    // It lands short sooner than leap into a pit.
    while (speed > 0 && !hasFooting(actor, speed * POUNCE.seconds)) speed -= 15;
    Object.assign(body, { vx: enemy.facing * Math.max(speed, 0), vy: -POUNCE.speedY });
    return false;
  },
};
