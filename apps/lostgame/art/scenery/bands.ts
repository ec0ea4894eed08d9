// The three bands of land behind a theme, and the pieces of it that have floated off.
import {
  type Animations,
  bayer,
  createRandom,
  fractalNoise,
  hash,
  mix,
  Raster,
  ramp,
  valueNoise,
} from '@lostgame/pipeline/art';
import type { ThemeNumber } from '../../src/rules/level/level';
import { AXLES, BAND_WIDTH, BANDS, type BandName } from '../../src/view/scenery/backdrops';
import { aqueduct, cableway, chimney, greatChain, headframe, hut, pine, trestle, wheelFrames } from './far-works';
import { LANDFORMS, type Tones } from './landforms';

function tones(text: string): Tones {
  const [dark, body, lit, edge, accent, accentShade, mist] = ramp(text);
  return { dark, body, lit, edge, accent, accentShade, mist };
}

const TONES: Readonly<Record<ThemeNumber, Record<BandName, Tones>>> = {
  1: {
    far: tones('50427a 56467e 625086 765e90 646090 565084 725a8a'),
    middle: tones('342e62 3a3268 463a72 5e4c82 485680 3a4270 50427a'),
    near: tones('201e48 252250 2e2858 403668 2c3a5c 242e50 322c5e'),
  },
  2: {
    far: tones('2a4674 304e7c 3a5a88 5c7ca8 6486b0 40608e 4a709a'),
    middle: tones('192c56 1f3662 2a4472 46649a 5674a8 2e4a7c 325482'),
    near: tones('0d1836 122040 1a2c52 34487c 3c5488 1e3260 1c3258'),
  },
  3: {
    far: tones('581824 621c26 6e2028 8c2c2c b03c2e 922e2a 94302c'),
    middle: tones('32101e 3c1422 4a1826 74242c b0382c 842428 6c1e26'),
    near: tones('160a16 1e0d1a 2a1220 541c28 a02c28 6c1c24 421420'),
  },
};

/** Landforms as [x, summit, half width], back to front. Those under headframes have their summits at a tower's foot. */
const SKYLINES: Readonly<Record<BandName, readonly (readonly [number, number, number])[]>> = {
  far: [
    [40, 52, 26],
    [128, 20, 12],
    [170, 60, 30],
    [290, 38, 34],
    [352, 12, 8],
    [440, 74, 40],
    [545, 56, 14],
    [620, 80, 36],
    [720, 30, 24],
    [775, 58, 9],
    [840, 76, 28],
    [230, 96, 30],
    [500, 104, 26],
    [680, 104, 20],
  ],
  middle: [
    [70, 58, 16],
    [110, 104, 24],
    [262, 100, 36],
    [440, 112, 22],
    [484, 72, 10],
    [712, 116, 36],
    [820, 132, 20],
    [590, 156, 30],
  ],
  near: [
    [130, 112, 26],
    [84, 156, 20],
    [538, 128, 50],
    [790, 168, 30],
    [330, 196, 34],
  ],
};

const MIST_STEPS = 7;

export function drawBand(theme: ThemeNumber, name: BandName): Raster {
  const colours = TONES[theme][name];
  const picture = new Raster(BAND_WIDTH, BANDS[name].height);

  const [bridge, line] = theme === 3 ? [aqueduct, greatChain] : [trestle, cableway];
  if (name === 'middle' && theme !== 2) bridge(picture, colours, 290, 430, 122, 10);
  if (name === 'middle') line(picture, colours, 484, 84, 700, 72);
  if (name === 'near') line(picture, colours, 136, 122, 520, 52);
  if (name === 'near' && theme !== 2) bridge(picture, colours, 570, 790, 180, 18);
  if (name === 'middle' && theme === 3)
    for (const [x, top] of [
      [128, 52],
      [146, 74],
      [606, 84],
      [834, 70],
    ])
      chimney(picture, colours, x, top);
  for (const [x, y] of AXLES[name])
    headframe(picture, colours, x, y, y + (name === 'near' ? 94 : 54), name === 'near' ? 16 : 9);
  SKYLINES[name].forEach(([x, top, halfWidth], index) => {
    for (const lap of [x < BAND_WIDTH / 2 ? BAND_WIDTH : -BAND_WIDTH, 0])
      LANDFORMS[theme](picture, colours, x + lap, top, halfWidth, index * 7 + picture.height);
    if (theme === 1 && name !== 'far' && halfWidth > 19 && halfWidth < 31)
      hut(picture, colours, x, top, name === 'near' ? 9 : 5);
  });
  if (theme === 2 && name !== 'far') plantForest(picture, colours, name === 'near' ? 44 : 20);

  const mistFrom = name === 'far' ? 40 : 110;
  return new Raster(picture.width, picture.height).fill((x, y) => {
    if (y < mistFrom - 30) return picture.alpha(x, y) ? picture.get(x, y) : undefined;
    const billow = fractalNoise((x / BAND_WIDTH) * 9, y / 16, { seed: picture.height, periodX: 9, octaves: 2 }) - 0.5;
    const depth = (y - mistFrom + billow * 44) / (picture.height - mistFrom - (name === 'near' ? 0 : 44));
    const mist = Math.max(0, Math.min(1, Math.floor(depth * MIST_STEPS + bayer(x, y) * 0.5) / MIST_STEPS));
    if (picture.alpha(x, y)) return mix(picture.get(x, y), colours.mist, mist);
    return [colours.mist, Math.max(0, mist * 1.75 - 0.75) * 255];
  });
}

function plantForest(picture: Raster, colours: Tones, height: number): void {
  const random = createRandom(height);
  for (let x = 16; x < BAND_WIDTH - 16; x += random.int(4, height / 2)) {
    const hill = valueNoise((x / BAND_WIDTH) * 7, 0, { seed: height, periodX: 7 });
    const foot = Math.round(picture.height - (height > 30 ? 10 : 46) - hill * 50);
    if (hill < 0.35) continue;
    picture.polygon(
      [
        [x - 30, picture.height],
        [x - 8, foot - 2],
        [x + 8, foot - 2],
        [x + 30, picture.height],
      ],
      colours.dark,
    );
    pine(picture, colours.dark, colours.accentShade, x, foot, Math.round(height * random.range(0.6, 1.1)));
  }
}

/** A floating piece of land, `half` pixels from its middle to its sides. */
function island(theme: ThemeNumber, colours: Tones, half: number, seed: number): Raster {
  const picture = new Raster(half * 2 + 8, half * 3 + 16);
  const [middle, deck] = [half + 4, half + 4];
  if (half > 12 && theme === 1) hut(picture, colours, middle + 3, deck, 5);
  for (let x = -half + 4; x < half - 3 && theme !== 1; x += 5) {
    const height = Math.round((half - Math.abs(x)) * (0.4 + hash(x, 1, seed) * 0.6));
    if (theme === 2 && half > 12) pine(picture, colours.dark, colours.accent, middle + x, deck, height + 2);
    else
      picture.polygon(
        [
          [middle + x - 3, deck],
          [middle + x + 1, deck - height],
          [middle + x + 4, deck],
        ],
        (column) => (column <= middle + x ? colours.lit : colours.dark),
      );
  }
  for (let x = -half; x <= half; x++) {
    const keel = (1 - Math.abs(x) / (half + 1)) ** 0.85 * half * (0.65 + valueNoise(x / 3, 0, { seed }) * 0.75) + 2;
    const top = deck + Math.round((Math.abs(x) / half) ** 5 * 2);
    const vine = theme !== 2 && hash(x, 2, seed) < 0.12 ? hash(x, 3, seed) * half * 0.6 : 0;
    picture.rect(middle + x, top, 1, keel + vine, (_, y) => {
      const down = y - top;
      if (down > keel) return colours.accentShade;
      if (down < 1.5 + valueNoise(x / 2, 5, { seed }) * half * 0.14)
        return theme === 3 ? colours.edge : down < 1 ? colours.accent : colours.accentShade;
      const light = 0.5 - x / half / 2 + valueNoise(x / 3, down / 9, { seed: seed + 1 }) * 0.7 - down / half / 3;
      return light > 0.95 ? colours.lit : light > 0.62 ? colours.body : colours.dark;
    });
  }
  return picture;
}

/** The moving parts of the backdrops. */
export function backdropSprites(theme: ThemeNumber): Animations {
  const { far, middle, near } = TONES[theme];
  // Far islets are seen against the dark top of the sky, so they borrow the middle band's depth of colour.
  const hazy = { ...far, dark: mix(far.dark, middle.dark, 0.7), body: mix(far.body, middle.body, 0.6) };
  const star = (arm: number, alpha: number): Raster =>
    new Raster(7, 7)
      .rect(3 - arm, 3, arm * 2 + 1, 1, [0xd8d0ff, alpha / 2])
      .rect(3, 3 - arm, 1, arm * 2 + 1, [0xd8d0ff, alpha / 2])
      .set(3, 3, 0xffffff, alpha);
  return {
    'wheel/middle': { frames: wheelFrames(middle, 8), durations: 140 },
    'wheel/near': { frames: wheelFrames(near, 15), durations: 170 },
    twinkle: { frames: [star(0, 110), star(1, 170), star(2, 230), star(1, 170)], durations: [2300, 180, 320, 220] },
    ...Object.fromEntries(
      [0, 1, 2].flatMap((index) => [
        [`islet/${index}`, { frames: [island(theme, hazy, 4 + index * 3, index)] }],
        [`island/${index}`, { frames: [island(theme, middle, 15 + index * 7, index + 3)] }],
      ]),
    ),
  };
}
