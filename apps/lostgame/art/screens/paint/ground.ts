// Stone, turf, vines and mountains.
import type { Raster } from '@lostgame/pipeline/art';
import { dab, type Field, paint, tone } from './ink';
import { cellAt, chance, cloud, haze } from './noise';
import { MOSS, type Ramp, ROCK } from './palette';
import { clamp, grow, type Point, points, polygon, type Shape } from './shapes';

export interface Stonework {
  colours?: Ramp;
  level: number;
  /** Width of a stone in pixels. */
  size?: number;
  /** Height of a stone as a share of its width. */
  aspect?: number;
  /** Pixels of depth that cost one level. */
  fade?: number;
  light?: Point;
  shade?: Field;
}

/** Packed stones, each bevelled toward the light, that darken inward and leave a broken outline. */
export function stones(image: Raster, shape: Shape, how: Stonework): void {
  const { colours = ROCK, level, size = 16, aspect = 0.7, fade = 14, light = [0.5, -0.85], shade } = how;
  const depths = new Map<number, number>();
  paint(image, grow(shape, size * 0.25), (x, y, grown) => {
    if (!shade && grown - size * 1.2 > level * fade) return colours[0];
    const cell = cellAt(x / size, y / (size * aspect));
    const [cx, cy] = [cell.x * size, cell.y * size * aspect];
    const depth = depths.get(cell.luck) ?? -shape.distance(cx, cy);
    depths.set(cell.luck, depth);
    if (depth < 0 && grown < size * 0.4) return undefined;
    const base = level - Math.max(0, depth) / fade + (cell.luck - 0.5) * 1.1 + (shade?.(cx, cy) ?? 0);
    const seam = cell.seam * size;
    if (seam < 0.7) return tone(colours, Math.min(base - 1.6, 2));
    const toLight = cell.outX * light[0] + cell.outY * light[1];
    const bevel = seam < (toLight > 0 ? 2.3 : 3.6) ? toLight * 1.15 : 0;
    const dome = (((x - cx) * light[0] + (y - cy) * light[1]) / size) * 0.8;
    return tone(colours, base + bevel + dome + (haze(x / 3, y / 2) - 0.5) * 0.45);
  });
}

/** A cap of turf or snow on whatever is painted, sought downward from `fromY`. */
export function turf(image: Raster, left: number, right: number, fromY: number, colours = MOSS, blades = 4): void {
  for (let x = left; x < right; x++) {
    let top = fromY;
    while (top < image.height && image.alpha(x, top) < 255) top++;
    if (top === fromY || top === image.height) continue;
    const thickness = Math.round((2 + haze(x / 3.5, 9) * 5) * (blades < 3 && blades > 0 ? 0.6 : 1));
    for (let i = 0; i <= thickness && image.alpha(x, top + i) === 255; i++) {
      dab(image, x, top + i, tone(colours, i === thickness ? 0 : colours.length - 2 - i * 0.62, x, top + i, 0.6));
    }
    const blade = Math.floor(chance(x, 4) ** 2 * haze(x / 9, 2) * blades * 2.4);
    for (let i = 1; i <= blade; i++) dab(image, x, top - i, colours[i === blade ? 4 : 3]);
  }
}

/** Vines under whatever is painted, sought upward from `fromY`. */
export function vines(image: Raster, left: number, right: number, fromY: number, reach: number, level = 2): void {
  for (let x = left; x < right; x += 3 + Math.floor(chance(x, 8) * 11)) {
    let top = fromY;
    while (top > 0 && image.alpha(x, top) < 255) top--;
    if (top === 0 || top === fromY) continue;
    for (let i = 0; i < reach * (0.2 + chance(x, 3) ** 2); i++) {
      const sway = x + Math.round(Math.sin(i / 6 + x) * 1.2);
      dab(image, sway, top + i, MOSS[level - 1]);
      if (i % 3 !== 0) continue;
      dab(image, sway + (i % 2 ? 1 : -1), top + i, MOSS[level]);
      dab(image, sway + (i % 2 ? 2 : -2), top + i + 1, MOSS[level + (i % 4 ? 0 : 1)]);
    }
  }
}

/** Peaks at "x,y x,y ...", each with a lit face, a shadowed face and mist at its foot. */
export function peaks(image: Raster, summits: string, colours: Ramp, level: number, foot: number, slope = 0.7): void {
  for (const [cx, top] of points(summits)) {
    const height = image.height - top;
    const flank = (side: number): Point[] =>
      Array.from({ length: 10 }, (_, i): Point => {
        const drop = (height * (i + 1)) / 10;
        return [cx + side * (drop * slope + (chance(cx + i, side) - 0.5) * height * slope * 0.16), top + drop];
      });
    paint(image, polygon([...flank(-1).reverse(), [cx, top], ...flank(1)]), (x, y, depth) => {
      const drop = y - top + 1;
      const across = (x - cx) / (drop * slope + 4) + Math.abs(((y + cx) % 26) / 26 - 0.5) * 0.4;
      const lit = across + (cloud(across * 2.6 + cx, y / 46) - 0.5) * 1.5 > 0;
      const face = level + (lit ? 1 : -0.4) + (depth < 1.2 && x > cx ? 1 : 0);
      const mist = clamp((drop / height) * 1.5 - 0.15);
      return tone(colours, face + (foot - face) * mist, x, y, 0.6);
    });
  }
}
