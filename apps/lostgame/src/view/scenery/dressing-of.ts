import type { Level } from '../../rules/level/level';
import { type Dressing, dressLevel } from './dress-level';

/** Things that no cart, tree or post may stand in front of. */
const KEPT_CLEAR = new Set([
  'start',
  'lift',
  'checkpoint',
  'hint',
  'formation',
  'crate',
  'boulder',
  'switch',
  'seesaw',
  'updraft',
  'relic',
]);

/** A level's scenery. The seed comes from the map, so that its three paths look like one place. */
export function dressingOf({ rows, stage, level, things }: Level): Dressing {
  const keepClear = things
    .filter(({ kind }) => kind === 'coin' || KEPT_CLEAR.has(kind))
    .map(({ kind, x, y }) => ({ x, y, isPickup: kind === 'coin' }));
  return dressLevel(rows, stage, 10 * stage + level, keepClear);
}
