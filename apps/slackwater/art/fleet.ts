// The models of everything that floats.
import { ramps } from './colours';
import { ball, box, darker, drum, type Part } from './model';

const { red, white, wood, iron, yellow, blue, stone, pink } = ramps;

/** A round stern and a pointed bow, `inset` pixels inside the widest line. */
function hull(inset: number, z: Part['z'], material: Part['material']): Part {
  const holds = (x: number, y: number): boolean =>
    Math.abs(y / (8.5 - inset)) ** 2 + Math.abs(x / (16.5 - inset)) ** (x > 0 ? 2.4 : 5) < 1;
  return { z, material, holds };
}

const tug = (paint: typeof blue, roof: typeof blue): Part[] => [
  hull(1, [0, 2], iron),
  hull(0, [2, 4], paint),
  hull(0, [4, 5], white),
  hull(1.6, [4, 5], (_x, y) => (Math.floor(y + 9) % 3 ? wood : darker(wood))),
  ball(15, 0, 3, 2.6, iron),
  box([-5, 2], [-3.5, 3.5], [5, 8], white),
  box([0, 8], [-4.5, 4.5], [5, 12], (x, y, z) =>
    z > 7 && z < 10 && Math.abs(y) + Math.abs(x - 4) < 7.4 ? blue : white,
  ),
  box([-0.5, 8.5], [-5, 5], [11, 13], roof),
  drum(-4, 0, 2.8, [5, 17], (_x, _y, z) => (z > 14 ? iron : z === 13 ? white : red)),
  drum(-11, 0, 2.6, [5, 6], yellow),
  drum(-11, 0, 1.2, [5, 8], iron),
];

/** The players' boats, which differ in lightness as well as in hue. */
export const TUG = tug(blue, yellow);
export const MATE = tug(pink, ramps.leaf);

/** Red, and the commonest load. */
export const CONTAINER = [
  box([-16, 16], [-8, 8], [0, 9], (x, y, z) => {
    if (Math.abs(x) < 5 && Math.abs(y) < 2.5 && z === 8) return white;
    return Math.abs(x) < 14 && Math.abs(y) + z < 14.5 && Math.floor(Math.abs(x) / 2) % 2 ? darker(red) : red;
  }),
];

/** Light and bouncy. */
export const BARREL = [
  drum(0, 0, 7.6, [0, 9], (x, y, z) =>
    z === 2 || z === 6 || (z === 8 && Math.abs(Math.hypot(x, y) - 5.4) < 0.6) ? darker(yellow) : yellow,
  ),
  drum(2.5, 0, 1.4, [8, 10], iron),
];

/** Long and heavy: a raft of logs. */
export const TIMBER = [
  [-5.3, 2, 26],
  [0, 2, 25],
  [5.3, 2, 26],
  [-2.7, 6, 23],
  [2.7, 6, 24],
].map(
  ([atY, atZ, length]): Part => ({
    z: [0, 9],
    holds: (x, y, z) => Math.abs(x) < length && Math.hypot(y - atY, z - atZ) < 2.9,
    material: (x, y) => {
      if (Math.abs(Math.abs(x) - 14) < 1.2) return white;
      return Math.abs(x) > length - 1.5 ? ramps.sand : Math.abs(y - atY) > 1.7 ? darker(darker(wood)) : wood;
    },
  }),
);

/** Harmless. */
export const BUOY = [
  drum(0, 0, 6, [0, 3], (x, y) => (x * y > 0 ? white : ramps.grass)),
  drum(0, 0, 2.4, [3, 5], iron),
  box([-1, 0], [0, 1], [3, 17], white),
  ...[6, 4, 2].map((length, step) => box([0, length], [0, 1], [13 - step, 14 + step], ramps.grass)),
];

/** Not harmless. */
export const MINE = [
  ball(0, 0, 1, 6.6, iron),
  ...[0, 1, 2, 3, 4, 5].map((spike) => ball(7 * Math.cos(spike * 1.047), 7 * Math.sin(spike * 1.047), 3, 1.6, pink)),
  drum(0, 0, 1.5, [6, 10], pink),
];

/** A striped beam on a stone post. */
export const GATE = [
  box([-48, 48], [-4, 4], [0, 4], (x) => (Math.floor(Math.abs(x) / 8) % 2 ? red : white)),
  drum(0, 0, 7, [0, 7], stone),
  drum(0, 0, 3, [7, 9], iron),
];
