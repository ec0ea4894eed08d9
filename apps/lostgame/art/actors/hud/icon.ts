import { Raster } from '@lostgame/pipeline/art';
import { Cel } from '../kit/cel';
import { CRYSTAL, EDGE, GOLD, INK, keyed, LEATHER, LIME, MANA, RED, STAR, STEEL } from '../kit/colours';

/** Pictures by name. */
export type Icons = Record<string, Raster>;

export const HUD_PALETTE = {
  ...keyed('zsSTW', STEEL),
  ...keyed('doyYL', GOLD),
  ...keyed('qrRpP', RED),
  ...keyed('ambBA', MANA),
  ...keyed('fgGH', LIME),
  ...keyed('nlcC', LEATHER),
  ...keyed('01234', CRYSTAL),
  ...keyed('56789', STAR.slice(1)),
  ...keyed('uvVUX', EDGE),
  E: INK,
  N: 0x1f1840,
};

/** Centres a grid or a picture in a square and outlines it. */
export function icon(size: number, art: string | Raster): Raster {
  const part = typeof art === 'string' ? Raster.fromGrid(art, HUD_PALETTE) : art;
  return new Raster(size, size).blit(part, (size - part.width) >> 1, (size - part.height) >> 1).outline(INK);
}

/** Draws about the centre of a square, then outlines the result. */
export function drawnIcon(size: number, draw: (cel: Cel) => void): Raster {
  const cel = new Cel(size, size, [size / 2, size / 2]);
  draw(cel);
  return cel.raster.outline(INK);
}
