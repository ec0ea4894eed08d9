// Seeded randomness, so that a source always builds the same picture.

/** A repeatable stream of random choices. */
export interface Random {
  /** From 0 up to, but not including, 1. */
  next(): number;
  range(low: number, high: number): number;
  /** A whole number; both ends can come up. */
  int(low: number, high: number): number;
  pick<T>(items: readonly T[]): T;
  chance(probability: number): boolean;
}

/** A period makes the noise tile after that whole number of cells. */
export interface NoiseOptions {
  seed?: number;
  periodX?: number;
  periodY?: number;
}

/** Where a position lies in the nearest cell of `cellNoise`. Lengths are in cells. */
export interface Cell {
  /** To the cell's point. */
  distance: number;
  /** How much farther the second nearest point is: 0 on a border. */
  edge: number;
  /** From 0 to 1, and the same all over the cell. */
  id: number;
  /** Offset from the cell's point, for lighting. */
  dx: number;
  dy: number;
}

/** A fixed number from 0 up to 1 for a pair of whole numbers. */
export function hash(x: number, y: number, seed = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x3c6ef372, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 0x1_0000_0000;
}

/** Starts a stream of random choices that depends only on `seed`. */
export function createRandom(seed: number): Random {
  let count = 0;
  const next = (): number => hash(count++, 0, seed);
  return {
    next,
    range: (low: number, high: number): number => low + next() * (high - low),
    int: (low: number, high: number): number => low + Math.floor(next() * (high - low + 1)),
    pick: <T>(items: readonly T[]): T => items[Math.floor(next() * items.length)],
    chance: (probability: number): boolean => next() < probability,
  };
}

function wrap(cell: number, period: number): number {
  return period > 0 ? ((cell % period) + period) % period : cell;
}

function smooth(fraction: number): number {
  return fraction * fraction * (3 - 2 * fraction);
}

function lattice(x: number, y: number, seed: number, periodX: number, periodY: number): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const left = wrap(column, periodX);
  const right = wrap(column + 1, periodX);
  const top = wrap(row, periodY);
  const bottom = wrap(row + 1, periodY);
  const across = smooth(x - column);
  const upper = hash(left, top, seed) * (1 - across) + hash(right, top, seed) * across;
  const lower = hash(left, bottom, seed) * (1 - across) + hash(right, bottom, seed) * across;
  return upper + (lower - upper) * smooth(y - row);
}

/** Smooth noise from 0 to 1, with about one feature to a unit. */
export function valueNoise(x: number, y: number, { seed = 0, periodX = 0, periodY = 0 }: NoiseOptions = {}): number {
  return lattice(x, y, seed, periodX, periodY);
}

/** Value noise with finer layers added, from 0 to 1: clouds, ridges, flames. */
export function fractalNoise(x: number, y: number, options: NoiseOptions & { octaves?: number } = {}): number {
  const { seed = 0, periodX = 0, periodY = 0, octaves = 4 } = options;
  let sum = 0;
  let weights = 0;
  for (let octave = 0; octave < octaves; octave++) {
    const scale = 1 << octave;
    sum += lattice(x * scale, y * scale, seed + octave * 101, periodX * scale, periodY * scale) / scale;
    weights += 1 / scale;
  }
  return sum / weights;
}

/** Splits the plane into cells round scattered points: stones, facets, cracks. A `jitter` of 0 gives a square grid. */
export function cellNoise(x: number, y: number, options: NoiseOptions & { jitter?: number } = {}): Cell {
  const { seed = 0, periodX = 0, periodY = 0, jitter = 1 } = options;
  const cell = { distance: Infinity, edge: 0, id: 0, dx: 0, dy: 0 };
  let second = Infinity;
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const keyX = wrap(column, periodX);
      const keyY = wrap(row, periodY);
      const dx = x - column - 0.5 - (hash(keyX, keyY, seed) - 0.5) * jitter;
      const dy = y - row - 0.5 - (hash(keyX, keyY, seed + 31) - 0.5) * jitter;
      const distance = Math.sqrt(dx * dx + dy * dy);
      second = Math.min(second, Math.max(distance, cell.distance));
      if (distance >= cell.distance) continue;
      cell.distance = distance;
      cell.id = hash(keyX, keyY, seed + 67);
      cell.dx = dx;
      cell.dy = dy;
    }
  }
  cell.edge = second - cell.distance;
  return cell;
}
