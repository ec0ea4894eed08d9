// Chance that belongs to a place rather than to a sequence, so that editing one corner of a level leaves the
// scenery everywhere else as it was.

/** A number in [0, 1) that depends only on its whole-number arguments. */
export function roll(x: number, y: number, salt: number): number {
  let bits = Math.imul(x, 0x27d4eb2f) ^ Math.imul(y + 0x3c6e, 0x165667b1) ^ Math.imul(salt + 0x51ed, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 0x100000000;
}

/** Smooth noise in [0, 1) with features about one unit across. With a `period` it repeats along x. */
export function patches(x: number, y: number, salt: number, period = 0x10000): number {
  const column = Math.floor(x);
  const row = Math.floor(y);
  const across = ease(x - column);
  const left = wrap(column, period);
  const right = wrap(column + 1, period);
  const upper = roll(left, row, salt) * (1 - across) + roll(right, row, salt) * across;
  const lower = roll(left, row + 1, salt) * (1 - across) + roll(right, row + 1, salt) * across;
  return upper + (lower - upper) * ease(y - row);
}

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}
