// The workshop behind the settings, the camp behind the credits and the star chart behind the stage map.
import type { Raster } from '@lostgame/pipeline/art';
import { stones, turf, vines } from '../paint/ground';
import { dab, drawn, falloff, glow, lamplight, model, paint, rimLight, tone, trace, veil } from '../paint/ink';
import { chance, haze } from '../paint/noise';
import { BRASS, CLOTH, DEEP, FIRE, INK, LINEN, MOSS, NIGHT, ROCK, SCARF, STEEL, TIMBER } from '../paint/palette';
import { picture } from '../paint/picture';
import {
  around,
  box,
  curve,
  cut,
  disc,
  oval,
  type Point,
  points,
  polygon,
  rim,
  type Shape,
  starShape,
  union,
  within,
} from '../paint/shapes';
import { cloudBank, fillSky, ridge, ringedPlanet, scatterStars, sparkle, wisps } from '../paint/sky';
import { pickaxe } from '../props/emblems';
import { helmet } from '../props/miner';
import { beam, chain, crate, festoon, lantern, rivet, strap } from '../props/timberwork';

function gear(x: number, y: number, radius: number): Shape {
  const teeth = Array.from({ length: 40 }, (_, i) =>
    around(x, y, i % 4 < 2 ? radius : radius * 0.78, (i * Math.PI) / 20),
  );
  return cut(polygon(teeth), disc(x, y, radius * 0.3));
}

function shelf(image: Raster, left: number, y: number, width: number): void {
  for (let x = left + 4; x < left + width - 12; x += 8 + Math.floor(chance(x, y) * 7)) {
    const height = 12 + Math.floor(chance(x, y + 1) * 10);
    const colours = [SCARF, MOSS, CLOTH, BRASS][Math.floor(chance(x, y + 2) * 4)];
    const bottle = chance(x, y + 3) < 0.45;
    const body = bottle
      ? union(box(x, y - 11, 9, 11, 3), box(x + 3, y - height - 3, 3, 14))
      : box(x, y - height, 6, height);
    model(image, body, colours, { level: 2, bevel: 2.5 });
    paint(image, box(x + 1, y - 8, bottle ? 7 : 4, bottle ? 3 : 1), LINEN[2]);
  }
  for (const x of [left + 8, left + width - 8]) beam(image, [x, y + 2], [x, y + 12], 4, 2);
  beam(image, [left, y + 2], [left + width, y + 2], 4, 3.6);
}

function porthole(image: Raster): void {
  const view = drawn(160, 160, (sky) => {
    fillSky(sky, NIGHT, (x, y) => 2 + y / 60 + wisps(x * 2, y * 2));
    scatterStars(sky, 70, 4);
    ringedPlanet(sky, [92, 74], 24, DEEP, 7);
  });
  paint(image, disc(400, 150, 72), (x, y) => view.get(x - 320, y - 70));
  model(image, rim(disc(400, 150, 78), 10), BRASS, { level: 2.4, bevel: 5 });
  for (let i = 0; i < 12; i++) rivet(image, ...around(399, 149, 73, (i * Math.PI) / 6));
}

function workshop(image: Raster): void {
  fillSky(image, ROCK, (x, y) => {
    const board = Math.floor(y / 18);
    const seam = y % 18 === 0 || (x + board * 67) % 150 === 0;
    const grain = haze(x / 40 + board * 7, y / 1.5) < 0.25 ? 0.8 : 0;
    return seam ? 1 : y % 18 === 1 ? 3 : 2.1 - grain;
  });
  porthole(image);
  for (const x of [66, 734]) beam(image, [x, 0], [x, 360], 18, 2.6);
  beam(image, [70, 84], [130, 20], 9, 2.4);
  beam(image, [730, 84], [670, 20], 9, 2.4);
  beam(image, [0, 16], [800, 16], 16, 2.8);
  for (const x of [56, 724]) strap(image, x, 8, 20, 16);
  festoon(image, [140, 24], [400, 24], 16, 8);
  festoon(image, [400, 24], [660, 24], 16, 8);
  shelf(image, 78, 166, 130);
  shelf(image, 78, 214, 96);
  shelf(image, 520, 130, 110);
  pickaxe(image, 684, 160, 1, 0.08, 0.6);
  pickaxe(image, 590, 176, 0.8, -0.1, 1);
  model(image, gear(250, 96, 22), BRASS, { level: 2, bevel: 3 });
  model(image, gear(278, 120, 14), STEEL, { level: 2, bevel: 2 });
  for (const radius of [17, 14, 11]) {
    model(image, rim(oval(258, 206, radius, radius * 1.4), 3), TIMBER, {
      level: 4,
      grain: (x, y) => ((x + y) % 3 ? 0 : -1),
    });
  }
  paint(image, box(0, 300, 800, 60), INK, 0.6);
  for (const x of [30, 96, 180, 480, 600, 690]) crate(image, x, 324, 38, 2);
  for (const x of [84, 300, 500, 716]) beam(image, [x, 300], [x, 360], 12, 2);
  beam(image, [0, 298], [800, 298], 12, 3.6);
  helmet(image, 112, 288, 1.6, 0, false);
  model(image, polygon('650,264 712,264 712,272 698,277 698,284 706,291 672,291 680,284 680,277 664,273'), STEEL, {
    level: 2.2,
    bevel: 3,
    relief: 2.4,
  });
  model(image, gear(540, 278, 14), BRASS, { level: 3, bevel: 2 });
  crate(image, 220, 265, 26);
  lantern(image, 268, 282, 1, false);
  veil(image, NIGHT[1], (x) => 0.2 + Math.max(0, Math.abs(x - 400) - 320) / 160);
  for (const x of [116, 684]) {
    lamplight(image, x, 130, 200, 1.3);
    chain(image, x, 25, 74);
    lantern(image, x, 96, 1.5);
  }
}

function camp(image: Raster): void {
  fillSky(image, DEEP, (x, y) => {
    const sides = Math.min(1, Math.abs(x - 400) / 330) ** 2;
    return (
      0.9 + y / 400 + sides * (0.7 + ridge(y - 250 + x * 0.2, 110) * 1.5) + wisps(x + 700, y) * (0.3 + sides * 0.7)
    );
  });
  scatterStars(image, 700, 5, (x) => (Math.abs(x - 400) - 120) / 150);
  ringedPlanet(image, [654, 50], 30, DEEP, 7.6);
  const sun = [760, 60] as const;
  cloudBank(image, {
    crest: '-20,270 120,300 260,358 400,380 540,356 680,300 820,262',
    colours: DEEP,
    level: 3,
    size: 16,
    sun,
  });
  cloudBank(image, { crest: '-20,330 160,356 400,390 640,352 820,318', colours: DEEP, level: 1, size: 18, sun });
  image.blit(
    drawn(260, 360, (rock) => {
      stones(rock, polygon('-30,295 222,295 216,310 190,326 168,356 120,390 -30,390'), { level: 3.8, fade: 11 });
      paint(rock, box(0, 293, 220, 4), ROCK[3]);
      vines(rock, 180, 222, 359, 20);
      turf(rock, 0, 230, 270);
      model(rock, polygon('6,294 48,232 96,294'), LINEN, { level: 1.4, bevel: 24, light: [1, 0], relief: 1 });
      paint(rock, polygon('40,294 49,250 66,294'), INK);
      for (const side of [-1, 1]) beam(rock, [190 - side * 12, 295], [190 + side * 8, 287], 4, 2);
      rimLight(rock, 1, 0, DEEP[6], 0.5);
      lamplight(rock, 190, 286, 110);
    }),
  );
}

function campfire(image: Raster, phase: number): void {
  paint(image, box(0, 0, 24, 30), (x, y) => {
    const rise = (30 - y) / 30;
    const sway = Math.sin(rise * 7 - phase * 2 * Math.PI) * rise * 3.5;
    const width = Math.sin(Math.sqrt(rise) * 2.9) * (7.5 + Math.sin(rise * 13 - phase * 4 * Math.PI) * 1.6);
    const heat = 1 - Math.abs(x - 11.5 - sway) / width;
    return heat < 0 ? undefined : tone(FIRE, 2.6 + heat * 4 - rise * 2.4);
  });
}

const CONSTELLATIONS = [
  // The Pick, the Lantern, the Cart and the Bat.
  ['100,86 128,62 166,54 196,66', '150,57 156,92 164,124'],
  ['664,70 690,96 686,136 650,142 638,100 664,70 660,48', '638,100 690,96'],
  ['470,296 540,290 532,322 480,326 470,296', '520,330 532,322'],
  ['250,30 278,20 300,38 322,18 354,26'],
  ['92,170 104,214 132,196 150,226'],
  ['540,28 574,50 610,40'],
];

function ring(x: number, y: number, radius: number): Point[] {
  return Array.from({ length: 121 }, (_, i) => around(x, y, radius, (i * Math.PI) / 60));
}

/** A graduated brass arc, as on an astrolabe. */
function limb(image: Raster, radius: number): void {
  for (const left of [0, 660]) {
    model(image, within(rim(disc(400, 180, radius), 11), box(left, -9, 140, 380)), BRASS, {
      level: 1.2,
      bevel: 2,
      relief: 1.6,
    });
  }
  for (let i = 0; i < 360; i++) {
    const angle = (i * Math.PI) / 180;
    if (Math.abs(Math.cos(angle)) < 0.82) continue;
    trace(image, [around(400, 180, radius - 10, angle), around(400, 180, radius - (i % 5 ? 8 : 4), angle)], BRASS[3]);
  }
}

function chart(image: Raster): void {
  fillSky(image, DEEP, (x, y) => {
    const way = ridge(y - 330 + x * 0.38, 70);
    return 0.9 + falloff(x, y, 400, 180, 460, 300) * 1.3 + way * 0.7 + wisps(x, y + 500) * (0.25 + way * 0.6);
  });
  for (const radius of [60, 125, 190, 255]) trace(image, ring(400, 180, radius), DEEP[4], radius === 190 ? 1 : 3);
  for (let i = 0; i < 24; i++) {
    trace(
      image,
      [60, 330].map((radius) => around(400, 180, radius, (i * Math.PI) / 12)),
      DEEP[4],
      4,
    );
  }
  trace(image, curve('60,250 240,120 480,70 740,160', 12), BRASS[1], 2);
  scatterStars(image, 340, 6);
  for (const figure of CONSTELLATIONS.flat().map(points)) {
    trace(image, figure, DEEP[5], 2);
    for (const [x, y] of figure) sparkle(image, x, y, 2, DEEP[7]);
  }
  paint(image, cut(box(0, 0, 800, 360), disc(400, 180, 332)), INK, 0.6);
  limb(image, 332);
  for (const radius of [14, 17]) trace(image, ring(640, 332, radius), BRASS[1]);
  model(image, starShape(640, 332, 13, 4, 8), BRASS, { level: 1, bevel: 20, relief: 1 });
  model(image, starShape(640, 332, 24, 5), BRASS, { level: 2.2, bevel: 30, relief: 1.4, light: [-1, -0.4] });
  glow(image, 640, 332, 8, FIRE[5]);
  dab(image, 640, 332, FIRE[6]);
}

export function rooms(): Record<string, Raster> {
  return {
    ...picture('settings-room', workshop),
    ...picture('credits-sky', camp),
    ...picture('credits-fire', campfire),
    ...picture('stages-chart', chart),
  };
}
