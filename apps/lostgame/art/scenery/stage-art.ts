import type { Animations, Raster } from '@lostgame/pipeline/art';
import type { Ordinal } from '../../src/rules/level/level-id';
import { imageName } from '../../src/view/scenery/stage-files';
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

/** A stage's atlas. The tags are the same in every stage. */
export function stageSprites(stage: Ordinal): Animations {
  const palette = PALETTES[stage];
  return {
    ...obstacles(palette),
    ...machines(palette),
    ...mineFittings(palette),
    ...plants(palette),
    ...caveLife(palette),
    ...backdropSprites(stage),
    ...glows(),
  };
}

/** A stage's tilesets and backdrops, by name. */
export function stageImages(stage: Ordinal): Record<string, Raster> {
  return {
    ...drawTilesets(PALETTES[stage]),
    [imageName(stage, 'sky')]: drawSky(stage),
    [imageName(stage, 'landmark')]: drawLandmark(stage),
    [imageName(stage, 'veil')]: drawVeil(stage),
    [imageName(stage, 'far')]: drawBand(stage, 'far'),
    [imageName(stage, 'middle')]: drawBand(stage, 'middle'),
    [imageName(stage, 'near')]: drawBand(stage, 'near'),
  };
}
