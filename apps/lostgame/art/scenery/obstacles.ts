// Things that the hero stands on or knocks about. They are bright and outlined, unlike the scenery behind them.
import { type Animations, cellNoise, hash, Raster, ramp, shade } from '@lostgame/pipeline/art';
import { BRASS, INK, LAVA, type StagePalette } from './palettes';
import { framesOf, plank, standing, still, weather } from './sprite-kit';

function crate({ timber, metal, theme }: StagePalette): Raster {
  const bright = [...timber.slice(1), timber[5]];
  const picture = new Raster(20, 20).rect(1, 1, 18, 18, (x, y) => timber[y === 4 || x === 4 ? 1 : x % 4 === 0 ? 2 : 3]);
  for (let row = -1; row < 3; row++) {
    picture.line(3, 15 + row, 15 + row, 3, timber[[5, 4, 4, 1][row + 1]]);
    if (theme !== 1) picture.line(3, 3 + row, 16 - row, 16, timber[[5, 4, 4, 1][row + 1]]);
  }
  for (const at of [1, 16]) plank(plank(picture, bright, at, 1, 3, 18), bright, 1, at, 18, 3);
  for (const x of [1, 15])
    for (const y of [1, 15])
      picture
        .rect(x, y, 4, 4, metal[2])
        .rect(x, y, 3, 3, metal[3])
        .set(x + 1, y + 1, metal[5]);
  return picture.outline(INK);
}

function boulder({ oddRock, theme }: StagePalette): Raster {
  return new Raster(30, 30)
    .ellipse(15, 15, 13.4, 13.4, (x, y) => {
      const facet = cellNoise(x / 8, y / 8, { seed: 3 + theme });
      const rim = Math.hypot(x - 14.5, y - 14.5) / 13.4;
      if (facet.edge < 0.11 && facet.id < 0.6 && rim < 0.9) return theme === 3 ? LAVA[1] : oddRock[3];
      // It rolls, so it is lit mostly from the front.
      const light =
        0.9 - rim ** 3 * 0.24 - (facet.dx + facet.dy) * 0.13 - (x + y - 29) * 0.007 + (facet.id - 0.6) * 0.2;
      return shade(oddRock, light - (hash(x, y, 1) < 0.06 ? 0.12 : 0));
    })
    .outline(INK);
}

/** Platforms hang below the 8 px that the rules know of, which gives them weight. */
const PLATFORM = { height: 14, pivot: [8, 4] } as const;

function movingSegment({ metal }: StagePalette, end: -1 | 0 | 1, frame: number): Raster {
  const picture = new Raster(16, PLATFORM.height).fill((x, y) => {
    if (y < 3) return [0xffffff, metal[5], metal[3]][y];
    if (y < 8) return (x + y + frame * 2) % 8 < 5 ? BRASS[y === 3 ? 4 : 3] : INK;
    // The girder underneath tapers toward the platform's ends.
    const inset = (end < 0 ? x : end > 0 ? 15 - x : 16) - (y - 8);
    if (inset < 0) return undefined;
    if (inset === 0 || y === 13) return INK;
    return y === 10 && x % 4 === 2 ? metal[5] : metal[[4, 3, 3, 3, 2][y - 8]];
  });
  if (end === 0) return picture;
  const x = end < 0 ? 0 : 10;
  return picture
    .rect(x, 2, 6, 6, metal[4])
    .rect(x + 1, 3, 4, 4, metal[1])
    .rect(x + 2, 4, 2, 2, frame < 2 ? 0xc8f880 : 0x58a048)
    .rect(end < 0 ? 0 : 15, 0, 1, 8, INK);
}

const CRUMBLING = `
  k55555554555555k
  k5444444c544444k
  k44b4444c44b443k
  k434b34c5433b33k
  k3333b3c433b332k
  k33a3b33c43b332k
  k3a333b3c3ab322k
  k2a2332bc2a2b21k
  k22a222kk2a2211k
  .k1221k.k12221k.
  .k121k...k121k..
  ..k1k....k11k...
  ...k......k1k...
  ...........k....`;

/** Sandstone in every theme: pale and warm, which no background is. */
const SANDSTONE = ramp('7c4c3c b07c54 dcb078 f4d8a0 fff8e0');

/** `damage` is how many of the cracks a, b and c have opened, starting from c. */
function crumbling(damage: number): Raster {
  const crack = (opensAt: number): number => (damage >= opensAt ? INK : SANDSTONE[damage === opensAt - 1 ? 1 : 2]);
  return Raster.fromGrid(CRUMBLING, {
    k: INK,
    ...Object.fromEntries(SANDSTONE.map((tone, index) => [index + 1, tone])),
    c: damage ? INK : SANDSTONE[0],
    b: crack(1),
    a: crack(2),
  });
}

function crumblingStates(): Animations {
  const broken = crumbling(2);
  const falling = framesOf(6, (share) => {
    const picture = new Raster(24, 40);
    for (let piece = 0; piece < 4; piece++) {
      const drop = Math.round((share + 0.15) ** 2 * (16 + ((piece * 7) % 4) * 5));
      picture.blit(
        broken.crop(piece * 4, 0, 4, PLATFORM.height - Math.floor(share * 9)),
        4 + piece * 4 + Math.round((piece - 1.5) * share * 2.5),
        drop,
        1 - share * 0.6,
      );
    }
    return picture;
  });
  const ghost = new Raster(16, 8).fill((x, y) => ((y === 0 || y === 6) && x % 4 < 2 ? [SANDSTONE[3], 110] : undefined));
  return {
    'crumbling/whole': still(crumbling(0), PLATFORM.pivot),
    'crumbling/cracked': still(crumbling(1), PLATFORM.pivot),
    'crumbling/breaking': {
      frames: [broken, broken.crop(0, -1, 16, PLATFORM.height)],
      durations: 70,
      pivot: PLATFORM.pivot,
    },
    'crumbling/falling': { frames: falling, durations: 66, pivot: [12, 4], loop: false },
    'crumbling/ghost': still(ghost),
  };
}

export function obstacles(palette: StagePalette): Animations {
  const { timber, metal } = palette;
  const bright = [...timber.slice(1), timber[5]];
  const bridgePlank = plank(new Raster(16, 6), bright, 1, 0, 14, 5).outline(INK);
  for (const x of [3, 12]) bridgePlank.rect(x, 0, 1, 5, (_, y) => timber[y % 2 ? 1 : 2]);
  const bridgePost = plank(new Raster(8, 22), timber, 1, 1, 6, 21)
    .rect(1, 1, 6, 1, timber[5])
    .rect(1, 4, 6, 4, (x, y) => timber[(x + y * 2) % 4 ? 5 : 2]);
  const beam = plank(new Raster(96, 8), bright, 1, 1, 94, 6);
  for (const [x, width] of [
    [1, 5],
    [24, 2],
    [42, 12],
    [70, 2],
    [90, 5],
  ])
    beam.rect(x, 1, width, 6, (_, y) => metal[y === 1 ? 5 : y === 6 ? 2 : 3]);
  const pivot = new Raster(24, 20).polygon(
    [
      [10, 2],
      [14, 2],
      [22, 19],
      [2, 19],
    ],
    (x, y) => (y > 9 && y < 16 && Math.abs(x - 11.5) < (y - 9) * 0.6 ? metal[0] : metal[x < 12 ? 3 : 2]),
  );
  plank(pivot, metal, 1, 17, 22, 3).ellipse(12, 4, 3, 3, BRASS[2]).rect(11, 3, 2, 2, BRASS[4]);
  const moving = (end: -1 | 0 | 1): Raster[] => framesOf(4, (_, frame) => movingSegment(palette, end, frame));
  return {
    crate: still(crate(palette)),
    boulder: still(boulder(palette)),
    'bridge/plank': still(bridgePlank),
    'bridge/post': standing(weather(bridgePost, palette).outline(INK)),
    'rope/link': still(Raster.fromGrid('abba\nbccb', { a: timber[5], b: timber[4], c: timber[2] })),
    'moving/left': { frames: moving(-1), durations: 180, pivot: PLATFORM.pivot },
    'moving/middle': { frames: moving(0), durations: 180, pivot: PLATFORM.pivot },
    'moving/right': { frames: moving(1), durations: 180, pivot: PLATFORM.pivot },
    ...crumblingStates(),
    'seesaw/beam': still(beam.ellipse(48, 4, 2, 2, BRASS[3]).outline(INK)),
    'seesaw/pivot': still(pivot.outline(INK), [12, 4]),
  };
}
