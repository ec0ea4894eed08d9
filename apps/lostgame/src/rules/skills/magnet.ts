import {
  Ball,
  type Entity,
  hypot,
  NO_ENTITY,
  Platformer,
  Position,
  TICK_SECONDS,
  type World,
  type WorldReader,
} from '@lostgame/engine';
import { Controls } from '../controls';
import { nearestBall } from '../hero/aim';
import { Aim } from '../hero/aim-steering';
import { Flight, payStroke } from '../state/flight';
import { begin, Hero, heroOf } from '../state/hero';
import { Formation } from '../things/formation-state';
import { AIM } from '../tuning';
import { CAST_HEIGHT, pay, SHORTEST_HOLD, type Skill, SkillRefused } from './skill';

/** Pixels. */
export const MAGNET_RANGE = 176;
/** px/s. */
const SPEED = 190;
/** It sets a formation down at this share of the pickaxe's reach. */
const REST = 0.65;

/** px/s. A faster ball is bent, and a slower formation pulled. */
const FLYING = 40;
/** px/s² at which it turns a ball in flight toward her. */
const BEND = 520;

function isFlying(world: WorldReader, ball: Entity): boolean {
  const { vx, vy } = world.get(ball, Ball);
  return hypot(vx, vy) > FLYING;
}

/** The ball in flight that Magnet would bend now, or else the formation that it would pull, or NO_ENTITY. */
export function magnetTarget(world: WorldReader): Entity {
  const nearest = (test: (ball: Entity) => boolean): Entity =>
    nearestBall(world, heroOf(world), MAGNET_RANGE, test, true);
  return nearest((ball) => isFlying(world, ball)) || nearest((ball) => world.has(ball, Formation));
}

/** Turns a velocity toward (dx, dy), which is `distance` long, and leaves its speed. */
function bend(ball: { vx: number; vy: number }, dx: number, dy: number, distance: number): void {
  const speed = hypot(ball.vx, ball.vy);
  const vx = ball.vx + (dx / distance) * BEND * TICK_SECONDS;
  const vy = ball.vy + (dy / distance) * BEND * TICK_SECONDS;
  const scale = speed / (hypot(vx, vy) || 1);
  Object.assign(ball, { vx: vx * scale, vy: vy * scale });
}

function pull(world: World, entity: Entity): void {
  const hero = world.get(entity, Hero);
  if (hero.action !== 'magnet') return;
  const { target, volley: bends } = world.get(entity, Aim);
  const ball = world.get(target, Ball);
  const from = world.get(target, Position);
  const to = world.get(entity, Position);
  const dx = to.x - from.x;
  const dy = to.y - CAST_HEIGHT - from.y;
  const distance = hypot(dx, dy);
  const letGo = !world.input(Controls).held('skill') && hero.ticks >= SHORTEST_HOLD;
  const ends = ball.ghost || letGo || distance <= AIM.reach * REST || distance > 1.5 * MAGNET_RANGE;
  world.get(entity, Platformer).facing = dx > 0 ? -1 : 1;
  if (bends) {
    if (ends || !isFlying(world, target)) begin(hero, 'free');
    else bend(ball, dx, dy, distance);
    return;
  }
  // It stops where the pull ends, so that a player can place it.
  const speed = ends ? 0 : SPEED / distance;
  Object.assign(ball, { vx: dx * speed, vy: dy * speed });
  if (ends) begin(hero, 'free');
}

/** While the button is held, bends a ball in flight toward her, or pulls the nearest formation. Only a pull is a stroke. */
export const magnet: Skill<'magnet'> = {
  name: 'magnet',
  cost: 20,
  cast(world, hero) {
    const target = magnetTarget(world);
    if (target === NO_ENTITY) world.emit(SkillRefused, { reason: 'target' });
    else if (pay(world, magnet)) {
      const volley = isFlying(world, target);
      Object.assign(world.get(hero, Aim), { target, volley });
      begin(world.get(hero, Hero), 'magnet');
      if (volley) return;
      world.add(target, Flight({ beganAt: world.time - 1 }));
      payStroke(world, target);
    }
  },
  update: pull,
};
