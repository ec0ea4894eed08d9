import { Bumper } from '@lostgame/engine';
import { awaitShot } from './ball-sense';
import { type Actor, type EnemyKind, hasFooting, patrol } from './enemy';
import { announceMove } from './fair-play';

const WALK_SPEED = 30;
const LUNGE = { speed: 175, ticks: 24 };
const SHELL = { radius: 12, kick: 120 };
const CURL_TICKS = 26;

/** A slow beetle that rears up, then lunges along the ground. Aimed at, it curls into a bumper. */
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
  playBall(actor: Actor): boolean {
    const { world, entity, enemy } = actor;
    const busy = awaitShot(actor, CURL_TICKS);
    if (enemy.state === 'play' && enemy.ticks === 0) {
      world.add(entity, Bumper(SHELL));
      announceMove(world, 'curl', entity);
    }
    return busy;
  },
  attack(actor: Actor): boolean {
    const { body, enemy, pace } = actor;
    const over = enemy.ticks >= LUNGE.ticks || !hasFooting(actor, 4);
    body.vx = over ? 0 : enemy.facing * LUNGE.speed * pace;
    return over;
  },
};
