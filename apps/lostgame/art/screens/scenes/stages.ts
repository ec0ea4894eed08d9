// The mood of each stage, framed at the sides and foot so the level page has a calm middle.
import type { Raster } from '@lostgame/pipeline/art';
import { peaks, stones, turf, vines } from '../paint/ground';
import {
  band,
  dab,
  drawn,
  eachPixel,
  falloff,
  glow,
  lamplight,
  paint,
  rimLight,
  shine,
  tone,
  veil,
} from '../paint/ink';
import { cellAt, haze } from '../paint/noise';
import { DAWN, DEEP, EMBER, FIRE, ICE, INK, ROCK, STEEL, TIMBER } from '../paint/palette';
import { picture } from '../paint/picture';
import { box, clamp, mirror, polygon, type Shape } from '../paint/shapes';
import { cloudBank, fillSky, planet, scatterStars, wisps } from '../paint/sky';
import { shard } from '../props/emblems';
import { beam, cart, chain, crate, festoon, lantern, strap } from '../props/timberwork';

const OBSIDIAN = [INK, 0x120d1c, 0x1d1430, 0x2f2046, 0x4f3563, 0x8a5578];

function bothSides(shape: Shape): Shape[] {
  return [shape, mirror(shape, 400)];
}

/** One timber set of the tunnel; `near` is 1 for the closest and shrinks toward the vanishing point. */
function timberSet(image: Raster, near: number): void {
  const [half, top, foot] = [280 * near, 210 - 172 * near, 210 + 112 * near];
  const level = 0.6 + near * 2.2;
  for (const side of [-1, 1]) {
    beam(image, [400 + side * half, top + 56 * near], [400 + side * (half - 56 * near), top], 9 * near, level - 0.4);
    beam(image, [400 + side * (half + 6 * near), foot], [400 + side * half, top], 16 * near, level);
  }
  beam(image, [400 - half - 22 * near, top], [400 + half + 22 * near, top], 16 * near, level);
}

function galleries(image: Raster): void {
  fillSky(image, DAWN, (x, y) => 2 + falloff(x, y, 400, 236, 150, 80) * 7.5);
  peaks(image, '356,212 446,206 420,222', DAWN, 3, 3, 1);
  for (const near of [0.22, 0.34, 0.5, 0.72, 1]) {
    const mouth = box(400 - 280 * near, 210 - 172 * near, 560 * near, 284 * near, 40 * near);
    const reach = near === 1 ? 2 : near * 1.6;
    const wall: Shape = {
      bounds: [400 - 280 * reach, 210 - 172 * reach, 400 + 280 * reach, 210 + 112 * reach],
      distance: (x, y) => -mouth.distance(x, y),
    };
    stones(image, wall, { level: 1.7 + near * 1.4, size: 6 + 16 * near, fade: 30 });
    timberSet(image, near);
    if (near < 1) for (const side of [-1, 1]) lantern(image, 400 + side * 236 * near, 210 - 106 * near, near * 1.1);
    if (near === 0.72) {
      for (let y = 238; y < 326; y += (y - 205) / 7) {
        beam(image, [400 - (y - 210) * 0.8, y], [400 + (y - 210) * 0.8, y], (y - 200) / 24, 2.4);
      }
      for (const rail of bothSides(polygon('385,236 386,236 338,326 333,326'))) paint(image, rail, STEEL[3]);
      veil(image, 0x1a1226, () => 0.4);
    }
  }
  image.blit(
    drawn(800, 360, (front) => {
      stones(front, box(-30, 323, 860, 90), { level: 3.8, size: 20, fade: 12 });
      paint(front, box(0, 321, 800, 4), ROCK[3]);
      turf(front, 0, 800, 300);
      cart(front, 640, 322, 1.4);
      crate(front, 128, 292, 30);
      crate(front, 160, 302, 20);
      paint(front, box(100, 45, 600, 1), TIMBER[0]);
      vines(front, 100, 230, 80, 50, 3);
      vines(front, 590, 700, 80, 56, 3);
      for (const x of [110, 670]) strap(front, x, 30, 20, 16);
    }),
  );
  festoon(image, [190, 46], [610, 46], 12, 11);
  for (const x of [143, 657]) {
    lamplight(image, x, 130, 170, 1.3);
    chain(image, x, 47, 68);
    lantern(image, x, 86, 1.25);
  }
}

function drift(image: Raster): void {
  fillSky(image, DEEP, (x, y) => 0.6 + (y / 300) ** 2 * 4 + wisps(x, y + 200) * 0.3);
  scatterStars(image, 480, 7, (_, y) => 1 - y / 260);
  glow(image, 622, 84, 70, ICE[4], 0.45);
  planet(image, {
    x: 622,
    y: 84,
    radius: 28,
    light: [0.7, -0.4],
    surface: (u, v, lit, x, y) => tone(ICE, 2 + lit * 5.4 - (haze(u * 4 + 9, v * 4 + 9) > 0.62 ? 1 : 0), x, y, 0.5),
  });
  peaks(image, '400,232 320,222 490,216 240,190 570,186 40,150 760,140', ICE, 3, 4, 0.95);
  peaks(image, '170,150 650,160 90,190 730,196', ICE, 3.6, 2, 0.62);
  cloudBank(image, {
    crest: '-20,290 200,306 400,316 600,304 820,286',
    colours: ICE,
    level: 2,
    size: 14,
    sun: [622, 84],
  });
  image.blit(
    drawn(800, 360, (front) => {
      for (const [x, height, angle] of [
        [84, 150, 0.1],
        [112, 118, 0.22],
        [146, 64, 0.5],
        [100, 60, -0.2],
        [716, 164, -0.08],
        [690, 132, -0.16],
        [656, 70, -0.5],
        [704, 66, 0.2],
      ]) {
        shard(front, [x, 326], height, angle, ICE.slice(1), 2.4);
      }
      front.blit(
        drawn(800, 360, (shelf) => {
          for (const side of bothSides(polygon('-30,306 120,312 210,326 290,346 410,352 410,400 -30,400'))) {
            stones(shelf, side, { colours: ICE, level: 3.4, size: 22, fade: 14 });
          }
          turf(shelf, 0, 800, 280, [...ICE.slice(3), ICE[7]], 0);
        }),
      );
    }),
  );
}

function aurora(image: Raster): void {
  eachPixel(image, [0, 0, 800, 170], (x, y) => {
    for (const [base, shift] of [
      [74, 4],
      [118, 0],
    ]) {
      const above = base + Math.sin(x / 70 + shift) * 22 + Math.sin(x / 27 + shift) * 6 - x * 0.03 - y;
      if (above < -5) continue;
      const streak = 36 + haze(x / 4, shift) * 40;
      const strength = (above < 0 ? 1 + above / 5 : clamp(1 - above / streak) ** 1.6) * (0.3 + haze(x / 80, shift + 3));
      dab(image, x, y, above < 24 ? 0x5fe08f : above < 40 ? 0x4a9fb0 : 0x6a62d0, band(strength * 4, x, y, 0.7) * 0.12);
    }
  });
}

function core(image: Raster): void {
  fillSky(
    image,
    EMBER,
    (x, y) => 1.3 + (y / 330) ** 2 * 3 + falloff(x, y, 400, 320, 300, 150) * 2 + wisps(x + 90, y + 40) * 0.7,
  );
  peaks(image, '400,262 330,236 476,228 270,190 540,176', EMBER, 2.6, 5, 0.34);
  peaks(image, '214,130 592,120 300,268 506,262', EMBER, 1.2, 3, 0.24);
  paint(image, box(0, 312, 800, 48), (x, y) => {
    const cell = cellAt(x / 34, (y - 290) ** 0.7 / 1.7);
    const molten = 1 - cell.seam * (2 + cell.luck * 9);
    return y < 314 ? EMBER[7] : tone(EMBER, molten > 0 ? 5 + molten * 3 : 3.4 - (y - 312) / 40, x, y, 0.4);
  });
  const walls = drawn(800, 360, (rock) => {
    const cliff = polygon(
      '-40,-40 410,-40 410,10 300,16 280,40 256,20 200,40 178,82 130,88 120,170 132,250 120,318 190,330 230,400 -40,400',
    );
    for (const side of bothSides(cliff))
      stones(rock, side, { colours: OBSIDIAN, level: 3.2, size: 20, aspect: 1.7, fade: 26, light: [0, 1] });
    for (const [x, height, angle] of [
      [96, 96, 0.14],
      [124, 56, 0.4],
      [706, 104, -0.12],
      [680, 54, -0.45],
    ]) {
      shard(rock, [x, 346], height, angle, OBSIDIAN, 2);
    }
    for (const dx of [-1, 1]) rimLight(rock, dx, 1, FIRE[3], 0.7);
  });
  image.blit(walls);
  for (const x of [150, 656]) {
    shine(image, [x - 80, 40, x + 80, 360], 0xff5a1e, (px, py) => falloff(px, py, x, 210, 80, 170) * 1.5);
    glow(image, x, 312, 34, FIRE[4], 0.7);
  }
}

function lavafall(image: Raster, phase: number): void {
  eachPixel(image, [0, 0, 20, 230], (x, y) => {
    const flow = (y / 46 - phase) * 2 * Math.PI;
    const width = 1 + Math.min(1, Math.sqrt(y / 30)) * 4.5 + Math.sin(flow) * 0.7 + Math.max(0, y - 220) * 0.4;
    const heat = 1 - Math.abs(x - 9.5) / width;
    if (heat > 0) dab(image, x, y, tone(FIRE, 2.4 + heat * 2.3 + Math.sin(flow + haze(x / 1.4, 0) * 9) * 0.7));
  });
}

export function stages(): Record<string, Raster> {
  return {
    ...picture('levels-galleries', galleries),
    ...picture('levels-drift', drift),
    ...picture('levels-aurora', aurora),
    ...picture('levels-core', core),
    ...picture('levels-lavafall', lavafall),
  };
}
