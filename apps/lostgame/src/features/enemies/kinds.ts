import { bat } from '../bat/rules';
import { charger } from '../charger/rules';
import { crawler } from '../crawler/rules';
import { hopper } from '../hopper/rules';
import { lobber } from '../lobber/rules';
import { spitter } from '../spitter/rules';

/** Every kind of enemy. A level places one by its name, and its art and sounds go by that name too. */
export const ENEMY_KINDS = [crawler, hopper, bat, spitter, charger, lobber] as const;
