// The places where the story's scenes play. The ground is at y 262, and below it each is dark, for the words.
import { type Raster, ramp } from '@lostgame/pipeline/art';
import { peaks, stones, turf, vines } from '../paint/ground';
import { drawn, falloff, glow, model, paint, rimLight, tone, trace, veil } from '../paint/ink';
import { haze } from '../paint/noise';
import {
  BRASS,
  DAWN,
  DEEP,
  EMBER,
  FIRE,
  ICE,
  INK,
  LINEN,
  NIGHT,
  type Ramp,
  ROCK,
  SLATE,
  STEEL,
  TIMBER,
} from '../paint/palette';
import { bar, box, mirror, oval, place, points, polygon, type Shape, stroke } from '../paint/shapes';
import { cloudBank, fillSky, rays, ridge, scatterStars, sparkle, wisps } from '../paint/sky';
import { shard } from '../props/emblems';
import { beam, cart, chain, crate, festoon, headframe, lantern, strap } from '../props/timberwork';
import { PEARL, PIP_SHAPE } from './pip';

const GROUND = 262;
const OBSIDIAN: Ramp = ramp('0a0817 120d1c 1d1430 2f2046 4f3563 8a5578');

function outside(shape: Shape): Shape {
  return { bounds: [0, 0, 800, 360], distance: (x, y) => -shape.distance(x, y) };
}

/** A floor of stones. `cap` is its turf or snow. */
function floor(image: Raster, colours: Ramp, level: number, cap: (part: Raster) => void): void {
  const part = drawn(800, 360, (ground) => {
    paint(ground, box(0, GROUND + 4, 800, 100), INK);
    stones(ground, box(-40, GROUND + 3, 880, 200), { colours, level, size: 20, fade: 9 });
    paint(ground, box(0, GROUND, 800, 4), colours[3]);
    cap(ground);
  });
  image.blit(part);
}

/** The end of a tunnel, lit only by Pip. It is part of the first download, so it has few colours. */
export function dig(image: Raster): void {
  const light = (x: number, y: number): number => falloff(x, y, 440, 220, 300, 210);
  fillSky(image, NIGHT, (x, y) => 0.6 + light(x, y) * 4);
  peaks(image, '500,170 560,130 606,160 400,214 200,190', NIGHT, 1.4, 2, 0.3);
  for (const x of [220, 310]) beam(image, [x, GROUND], [x + 3, 110], 9, x / 130);
  beam(image, [190, 116], [350, 108], 9, 2);
  chain(image, 268, 118, 136);
  lantern(image, 268, 152, 1, false);
  const hollow = polygon('-40,100 180,100 350,92 440,52 600,50 650,120 630,200 540,226 500,264 -40,264');
  stones(image, outside(hollow), {
    level: 1,
    size: 27,
    fade: 400,
    shade: (x, y) => (y > 300 ? -9 : Math.sqrt(falloff(x, y, 440, 170, 330, 190)) * 7 - 3.6),
  });
  paint(image, box(240, GROUND, 260, 2), (x) => tone(ROCK, 1 + light(x, GROUND) * 5.4));
  for (const [x, y, size] of [
    [424, 259, 5],
    [476, 254, 11],
    [438, 256, 8],
    [456, 258, 9],
    [494, 246, 10],
  ])
    model(image, place(box(-1, -0.8, 2, 1.6, 0.4), x, y, size, x), ROCK, { level: 4.6, bevel: 4 });
}

/** The lifeboats, far off, in a 90x50 picture. */
export function boats(image: Raster): void {
  for (const [x, y, size] of [
    [20, 38, 1],
    [54, 26, 0.7],
    [78, 12, 0.5],
  ]) {
    model(image, place(polygon('-12,0 14,-2 8,5 -8,5'), x, y, size), TIMBER, { level: 3 });
    model(image, place(polygon('0,-3 0,-20 11,-5'), x, y, size), LINEN, { level: 2 });
    sparkle(image, Math.round(x - 11 * size), Math.round(y - 4 * size), 1, FIRE[5]);
  }
}

/** Shelves of cradles that each held a heart. */
function rack(image: Raster, left: number): void {
  paint(image, box(left, 112, 152, 150), ROCK[1]);
  for (let y = 112; y < 250; y += 30) {
    for (let x = left + 16; x < left + 150; x += 24) {
      paint(image, place(PIP_SHAPE, x, y + 17, 1.15), ROCK[2]);
      paint(image, place(PIP_SHAPE, x, y + 17, 0.9), INK);
      paint(image, box(x - 3, y + 27, 6, 2), LINEN[0]);
    }
    beam(image, [left - 4, y], [left + 156, y], 4, 1.6);
  }
  for (const x of [left, left + 152]) beam(image, [x, GROUND], [x, 108], 5, 1.6);
}

export function works(image: Raster): void {
  const lamps = (x: number, y: number): number => falloff(x, y, 190, 110, 190) + falloff(x, y, 610, 110, 190);
  fillSky(image, ROCK, (x, y) => {
    const isJoint = y % 22 === 0 || (x + Math.floor(y / 22) * 27) % 54 === 0;
    return 1.4 + lamps(x, y) * 2 + falloff(x, y, 400, 230, 300, 140) - (isJoint ? 1 : 0);
  });
  for (const left of [236, 412]) rack(image, left);
  image.blit(
    drawn(800, 360, (roof) => {
      stones(roof, polygon('-40,-60 840,-60 840,60 700,30 400,20 100,30 -40,60'), { level: 3, size: 22, fade: 14 });
      vines(roof, 60, 740, 90, 40);
    }),
  );
  for (const side of [-1, 1]) {
    beam(image, [400 + side * 280, 106], [400 + side * 226, 46], 9, 2.6);
    beam(image, [400 + side * 284, GROUND], [400 + side * 280, 44], 16, 3);
  }
  beam(image, [90, 46], [710, 46], 14, 3);
  for (const x of [110, 670]) strap(image, x, 38, 20, 16);
  festoon(image, [210, 54], [590, 54], 16, 11);
  for (const x of [190, 610]) {
    chain(image, x, 54, 80);
    lantern(image, x, 96, 1.25);
  }
  crate(image, 130, 236, 26);
  cart(image, 60, GROUND, 1.3);
  floor(image, ROCK, 4, (part) => turf(part, 0, 800, 240));
}

export function ice(image: Raster): void {
  fillSky(image, DEEP, (x, y) => 0.6 + (y / 250) ** 2 * 4 + wisps(x, y + 500) * 0.3);
  scatterStars(image, 300, 17, (_, y) => 1 - y / 220);
  peaks(image, '400,200 320,186 520,206 200,140 660,170 40,110 780,120', ICE, 2.6, 3, 0.95);
  for (const [x, height, angle] of [
    [96, 150, 0.1],
    [128, 96, 0.3],
    [150, 46, 0.6],
    [716, 140, -0.08],
    [684, 76, -0.36],
  ])
    shard(image, [x, GROUND + 6], height, angle, ICE.slice(1), 2.2);
  floor(image, ICE, 3.4, (part) => turf(part, 0, 800, 240, [...ICE.slice(3), ICE[7]], 0));
}

/** The bottom of the mine, before and after its sun is lit. */
export function core(image: Raster, isLit: boolean): void {
  const near = (x: number, y: number): number => falloff(x, y, 510, 126, 460, 300);
  const colours = isLit ? DAWN : EMBER;
  fillSky(image, colours, (x, y) =>
    isLit ? 2.6 + near(x, y) * 6.4 + rays(x, y, 510, 126) : 0.8 + near(x, y) * 2.6 + y / 200 + wisps(x + 90, y) * 0.6,
  );
  peaks(image, '380,206 330,176 620,214 690,150 250,196', colours, isLit ? 4.4 : 1.6, isLit ? 6 : 4, 0.34);
  const rock = drawn(800, 360, (walls) => {
    const cliff = polygon('-40,-40 330,-40 300,8 262,30 240,12 190,34 168,76 126,84 116,170 128,270 -40,270');
    for (const side of [cliff, mirror(cliff, 430)])
      stones(walls, side, {
        colours: OBSIDIAN,
        level: isLit ? 4 : 3,
        size: 22,
        aspect: 1.6,
        fade: 16,
        light: [1, 0.3],
      });
    rimLight(walls, 1, 1, FIRE[isLit ? 5 : 2], 0.7);
  });
  image.blit(rock);
  floor(image, OBSIDIAN, 4, (part) => paint(part, box(0, GROUND, 800, 1), FIRE[isLit ? 5 : 2]));
}

/** The top of the mine, under the stars that have been lit. */
export function deck(image: Raster): void {
  fillSky(image, NIGHT, (x, y) => {
    const river = ridge(y - 190 + x * 0.16, 70);
    return 1.2 + y / 220 + river * 2.2 + wisps(x + 1200, y) * (0.5 + river);
  });
  scatterStars(image, 1000, 9);
  const sun = [440, 50] as const;
  cloudBank(image, { crest: '-20,196 200,222 400,230 600,226 820,200', colours: NIGHT, level: 5, size: 14, sun });
  headframe(image, 120, GROUND, 150, TIMBER, 2.6);
  cart(image, 700, GROUND, 0.9);
  floor(image, ROCK, 4.2, (part) => turf(part, 0, 800, 240));
}

/** Each star's spark, banked off the Wyrm's mirrors into Pip. The places are those of the scene's layers. */
export function returnedLight(image: Raster): void {
  const paths = ['150,60 452,116', '290,34 500,110', '440,50 560,120', '580,28 610,148', '680,84 640,184'].map(points);
  const hands = [282, 222] as const;
  for (const [star, glass] of paths) {
    paint(image, stroke([star, glass, hands], 4.5), FIRE[4], 0.18);
    paint(image, stroke([star, glass, hands], 2), FIRE[4], 0.45);
    trace(image, [star, glass, hands], FIRE[5]);
    paint(image, bar(glass, hands, 0.4, 1.4), FIRE[6]);
  }
  glow(image, ...hands, 70, PEARL[4], 0.7);
}

const PAPER: Ramp = ramp('6b4a48 a8846a d4b890 efdcb4 fbf0d4');

function diagram(image: Raster): void {
  const pen = TIMBER[1];
  const starAt = (x: number, y: number, colours: Ramp, level: number, heart: number): void => {
    const spikes = Array.from({ length: 20 }, (_, i) => {
      const [reach, angle] = [i % 2 ? 20 : 31, (i * Math.PI) / 10];
      return [x + Math.cos(angle) * reach, y + Math.sin(angle) * reach] as const;
    });
    model(image, polygon(spikes), colours, { level, relief: 0.6, line: pen });
    model(image, place(PIP_SHAPE, x, y + 1, 1.2), [heart], { level: 0, line: pen });
  };
  starAt(262, 92, FIRE, 4, PEARL[4]);
  starAt(262, 196, SLATE, 3, INK);
  for (const arrow of ['262,130 262,157 257,151 262,157 267,151', '298,92 346,110 350,150 345,144 350,150 355,143'])
    trace(image, points(arrow), pen);
  for (const [x, y] of points('338,182 362,182 350,176'))
    model(image, place(PIP_SHAPE, x, y), PEARL, { level: 3.6, line: pen });
  model(image, polygon('324,186 376,186 370,210 330,210'), STEEL, { level: 2.6, line: pen });
  for (const x of [337, 363]) model(image, oval(x, 213, 6, 6), TIMBER, { level: 3, line: pen });
}

/** Rows of hearts, all struck out but the last. */
function tally(image: Raster): void {
  for (let index = 0; index < 42; index++) {
    const [x, y] = [428 + (index % 7) * 24, 62 + Math.floor(index / 7) * 30];
    const isLast = index === 41;
    if (isLast) glow(image, x, y, 22, PEARL[2], 0.9);
    model(image, place(PIP_SHAPE, x, y, 0.9), isLast ? PEARL : PAPER, {
      level: isLast ? 4 : 2,
      relief: 0.6,
      line: TIMBER[2],
    });
    if (isLast) for (const eye of [-3, 1]) paint(image, box(x + eye, y - 1, 2, 3), INK);
    else paint(image, bar([x - 8, y + 6 + (index % 3)], [x + 8, y - 8 + (index % 2)], 0.8), FIRE[2]);
  }
}

/** The Foreman's book, open on his desk. */
export function book(image: Raster): void {
  fillSky(image, TIMBER, (x, y) => {
    const grain = y % 40 === 0 || haze(x / 60, y / 2.2) < 0.22 ? -1 : 0;
    return 0.4 + falloff(x, y, 340, 140, 460, 250) * 4 + grain;
  });
  paint(image, box(204, 30, 412, 240, 5), INK, 0.5);
  model(image, box(196, 22, 412, 240, 5), ramp('3d1230 5e1830 7a1f3d b52f3c'), { level: 2, bevel: 3 });
  for (const x of [196, 594]) for (const y of [22, 248]) model(image, box(x, y, 14, 14, 2), BRASS, { level: 3.4 });
  const leaf = polygon('206,32 300,27 380,28 402,36 402,256 380,249 300,248 206,253');
  for (const side of [leaf, mirror(leaf, 402)])
    model(image, side, PAPER, {
      level: 3.2,
      relief: 1,
      line: PAPER[0],
      blend: 0.5,
      grain: (x, y) => -Math.max(0, 1 - Math.abs(x - 402) / 22) * 2 - (y % 15 === 2 ? 0.7 : 0),
    });
  diagram(image);
  tally(image);
  lantern(image, 160, 150, 2.2);
  // Wren's mug.
  model(image, stroke(points('672,190 686,194 686,210 672,216'), 2.4), LINEN, { level: 2.4 });
  model(image, box(636, 180, 38, 46, 5), LINEN, { level: 3, bevel: 9, relief: 1.2, light: [-1, 0], blend: 0.5 });
  model(image, oval(655, 181, 18, 5), TIMBER, { level: 1.4, line: LINEN[4] });
  paint(image, stroke(points('651,199 656,195 656,213 651,213 661,213'), 1.2), FIRE[2]);
  veil(image, INK, (_, y) => Math.min(0.8, (y - 272) / 36));
}
