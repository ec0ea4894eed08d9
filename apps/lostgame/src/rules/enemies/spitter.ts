import { clamp, hypot, Position } from '@lostgame/engine';
import { fire } from '../things/projectiles';
import { type Hunt, huntStray } from './ball-sense';
import { type Actor, EnemyAttacked, type EnemyKind, patrol } from './enemy';

const WALK_SPEED = 18;
/** `steepest` is the most it tilts its shot, as rise over run. */
const SPIT = { speed: 150, steepest: 0.6, ticks: 18 };
/** px/s: fast enough to reach Pip before he flies home. */
const FROST_SPEED = 240;

const FREEZING: Hunt = {
  range: 165,
  watchTicks: 30,
  play({ world, enemy, position, damage }, ball) {
    if (enemy.ticks === 0) {
      const { x, y } = world.get(ball, Position);
      const speed = FROST_SPEED / (hypot(x - position.x, y - position.y) || 1);
      fire(world, 'ice', position.x, position.y, (x - position.x) * speed, (y - position.y) * speed, damage);
      world.emit(EnemyAttacked, { kind: enemy.kind, x: position.x, y: position.y });
    }
    return enemy.ticks >= SPIT.ticks;
  },
};

/** Swells, then spits a shard of ice that chills, or freezes a stray ball into a platform. */
export const spitter: EnemyKind<'spitter'> = {
  name: 'spitter',
  width: 20,
  height: 24,
  health: 40,
  damage: 12,
  score: 200,
  sight: { x: 165, y: 64 },
  telegraphTicks: 36,
  recoverTicks: 70,
  patrol: (actor: Actor): void => patrol(actor, WALK_SPEED),
  playBall: (actor: Actor): boolean => huntStray(actor, FREEZING),
  attack({ world, enemy, position, hero, pace, damage }: Actor): boolean {
    if (enemy.ticks === 0) {
      const slope = clamp((hero.y - position.y) / (Math.abs(hero.x - position.x) + 1), -SPIT.steepest, SPIT.steepest);
      const speed = (SPIT.speed * pace) / hypot(1, slope);
      fire(world, 'ice', position.x + enemy.facing * 10, position.y - 2, enemy.facing * speed, slope * speed, damage);
    }
    return enemy.ticks >= SPIT.ticks;
  },
};
