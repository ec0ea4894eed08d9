// Every enemy has the same twelve states, and a few more in which it plays the ball.
// Each draws itself from one kind of pose, takes the shared choreography
// for the states that all creatures do alike, and brings its own telegraph and attack.

import { type Animation, type Animations, hash, type Point, Raster } from '@lostgame/pipeline/art';
import { Cel, TURN, times } from '../kit/cel';
import { FROST, GOLD, INK, RED, STEEL, WHITE } from '../kit/colours';
import { retint, turn } from '../kit/warp';

const EYES = {
  open: '..... EEEE. EEyyE EEyEE .EEE.',
  blink: '..... ..... E...E .EEE. .....',
  wide: '.EEE. EWWWE EWEWE EWWWE .EEE.',
  angry: 'EE... EEEE. ERyyE ERyEE .EEE.',
  pained: 'EE... ..EE. ....E ..EE. EE...',
  dazed: '.EEE. EEWWE EWEWE EWWWE .EEE.',
  dead: 'E...E .E.E. ..E.. .E.E. E...E',
};

/** Lengths are in pixels. */
export interface CreaturePose {
  /** The body's offset; the feet stay put. */
  x: number;
  y: number;
  /** Wider and lower; negative stretches. */
  squash: number;
  /** How far the head leads. */
  lean: number;
  /** The place in the stride from 0 to 1, or undefined when standing. */
  step: number | undefined;
  /** How far the feet are off the ground. */
  tuck: number;
  eyes: keyof typeof EYES;
  /** From 0 (shut) to 3, and more for a gape. */
  mouth: number;
  /** From 0 to 1: how far its attack is wound up. */
  power: number;
  /** From 0 to 1: how far it has curled, filled or braced for a ball. */
  ball: number;
  /** From 0 to 1 through the animation, for wings, tails and flames. */
  phase: number;
}

/** Frame durations in milliseconds, and how each frame differs from rest. */
export type Moves = readonly [durations: number | number[], poses: Partial<CreaturePose>[]];

/** What makes one enemy. */
export interface Creature {
  name: string;
  /** How far its middle is above its pivot. */
  middle: number;
  draw(cel: Cel, pose: CreaturePose): void;
  moves: Record<string, Moves> & { telegraph: Moves; attack: Moves };
}

const SIZE = 72;
const PIVOT: Point = [36, 52];
const ONCE = ['jump', 'notice', 'hurt', 'dying', 'block', 'watch', 'release'];
const REST: CreaturePose = {
  x: 0,
  y: 0,
  squash: 0,
  lean: 0,
  step: undefined,
  tuck: 0,
  eyes: 'open',
  mouth: 0,
  power: 0,
  ball: 0,
  phase: 0,
};

const SHARED: Record<string, Moves> = {
  idle: [
    130,
    times(12, (_, index) => ({
      squash: index % 6 > 2 ? 1 : 0,
      lean: index % 6 > 3 ? 1 : 0,
      eyes: index === 8 ? 'blink' : 'open',
    })),
  ],
  walk: [80, times(8, (step, index) => ({ step, y: index % 4 < 2 ? 0 : -1, lean: 1 }))],
  jump: [
    70,
    [
      { squash: -3, y: -2, lean: 1, mouth: 1 },
      { squash: -2, y: -3, tuck: 2, mouth: 1 },
      { squash: -1, y: -2, tuck: 3 },
    ],
  ],
  fall: [90, times(3, (step) => ({ step, squash: -1, y: -3, tuck: 1, lean: -1, eyes: 'wide', mouth: 1 }))],
  notice: [
    [60, 80, 110, 70, 100],
    [
      { squash: 2, eyes: 'blink' },
      { squash: -3, y: -4, tuck: 2, lean: -2, eyes: 'wide', mouth: 2 },
      { squash: -1, y: -5, tuck: 5, lean: -2, eyes: 'wide', mouth: 2 },
      { squash: 2, lean: 1, eyes: 'wide' },
      { lean: 1, eyes: 'angry' },
    ],
  ],
  hurt: [
    [50, 90, 90],
    [
      { x: -2, squash: -2, lean: -3, eyes: 'pained', mouth: 3 },
      { x: -3, y: -2, tuck: 2, squash: -1, lean: -3, eyes: 'pained', mouth: 2 },
      { x: -1, squash: 2, lean: -1, eyes: 'pained', mouth: 1 },
    ],
  ],
  dying: [
    70,
    times(8, (step, index) => ({ step, squash: index === 0 ? -3 : 0, eyes: index === 0 ? 'wide' : 'dead', mouth: 2 })),
  ],
  burning: [
    70,
    times(4, (step, index) => ({ step, y: index % 2 ? -2 : 0, squash: -1, lean: index - 2, eyes: 'wide', mouth: 3 })),
  ],
  chilled: [
    70,
    times(4, (_, index) => ({
      x: [0, 1, 0, -1][index],
      squash: 1,
      lean: -1,
      eyes: 'pained',
      mouth: index >> 1,
      phase: 0.1,
    })),
  ],
  stunned: [
    120,
    times(6, (phase) => ({
      lean: Math.round(Math.cos(phase * TURN) * 2),
      x: Math.round(Math.sin(phase * TURN)),
      squash: 2,
      eyes: 'dazed',
      mouth: 1,
    })),
  ],
};

/** An eye for a creature that looks right. */
export function eye(mood: CreaturePose['eyes']): Raster {
  return Raster.fromGrid(EYES[mood].replaceAll(' ', '\n'), { E: INK, W: WHITE, y: GOLD[3], R: RED[2] });
}

/** Where a foot is in its stride: on the ground going back, then lifted going forward. */
export function foot({ step, tuck }: CreaturePose, x: number, offset: number, stride: number): Point {
  if (step === undefined) return [x, -tuck];
  const angle = (step + offset) * TURN;
  return [x + Math.round(Math.cos(angle) * stride), Math.round(Math.min(0, Math.sin(angle)) * 2) - tuck];
}

/** Knocked over backward, then crumbling to dust. */
function perish(frame: Raster, index: number, middle: number): Raster {
  if (index === 0) return retint(frame, STEEL, 1);
  const body = frame.crop(0, PIVOT[1] - middle - SIZE / 2, SIZE, SIZE);
  const height = [0, 5, 9, 8, 4, 4, 5, 7][index];
  const tumbled = new Cel(SIZE, SIZE, PIVOT).part(turn(body, -Math.min(180, index * 45)), [
    -index,
    -middle - height,
  ]).raster;
  const gone = (index - 4) * 0.29;
  return tumbled.map((colour, x, y) => {
    const grain = hash(x >> 1, y >> 1, 5);
    if (grain < gone) return undefined;
    return index > 4 && grain < gone + 0.3 ? STEEL[3] : colour;
  });
}

function finish(state: string, frame: Raster, index: number, middle: number): Raster {
  if (state === 'dying') return perish(frame, index, middle);
  if (state === 'hurt' && index === 0) return retint(frame, STEEL, 0.6);
  if (state === 'chilled') return frame.blit(retint(frame, FROST, 0.05), 0, 0, 0.85);
  if (state === 'burning') return frame.blit(retint(frame, RED, 0.05), 0, 0, 0.75);
  // White warns of a play on the ball, as red does of an attack on the hero.
  if (state === 'watch') return frame.outline(WHITE);
  // A steady warning line, because a blink would flash too often.
  return state === 'telegraph' ? frame.map((colour) => (colour === INK ? RED[0] : colour)).outline(RED[3]) : frame;
}

/** Draws all of a creature's states, as tags under its name. */
export function animate({ name, middle, draw, moves }: Creature): Animations {
  const entries = Object.entries({ ...SHARED, ...moves }).map(([state, [durations, poses]]): [string, Animation] => {
    const frames = poses.map((pose, index) => {
      const cel = new Cel(SIZE, SIZE, PIVOT);
      draw(cel, { ...REST, phase: index / poses.length, ...pose });
      return finish(state, cel.raster, index, middle);
    });
    return [`${name}/${state}`, { frames, durations, pivot: PIVOT, loop: !ONCE.includes(state) }];
  });
  return Object.fromEntries(entries);
}
