// What the Wyrm does differently on each difficulty.
import type { Difficulty } from '../../level/level';

/** A beam off a mirror or a falling icicle: the tick at which it is announced, and pixels from the hero toward the star. */
export type Shot = readonly [kind: 'glint' | 'icicle', tick: number, inward: number];
export type Attack = 'lunge' | readonly Shot[];

export interface Pattern {
  /** For each phase, the attacks that she goes through in turn. */
  readonly attacks: readonly [readonly Attack[], readonly Attack[], readonly Attack[]];
  readonly restTicks: number;
  /** Whether she also attacks while coiled, while led round the star, and while she has her tail in her teeth. */
  readonly relentless: boolean;
  /** The first phase: px/s, how many cracks show, whether a wound turns her round, and the ticks that a crack stays (0 for ever). */
  readonly speed: number;
  readonly cracks: number;
  readonly reverses: boolean;
  readonly crackTicks: number;
  /** The second: the ticks of a breath and of Pip's ice, the px/s at which the breath follows her, and how the pearl moves. */
  readonly breathTicks: number;
  readonly iceTicks: number;
  readonly sweep: number;
  readonly pearl: 'still' | 'swings' | 'circles';
  /** The third: each floe's width, and the pixels a tick at which Pip slips outward without Magnet. */
  readonly floeWidth: number;
  readonly slip: number;
  /** The ticks for which she holds her tail, the banks of a shot inside, and the radians by which one leans toward a silent mirror. */
  readonly biteTicks: number;
  readonly banks: number;
  readonly lean: number;
}

const GLINT: Attack = [['glint', 0, 0]];
const ICICLE: Attack = [['icicle', 0, 0]];
const PINCER: Attack = [
  ['glint', 0, 0],
  ['glint', 0, 88],
  ['glint', 0, -88],
];
const MARCH: Attack = [
  ['icicle', 0, 128],
  ['icicle', 14, 64],
  ['icicle', 28, 0],
];
const HUNT: Attack = [
  ['glint', 0, 0],
  ['glint', 30, 0],
  ['icicle', 60, 0],
];

export const PATTERNS: Readonly<Record<Difficulty, Pattern>> = {
  // One threat at a time.
  serene: {
    attacks: [[GLINT, 'lunge'], [GLINT], [ICICLE, 'lunge']],
    restTicks: 210,
    relentless: false,
    speed: 72,
    cracks: 2,
    reverses: false,
    crackTicks: 0,
    breathTicks: 330,
    iceTicks: 600,
    sweep: 0,
    pearl: 'still',
    floeWidth: 112,
    slip: 0.14,
    biteTicks: 480,
    banks: 4,
    lean: 1.6,
  },
  // A wound turns her round, her breath follows the hero, the pearl swings, and Magnet must be let go to dodge.
  bold: {
    attacks: [
      [PINCER, 'lunge', MARCH],
      [PINCER, ICICLE],
      [MARCH, GLINT, 'lunge'],
    ],
    restTicks: 180,
    relentless: true,
    speed: 100,
    cracks: 2,
    reverses: true,
    crackTicks: 0,
    breathTicks: 220,
    iceTicks: 360,
    sweep: 26,
    pearl: 'swings',
    floeWidth: 80,
    slip: 0.26,
    biteTicks: 420,
    banks: 4,
    lean: 1.1,
  },
  // A crack moves from mirror to mirror, beams hunt the hero, and the pearl circles behind the star.
  insane: {
    attacks: [
      [HUNT, 'lunge', PINCER, 'lunge', MARCH],
      [HUNT, ICICLE, MARCH],
      [PINCER, 'lunge', MARCH, ICICLE],
    ],
    restTicks: 160,
    relentless: true,
    speed: 124,
    cracks: 1,
    reverses: true,
    crackTicks: 210,
    breathTicks: 160,
    iceTicks: 270,
    sweep: 52,
    pearl: 'circles',
    floeWidth: 64,
    slip: 0.36,
    biteTicks: 360,
    banks: 4,
    lean: 0.8,
  },
};
