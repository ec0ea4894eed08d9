import { bat } from './bat';
import { charger } from './charger';
import { crawler } from './crawler';
import { hopper } from './hopper';
import { lobber } from './lobber';
import { spitter } from './spitter';

/** Every kind of enemy. A level places one by its name, and its art and sounds go by that name too. */
export const ENEMY_KINDS = [crawler, hopper, bat, spitter, charger, lobber] as const;
