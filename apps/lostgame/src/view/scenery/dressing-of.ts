import { type Level, themeNumber } from '../../rules/level/level';
import { PLACEABLE } from '../../rules/run/create-run';
import { type Dressing, dressLevel } from './dress-level';
import { imageFile } from './theme-files';

export function dressingOf({ rows, theme, seed, things }: Level): Dressing {
  const spots = things.flatMap(({ kind, x, y }) => {
    const keepClear = PLACEABLE.find((thing) => thing.kind === kind)?.keepClear;
    return keepClear ? [{ x, y, isPickup: keepClear === 'lamps' }] : [];
  });
  const dressing = dressLevel(rows, themeNumber(theme), seed, spots);
  if (!things.some(({ kind }) => kind === 'sun')) return dressing;
  // The Hollow Sun is the black sun of the backdrop, and has left its place there.
  const inSky = imageFile(dressing.theme, 'landmark');
  return { ...dressing, backdrops: dressing.backdrops.filter(({ source }) => source !== inSky) };
}
