// Skies and what hangs in them: nebulae, banks of cloud, stars and planets.
import type { Raster } from '@lostgame/pipeline/art';
import { dab, eachPixel, type Field, glow, paint, tone } from './ink';
import { chance, cloud, haze } from './noise';
import type { Ramp } from './palette';
import { box, clamp, curve, disc, length, oval, type Point, place, within } from './shapes';

export function fillSky(image: Raster, colours: Ramp, level: Field): void {
  eachPixel(image, [0, 0, image.width, image.height], (x, y) => {
    dab(image, x, y, tone(colours, level(x, y), x, y, 0.55));
  });
}

/** Wind-drawn gas, from about -1 to 1. */
export function wisps(x: number, y: number): number {
  const swirl = haze(x / 90 + 9, y / 60) * 1.3;
  return (cloud(x / 120 + swirl, (y + x * 0.3) / 42 + swirl) - 0.5) * 3;
}

/** 1 on a line, fading to 0 either side over about `width` pixels. */
export function ridge(offset: number, width: number): number {
  const t = offset / width;
  return 1 / (1 + t * t * (1 + t * t));
}

export function sparkle(image: Raster, x: number, y: number, reach: number, colour = 0xffe682): void {
  for (let i = -reach; i <= reach; i++) {
    const opacity = Math.abs(i) === reach ? 0.45 : 1;
    dab(image, x + i, y, colour, opacity);
    dab(image, x, y + i, colour, opacity);
  }
  if (reach > 2) paint(image, box(Math.floor(x) - 1, Math.floor(y) - 1, 3, 3), colour, 0.6);
  dab(image, x, y, 0xffffff);
}

const STAR_COLOURS = [0x6d62a8, 0x8d86c9, 0x6d62a8, 0xb9b0d9, 0x8fb4e8, 0xffe0c2];

export function scatterStars(image: Raster, count: number, seed: number, density: Field = () => 1): void {
  for (let i = 0; i < count; i++) {
    const x = Math.floor(chance(i, seed) * image.width);
    const y = Math.floor(chance(i, seed + 100) * image.height);
    if (chance(i, seed + 200) > density(x, y)) continue;
    const colour = STAR_COLOURS[i % STAR_COLOURS.length];
    if (i % 23 === 0) sparkle(image, x, y, 1 + (i % 3), colour);
    else dab(image, x, y, colour);
  }
}

export interface Bank {
  /** The crest, as "x,y x,y ...". Cloud fills from here to the bottom of the picture. */
  crest: string;
  colours: Ramp;
  level: number;
  size: number;
  sun: Point;
}

/** Heaped cloud, each puff edged with light on the side toward the sun. */
export function cloudBank(image: Raster, { crest, colours, level, size, sun }: Bank): void {
  const path = curve(crest, Math.ceil(image.width / crest.split(' ').length / size) + 4);
  path.forEach(([x, y], i) => {
    const next = path[i + 1] ?? path[i];
    paint(image, box(x - 1, Math.max(y, next[1]) + size * 0.6, next[0] - x + 2, image.height), colours[level]);
  });
  for (let row = 0; row < 3; row++) {
    const puffs = path.map(([px, py], i) => {
      const radius = size * (0.45 + chance(i, row + size) ** 3 * 0.9);
      const x = px + (chance(i, row + 9) - 0.5) * size;
      const y = py + row * size * 0.85 + (haze(px / 40, row * 7) - 0.5) * size * row * 1.2;
      return { x, y, radius, far: length(sun[0] - x, sun[1] - y) };
    });
    for (const [inset, lift] of [
      [0, 2],
      [1.6, 1],
      [size * 0.42, 0],
    ]) {
      for (const { x, y, radius, far } of puffs) {
        const warmth = clamp(1.5 - far / 900 - row * 0.3);
        const shape = oval(x - ((sun[0] - x) / far) * inset * 0.7, y + inset, radius * 1.5, radius);
        paint(image, shape, (px, py, depth) =>
          lift === 0 && depth < 2 && (px + py) & 1 ? undefined : tone(colours, level + lift * warmth),
        );
      }
    }
  }
}

export interface Planet {
  x: number;
  y: number;
  radius: number;
  light: Point;
  /** The colour of the surface at (u, v) on the unit disc, given the light there (0 to 1). */
  surface(u: number, v: number, lit: number, x: number, y: number): number;
}

export function planet(image: Raster, { x: cx, y: cy, radius, light, surface }: Planet): void {
  paint(image, disc(cx, cy, radius), (x, y, depth) => {
    const u = (x - cx) / radius;
    const v = (y - cy) / radius;
    const z = Math.sqrt(Math.max(0, 1 - u * u - v * v));
    const lit = clamp(u * light[0] + v * light[1] + z * 0.35);
    return surface(u / (0.6 + z * 0.4), v / (0.6 + z * 0.4), depth < 1.5 ? lit * 1.3 + 0.15 : lit, x, y);
  });
}

/** A banded giant with rings; `top` is the level of its brightest part. */
export function ringedPlanet(image: Raster, [x, y]: Point, radius: number, colours: Ramp, top: number): void {
  const rings = oval(0, 0, radius * 2, radius * 0.44);
  const tilt = -0.32;
  const ringInk = (px: number, py: number): number | undefined => {
    const u = (px - x) * Math.cos(tilt) + (py - y) * Math.sin(tilt);
    const v = (py - y) * Math.cos(tilt) - (px - x) * Math.sin(tilt);
    const reach = length(u / 2, v / 0.44) / radius;
    if (reach < 0.64 || Math.abs(reach - 0.86) < 0.018) return undefined;
    return tone(colours, top - 2.2 + haze(reach * 22, 3) * 1.6 + u / radius / 2.5, px, py, 0.4);
  };
  glow(image, x, y, radius * 1.9, colours[Math.floor(top) - 2], 0.5);
  paint(image, place(rings, x, y, 1, tilt), ringInk);
  planet(image, {
    x,
    y,
    radius,
    light: [0.75, -0.5],
    surface: (u, v, lit, px, py) =>
      tone(colours, 1 + lit * (top - 2.2 + haze(u * 1.6, (v + u * 0.33) * 8 + haze(u * 6, v * 6)) * 2), px, py, 0.6),
  });
  paint(image, place(within(rings, box(-999, 0, 1998, 999)), x, y, 1, tilt), ringInk);
}

/** Spokes of light round a point, from 0 to 1. */
export function rays(x: number, y: number, cx: number, cy: number): number {
  return clamp((haze(Math.atan2(x - cx, y - cy) * 9 + 40, 0) - 0.45) * 6) * clamp(1 - length(x - cx, y - cy) / 620);
}
