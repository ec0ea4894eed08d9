import {
  Ball,
  type Entity,
  hypot,
  NO_ENTITY,
  Platformer,
  Position,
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

/** The formation that Magnet would pull now, or NO_ENTITY. */
export function magnetTarget(world: WorldReader): Entity {
  return nearestBall(world, heroOf(world), MAGNET_RANGE, (ball) => world.has(ball, Formation));
}

function pull(world: World, entity: Entity): void {
  const hero = world.get(entity, Hero);
  if (hero.action !== 'magnet') return;
  const { target } = world.get(entity, Aim);
  const ball = world.get(target, Ball);
  const from = world.get(target, Position);
  const to = world.get(entity, Position);
  const dx = to.x - from.x;
  const dy = to.y - CAST_HEIGHT - from.y;
  const distance = hypot(dx, dy);
  const letGo = !world.input(Controls).held('skill') && hero.ticks >= SHORTEST_HOLD;
  const ends = ball.ghost || letGo || distance <= AIM.reach * REST || distance > 1.5 * MAGNET_RANGE;
  // It stops where the pull ends, so that a player can place it.
  const speed = ends ? 0 : SPEED / distance;
  Object.assign(ball, { vx: dx * speed, vy: dy * speed });
  world.get(entity, Platformer).facing = dx > 0 ? -1 : 1;
  if (ends) begin(hero, 'free');
}

/** Pulls the nearest formation toward her while the button is held. */
export const magnet: Skill<'magnet'> = {
  name: 'magnet',
  cost: 20,
  cast(world, hero) {
    const target = magnetTarget(world);
    if (target === NO_ENTITY) world.emit(SkillRefused, { reason: 'target' });
    else if (pay(world, magnet)) {
      world.get(hero, Aim).target = target;
      world.add(target, Flight());
      payStroke(world, target);
      begin(world.get(hero, Hero), 'magnet');
    }
  },
  update: pull,
};
