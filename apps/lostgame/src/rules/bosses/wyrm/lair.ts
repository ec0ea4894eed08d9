// The Wyrm's state, and the measures of her lair. Lengths are pixels, and angles radians clockwise from the right.
import { atan2, defineComponent, defineEvent, hypot, type Point, Position } from '@lostgame/engine';
import type { Fight } from '../fight';
import { PATTERNS, type Pattern } from './patterns';

export type Act =
  | 'sleep'
  | 'roar'
  | 'circle'
  | 'rear'
  | 'lunge'
  | 'coil'
  | 'arch'
  | 'inhale'
  | 'breathe'
  | 'watch'
  | 'chase'
  | 'bitten'
  | 'thrash'
  | 'sulk'
  | 'dance';

export interface WyrmFields {
  act: Act;
  /** Ticks since the act began, and the pixels that she has swum on its circle. */
  ticks: number;
  travelled: number;
  /** The way that she swims, at `speed` px/s, and the way that she looks. */
  heading: number;
  speed: number;
  gaze: number;
  /** Round the star: 1 is clockwise, and -1 anticlockwise. */
  turn: number;
  /** What she lunges or breathes at. */
  toX: number;
  toY: number;
  /** Ticks until her next attack, and how many she has made in this phase. */
  attackIn: number;
  attacks: number;
  /** How many mirrors had sounded when she last bit her tail. */
  notesAtBite: number;
  /** From 0 to 1 as the water rises. */
  flood: number;
  /** The lair: its star, and the y of its floor. */
  starX: number;
  starY: number;
  floor: number;
}

export const Wyrm = defineComponent<WyrmFields>('Wyrm', {
  act: 'sleep',
  ticks: 0,
  travelled: 0,
  heading: 0,
  speed: 0,
  gaze: 0,
  turn: 1,
  toX: 0,
  toY: 0,
  attackIn: 0,
  attacks: 0,
  notesAtBite: 0,
  flood: 0,
  starX: 0,
  starY: 0,
  floor: 0,
});

/** The ice round her star, which keeps every ball out of it until the last putt. */
export const Shell = defineComponent('StarShell');
export const SHELL_RADIUS = 26;

/** Her usual round, and the circle on which her teeth meet her tail. */
export const WIDE = { across: 172, down: 76 };
export const RING = 70;

export const TURN = 2 * Math.PI;

/** She has begun an act. */
export const WyrmActed = defineEvent<Point & { readonly act: Act }>('WyrmActed');

/** The fight, with her own state to hand. `head` is the boss's Position. */
export interface Lair extends Fight {
  readonly wyrm: WyrmFields;
  readonly head: { x: number; y: number };
  readonly pattern: Pattern;
}

export function lairOf(fight: Fight): Lair {
  const { world, entity, difficulty } = fight;
  return { ...fight, wyrm: world.get(entity, Wyrm), head: world.get(entity, Position), pattern: PATTERNS[difficulty] };
}

export function beginAct({ world, wyrm, head }: Lair, act: Act): void {
  Object.assign(wyrm, { act, ticks: 0, travelled: 0 });
  world.emit(WyrmActed, { act, x: head.x, y: head.y });
}

/** What she goes back to when nothing else holds her. */
export function roamingAct({ boss }: Lair): Act {
  return boss.phase === 2 ? 'chase' : 'circle';
}

/** The same direction, from -π to π. */
export function wrapAngle(angle: number): number {
  return angle - TURN * Math.round(angle / TURN);
}

export function angleTo(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

export function distanceTo(from: Point, to: Point): number {
  return hypot(to.x - from.x, to.y - from.y);
}

export function starOf({ starX, starY }: Readonly<WyrmFields>): Point {
  return { x: starX, y: starY };
}

export function targetOf({ toX, toY }: Readonly<WyrmFields>): Point {
  return { x: toX, y: toY };
}
