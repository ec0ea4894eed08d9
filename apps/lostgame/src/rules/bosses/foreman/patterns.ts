// What the Foreman does differently on each difficulty.
import type { Difficulty } from '../../level/level';

/** A rock: the tick of the act at which it is announced, and pixels from the hero toward the rig. */
export type Drop = readonly [tick: number, ahead: number];

/** Where he bats a ball: pixels from the hero toward the rig, and above the floor. */
export type Return = readonly [ahead: number, up: number];

interface Pattern {
  /** px/s. */
  readonly chargeSpeed: number;
  /** In the first phase, the charges that he brakes from before one sticks in the wall. */
  readonly feints: number;
  /** Ticks: stuck in the wall, gloating before a charge, and between salvos of rocks. */
  readonly stuckTicks: number;
  readonly gloatTicks: number;
  readonly restTicks: number;
  /** Rocks that fall when he hits the wall, when he pounds the floor, and as he returns a volley. */
  readonly crash: readonly Drop[];
  readonly salvo: readonly Drop[];
  readonly answer: readonly Drop[];
  /** How many fallen rocks may lie at once. */
  readonly rocks: number;
  /** For the serve and the first two volleys. */
  readonly returns: readonly [Return, Return, Return];
}

export const PATTERNS: Readonly<Record<Difficulty, Pattern>> = {
  // One threat at a time.
  serene: {
    chargeSpeed: 230,
    feints: 0,
    stuckTicks: 360,
    gloatTicks: 70,
    restTicks: 270,
    crash: [],
    salvo: [
      [0, 0],
      [24, 112],
    ],
    answer: [],
    rocks: 4,
    returns: [
      [0, 22],
      [64, 22],
      [-64, 22],
    ],
  },
  // A crash shakes the roof, rocks walk toward her, and one return must be jumped for.
  bold: {
    chargeSpeed: 290,
    feints: 0,
    stuckTicks: 230,
    gloatTicks: 45,
    restTicks: 190,
    crash: [[6, 0]],
    salvo: [
      [0, 144],
      [14, 72],
      [28, 0],
      [42, -72],
    ],
    answer: [],
    rocks: 5,
    returns: [
      [80, 22],
      [-96, 22],
      [0, 72],
    ],
  },
  // Every other charge is a feint, rocks hunt her, and he answers a volley with a rock as well as the ball.
  insane: {
    chargeSpeed: 340,
    feints: 1,
    stuckTicks: 180,
    gloatTicks: 20,
    restTicks: 140,
    crash: [
      [6, 0],
      [6, 64],
      [36, 0],
    ],
    salvo: [
      [0, 0],
      [0, -64],
      [26, 0],
      [52, 0],
      [52, 64],
    ],
    answer: [[0, 0]],
    rocks: 6,
    returns: [
      [-96, 22],
      [88, 72],
      [-88, 72],
    ],
  },
};
