import type { Animations, Raster } from '@lostgame/pipeline/art';
import type { ThemeNumber } from '../../src/rules/level/level';
import { imageName } from '../../src/view/scenery/theme-files';
import { backdropSprites, drawBand } from './bands';
import { caveLife } from './cave-life';
import { glows } from './glows';
import { machines } from './machines';
import { mineFittings } from './mine-fittings';
import { obstacles } from './obstacles';
import { PALETTES } from './palettes';
import { plants } from './plants';
import { drawLandmark, drawSky, drawVeil } from './skies';
import { drawTilesets } from './tilesets';

/** A theme's atlas. The tags are the same in every theme. */
export function themeSprites(theme: ThemeNumber): Animations {
  const palette = PALETTES[theme];
  return {
    ...obstacles(palette),
    ...machines(palette),
    ...mineFittings(palette),
    ...plants(palette),
    ...caveLife(palette),
    ...backdropSprites(theme),
    ...glows(),
  };
}

/** A theme's tilesets and backdrops, by name. */
export function themeImages(theme: ThemeNumber): Record<string, Raster> {
  return {
    ...drawTilesets(PALETTES[theme]),
    [imageName(theme, 'sky')]: drawSky(theme),
    [imageName(theme, 'landmark')]: drawLandmark(theme),
    [imageName(theme, 'veil')]: drawVeil(theme),
    [imageName(theme, 'far')]: drawBand(theme, 'far'),
    [imageName(theme, 'middle')]: drawBand(theme, 'middle'),
    [imageName(theme, 'near')]: drawBand(theme, 'near'),
  };
}
