// The pictures of public/maps/shore.tsj and sea.tsj. A terrain is a row of 16 corner tiles: in a tile's column number,
// the bits 1, 2, 4 and 8 say that the terrain covers its top left, top right, bottom left and bottom right corners.
import { cellNoise, defineImages, dither, hash, type Ink, Raster, valueNoise } from '@lostgame/pipeline/art';
import { FOAM, INK, ramps } from './colours';

const { sea, sand, grass, stone, wood } = ramps;
const TURN = 2 * Math.PI;

type Painter = (x: number, y: number, column: number) => Ink | undefined;

/** How far a pixel is inside a rounded terrain, from 0 to 1. The edge is at a half. */
function depth(x: number, y: number, corners: number): number {
  const [u, v] = [(x + 0.5) / 16, (y + 0.5) / 16];
  const level = [(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v].reduce(
    (sum, share, bit) => sum + share * ((corners >> bit) & 1),
    0,
  );
  return level + (valueNoise(x / 4, y / 4, { periodX: 4, periodY: 4 }) - 0.5) * 0.6 * level * (1 - level);
}

const shallows: Painter = (x, y, corners) =>
  depth(x, y, corners) > ((x + y) % 2 ? 0.42 : 0.6) ? [0x6fe6d2, 62] : undefined;

const beach =
  (frame: number): Painter =>
  (x, y, corners) => {
    const level = depth(x, y, corners);
    const wash = 0.3 + 0.07 * Math.cos((TURN * frame) / 4);
    if (level > 0.62) return sand[hash(x, y) < 0.04 ? 2 : 3];
    if (level > 0.46) return sand[level > 0.54 ? 2 : 1];
    if (level > wash) return level < wash + 0.09 ? FOAM : [FOAM, 130];
    return Math.abs(level - wash + 0.17) < 0.03 && hash(x >> 1, y >> 1, frame) < 0.6 ? [FOAM, 150] : undefined;
  };

const lawn: Painter = (x, y, corners) => {
  const level = depth(x, y, corners) + (hash(x, 0) - 0.5) * 0.1;
  if (level > 0.5) return grass[level < 0.58 ? 4 : hash(x, y >> 1, 3) < 0.05 ? 2 : 3];
  if (depth(x, Math.max(0, y - 2), corners) > 0.5) return grass[1];
  return level > 0.36 ? [grass[0], 50] : undefined;
};

/** A square-cornered terrain with a wall on its south side. */
function built(surface: Painter, colours: number[]): Painter {
  return (x, y, corners) => {
    const has = (east: number, south: number): boolean =>
      ((corners >> (Number(x + east >= 8) + 2 * Number(y + south >= 8))) & 1) === 1;
    const within = (reach: number): boolean => [-reach, reach].every((east) => has(east, -reach) && has(east, reach));
    if (has(0, 0))
      return !within(1)
        ? colours[has(0, 1) ? 0 : 4]
        : !within(3)
          ? colours[x % 8 && y % 8 ? 4 : 3]
          : !within(4)
            ? colours[1]
            : surface(x, y, corners);
    if (has(0, -5)) return !has(0, -4) ? grass[0] : colours[(x + (y >> 1) * 4) % 8 ? 1 : 0];
    if (has(0, -6) || has(1, 0) || has(-1, 0) || has(0, 1)) return [FOAM, hash(x >> 1, y >> 1) < 0.6 ? 200 : 80];
    return has(-4, -8) || has(-4, 0) || has(0, -8) ? [INK, 60] : undefined;
  };
}

const paving: Painter = (x, y, seed) => {
  const across = (x + (y >> 2) * 4) % 16;
  if (y % 4 === 3 || across % 8 === 7) return 0xb5a39a;
  return [0xcdbca8, 0xcdbca8, 0xd8c8b0, 0xc4b2a3][Math.floor(4 * hash(across >> 3, y >> 2, seed))];
};

const planks: Painter = (x, y) => (x % 4 === 3 ? wood[1] : wood[hash(x >> 2, y >> 3, 2) < 0.3 ? 2 : 3]);

/** Plain tiles to scatter: four of sand, eight of grass and four of paving. */
const variants: Painter = (x, y, column) => {
  if (column >= 12) return paving(x, y, column + 20);
  const spot = hash(x >> 2, y >> 2, column) < 0.14;
  const [across, down] = [x % 4, y % 4];
  if (column < 4) return spot && down === 1 && across < 3 ? sand[column % 2 ? 4 : 2] : beach(0)(x, y, 15);
  if (spot && column > 8 && Math.abs(across - 1) + Math.abs(down - 1) <= 1) {
    return across === 1 && down === 1 ? ramps.yellow[2] : [ramps.white[4], ramps.pink[3], ramps.yellow[4]][column - 9];
  }
  return spot && down < 2 && across < 3 && (across + down) % 2 === 0 ? grass[column % 2 ? 1 : 2] : lawn(x, y, 15);
};

/** Eight frames for each of eight directions, clockwise from east: a streak that crosses the tile and fades. */
const current =
  (row: number): Painter =>
  (x, y, column) => {
    const angle = (TURN * (2 * row + (column >> 3))) / 8;
    const phase = ((column % 8) + 0.5) / 8;
    const along = (x - 7.5) * Math.cos(angle) + (y - 7.5) * Math.sin(angle) - (phase - 0.2) * 11;
    const aside = Math.abs((y - 7) * Math.cos(angle) - (x - 7) * Math.sin(angle));
    return aside < (along > -2.5 ? 1.1 : 0.6) && along < 1 && along > -8
      ? [FOAM, (235 + 20 * along) * Math.sin(Math.PI * phase) ** 0.6]
      : undefined;
  };

const ROWS = [
  shallows,
  ...[0, 1, 2, 3].map(beach),
  lawn,
  built(paving, stone),
  built(planks, wood),
  variants,
  ...[0, 1, 2, 3].map(current),
];

/** Eight frames of a 128-pixel square of open water, side by side. */
function openWater(column: number, y: number): Ink {
  const [x, phase] = [column % 128, (TURN * Math.floor(column / 128)) / 8];
  const swayX = x + 1.6 * Math.sin(phase + (TURN * y) / 32);
  const swayY = y + 1.2 * Math.cos(phase + (TURN * x) / 32);
  const { edge } = cellNoise(swayX / 25.6, swayY / 16, { periodX: 5, periodY: 8 });
  const swell = valueNoise(swayX / 32, swayY / 16, { periodX: 4, periodY: 8, seed: 3 });
  if (edge < 0.11 * swell - 0.015) return sea[swell > 0.82 && edge < 0.03 ? 4 : swell > 0.45 ? 3 : 2];
  return dither(sea, 0.22 + 0.26 * swell, x, y, 0.35);
}

export default defineImages(() => ({
  shore: new Raster(256, 16 * ROWS.length).fill((x, y) => ROWS[y >> 4](x % 16, y % 16, x >> 4)),
  sea: new Raster(8 * 128, 128).fill(openWater),
}));
