import { defineAtlas, type Point, type Raster } from '@lostgame/pipeline/art';
import { PATTERNS } from '../../src/rules/bosses/wyrm/patterns';
import { times } from '../actors/kit/cel';
import { drawn } from '../screens/paint/ink';
import { crest, fin, type Glass, mirror, vertebra } from './wyrm/body';
import { floe, icicle, note, pearl, puff, shell } from './wyrm/frost';
import { type Face, face, HEAD, horn, mane, whisker } from './wyrm/head';

/** Each of her moods: its faces, the milliseconds of each, and whether it repeats. */
const MOODS: Readonly<Record<string, readonly [readonly Face[], number | number[], boolean]>> = {
  sleep: [[{ eye: 'shut' }, { eye: 'shut', jaw: 0.06 }], 700, true],
  cross: [
    [
      { eye: 'cross', jaw: 0.16 },
      { eye: 'cross', jaw: 0.22, look: 2 },
      { eye: 'narrow', jaw: 0.16 },
      { eye: 'shut', jaw: 0.12 },
    ],
    [900, 700, 60, 80],
    true,
  ],
  roar: [[0.05, 0.25, 0.5, 0.66, 0.6].map((jaw) => ({ eye: jaw < 0.2 ? 'narrow' : 'cross', jaw })), 70, false],
  rear: [[0.12, 0.2].map((jaw) => ({ eye: 'narrow', jaw })), 70, true],
  snap: [[0.05, 0.3, 0.55, 0.3].map((jaw) => ({ eye: 'cross', jaw, look: 2 })), 70, true],
  inhale: [[0, 5, 7, 9, 10].map((cheek) => ({ eye: cheek > 8 ? 'wince' : 'narrow', cheek })), 170, false],
  breathe: [[0.5, 0.58].map((jaw) => ({ eye: 'narrow', jaw })), 80, true],
  smug: [[0, 2].map((look) => ({ eye: 'narrow', look })), 600, true],
  alarm: [[0.3, 0.38].map((jaw) => ({ eye: 'wide', jaw })), 120, true],
  hurt: [[0.62, 0.5].map((jaw) => ({ eye: 'wince', jaw })), 70, true],
  bitten: [[-2, 2].map((look) => ({ eye: 'wide', jaw: 0.12, cheek: 6, look })), 260, true],
  dizzy: [times(4, (phase) => ({ eye: 'dizzy', jaw: 0.34, look: phase * 2 * Math.PI })), 90, true],
  sad: [[{ eye: 'sad' }, { eye: 'shut' }], [1300, 160], true],
  glad: [[0.2, 0.3].map((jaw) => ({ eye: 'glad', jaw })), 220, true],
  content: [[0, 0.05].map((jaw) => ({ eye: 'glad', jaw })), 700, true],
};
const GLASS_FRAMES: Readonly<Record<Glass, number>> = { whole: 8, cracked: 4, broken: 1, rung: 8 };
const MIRROR_RADII = { large: 15, small: 12 };

function clip(frames: Raster[], durations: number | number[] = 100, pivot?: Point, loop = true) {
  return { frames, durations, loop, pivot: pivot ?? ([frames[0].width >> 1, frames[0].height >> 1] as Point) };
}

export default defineAtlas(() => {
  const moods = Object.entries(MOODS).map(([name, [faces, durations, loop]]) => [
    `face/${name}`,
    clip(faces.map(face), durations, HEAD.pivot, loop),
  ]);
  const mirrors = Object.entries(MIRROR_RADII).flatMap(([size, radius]) =>
    Object.entries(GLASS_FRAMES).map(([glass, count]) => [
      `${size}/${glass}`,
      clip(
        times(count, (phase) => mirror(glass as Glass, radius, phase)),
        110,
      ),
    ]),
  );
  const floes = Object.values(PATTERNS).map(({ floeWidth }) => [
    `floe/${floeWidth}`,
    clip([floe(floeWidth)], 100, [floeWidth / 2 + 2, 2]),
  ]);
  const puffs = [8, 13, 18].map((radius, size) => [
    `puff/${size}`,
    clip(
      times(4, (phase) => puff(radius, phase)),
      60,
    ),
  ]);
  const icon = drawn(HEAD.width, HEAD.height, (image) => {
    for (const part of [mane(0), face({ eye: 'cross', jaw: 0.3 }), horn(0), whisker(0)]) image.blit(part);
  });
  return {
    ...Object.fromEntries([...moods, ...mirrors, ...floes, ...puffs]),
    mane: clip(times(6, mane), 90, HEAD.pivot),
    whisker: clip(times(6, whisker), 110, HEAD.pivot),
    horn: clip([0, 1, 2].map(horn), 100, HEAD.pivot),
    crest: clip(times(6, crest), 90),
    fin: clip(times(6, fin), 80),
    vertebra: clip([vertebra()]),
    pearl: clip(times(6, pearl)),
    shell: clip([0, 1, 2].map(shell)),
    icicle: clip([icicle()], 100, [9, 35]),
    note: clip([note()]),
    'wyrm/icon': clip([icon], 100, HEAD.pivot),
  };
});
