import { fire, SHOTS } from '../things/projectiles';
import { type Actor, type EnemyKind, patrol } from './enemy';

const WALK_SPEED = 20;
/** `seconds` is the bomb's time in the air, whatever the distance. */
const LOB = { seconds: 1.05, ticks: 22 };

/** Lobs a bomb in a high arc at where the hero stands. It leaves the ground burning. */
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
  attack({ world, enemy, position, hero, damage }: Actor): boolean {
    if (enemy.ticks === 0) {
      const y = position.y - 12;
      const vy = (hero.y - y) / LOB.seconds - (SHOTS.fire.gravity * LOB.seconds) / 2;
      fire(world, 'fire', position.x, y, (hero.x - position.x) / LOB.seconds, vy, damage);
    }
    return enemy.ticks >= LOB.ticks;
  },
};
