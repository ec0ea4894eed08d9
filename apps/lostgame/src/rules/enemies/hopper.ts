import { clamp } from '@lostgame/engine';
import { type Actor, type EnemyKind, hasFooting, mustTurn } from './enemy';

/** Speeds in px/s; `length` in pixels. */
const HOP = { speedX: 55, speedY: 170, length: 22, everyTicks: 56 };
const POUNCE = { speedY: 300, seconds: 0.66, fastest: 150 };

/** Gets about in small hops, crouches, then pounces on where the hero stood. */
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
