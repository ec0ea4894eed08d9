// Things that the hero stands on or knocks about. They are bright and outlined, unlike the scenery behind them.
import { type Animations, cellNoise, hash, mix, Raster, shade } from '@lostgame/pipeline/art';
import { BRASS, INK, LAVA, type StagePalette } from './palettes';
import { framesOf, plank, standing, still, weather } from './sprite-kit';

function crate({ timber, metal, stage }: StagePalette): Raster {
  const bright = [...timber.slice(1), timber[5]];
  const picture = new Raster(20, 20).rect(1, 1, 18, 18, (x, y) => timber[y === 4 || x === 4 ? 1 : x % 4 === 0 ? 2 : 3]);
  for (let row = -1; row < 3; row++) {
    picture.line(3, 15 + row, 15 + row, 3, timber[[5, 4, 4, 1][row + 1]]);
    if (stage !== 1) picture.line(3, 3 + row, 16 - row, 16, timber[[5, 4, 4, 1][row + 1]]);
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

function boulder({ oddRock, stage }: StagePalette): Raster {
  return new Raster(30, 30)
    .ellipse(15, 15, 13.4, 13.4, (x, y) => {
      const facet = cellNoise(x / 8, y / 8, { seed: 3 + stage });
      const rim = Math.hypot(x - 14.5, y - 14.5) / 13.4;
      if (facet.edge < 0.11 && facet.id < 0.6 && rim < 0.9) return stage === 3 ? LAVA[1] : oddRock[3];
      // It rolls, so it is lit mostly from the front.
      const light =
        0.9 - rim ** 3 * 0.24 - (facet.dx + facet.dy) * 0.13 - (x + y - 29) * 0.007 + (facet.id - 0.6) * 0.2;
      return shade(oddRock, light - (hash(x, y, 1) < 0.06 ? 0.12 : 0));
    })
    .outline(INK);
}

function movingSegment({ metal, timber }: StagePalette, end: -1 | 0 | 1, frame: number): Raster {
  const picture = new Raster(16, 8).fill((x, y) => {
    if (y < 3 || y > 5) return [metal[5], metal[4], metal[1], 0, 0, 0, metal[2], INK][y];
    return (x + y + frame * 2) % 8 < 4 ? BRASS[y === 3 ? 4 : 3] : timber[0];
  });
  if (end === 0) return picture;
  const x = end < 0 ? 0 : 11;
  picture
    .rect(x, 1, 5, 6, metal[3])
    .rect(x, 6, 5, 1, metal[1])
    .rect(x + 1, 2, 3, 3, metal[1])
    .set(x + 2, 3, frame < 2 ? 0xc8f880 : 0x58a048);
  return picture
    .rect(end < 0 ? 0 : 15, 1, 1, 6, INK)
    .erase(end < 0 ? 0 : 15, 7)
    .erase(end < 0 ? 0 : 15, 0);
}

const CRUMBLING = `
  .55555554555555.
  k4444443c444443k
  k34b4333c34b332k
  k333b33c3333b32k
  k2a33b3c23ab321k
  .k2aa2bkk2a2b1k.
  ..k211k..k111k..
  ...kkk....kkk...`;

/** `damage` is how many of the cracks a, b and c have opened, starting from c. */
function crumbling({ oddRock, rock }: StagePalette, damage: number): Raster {
  const tones = [oddRock[4], oddRock[5], oddRock[7], oddRock[8], mix(oddRock[8], 0xffffff, 0.5)];
  const crack = (opensAt: number): number => (damage >= opensAt ? INK : damage === opensAt - 1 ? rock[6] : tones[2]);
  return Raster.fromGrid(CRUMBLING, {
    k: INK,
    1: tones[0],
    2: tones[1],
    3: tones[2],
    4: tones[3],
    5: tones[4],
    c: damage ? INK : rock[4],
    b: crack(1),
    a: crack(2),
  });
}

function crumblingStates(palette: StagePalette): Animations {
  const broken = crumbling(palette, 2);
  const falling = framesOf(6, (share) => {
    const picture = new Raster(24, 40);
    for (let piece = 0; piece < 4; piece++) {
      const drop = Math.round((share + 0.15) ** 2 * (16 + ((piece * 7) % 4) * 5));
      picture.blit(
        broken.crop(piece * 4, 0, 4, 8 - Math.floor(share * 4)),
        4 + piece * 4 + Math.round((piece - 1.5) * share * 2.5),
        drop,
        1 - share * 0.6,
      );
    }
    return picture;
  });
  const ghost = new Raster(16, 8).fill((x, y) =>
    (y === 0 || y === 6) && x % 4 < 2 ? [palette.oddRock[8], 110] : undefined,
  );
  return {
    'crumbling/whole': still(crumbling(palette, 0)),
    'crumbling/cracked': still(crumbling(palette, 1)),
    'crumbling/breaking': { frames: [broken, broken.crop(0, -1, 16, 8)], durations: 70 },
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
    'moving/left': { frames: moving(-1), durations: 180 },
    'moving/middle': { frames: moving(0), durations: 180 },
    'moving/right': { frames: moving(1), durations: 180 },
    ...crumblingStates(palette),
    'seesaw/beam': still(beam.ellipse(48, 4, 2, 2, BRASS[3]).outline(INK)),
    'seesaw/pivot': still(pivot.outline(INK), [12, 4]),
  };
}
