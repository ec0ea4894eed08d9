// The three farthest backdrops of each theme: the sky, its landmark, and the veil that drifts across both.
import {
  bayer,
  type Colour,
  cellNoise,
  createRandom,
  dither,
  fractalNoise,
  hash,
  type Ink,
  mix,
  Raster,
  ramp,
  shade,
  valueNoise,
} from '@lostgame/pipeline/art';
import type { ThemeNumber } from '../../src/rules/level/level';
import { BAND_WIDTH, VIEW } from '../../src/view/scenery/backdrops';
import { LAVA } from './palettes';

const SKIES: Readonly<Record<ThemeNumber, readonly Colour[]>> = {
  1: ramp('0c0b24 111030 17163c 1e1c4a 262358 302a64 3c336e 4a3d78 5a4880 6e5488 84648c 9c7890'),
  2: ramp('050818 080d24 0b1430 0f1c3e 14264c 1a325a 223f6a 2c4e7a 385e8a 48709a 5c84aa'),
  3: ramp('0a050e 120712 1c0916 280c1a 360f1e 461322 581826 6c1e28 82262a 98302c ac3e30'),
};

export function drawSky(theme: ThemeNumber): Raster {
  const colours = SKIES[theme];
  /** How near a point is to the middle of the galaxy's band, from 0 to 1. */
  const galaxy = (x: number, y: number): number =>
    Math.exp(-(((y - (theme === 2 ? 10 + x * 0.25 : 190 - x * 0.33)) / 62) ** 2));
  const sky = new Raster(VIEW.width, VIEW.height).fill((x, y) => {
    const swirl = valueNoise(x / 70, y / 50, { seed: theme }) * 0.9;
    const cloud = fractalNoise(x / 105 + swirl, (y + x * 0.25) / 58 + swirl, { seed: theme + 10 });
    const dust = Math.max(0, 1 - Math.abs(cloud - 0.47) * 14) * 0.06;
    const nebula = galaxy(x, y) * (Math.max(0, cloud - 0.28) * (theme === 2 ? 0.5 : 1.05) - dust);
    return dither(colours, 0.04 + Math.min(1, y / 228) ** 1.9 * 0.9 + nebula + (cloud - 0.5) * 0.12, x, y, 0.55);
  });
  const random = createRandom(theme);
  const tints = theme === 3 ? [0xe8a0a0, 0xc08898] : [0xffffff, 0xb8c4ff, 0xffe8d0];
  for (let star = 0; star < (theme === 3 ? 500 : 1500); star++) {
    const [x, y] = [random.int(0, VIEW.width), random.int(0, 260)];
    if (!random.chance((0.3 + galaxy(x, y) * 0.7) * (1 - y / 280))) continue;
    sky.blend(x, y, random.pick(tints), random.pick([45, 45, 90, 90, 170]));
  }
  return sky;
}

/** Paints a ball. `surface` gets a point on the unit sphere and how much light falls on it, from -1 to 1. */
function globe(
  picture: Raster,
  [centreX, centreY, radius]: readonly [number, number, number],
  surface: (u: number, v: number, w: number, light: number, x: number, y: number) => Ink | undefined,
): void {
  picture.ellipse(centreX, centreY, radius, radius, (x, y) => {
    const [u, v] = [(x + 0.5 - centreX) / radius, (y + 0.5 - centreY) / radius];
    const w = Math.sqrt(Math.max(0, 1 - u * u - v * v));
    return surface(u, v, w, -u * 0.68 - v * 0.55 + w * 0.48, x, y);
  });
}

function halo(
  picture: Raster,
  [x, y, radius]: readonly [number, number, number],
  width: number,
  colour: Colour,
  alpha: number,
): void {
  picture.ellipse(x, y, radius + width, radius + width, (column, row) => {
    const fade = Math.min(1, 1 - (Math.hypot(column + 0.5 - x, row + 0.5 - y) - radius) / width) ** 2;
    return [colour, (Math.floor(fade * 5 + bayer(column, row) * 0.8) / 5) * alpha];
  });
}

function ringedGiant(picture: Raster): void {
  const ball = [170, 96, 62] as const;
  const body = ramp('1c1a44 242252 2e2c62 3c3a74 4c4a86 605c98 7872a8 928ab6 b0a4c4');
  const ring = (inFront: boolean): void => {
    picture.fill((x, y) => {
      const [dx, dy] = [x - ball[0], y - ball[1]];
      const [along, across] = [dx * 0.956 - dy * 0.292, dx * 0.292 + dy * 0.956];
      const out = Math.hypot(along, across * 4.6) / ball[2];
      if (across > 0 !== inFront || out < 1.3 || out > 2.3 || (out > 1.86 && out < 1.95)) return undefined;
      const inShadow =
        along > 22 && along < 92 + across * 1.2 && across < 12 && across > -26 && along > 50 + across * 2;
      const level = 0.42 + valueNoise(out * 11, 0, { seed: 4 }) * 0.36 - along / 800 - (inShadow ? 0.36 : 0);
      return out > 2.16 || out < 1.4 ? [body[4], 130] : shade(body, level);
    });
  };
  halo(picture, ball, 16, 0x8878c8, 60);
  ring(false);
  globe(picture, ball, (u, v, w, light, x, y) => {
    const latitude = u * 0.292 + v * 0.956 - w * 0.2;
    const storm = fractalNoise(u * 3, latitude * 9, { seed: 2, octaves: 3 }) * 0.16;
    const band = valueNoise((latitude + storm) * 8.5, 0, { seed: 3 });
    const ringShadow = Math.abs(latitude - 0.2) < 0.05 ? 0.55 : 1;
    const bounce = w < 0.3 && light < 0 ? 0.12 : 0;
    return dither(body, Math.max(0, light + 0.12) * (0.52 + band * 0.5) * ringShadow + band * 0.1 + bounce, x, y, 0.6);
  });
  ring(true);
}

function brokenMoon(picture: Raster): void {
  const ball = [160, 92, 56] as const;
  const body = ramp('101c40 182850 243862 344c78 4a648e 6680a6 88a0c0 b0c2da');
  const whole = new Raster(picture.width, picture.height);
  globe(whole, ball, (u, v, w, light, x, y) => {
    const crater = cellNoise((u / (0.7 + w * 0.5)) * 3.2, (v / (0.7 + w * 0.5)) * 3.2, { seed: 6 });
    const size = 0.12 + crater.id * 0.3;
    const slope = (crater.dx + crater.dy) / size;
    const relief = crater.distance < size ? slope * 0.13 - 0.1 : crater.distance < size + 0.07 ? -slope * 0.07 : 0;
    const sea = fractalNoise(u * 2.2, v * 2.2, { seed: 7 }) > 0.54 ? -0.12 : 0;
    return dither(body, 0.16 + Math.max(0, light + 0.2) * (0.72 + relief + sea), x, y, 0.5);
  });
  halo(picture, ball, 26, 0x6888c8, 44);
  // The shards on one side have drifted off, the outermost farthest.
  whole.map((colour, x, y) => {
    const shard = cellNoise(x / 17, y / 17, { seed: 8 });
    const [outX, outY] = [x - shard.dx * 17 - ball[0], y - shard.dy * 17 - ball[1]];
    const loose = Math.max(0, outX * 0.9 - outY * 0.44 - 14) / 40;
    if (loose > 0 && shard.edge < 0.1 + loose * 0.25) return undefined;
    const lit = loose > 0 && shard.edge < 0.26 + loose * 0.25 && shard.dx + shard.dy < 0;
    picture.set(
      Math.round(x + outX * loose * (0.5 + shard.id)),
      Math.round(y + outY * loose * 0.7),
      lit ? body[5] : colour,
    );
    return undefined;
  });
}

function dyingWorld(picture: Raster): void {
  const ball = [170, 104, 70] as const;
  picture.ellipse(ball[0], ball[1], 104, 104, (x, y) => {
    const turn = Math.atan2(y - ball[1], x - ball[0]) / (Math.PI * 2) + 0.5;
    const reach = 12 + fractalNoise(turn * 22, 0, { seed: 9, periodX: 22, octaves: 3 }) * 24;
    const heat = Math.max(0, 1 - (Math.hypot(x + 0.5 - ball[0], y + 0.5 - ball[1]) - ball[2]) / reach) ** 2;
    return [LAVA[3], Math.min(6, Math.floor(heat * 6 + bayer(x, y) * 0.8)) * 30];
  });
  globe(picture, ball, (u, v, w, light, x, y) => {
    if (w < 0.19) return LAVA[light < -0.3 ? 4 : 3];
    const [east, south] = [u / (0.6 + w * 0.6), v / (0.6 + w * 0.6)];
    const warp = fractalNoise(east * 5, south * 5, { seed: 3, octaves: 2 }) * 0.5;
    const plate = cellNoise(east * 2.4 + warp, south * 2.4 + warp, { seed: 11 });
    const heat = 0.75 - light * 0.6;
    if (plate.edge < 0.06 * heat) return LAVA[plate.edge < 0.03 * heat && heat > 0.6 ? 3 : 2];
    const glow = Math.max(0, 0.3 - plate.edge) * heat * 1.7 + (1 - w) ** 3 * 0.9;
    return dither([0x0c0610, 0x180a16, LAVA[0], LAVA[1]], glow + plate.id * 0.25, x, y, 0.6);
  });
}

export function drawLandmark(theme: ThemeNumber): Raster {
  const picture = new Raster(320, 210);
  ({ 1: ringedGiant, 2: brokenMoon, 3: dyingWorld })[theme](picture);
  return picture;
}

/** Three curtains, green at the hem and violet above, whose light adds up where they cross. */
function aurora(): Raster {
  const height = 190;
  const [green, violet] = [new Float32Array(BAND_WIDTH * height), new Float32Array(BAND_WIDTH * height)];
  for (const [seed, base, strength] of [
    [1, 40, 0.36],
    [5, 84, 0.8],
    [8, 70, 0.4],
  ]) {
    for (let x = 0; x < BAND_WIDTH; x++) {
      const share = x / BAND_WIDTH;
      const along = (features: number, lane: number): number =>
        valueNoise(share * features, lane, { seed, periodX: features });
      const fold = share * Math.PI * 14 + along(6, 1) * 5;

      const hem = base + along(4, 3) * 72 + Math.cos(fold) * 9 + along(40, 2) * 4;
      const ray = along(170, 4);
      const reach = 48 + along(11, 5) * 44 + ray * 22;
      const bright = strength * Math.max(0, along(7, 6) * 1.2 - 0.1 + Math.sin(fold) * 0.22) * (0.7 + ray * 0.5);
      for (let y = Math.max(0, Math.ceil(hem - reach)); y < hem + 5; y++) {
        const up = (hem - y) / reach;
        green[y * BAND_WIDTH + x] += bright * (up < 0 ? 1 - (y - hem) / 5 : (1 - up) ** 2.6);
        violet[y * BAND_WIDTH + x] += bright * Math.max(0, up) * (1 - up) * 1.3;
      }
    }
  }
  const colours = ramp('7058d8 5470c8 3c9ca0 48d088 80f098');
  return new Raster(BAND_WIDTH, height).fill((x, y) => {
    const at = y * BAND_WIDTH + x;
    const total = green[at] + violet[at];
    const level = Math.min(8, Math.floor(total * 9 + bayer(x, y) * 0.7));
    return level === 0 ? undefined : [shade(colours, (green[at] / total) * (0.75 + total * 0.3)), level * 23];
  });
}

/** Long flat clouds, lit along their tops, or from below by the fires. */
function clouds(body: Colour, edge: Colour, litFrom: number, thickness: number): Raster {
  const density = (x: number, y: number): number =>
    fractalNoise((x / BAND_WIDTH) * 6, y / thickness, { seed: 21, periodX: 6 }) - ((y - 62) / 62) ** 4 * 0.4 - 0.6;
  return new Raster(BAND_WIDTH, 120).fill((x, y) => {
    const here = density(x, y);
    if (here < 0) return here > -0.025 && hash(x >> 3, y, 1) < 0.5 ? [body, 70] : undefined;
    if (density(x, y + litFrom) < 0) return [edge, 130];
    return density(x, y + litFrom * 3) < 0 ? [mix(body, edge, 0.45), 120] : [body, 105];
  });
}

export function drawVeil(theme: ThemeNumber): Raster {
  if (theme === 2) return aurora();
  return theme === 1 ? clouds(0x62508c, 0x94749c, 1, 13) : clouds(0x2c0e1c, 0x842428, 2, 30);
}
