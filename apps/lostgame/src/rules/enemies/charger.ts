import { Position } from '@lostgame/engine';
import { afflict } from '../state/health';
import { awaitShot } from './ball-sense';
import { type Actor, type EnemyKind, hasFooting, patrol } from './enemy';

const WALK_SPEED = 26;
const CHARGE = { speed: 230, ticks: 56 };
const DAZED_TICKS = 130;
const BRACE_TICKS = 10;

/** Its shield stops blows from the front, and returns balls. It charges, and a wall in its way leaves it dazed and open. */
export const charger: EnemyKind<'charger'> = {
  name: 'charger',
  width: 26,
  height: 26,
  health: 60,
  damage: 20,
  score: 300,
  shielded: true,
  sight: { x: 150, y: 30 },
  telegraphTicks: 40,
  recoverTicks: 70,
  patrol: (actor: Actor): void => patrol(actor, WALK_SPEED),
  playBall(actor: Actor): boolean {
    const { world, enemy, position } = actor;
    return awaitShot(actor, BRACE_TICKS, (ball) => (world.get(ball, Position).x - position.x) * enemy.facing > 0);
  },
  attack(actor: Actor): boolean {
    const { world, entity, body, enemy, pace } = actor;
    if (enemy.ticks > 0 && body.wall === enemy.facing) {
      afflict(world, entity, 'stunned', DAZED_TICKS);
      Object.assign(body, { vx: -enemy.facing * 60, vy: -110 });
      return true;
    }
    const over = enemy.ticks >= CHARGE.ticks || !hasFooting(actor, 0);
    body.vx = over ? 0 : enemy.facing * CHARGE.speed * pace;
    return over;
  },
};
