// The boards behind the pause, game-over and victory captions. Each keeps its middle dark and calm for the words.
import type { Raster } from '@lostgame/pipeline/art';
import { vines } from '../paint/ground';
import { drawn, model, paint, tone, trace } from '../paint/ink';
import { chance, haze } from '../paint/noise';
import { BRASS, EMBER, INK, NIGHT, SCARF, SLATE, TIMBER } from '../paint/palette';
import {
  box,
  curve,
  cut,
  mirror,
  oval,
  type Point,
  place,
  points,
  polygon,
  type Shape,
  starShape,
  within,
} from '../paint/shapes';
import { sparkle } from '../paint/sky';
import { pickaxe } from '../props/emblems';
import { beam, chain, lantern, rivet, strap } from '../props/timberwork';
import { plate } from './controls';

function pause(image: Raster): void {
  for (const x of [86, 314]) chain(image, x, 0, 20);
  for (let row = 0; row < 4; row++) {
    model(image, box(42, 25 + row * 14, 316, 13), TIMBER, {
      level: 1,
      relief: 0.9,
      line: TIMBER[0],
      grain: (x, y) => (haze(x / 46 + row * 9, y / 1.4) < 0.22 ? -1 : 0),
    });
  }
  for (const x of [42, 358]) beam(image, [x, 10], [x, 94], 10, 3);
  beam(image, [4, 20], [396, 20], 10, 3.6);
  beam(image, [30, 83], [370, 83], 10, 3.2);
  vines(image, 54, 120, 99, 10, 3);
  vines(image, 300, 350, 99, 10, 3);
  for (const x of [35, 351]) {
    for (const y of [13, 76]) {
      model(image, plate(x, y, 14, 14, 3), BRASS, { level: 3.2, bevel: 2, relief: 2 });
      rivet(image, x + 6, y + 6);
    }
  }
  for (const x of [83, 311]) strap(image, x, 13, 7, 14);
  for (const x of [20, 379]) {
    chain(image, x, 26, 38);
    lantern(image, x, 52, 1);
  }
  model(image, plate(185, 3, 30, 24, 6), BRASS, { level: 3.2, bevel: 2.5, relief: 2 });
  paint(image, plate(189, 7, 22, 16, 4), TIMBER[0]);
  for (const x of [194, 202]) model(image, box(x, 10, 4, 10), BRASS, { level: 5 });
}

function gameOver(image: Raster): void {
  const tatter = polygon('56,34 30,33 5,42 16,48 12,53 22,57 2,68 18,70 13,78 22,78 8,100 28,90 33,96 56,86');
  for (const side of [tatter, mirror(tatter, 220)]) {
    model(image, side, SCARF, { level: 1, bevel: 3, grain: (x, y) => Math.sin(x / 6 + y / 14) * 0.8, blend: 0.5 });
  }
  for (let x = 70; x < 380; x += 9 + Math.floor(chance(x) * 22)) {
    const spike = polygon(`${x - 7},86 ${x + 7},86 ${x + 1},${98 + chance(x, 2) * 11}`);
    model(image, spike, SLATE, { level: 2.6, bevel: 4 });
  }
  const slab = polygon(
    '46,17 120,15 128,21 136,16 280,14 322,17 328,22 336,16 394,18 406,30 403,58 407,84 394,96 300,94 292,90 282,97 150,95 100,97 46,95 34,84 37,54 33,30',
  );
  model(image, slab, SLATE, { level: 3.2, bevel: 5, relief: 2.4, grain: (x, y) => haze(x / 7, y / 4) - 0.5 });
  paint(image, slab, (x, y, depth) => {
    if (depth < 8) return undefined;
    if (depth < 9) return INK;
    return depth < 10.2 ? EMBER[5] : tone(EMBER, 1 + Math.max(0, (y - 66) / 15), x, y, 0.7);
  });
  for (const crack of ['128,21 125,25 128,29', '328,22 331,26 328,30', '292,90 295,86 292,82', '37,54 41,56 45,54']) {
    trace(image, points(crack), EMBER[6]);
  }
  const star = starShape(0, 0, 16, 7.5, 5);
  const leftOfBreak = polygon('-20,-20 1,-20 -1,-8 2,-3 -2,2 1,20 -20,20');
  const dead = { level: 4.2, bevel: 12, relief: 2 };
  model(image, place(within(star, leftOfBreak), 217, 17, 1, -0.16), SLATE, dead);
  model(image, place(cut(star, leftOfBreak), 223, 18, 1, 0.2), SLATE, dead);
}

function laurel(image: Raster, flip: (shape: Shape) => Shape): void {
  curve('204,101 176,100 148,101 120,97', 3).forEach(([x, y]: Point) => {
    for (const turn of [-0.6, 0.6]) {
      model(image, flip(place(oval(-6, 0, 6.5, 2.4), x, y, 1, turn)), BRASS, { level: 3.8, line: BRASS[0] });
    }
  });
}

function victory(image: Raster): void {
  pickaxe(image, 188, 17, 0.6, -1.05);
  pickaxe(image, 252, 17, 0.6, 1.05);
  const tail = polygon('64,44 2,44 20,72 2,100 64,100');
  for (const flip of [(shape: Shape): Shape => shape, (shape: Shape): Shape => mirror(shape, 220)]) {
    model(image, flip(tail), BRASS, { level: 3.4 });
    paint(image, flip(tail), (x, y, depth) =>
      depth < 2.5 ? undefined : tone(SCARF, Math.abs(x - 220) / 16 - 10.6 + Math.sin(y / 5) * 0.4, x, y, 0.5),
    );
    model(image, flip(polygon('38,88 64,88 64,100')), SCARF, { level: 0 });
  }
  const cloth = plate(36, 24, 368, 66, 4);
  model(image, cloth, BRASS, { level: 4, bevel: 2.4, relief: 2 });
  paint(image, cloth, (x, y, depth) => {
    if (depth < 4) return undefined;
    if (depth < 5) return INK;
    if (depth > 7 && depth < 8 && (x + y) % 4 < 2) return BRASS[2];
    return tone(NIGHT, 1.2 + (y - 28) / 30, x, y, 0.7);
  });
  laurel(image, (shape) => shape);
  laurel(image, (shape) => mirror(shape, 220));
  for (const [x, y, size] of [
    [220, 18, 17],
    [150, 21, 10],
    [290, 21, 10],
    [124, 23, 7],
    [316, 23, 7],
    [220, 98, 10],
  ]) {
    model(image, starShape(x, y, size, size * 0.48, 5), BRASS, { level: 4.4, bevel: size * 2, relief: 1.8 });
  }
  for (const [x, y] of points('98,12 342,10 20,28 420,30')) sparkle(image, x, y, 4);
}

export function banners(): Record<string, Raster> {
  return {
    'banner-pause': drawn(400, 100, pause),
    'banner-gameover': drawn(440, 110, gameOver),
    'banner-victory': drawn(440, 110, victory),
  };
}
