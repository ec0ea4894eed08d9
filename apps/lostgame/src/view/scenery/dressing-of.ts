import { type Level, themeNumber } from '../../rules/level/level';
import { PLACEABLE } from '../../rules/run/create-run';
import { type Dressing, dressLevel } from './dress-level';

export function dressingOf({ rows, theme, seed, things }: Level): Dressing {
  const spots = things.flatMap(({ kind, x, y }) => {
    const keepClear = PLACEABLE.find((thing) => thing.kind === kind)?.keepClear;
    return keepClear ? [{ x, y, isPickup: keepClear === 'lamps' }] : [];
  });
  return dressLevel(rows, themeNumber(theme), seed, spots);
}
