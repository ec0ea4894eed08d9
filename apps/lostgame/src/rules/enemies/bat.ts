import { clamp, hypot, sin } from '@lostgame/engine';
import { type Actor, type EnemyKind, mustTurn } from './enemy';

const FLUTTER = { speed: 45, bob: 10, climb: 70 };
const SWOOP = { speed: 190, ticks: 38 };

/** Flutters at its own height, shrieks, then swoops in a straight line. */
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
