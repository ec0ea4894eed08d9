import { bat } from './bat';
import { charger } from './charger';
import { crawler } from './crawler';
import { hopper } from './hopper';
import { lobber } from './lobber';
import { spitter } from './spitter';

/** Every kind of enemy. A level places one by its name, and its art and sounds go by that name too. */
export const ENEMIES = [crawler, hopper, bat, spitter, charger, lobber] as const;

export type EnemyName = (typeof ENEMIES)[number]['name'];

export function enemyNamed(name: string): (typeof ENEMIES)[number] {
  const kind = ENEMIES.find((enemy) => enemy.name === name);
  if (!kind) throw new Error(`There is no kind of enemy named "${name}".`);
  return kind;
}
