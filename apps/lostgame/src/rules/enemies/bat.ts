import { Ball, clamp, type Entity, hypot, Position, sin, TICK_SECONDS } from '@lostgame/engine';
import { BallSense, type Hunt, huntStray } from './ball-sense';
import { type Actor, type EnemyKind, enter, mustTurn } from './enemy';
import { isMoving, isStray } from './fair-play';
import { carryTo, delayHoming, isKeptBy, release, take } from './taken-balls';

const FLUTTER = { speed: 45, bob: 10, climb: 70 };
const SWOOP = { speed: 190, ticks: 38 };
/** `grip` is how near, in pixels, it must come to its perch on top of the ball. */
const DIVE = { speed: 200, ticks: 60, grip: 5 };
/** It makes off for under five tiles, slowly enough to be caught. */
const CARRY = { speedX: 42, speedY: 14, ticks: 100 };

function dive({ world, entity, enemy, position, body, hero }: Actor, ball: Entity): boolean {
  if (enemy.ticks >= DIVE.ticks || isMoving(world, ball) || !isStray(world, ball)) return true;
  delayHoming(world, ball);
  const at = world.get(ball, Position);
  const dx = at.x - position.x;
  const dy = at.y - world.get(ball, Ball).radius - body.height / 2 - position.y;
  const distance = hypot(dx, dy);
  if (distance > DIVE.grip) Object.assign(body, { vx: (dx * DIVE.speed) / distance, vy: (dy * DIVE.speed) / distance });
  else {
    take(world, ball, 'carried', entity, CARRY.ticks);
    enter(enemy, 'carry');
    enemy.facing = hero.x < position.x ? 1 : -1;
    Object.assign(body, { vx: 0, vy: 0 });
  }
  return false;
}

const THEFT: Hunt = { range: 120, watchTicks: 24, play: dive };

function carry({ world, entity, enemy, position, body }: Actor): void {
  const { ball } = world.get(entity, BallSense);
  if (isKeptBy(world, ball, entity)) {
    Object.assign(body, { vx: enemy.facing * CARRY.speedX, vy: -CARRY.speedY });
    const { x, y } = world.get(ball, Position);
    const hang = world.get(ball, Ball).radius + body.height / 2;
    // It closes on its place below the claws by steps too short to cross a wall.
    const [toX, toY] = [position.x + body.vx * TICK_SECONDS, position.y + body.vy * TICK_SECONDS + hang];
    if (carryTo(world, ball, x + clamp(toX - x, -2, 2), y + clamp(toY - y, -2, 0))) return;
    release(world, ball);
  }
  enter(enemy, 'recover');
}

/** Flutters at its own height, shrieks, then swoops in a straight line. It steals a ball left lying. */
export const bat: EnemyKind<'bat'> = {
  name: 'bat',
  width: 18,
  height: 14,
  health: 20,
  damage: 12,
  score: 150,
  flies: true,
  sight: { x: 100, y: 90 },
  telegraphTicks: 28,
  recoverTicks: 50,
  patrol(actor: Actor): void {
    const { body, enemy, position, pace } = actor;
    if (mustTurn(actor)) enemy.facing = -enemy.facing;
    const height = enemy.homeY + sin(enemy.ticks / 16) * FLUTTER.bob;
    body.vx = enemy.facing * FLUTTER.speed * pace;
    body.vy = clamp((height - position.y) * 4, -FLUTTER.climb, FLUTTER.climb);
  },
  playBall(actor: Actor): boolean {
    if (actor.enemy.state !== 'carry') return huntStray(actor, THEFT);
    carry(actor);
    return true;
  },
  attack({ body, enemy, position, hero, pace }: Actor): boolean {
    if (enemy.ticks === 0) {
      const speed = (SWOOP.speed * pace) / (hypot(hero.x - position.x, hero.y - position.y) || 1);
      Object.assign(body, { vx: (hero.x - position.x) * speed, vy: (hero.y - position.y) * speed });
    }
    const over = enemy.ticks >= SWOOP.ticks;
    if (over) body.vy = -2 * FLUTTER.climb;
    return over;
  },
};
