// Pip is a small pearl-coloured crystal, taller than he is wide and with a face, so that nobody takes him for a formation.

import { type Animations, type Point, ramp, shade } from '@lostgame/pipeline/art';
import { cycle, halo, oneShot, twinkle } from '../effects/shapes';
import { type Cel, TURN } from '../kit/cel';
import { INK, WHITE } from '../kit/colours';

const PEARL = ramp('54409c 8c74dc c0acfc e8dcff ffffff');
const RIM = 0x241850;
const CHEEK = 0xff94a8;
const SIZE = 40;

type Eyes = 'open' | 'shut' | 'happy' | 'fierce' | 'screwed' | 'wide';
type Mouth = 'smile' | 'open' | 'flat' | 'round';

interface Pose {
  readonly eyes: Eyes;
  readonly mouth: Mouth;
  /** Above 1 he is wider and shorter. */
  readonly squash?: number;
  /** Pixels by which he is raised, his face is turned to the right, and his tip leans. */
  readonly lift?: number;
  readonly look?: number;
  readonly lean?: number;
  /** Pixels by which the two chips that serve him as hands are raised. */
  readonly hands?: number;
}

/** The left eye's pixels from its top left; the right one mirrors it. */
const EYES: Record<Eyes, readonly Point[]> = {
  open: [
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
    [0, 2],
    [1, 2],
  ],
  wide: [
    [0, -1],
    [1, -1],
    [0, 0],
    [1, 0],
    [0, 1],
    [1, 1],
    [0, 2],
    [1, 2],
  ],
  shut: [
    [-1, 1],
    [0, 2],
    [1, 2],
  ],
  happy: [
    [-1, 1],
    [0, 0],
    [1, 1],
  ],
  fierce: [
    [-1, -1],
    [0, 0],
    [0, 1],
    [1, 1],
    [0, 2],
    [1, 2],
  ],
  screwed: [
    [-1, 0],
    [0, 0],
    [1, 1],
    [-1, 2],
    [0, 2],
  ],
};

const MOUTHS: Record<Mouth, readonly Point[]> = {
  smile: [
    [-1, 1],
    [0, 1],
  ],
  flat: [
    [-1, 1],
    [0, 1],
    [1, 1],
  ],
  round: [
    [-1, 1],
    [0, 1],
    [-1, 2],
    [0, 2],
  ],
  open: [
    [-2, 0],
    [-1, 0],
    [0, 0],
    [1, 0],
    [-1, 1],
    [0, 1],
  ],
};

function drawPip(cel: Cel, { eyes, mouth, squash = 1, lift = 0, look = 0, lean = 0, hands = 0 }: Pose): void {
  const place = ([x, y]: Point): Point => [x * squash + Math.max(0, -y - 3) * (lean / 7), y / squash - lift];
  const outline: Point[] = [
    [0, -10.5],
    [5, -5.5],
    [7, 0],
    [5.5, 5],
    [0, 8],
    [-5.5, 5],
    [-7, 0],
    [-5, -5.5],
  ];
  halo(cel, 15, PEARL[2], 70);
  for (const side of [-1, 1]) {
    const [x, y] = [side * (9 * squash + 0.5), 3 - lift - hands];
    cel.layer(RIM, (sheet) =>
      sheet.polygon(
        [
          [x, y - 2.5],
          [x + 1.8, y],
          [x, y + 2.5],
          [x - 1.8, y],
        ],
        PEARL[side < 0 ? 3 : 2],
      ),
    );
  }
  cel.layer(RIM, (sheet) => {
    sheet.polygon(outline.map(place), (x, y) => shade(PEARL, 0.74 - x * 0.022 - (y + lift) * 0.012));
    const facet = (corners: Point[], tone: number): Cel => sheet.polygon(corners.map(place), PEARL[tone]);
    facet(
      [
        [0, -10.5],
        [-5, -5.5],
        [-1, -4.5],
      ],
      4,
    );
    facet(
      [
        [0, -10.5],
        [5, -5.5],
        [1.5, -4.5],
      ],
      2,
    );
    facet(
      [
        [7, 0],
        [5.5, 5],
        [0, 8],
        [4, 4.5],
      ],
      1,
    );
    facet(
      [
        [-5.5, 5],
        [0, 8],
        [1, 6],
      ],
      2,
    );
  });
  const top = -2 - Math.round(lift);
  for (const [x, y] of EYES[eyes]) cel.dot([look - 4 + x, top + y], INK).dot([look + 3 - x, top + y], INK);
  if (eyes === 'open' || eyes === 'wide') cel.dot([look - 4, top], WHITE).dot([look + 2, top], WHITE);
  for (const [x, y] of MOUTHS[mouth]) cel.dot([look + x, top + 4 + y], INK);
  for (const x of [-6, -5, 4, 5]) if (Math.abs(x + look + 0.5) < 6 * squash) cel.dot([look + x, top + 4], CHEEK);
}

function drawZ(cel: Cel, [x, y]: Point, size: number): void {
  cel.layer(RIM, (sheet) => {
    sheet.line([x, y], [x + size, y], WHITE).line([x + size, y], [x, y + size], WHITE);
    sheet.line([x, y + size], [x + size, y + size], WHITE);
  });
}

export function pip(): Animations {
  const wave = (phase: number): number => Math.sin(phase * TURN);
  return {
    'pip/idle': cycle(SIZE, 20, 120, (cel, phase, index) => {
      const eyes = index === 13 ? 'shut' : 'open';
      drawPip(cel, { eyes, mouth: 'smile', look: 1, lift: Math.round(wave(2 * phase)), hands: wave(2 * phase - 0.2) });
      twinkle(cel, [-3, -8], [1, 2, 1][index - 4] ?? -1, WHITE);
    }),
    'pip/ready': cycle(SIZE, 4, 80, (cel, phase) =>
      drawPip(cel, { eyes: 'fierce', mouth: 'flat', look: 1, squash: 1.1 + 0.05 * wave(phase), lean: -2, hands: -1 }),
    ),
    'pip/fly': cycle(SIZE, 4, 60, (cel, phase) =>
      drawPip(cel, { eyes: 'wide', mouth: 'open', look: 1, lean: -4 + wave(phase), hands: 5 + 2 * wave(phase) }),
    ),
    'pip/wince': oneShot(SIZE, 4, 50, (cel, age) =>
      drawPip(cel, { eyes: 'screwed', mouth: 'flat', squash: 1.35 - 0.45 * age, hands: 6 - 4 * age }),
    ),
    'pip/rest': cycle(SIZE, 8, 110, (cel, phase) =>
      drawPip(cel, { eyes: 'open', mouth: 'round', look: Math.round(wave(phase)), lean: 2 * wave(phase) }),
    ),
    'pip/cheer': cycle(SIZE, 6, 70, (cel, phase, index) => {
      const lift = Math.round(4 * Math.sin(phase * Math.PI));
      drawPip(cel, { eyes: 'happy', mouth: 'open', lift, squash: index === 0 ? 1.2 : 0.95, hands: 5 + lift });
      twinkle(cel, [index % 2 ? 12 : -12, -11 + index], index % 3, WHITE);
    }),
    'pip/doze': cycle(SIZE, 12, 200, (cel, phase, index) => {
      const mouth = index % 6 < 3 ? 'round' : 'smile';
      drawPip(cel, { eyes: 'shut', mouth, lift: -2, squash: 1.08 + 0.06 * wave(2 * phase), lean: 3, hands: -2 });
      if (index < 9) drawZ(cel, [7 + (index >> 1), -7 - index], index < 4 ? 2 : 3);
    }),
  };
}
