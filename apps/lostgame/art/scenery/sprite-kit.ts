import {
  type Animation,
  type Animations,
  type Colour,
  hash,
  mix,
  type Point,
  type Raster,
} from '@lostgame/pipeline/art';
import type { StagePalette } from './palettes';

/** A picture that does not move, placed by `pivot`. */
export function still(picture: Raster, pivot?: Point): Animation {
  return { frames: [picture], pivot };
}

/** A picture that is placed by the middle of its foot. */
export function standing(picture: Raster): Animation {
  return still(picture, [picture.width >> 1, picture.height]);
}

/** `count` frames; `draw` gets how far through the animation each is, from 0 up to 1. */
export function framesOf(count: number, draw: (share: number, index: number) => Raster): Raster[] {
  return Array.from({ length: count }, (_, index) => draw(index / count, index));
}

/** Tags `name/0`, `name/1` and so on. */
export function variants(name: string, count: number, make: (index: number) => Animation): Animations {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [`${name}/${index}`, make(index)]));
}

/** Sinks a picture toward the colour of the back wall, so that it does not look solid. */
export function recede(picture: Raster, palette: StagePalette, amount: number): Raster {
  return picture.map((colour) => mix(colour, palette.wall[2], amount));
}

/** Paints a length of timber or iron, lit from the top left, with its grain along the longer side. */
export function plank(
  picture: Raster,
  colours: readonly Colour[],
  x: number,
  y: number,
  width: number,
  height: number,
): Raster {
  const upright = height > width;
  const thickness = upright ? width : height;
  return picture.rect(x, y, width, height, (column, row) => {
    const [along, across] = upright ? [row - y, column - x] : [column - x, row - y];
    if (across === 0) return colours[4];
    if (across === thickness - 1) return colours[thickness > 3 ? 1 : 2];
    return colours[hash((along + across * 3) >> 2, across, x + y * 7) < 0.3 ? 2 : 3];
  });
}

/** Lays snow on whatever faces up, in the theme that has snow. */
export function weather(picture: Raster, palette: StagePalette): Raster {
  if (palette.theme !== 2) return picture;
  const isTop = (x: number, y: number): boolean =>
    picture.alpha(x, y) > 0 && !picture.alpha(x, y - 1) && !picture.alpha(x, y - 2);
  return picture.map((colour, x, y) => {
    if (isTop(x, y)) return palette.cover[4];
    return isTop(x, y - 1) && hash(x >> 1, y) < 0.7 ? palette.cover[2] : colour;
  });
}
