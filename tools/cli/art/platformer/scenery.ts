// The starter game's tiles and backdrops.
import { dither, fractalNoise, hash, Raster, ramp, shade, valueNoise } from '@lostgame/pipeline/art';
import { HERO, THINGS } from './figures';

const GRASS = ramp('2c6e58 3f9b5a 7cc95c c4ea7a');
const EARTH = ramp('3d2645 553150 6e4056 8a5560');
const WOOD = ramp('5a2f3a 9a5a3c d08c52');
const SKY = ramp('4a5fb0 6b7cc9 9a94d6 d1a3d0 f7b9b8 ffd9ae');

function tile(): Raster {
  return new Raster(16, 16);
}

/** `depthAt` says how far under the turf a pixel is. `open` is the side with no neighbour: -1, 0 or 1. */
function ground(seed: number, depthAt: (x: number, y: number) => number, open = 0): Raster {
  return tile().fill((x, y) => {
    const depth = depthAt(x, y);
    const inward = open < 0 ? x : open > 0 ? 15 - x : 16;
    if (depth < 0 || depth + inward < 2) return undefined;
    const turf = 4 + Math.round(Math.sin((x * Math.PI) / 4) + hash(x, 0, seed));
    if (depth < turf) return GRASS[inward < 1 || depth === turf - 1 ? 0 : depth < 1 ? 3 : depth < 3 ? 2 : 1];
    if (depth < turf + 1 || inward < 1) return EARTH[0];
    if (inward < 2) return EARTH[2];
    const stone = (row: number): boolean => valueNoise(x / 3.2, row / 2, { seed, periodX: 5, periodY: 8 }) > 0.76;
    return stone(y) ? EARTH[stone(y - 1) ? 2 : 3] : stone(y - 1) ? EARTH[0] : EARTH[1];
  });
}

function plank(): Raster {
  const picture = tile().rect(0, 0, 16, 5, (x, y) => (y === 4 || x === 15 ? WOOD[0] : WOOD[y === 0 ? 2 : 1]));
  return picture.set(2, 2, WOOD[0]).set(12, 2, WOOD[0]);
}

function spikes(): Raster {
  return tile().fill((x, y) => {
    const fromTip = (x % 8) - 3.5;
    return y - 5 > Math.abs(fromTip) * 2.8 ? (fromTip < 0 ? 0xf2eefc : 0x8f86b8) : undefined;
  });
}

function plant(petal: number | undefined, sway: number): Raster {
  const picture = tile();
  for (const [x, height] of [3, 6, 9, 12].map((x) => [x, 3 + Math.floor(hash(x, 1, petal) * 4)])) {
    picture.line(x, 15, x + sway, 16 - height, GRASS[1 + (x % 2)]);
    if (petal && x % 2 === 0)
      picture.ellipse(x + sway + 0.5, 14.5 - height, 1.5, 1.5, petal).set(x + sway, 14 - height, 0xffe27a);
  }
  return picture;
}

function bush(): Raster {
  const picture = new Raster(32, 16);
  for (const [x, y, radius] of [
    [16, 12, 10],
    [7, 15, 6],
    [25, 15, 6.5],
  ]) {
    const light = (u: number, v: number): number => (x - u) / 40 + (y - v) / radius / 1.6 + hash(u >> 1, v >> 1) * 0.2;
    picture.ellipse(x, y, radius, radius, (u, v) => shade(GRASS.slice(0, 3), light(u, v) + 0.1));
  }
  return picture;
}

const flat = (_: number, y: number): number => y;
const deep = (): number => 99;

/** Each tile's picture and class, in the order of their ids. */
export const TILES = {
  turfLeft: [ground(1, flat, -1), 'solid'],
  turf: [ground(2, flat), 'solid'],
  turfRight: [ground(3, flat, 1), 'solid'],
  earthLeft: [ground(4, deep, -1), 'solid'],
  earth: [ground(5, deep), 'solid'],
  earthRight: [ground(6, deep, 1), 'solid'],
  slopeUp: [ground(7, (x, y) => y + x - 15), 'slope-up'],
  slopeDown: [ground(8, (x, y) => y - x), 'slope-down'],
  underUp: [ground(9, (x, y) => y + x + 1), 'solid'],
  underDown: [ground(10, (x, y) => y + 16 - x), 'solid'],
  earth2: [ground(11, deep), 'solid'],
  earth3: [ground(12, deep), 'solid'],
  plank: [plank(), 'thin'],
  spikes: [spikes(), 'spikes'],
  bushLeft: [bush().crop(0, 0, 16, 16), ''],
  bushRight: [bush().crop(16, 0, 16, 16), ''],
  tuft: [plant(undefined, 0), ''],
  flower: [plant(0xfff1f6, 0), ''],
  flowerBent: [plant(0xfff1f6, 1), ''],
  hero: [HERO.idle.frames[0].crop(4, 3, 16, 16), 'hero'],
  coin: [THINGS.coin.frames[0], 'coin'],
  flag: [THINGS.flag.frames[0].crop(14, 1, 16, 16), 'flag'],
} satisfies Record<string, [Raster, string]>;

function sky(): Raster {
  const picture = new Raster(512, 288).fill((x, y) => dither(SKY, (y - 20) / 190, x, y, 0.5));
  picture.ellipse(150, 116, 24, 24, [0xfff1d6, 70]).ellipse(150, 116, 18, 18, 0xfff6dc);
  return picture.fill((x, y) => {
    const cloud = (row: number): number =>
      fractalNoise(x / 64, row / 11, { seed: 4, periodX: 8, octaves: 3 }) - Math.abs(row - 85) / 420;
    return cloud(y) > 0.56 ? [cloud(y + 2) > 0.56 ? 0xffe9ec : 0xf7b9c4, 200] : undefined;
  });
}

function hills(seed: number, colours: string, roughness: number, pines: boolean): Raster {
  const tones = ramp(colours);
  const crest = (x: number): number =>
    14 + fractalNoise(x / 64, 0, { seed, periodX: 8, octaves: pines ? 1 : 3 }) * roughness;
  const picture = new Raster(512, 200);
  for (let x = 8; pines && x < 504; x += 7) {
    const height = 12 + hash(x, 2, seed) * 14;
    if (hash(x >> 5, 1, seed) > 0.35)
      picture.polygon(
        [
          [x - 6, crest(x) + 5],
          [x, crest(x) - height],
          [x + 6, crest(x) + 5],
        ],
        tones[0],
      );
  }
  return picture.fill((x, y) => (y > crest(x) ? dither(tones, (y - 30) / 90, x, y, 0.6) : undefined));
}

/** Pictures that repeat sideways, back to front. */
export const BACKDROPS = {
  sky: sky(),
  peaks: hills(3, '9c8fcc b29bcf cfa9cb', 70, false),
  woods: hills(8, '56699f 6574aa 7880b5', 44, true),
};
