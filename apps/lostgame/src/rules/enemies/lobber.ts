import { Position } from '@lostgame/engine';
import { fire, SHOTS } from '../things/projectiles';
import { type Hunt, huntStray } from './ball-sense';
import { type Actor, EnemyAttacked, type EnemyKind, patrol } from './enemy';

const WALK_SPEED = 20;
/** `seconds` is the bomb's time in the air, whatever the distance. */
const LOB = { seconds: 1.05, ticks: 22 };
/** A bomb for a ball must land before Pip flies home. */
const QUICK_SECONDS = 0.7;

function lob({ world, position, damage }: Actor, to: Actor['hero'], seconds: number): void {
  const y = position.y - 12;
  const vy = (to.y - y) / seconds - (SHOTS.fire.gravity * seconds) / 2;
  fire(world, 'fire', position.x, y, (to.x - position.x) / seconds, vy, damage);
}

const BOMBING: Hunt = {
  range: 165,
  watchTicks: 30,
  play(actor, ball) {
    const { world, enemy, position } = actor;
    if (enemy.ticks === 0) {
      lob(actor, world.get(ball, Position), QUICK_SECONDS);
      world.emit(EnemyAttacked, { kind: enemy.kind, x: position.x, y: position.y });
    }
    return enemy.ticks >= LOB.ticks;
  },
};

/** Lobs a bomb in a high arc at the hero or a stray ball. It blasts balls away, and leaves the ground burning. */
export const lobber: EnemyKind<'lobber'> = {
  name: 'lobber',
  width: 22,
  height: 28,
  health: 40,
  damage: 12,
  score: 250,
  sight: { x: 165, y: 100 },
  telegraphTicks: 38,
  recoverTicks: 85,
  patrol: (actor: Actor): void => patrol(actor, WALK_SPEED),
  playBall: (actor: Actor): boolean => huntStray(actor, BOMBING),
  attack(actor: Actor): boolean {
    if (actor.enemy.ticks === 0) lob(actor, actor.hero, LOB.seconds);
    return actor.enemy.ticks >= LOB.ticks;
  },
};
