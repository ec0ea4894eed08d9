// Circles, vignettes, emblems and medallions for the stage map and the level page.
import type { Raster } from '@lostgame/pipeline/art';
import { peaks } from '../paint/ground';
import { dab, drawn, falloff, glow, model, paint, tone } from '../paint/ink';
import {
  BRASS,
  DEEP,
  EMBER,
  FIRE,
  ICE,
  INK,
  LINEN,
  MOSS,
  NIGHT,
  type Ramp,
  ROCK,
  SCARF,
  SLATE,
  STEEL,
  TIMBER,
} from '../paint/palette';
import { around, bar, box, cut, disc, place, polygon, rim, starShape, union } from '../paint/shapes';
import { fillSky, ridge, scatterStars, sparkle } from '../paint/sky';
import { pickaxe, shard, sun } from '../props/emblems';
import { beam, chain, lantern, rivet } from '../props/timberwork';

function circle(face: Ramp, metal: Ramp): Raster {
  return drawn(44, 44, (image) => {
    model(image, disc(22, 22, 21), metal, { level: 3.6, bevel: 2, relief: 2 });
    model(image, disc(22, 22, 17.5), face, { level: 2, bevel: 3, relief: 1.6, light: [0.4, 1], line: metal[1] });
  });
}

function vignette(draw: (image: Raster) => void): Raster {
  const view = drawn(64, 64, draw);
  return drawn(64, 64, (image) => {
    paint(image, disc(32, 32, 29), (x, y) => view.get(x, y));
    model(image, rim(disc(32, 32, 31), 4), BRASS, { level: 3.2, bevel: 2, relief: 2 });
    for (let i = 0; i < 8; i++) rivet(image, ...around(31.5, 31.5, 29, (i * Math.PI) / 4));
  });
}

function galleries(image: Raster): void {
  fillSky(image, ROCK, (x, y) => 1.4 + falloff(x, y, 32, 32, 32) * 4);
  for (const side of [-1, 1]) {
    beam(image, [32 + side * 18, 26], [32 + side * 9, 14], 3, 3);
    beam(image, [32 + side * 19, 56], [32 + side * 18, 14], 5, 4);
  }
  beam(image, [4, 14], [60, 14], 5, 4);
  paint(image, box(0, 46, 64, 18), (x, y) => (y < 50 - ((x * 7) % 5) ? undefined : tone(MOSS, 4 - (y - 47) / 2.6)));
  chain(image, 32, 17, 22);
  lantern(image, 32, 34, 1);
}

function drift(image: Raster): void {
  fillSky(image, DEEP, (_, y) => 1 + y / 16);
  paint(image, box(0, 0, 64, 34), (x, y) => {
    const strength = ridge(y - 19 - Math.sin(x / 8) * 5, 4 + (x % 3));
    return strength > 0.3 ? tone(MOSS, strength * 3.4, x, y, 0.6) : undefined;
  });
  scatterStars(image, 16, 2);
  peaks(image, '14,32 50,30 32,20', ICE, 5.4, 2.6, 0.6);
  for (const side of [-1, 1]) shard(image, [32 + side * 13, 60], 20, side * 0.3, ICE.slice(1), 3.4);
}

function core(image: Raster): void {
  fillSky(image, EMBER, (x, y) => 2 + falloff(x, y, 32, 34, 38) * 5);
  sun(image, 32, 28, 10);
  peaks(image, '10,24 54,22 20,40 45,38 32,48', EMBER, 1, 1.4, 0.36);
  paint(image, box(0, 54, 64, 10), (x, y) => tone(FIRE, 4 + Math.sin(x / 3 + y * 2)));
}

function emblem(colours: Ramp, draw: (image: Raster) => void): Raster {
  return drawn(24, 24, (image) => {
    const shield = polygon('2,1 22,1 22,14 18,20 12,23 6,20 2,14');
    model(image, shield, BRASS, { level: 3.4, relief: 2 });
    paint(image, shield, (_, y, depth) => (depth < 1.4 ? undefined : colours[y < 11 ? 2 : 1]));
    draw(image);
  });
}

function skull(image: Raster): void {
  model(image, union(disc(12, 10, 6), box(8, 13, 8, 5)), LINEN, { level: 3.4 });
  for (const x of [8, 13]) {
    paint(image, box(x, 9, 3, 3), INK);
    dab(image, x + 1, 10, FIRE[3]);
  }
  for (const x of [10, 13]) paint(image, box(x, 15, 1, 3), INK);
}

function medallion(metal: Ramp, level: number, teeth: number, trim?: (image: Raster) => void): Raster {
  return drawn(48, 48, (image) => {
    model(image, starShape(24, 24, 23, 18.5, teeth), metal, { level: level - 0.6, bevel: 3, relief: 2 });
    model(image, disc(24, 24, 18.5), metal, { level, bevel: 2, relief: 2, line: metal[1] });
    model(image, disc(24, 24, 14), NIGHT, { level: 1.6, bevel: 3, light: [0.3, 1] });
    trim?.(image);
  });
}

/** A cut gem. */
function chamberBadge(metal: Ramp, level: number): Raster {
  const diamond = (reach: number): ReturnType<typeof polygon> => starShape(24, 24, reach, reach * Math.SQRT1_2, 4);
  return drawn(48, 48, (image) => {
    model(image, diamond(23.5), metal, { level, bevel: 3, relief: 2 });
    model(image, diamond(17), NIGHT, { level: 1.6, bevel: 3, light: [0.3, 1], line: metal[1] });
  });
}

/** A horned mask. Its face is left out while a lock hangs there. */
function bossBadge(metal: Ramp, level: number, hasFace = true): Raster {
  return drawn(48, 48, (image) => {
    const outline = polygon('2,1 13,10 24,6 35,10 46,1 45,17 44,32 35,43 24,47 13,43 4,32 3,17');
    model(image, outline, metal, { level, bevel: 3, relief: 2 });
    model(image, disc(24, 26, 15), SCARF, { level: hasFace ? 1.6 : 0.6, bevel: 3, light: [0.3, 1], line: metal[1] });
    if (!hasFace) return;
    for (const eye of ['13,19 22,24 21,27 15,26', '35,19 26,24 27,27 33,26']) paint(image, polygon(eye), LINEN[4]);
    paint(image, polygon('15,31 33,31 29,38 19,38'), INK);
    for (const x of [17, 22, 27]) paint(image, polygon(`${x},31 ${x + 4},31 ${x + 2},36`), LINEN[4]);
  });
}

function focusRing(image: Raster): void {
  model(image, rim(disc(26, 26, 25), 2.4), BRASS, { level: 5, relief: 1 });
  for (let i = 0; i < 4; i++)
    model(image, starShape(...around(26, 26, 24, (i + 0.5) * (Math.PI / 2)), 6, 2.4), BRASS, { level: 6 });
}

export function mapPieces(): Record<string, Raster> {
  return {
    'map-circle-white': circle([0xb9b0d9, 0xe2def2, 0xffffff], BRASS),
    'map-circle-grey': circle([0x6d6b80, 0x85839a, 0x9c9aac, 0xb0aebe], SLATE),
    'map-circle-ring': drawn(52, 52, focusRing),
    'map-stage-1': vignette(galleries),
    'map-stage-2': vignette(drift),
    'map-stage-3': vignette(core),
    'map-path-serene': emblem(MOSS, (image) => {
      model(image, cut(disc(12, 11, 6.5), disc(15.5, 9, 5.4)), BRASS, { level: 5.4, line: MOSS[0] });
      sparkle(image, 16, 8, 1);
    }),
    'map-path-bold': emblem(DEEP.slice(3), (image) => {
      model(image, bar([12, 7], [12, 18], 1), TIMBER, { level: 5.4 });
      model(image, polygon('4,11 7,6 12,4 17,6 20,11 15,8 9,8'), STEEL, { level: 5.4 });
    }),
    'map-path-insane': emblem(SCARF, skull),
    'map-chamber-locked': chamberBadge(SLATE, 4.4),
    'map-chamber-open': chamberBadge(TIMBER, 4.4),
    'map-chamber-passed': chamberBadge(STEEL, 4),
    'map-chamber-perfect': chamberBadge(BRASS, 4.4),
    'map-boss-locked': bossBadge(SLATE, 4.4, false),
    'map-boss-open': bossBadge(TIMBER, 4.4),
    'map-boss-passed': bossBadge(STEEL, 4),
    'map-boss-perfect': bossBadge(BRASS, 4.4),
    'map-level-locked': medallion(SLATE, 4.4, 8),
    'map-level-open': medallion(TIMBER, 4.4, 8),
    'map-level-passed': medallion(STEEL, 4, 12),
    'map-level-perfect': medallion(BRASS, 4.4, 16, (image) => {
      model(image, place(starShape(0, 0, 7, 3.4, 5), 24, 8), BRASS, { level: 5.4, bevel: 6 });
    }),
  };
}

/** The app's icon at `size` pixels: a pickaxe across a star, shrunk by `fit` to stay inside a mask. */
function icon(size: number, fit: number): Raster {
  return drawn(size, size, (image) => {
    const unit = (size / 64) * fit;
    const middle = size / 2;
    fillSky(image, NIGHT, (x, y) => 1.4 + falloff(x, y, middle, middle, size * 0.72) * 4.6);
    if (size > 32) scatterStars(image, 20, 3);
    glow(image, middle, middle, 30 * unit, FIRE[3]);
    sun(image, middle, middle, 18 * unit, 0.3);
    pickaxe(image, middle + 10 * unit, middle - 10 * unit, 0.76 * unit, Math.PI / 4, 0.6);
  });
}

export function appIcons(): Record<string, Raster> {
  const large = icon(64, 1);
  return {
    'icon-32': icon(32, 1.05),
    'icon-192': large.scale(3),
    'icon-512': large.scale(8),
    'icon-maskable': icon(64, 0.76).scale(8),
  };
}
