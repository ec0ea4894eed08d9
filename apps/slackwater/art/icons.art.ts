// Pictures for the menus, which are HTML.
import { defineImages, Raster } from '@lostgame/pipeline/art';
import { INK, ramps } from './colours';
import { BARREL, CONTAINER, MINE, TIMBER, TUG } from './fleet';
import { drawModel } from './model';

const STAR = `
  .............
  ......l......
  .....lly.....
  .....lyy.....
  .lllllyyyyyy.
  ..llyyyyyyd..
  ...lyyyyyd...
  ...lyyyyyd...
  ..lyyydyyyd..
  ..lyd...dyd..
  ..yd.....dd..
  .............`;

function trimmed(picture: Raster): Raster {
  const { x, y, width, height } = picture.bounds() ?? { x: 0, y: 0, width: 1, height: 1 };
  return picture.crop(x, y, width, height);
}

export default defineImages(() => ({
  tug: trimmed(drawModel(TUG, 20, 0.4)),
  container: trimmed(drawModel(CONTAINER, 20)),
  barrel: trimmed(drawModel(BARREL, 10)),
  timber: trimmed(drawModel(TIMBER, 29)),
  mine: trimmed(drawModel(MINE, 10)),
  star: Raster.fromGrid(STAR, { l: ramps.yellow[4], y: ramps.yellow[3], d: ramps.yellow[2] }).outline(INK),
}));
