// The title: from a ledge, the miner looks across a nebula to the broken mine and a burning star.
import type { Raster } from '@lostgame/pipeline/art';
import { stones, turf, vines } from '../paint/ground';
import { drawn, falloff, lamplight, paint, rimLight, veil } from '../paint/ink';
import { haze } from '../paint/noise';
import { FIRE, INK, NIGHT, ROCK } from '../paint/palette';
import { picture } from '../paint/picture';
import { box, polygon } from '../paint/shapes';
import { cloudBank, fillSky, ridge, scatterStars, wisps } from '../paint/sky';
import { farIsland, island } from '../props/island';
import { beam, chain, crate, lantern, strap } from '../props/timberwork';

function sky(image: Raster): void {
  const sun = [670, 58] as const;
  fillSky(image, NIGHT, (x, y) => {
    const river = ridge(y - (330 - x * 0.3), 85);
    const starlight = falloff(x, y, ...sun, 330, 270) ** 2 * 3.4 + falloff(x, y, ...sun, 95) * 3.6;
    return 0.9 + y / 330 + river * 1.9 + wisps(x, y) * (0.5 + river) + starlight;
  });
  scatterStars(image, 520, 1, (x, y) => 1 - falloff(x, y, ...sun, 240) * 2);
  cloudBank(image, {
    crest: '-20,220 120,250 260,276 400,290 520,262 660,214 820,176',
    colours: NIGHT,
    level: 5,
    size: 15,
    sun,
  });
  farIsland(image, 156, 134, 0.5, 3);
  cloudBank(image, {
    crest: '-20,280 140,300 300,312 440,318 580,300 700,286 820,250',
    colours: NIGHT,
    level: 3,
    size: 18,
    sun,
  });
  cloudBank(image, {
    crest: '-20,340 160,348 320,356 480,354 640,350 820,322',
    colours: NIGHT,
    level: 1,
    size: 20,
    sun,
  });
}

function ledge(image: Raster): void {
  const cliff = polygon('-40,-30 196,-30 176,8 140,22 112,50 98,100 88,170 96,240 90,310 -40,310');
  stones(image, cliff, { level: 3.4, size: 19, fade: 20, light: [1, -0.2] });
  vines(image, 104, 190, 120, 44);
  image.blit(
    drawn(320, 360, (frame) => {
      beam(frame, [112, 206], [138, 174], 5, 2.6);
      beam(frame, [110, 302], [110, 160], 10, 3);
      beam(frame, [84, 172], [158, 172], 8, 3.4);
      strap(frame, 103, 167, 14, 10);
      strap(frame, 104, 262, 12, 6);
      vines(frame, 118, 140, 184, 16, 3);
      crate(frame, 118, 278, 22);
    }),
  );
  image.blit(
    drawn(320, 360, (shelf) => {
      stones(shelf, polygon('-40,301 238,301 236,316 218,330 202,352 180,390 -40,390'), {
        level: 4.4,
        size: 18,
        fade: 10,
      });
      paint(shelf, box(0, 299, 236, 4), ROCK[3]);
      rimLight(shelf, 1, 0, FIRE[3], 0.6);
      vines(shelf, 210, 238, 359, 26);
      turf(shelf, 0, 260, 280);
    }),
  );
  veil(image, INK, (x) => (80 - x) / 110);
  lamplight(image, 146, 214, 125, 1.5);
  chain(image, 146, 177, 192);
  lantern(image, 146, 208, 1.15);
}

/** Quiet enough to carry a logo, and small enough to load before anything else. */
function logoSky(image: Raster): void {
  fillSky(
    image,
    NIGHT,
    (x, y) => 0.3 + falloff(x, y, 400, 180, 460, 250) * (2.7 + haze(x / 90, (y + x * 0.3) / 36) * 0.9),
  );
  scatterStars(image, 260, 2, (x, y) => 1 - falloff(x, y, 400, 180, 300, 150) * 3);
}

export function title(): Record<string, Raster> {
  return {
    ...picture('logo-sky', logoSky),
    ...picture('title-sky', sky),
    ...picture('title-mine', (image) => image.blit(island())),
    ...picture('title-ledge', ledge),
  };
}
