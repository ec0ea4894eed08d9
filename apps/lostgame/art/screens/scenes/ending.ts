// The ending's first and last pictures. Each is dark below y 295, where the words go.
import type { Raster } from '@lostgame/pipeline/art';
import { peaks, stones, turf } from '../paint/ground';
import { falloff, glow, lamplight, model, paint, rimLight, tone, trace, veil } from '../paint/ink';
import { cloud } from '../paint/noise';
import { BRASS, DAWN, DEEP, FIRE, INK, LINEN, MOSS, ROCK, STEEL } from '../paint/palette';
import { picture } from '../paint/picture';
import { box, curve, points, polygon, starShape } from '../paint/shapes';
import { cloudBank, fillSky, planet, rays, scatterStars, wisps } from '../paint/sky';
import { island } from '../props/island';
import { scarfTail } from '../props/miner';
import { beam, cart, crate, festoon, lantern, strap, wheelShape } from '../props/timberwork';

function darkenFoot(image: Raster, top = 0): void {
  veil(image, INK, (_, y) => Math.min(0.8, (y + top - 272) / 36));
}

function shaft(image: Raster): void {
  const sun = [400, 250] as const;
  fillSky(
    image,
    DAWN,
    (x, y) => 1 + y / 62 + falloff(x, y, ...sun, 420, 250) * 3.8 + rays(x, y, ...sun) * 0.9 + wisps(x, y + 90) * 0.5,
  );
  scatterStars(image, 400, 8, (x, y) => 1 - y / 170 - falloff(x, y, ...sun, 300));
  peaks(image, '270,196 540,200 190,166 620,160 60,150 750,140', DAWN, 2.4, 4, 1.2);
  peaks(image, '130,200 690,196', DAWN, 1.2, 2, 1.3);
  for (const side of [-1, 1]) {
    beam(image, [400 + side * 170, 256], [400 + side * 62, 40], 8, 2);
    beam(image, [400 + side * 70, 130], [400 + side * 108, 130], 6, 2);
    beam(image, [400 + side * 76, 200], [400 + side * 108, 130], 5, 2);
    beam(image, [400 + side * 76, 200], [400 + side * 144, 200], 6, 2);
    beam(image, [400 + side * 78, 256], [400 + side * 60, 24], 11, 3);
    festoon(image, [400 + side * 84, 40], [400 + side * 290, 196], 30, 9);
    beam(image, [400 + side * 290, 256], [400 + side * 290, 192], 4, 2);
  }
}

function pit(image: Raster): void {
  stones(image, box(-40, 23, 880, 200), { level: 4, size: 18, fade: 12 });
  paint(image, box(0, 22, 800, 4), ROCK[3]);
  turf(image, 0, 336, 2);
  turf(image, 464, 800, 2);
  for (const y of [38, 28]) beam(image, [326, y], [474, y], 10, 3);
  for (const x of [330, 458]) strap(image, x, 23, 12, 20);
  crate(image, 250, 3, 20);
  cart(image, 600, 24, 0.66);
  lamplight(image, 400, 10, 170);
  darkenFoot(image, 230);
}

function crown(image: Raster): void {
  model(image, wheelShape(72, 22, 20), BRASS, { level: 3 });
  beam(image, [0, 32], [180, 32], 12, 3.4);
  for (const x of [20, 146]) strap(image, x, 25, 14, 14);
  for (const x of [8, 171]) lantern(image, x, 52, 0.9);
}

function home(image: Raster): void {
  const sun = [560, 96] as const;
  fillSky(
    image,
    DEEP,
    (x, y) =>
      1.2 + falloff(x, y, 640, 190, 520, 300) ** 2 * 5 + rays(x, y, ...sun) * 0.8 + wisps(x + 40, y + 800) * 0.7,
  );
  scatterStars(image, 600, 10, (x) => 1.1 - x / 700);
  glow(image, 660, 220, 200, DEEP[7], 1);
  glow(image, 560, 104, 64, FIRE[5], 1);
  paint(image, starShape(562, 108, 44, 4), FIRE[6]);
  paint(image, starShape(562, 108, 18, 8, 8), FIRE[6]);
  planet(image, {
    x: 660,
    y: 220,
    radius: 146,
    light: [-0.55, -0.6],
    surface: (u, v, lit, x, y) => {
      const weather = cloud(u * 3 + 40 + Math.sin(v * 7) * 0.5, v * 11 + u * 4 + 9);
      if (weather > 0.63) return tone(DEEP, 2 + lit * 7, x, y, 0.5);
      const land = cloud(u * 3.6 + 12, v * 4.4 + 22);
      if (land > 0.53) return tone(MOSS, lit * 3.8 + (land < 0.55 ? 0.8 : 0) - (weather > 0.59 ? 1 : 0), x, y, 0.5);
      return tone(DEEP, 1.2 + lit * 4.4 + (land > 0.49 ? 0.7 : 0), x, y, 0.5);
    },
  });
  cloudBank(image, { crest: '-20,240 160,266 400,276 620,280 820,270', colours: DEEP, level: 3, size: 15, sun });
  darkenFoot(image);
}

/** The mine under sail: the headframe is its mast. */
function ship(image: Raster): void {
  trace(image, points('160,8 12,140'), STEEL[3]);
  image.blit(island(), 0, 30);
  model(image, wheelShape(160, 52, 13.5), BRASS, { level: 3.4 });
  beam(image, [160, 40], [160, 4], 3, 4);
  beam(image, [226, 142], [296, 124], 4, 4);
  for (const [leech, belly] of [
    ['166,12 224,44 270,88 292,122', '262,120 232,128 226,76'],
    ['172,44 210,66 226,100 220,130', '200,124 182,128 188,88'],
  ]) {
    model(image, polygon([...curve(leech), ...points(belly)]), LINEN, {
      level: 2.9,
      bevel: 14,
      relief: 1.3,
      light: [1, -0.4],
      line: LINEN[0],
      blend: 0.5,
      grain: (x, y) => ((y + (x >> 2)) % 15 === 0 ? -1 : 0),
    });
  }
  scarfTail(image, [158, 9], 38, 2, 0.2);
  rimLight(image, 1, 0, FIRE[5], 0.35);
}

export function ending(): Record<string, Raster> {
  return {
    ...picture('ending-shaft', shaft),
    ...picture('ending-pit', pit),
    ...picture('ending-crown', crown),
    ...picture('ending-home', home),
    ...picture('ending-ship', ship),
  };
}
