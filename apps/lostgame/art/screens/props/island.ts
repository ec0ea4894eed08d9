import type { Raster } from '@lostgame/pipeline/art';
import { stones, turf, vines } from '../paint/ground';
import { drawn, glow, lamplight, model, paint, rimLight, tone, trace } from '../paint/ink';
import { FIRE, INK, LAMPLIGHT, NIGHT, ROCK, SLATE, STEEL, TIMBER } from '../paint/palette';
import { box, place, points, polygon } from '../paint/shapes';
import { beam, cart, chain, festoon, headframe, lantern } from './timberwork';

function gallery(image: Raster, x: number, y: number, width: number): void {
  paint(image, box(x, y, width, 19), (px, py) =>
    tone(TIMBER, 4.6 - Math.abs(px - x - width / 2) / (width / 7) - (py - y) / 12, px, py, 0.7),
  );
  for (let post = x; post <= x + width; post += width / 2) beam(image, [post, y], [post, y + 19], 3, 2);
  beam(image, [x - 4, y], [x + width + 4, y], 3, 4);
  beam(image, [x - 8, y + 20], [x + width + 8, y + 20], 2, 4);
  for (const share of [0.25, 0.75]) {
    glow(image, x + width * share, y + 6, 11, LAMPLIGHT, 0.7);
    paint(image, box(x + width * share - 1, y + 4, 2, 3), FIRE[6]);
  }
}

function windingHouse(image: Raster): void {
  model(image, box(84, 68, 5, 18), SLATE, { level: 3 });
  model(image, box(62, 90, 42, 23), TIMBER, { level: 2.6, grain: (_, y) => (y % 4 === 0 ? -1 : 0) });
  model(image, polygon('56,91 68,76 98,76 110,91'), SLATE, { level: 3.6, grain: (x) => (x % 4 === 0 ? -1 : 0) });
  for (const x of [68, 90]) {
    glow(image, x + 4, 100, 14, LAMPLIGHT, 0.5);
    model(image, box(x, 96, 7, 7), FIRE, { level: 5, relief: 0 });
    paint(image, box(x + 3, 96, 1, 7), TIMBER[2]);
    paint(image, box(x, 99, 7, 1), TIMBER[2]);
  }
  paint(image, box(79, 98, 7, 14), INK);
}

/** The mine adrift, 260x240. The hub of its winding wheel is at (160, 22). */
export function island(): Raster {
  const rock = drawn(260, 240, (image) => {
    const body =
      '22,113 238,113 240,128 222,146 214,172 196,166 184,200 166,196 146,234 128,198 112,206 96,174 76,180 60,148 34,138';
    stones(image, polygon(body), { level: 4.2, size: 11, fade: 26, shade: (x, y) => (x - 150) / 130 - (y - 120) / 75 });
    paint(image, box(24, 111, 212, 4), ROCK[3]);
    rimLight(image, 1, 0, FIRE[3], 0.7);
    rimLight(image, -1, 1, 0x9a4590, 0.6);
    vines(image, 26, 236, 239, 22);
    turf(image, 18, 244, 90, undefined, 2);
    lamplight(image, 100, 142, 50);
    lamplight(image, 160, 166, 44);
  });
  return drawn(260, 240, (image) => {
    trace(image, points('100,84 154,12'), STEEL[2]);
    trace(image, points('173,24 173,112'), STEEL[2]);
    headframe(image, 160, 113, 91, TIMBER, 3.4);
    windingHouse(image);
    image.blit(rock);
    gallery(image, 74, 130, 52);
    gallery(image, 140, 156, 40);
    for (const x of [130, 136]) paint(image, box(x, 116, 1, 60), TIMBER[4]);
    for (let y = 118; y < 176; y += 4) paint(image, box(130, y, 6, 1), TIMBER[3]);
    beam(image, [30, 128], [12, 112], 2, 3);
    beam(image, [2, 111], [52, 111], 3, 4);
    cart(image, 32, 109, 0.5);
    chain(image, 6, 113, 124);
    lantern(image, 6, 131, 0.55);
    beam(image, [226, 112], [226, 82], 2, 4);
    festoon(image, [172, 46], [226, 82], 12, 5);
  });
}

/** A far fragment of the mine in one flat colour, standing at (x, y). */
export function farIsland(image: Raster, x: number, y: number, scale: number, level: number): void {
  const layer = drawn(120, 130, (part) => {
    paint(
      part,
      place(polygon('-40,0 -20,-4 36,-2 42,4 28,18 22,14 8,46 -2,28 -12,34 -22,14 -34,12'), 60, 70, scale),
      INK,
    );
    headframe(part, 64, 70, 46 * scale);
  }).map(() => NIGHT[level]);
  rimLight(layer, 1, 0, NIGHT[level + 1]);
  layer.rect(64 - 22 * scale, 74, 2, 2, FIRE[4]).rect(64 + 6 * scale, 70 + 14 * scale, 1, 2, FIRE[4]);
  image.blit(layer, x - 60, y - 70);
}
