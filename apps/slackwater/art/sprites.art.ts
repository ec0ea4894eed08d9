import { type Animation, defineAtlas, Raster } from '@lostgame/pipeline/art';
import { FOAM, INK, ramps } from './colours';
import { BARREL, BUOY, CONTAINER, GATE, MATE, MINE, TIMBER, TUG } from './fleet';
import { type Part, turn } from './model';

/** `count` square frames, each drawn for a `phase` from 0 up to 1. */
function frames(count: number, size: number, draw: (picture: Raster, phase: number) => Raster): Animation {
  return { frames: Array.from({ length: count }, (_, index) => draw(new Raster(size, size), index / count)) };
}

/** A model's turn, and the white shape of each frame, for its foam and its shadow. */
function floating(name: string, turned: Animation): Record<string, Animation> {
  return {
    [name]: turned,
    [`${name}/shape`]: { ...turned, frames: turned.frames.map((frame) => frame.map(() => 0xffffff)) },
  };
}

/** A load as a white line drawing, to mark its berth. */
function sign(parts: readonly Part[], reach: number): Animation {
  const { frames, pivot } = turn(parts, reach, 1);
  const shadows: number[] = Object.values(ramps).flatMap((colours) => colours.slice(0, 3));
  return {
    pivot,
    frames: [frames[0].map((colour) => [0xffffff, colour === INK ? 255 : shadows.includes(colour) ? 100 : 30])],
  };
}

function whirlpool(picture: Raster, phase: number): Raster {
  return picture.fill((x, y) => {
    const out = Math.hypot(x - 55.5, y - 55.5) / 56;
    if (out >= 1) return undefined;
    const arm = Math.sin(4 * Math.atan2(y - 55.5, x - 55.5) + 27 * Math.sqrt(out) - 2 * Math.PI * phase);
    if (out > 0.16 && arm > 0.9 + 0.08 * out) return [FOAM, 235 - 130 * out];
    if (out > 0.25 && arm > 0.45 + 0.4 * out) return [ramps.sea[4], 150 - 90 * out];
    return [0x0c1d4a, 42 * Math.floor(7 * (1 - out) ** 1.7 + 0.7 * (0.6 - arm) * (1 - out * out))];
  });
}

const GULL = [
  'k.......k\n.ww...ww.\n..wwoww..\n....w....',
  '.........\n.........\nkwwwowwwk\n...sws...',
  '.........\n....o....\n.wwwwwww.\nk...s...k',
];

export default defineAtlas(() => ({
  ...floating('tug', turn(TUG, 20, 48)),
  ...floating('mate', turn(MATE, 20, 48)),
  ...floating('container', turn(CONTAINER, 20, 48, true)),
  ...floating('timber', turn(TIMBER, 29, 64, true)),
  ...floating('gate', turn(GATE, 50, 144, true)),
  ...floating('barrel', turn(BARREL, 10, 8)),
  ...floating('buoy', turn(BUOY, 8, 1)),
  ...floating('mine', turn(MINE, 10, 1)),
  'container/sign': sign(CONTAINER, 20),
  'timber/sign': sign(TIMBER, 29),
  'barrel/sign': sign(BARREL, 10),
  whirlpool: { ...frames(10, 112, whirlpool), durations: 60 },
  puff: frames(1, 9, (picture) => picture.ellipse(4.5, 4.5, 4.5, 4.5, 0xd8dcec).ellipse(4, 3.8, 3.6, 3.4, 0xffffff)),
  ripple: frames(8, 64, (picture, phase) =>
    picture.fill((x, y) =>
      Math.abs(Math.hypot(x - 31.5, y - 31.5) - 5 - 27 * Math.sqrt(phase)) < 1.5 - phase ? FOAM : undefined,
    ),
  ),
  gull: {
    frames: [0, 1, 2, 1].map((pose) =>
      Raster.fromGrid(GULL[pose], { w: 0xffffff, k: INK, s: ramps.white[1], o: ramps.yellow[2] }),
    ),
    durations: [140, 120, 140, 700],
  },
  pointer: {
    frames: [
      Raster.fromGrid('kkkkkkkkk\nkwwwwwwwk\n.kwwwwwk.\n..kwwwk..\n...kwk...\n....k....', { k: INK, w: 0xffffff }),
    ],
  },
}));
