// What the Hollow Sun does differently on each difficulty.
import type { Difficulty } from '../../level/level';

/** A beam is aimed `aside` degrees off her, and a flare bursts `aside` pixels from her. `tick` is that of its warning. */
export type Attack = readonly [kind: 'beam' | 'flare', tick: number, aside: number];

/** Pixels from the Sun's centre: away from her, and down. */
export type Offset = readonly [away: number, down: number];

interface Pattern {
  /** Ticks from one salvo to the next, and each phase's salvo. */
  readonly period: number;
  readonly salvos: readonly [readonly Attack[], readonly Attack[], readonly Attack[]];
  /** Where each latch opens, in degrees: 0 is the side away from her, and -90 the top. */
  readonly latches: readonly number[];
  /** Whether the open latch turns away when she runs round to its side. */
  readonly shy: boolean;
  /** Each round's three formations. One curved shot can thread them all. */
  readonly chains: readonly (readonly Offset[])[];
  /** Ticks for which a chain waits for its next link. */
  readonly chainTicks: number;
  /** The stars of the ride, numbered from the left. */
  readonly route: readonly number[];
  /** Pixels within which the next of them draws a shot in. */
  readonly ring: number;
  /** Ticks for which a star bears her, and the banks that a fall takes back. */
  readonly perchTicks: number;
  readonly fallCosts: number;
}

/** Up the near side, over the top, up the far side, and most of the way round. */
const RISE: readonly Offset[] = [
  [-136, 64],
  [-112, -12],
  [-48, -68],
];
const ARCH: readonly Offset[] = [
  [-84, -44],
  [0, -80],
  [80, -48],
];
const HOOK: readonly Offset[] = [
  [56, 72],
  [76, 0],
  [48, -72],
];
const LOOP: readonly Offset[] = [
  [-116, 16],
  [12, -82],
  [100, -32],
];

export const PATTERNS: Readonly<Record<Difficulty, Pattern>> = {
  // One threat at a time, and a ride that goes round the room.
  serene: {
    period: 360,
    salvos: [[['beam', 0, 0]], [['flare', 0, 0]], [['beam', 0, 0]]],
    latches: [180, -90, -45, -15],
    shy: false,
    chains: [RISE, ARCH, HOOK],
    chainTicks: 600,
    route: [2, 0, 1, 3, 4],
    ring: 56,
    perchTicks: 1200,
    fallCosts: 0,
  },
  // A second attack follows her dodge, and the ride loops the Sun.
  bold: {
    period: 310,
    salvos: [
      [
        ['beam', 0, 0],
        ['beam', 50, 0],
      ],
      [
        ['flare', 0, 0],
        ['flare', 25, 0],
        ['flare', 50, 0],
      ],
      [
        ['beam', 0, 0],
        ['flare', 50, 0],
      ],
    ],
    latches: [-90, -45, -15, -70],
    shy: false,
    chains: [ARCH, HOOK, LOOP],
    chainTicks: 300,
    route: [2, 1, 3, 2, 0],
    ring: 48,
    perchTicks: 420,
    fallCosts: 1,
  },
  // Beams fork, latches hide from her, and the ride is an orbit of the Sun.
  insane: {
    period: 280,
    salvos: [
      [
        ['beam', 0, 0],
        ['beam', 0, -30],
        ['beam', 0, 30],
        ['beam', 56, 0],
      ],
      [
        ['flare', 0, 0],
        ['flare', 0, -110],
        ['flare', 0, 110],
        ['beam', 56, 0],
      ],
      [
        ['beam', 0, -16],
        ['beam', 0, 16],
        ['flare', 40, 0],
        ['beam', 70, 0],
      ],
    ],
    latches: [-60, -30, 0, -45],
    shy: true,
    chains: [HOOK, LOOP, ARCH],
    chainTicks: 150,
    route: [1, 3, 2, 1, 3],
    ring: 42,
    perchTicks: 270,
    fallCosts: 5,
  },
};
