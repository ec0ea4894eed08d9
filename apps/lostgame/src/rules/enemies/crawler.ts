import { type Actor, type EnemyKind, hasFooting, patrol } from './enemy';

const WALK_SPEED = 30;
const LUNGE = { speed: 175, ticks: 24 };

/** A slow beetle that rears up, then lunges along the ground. */
export const crawler: EnemyKind<'crawler'> = {
  name: 'crawler',
  width: 24,
  height: 16,
  health: 30,
  damage: 16,
  score: 100,
  sight: { x: 84, y: 26 },
  telegraphTicks: 26,
  recoverTicks: 48,
  patrol: (actor: Actor): void => patrol(actor, WALK_SPEED),
  attack(actor: Actor): boolean {
    const { body, enemy, pace } = actor;
    const over = enemy.ticks >= LUNGE.ticks || !hasFooting(actor, 4);
    body.vx = over ? 0 : enemy.facing * LUNGE.speed * pace;
    return over;
  },
};
