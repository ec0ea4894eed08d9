// Math.sin, cos and atan2 differ in their last bits between JavaScript engines, which is enough to make a replay
// diverge. These use only + - * / and sqrt, which are exact everywhere, and are good to about 1e-13.

const HALF_PI = Math.PI / 2;
const TWO_PI = Math.PI * 2;

/** Sine of an angle in radians, identical on every machine. */
export function sin(angle: number): number {
  let x = angle - TWO_PI * Math.round(angle / TWO_PI);
  if (x > HALF_PI) x = Math.PI - x;
  else if (x < -HALF_PI) x = -Math.PI - x;
  if (x === HALF_PI || x === -HALF_PI) return Math.sign(x);
  // The Taylor series, nested from its smallest term outward.
  const square = x * x;
  let sum = 1;
  for (let n = 18; n > 0; n -= 2) sum = 1 - (square * sum) / (n * (n + 1));
  return x * sum;
}

/** Cosine of an angle in radians, identical on every machine. */
export function cos(angle: number): number {
  return sin(HALF_PI - Math.abs(angle));
}

/** For a ratio from 0 to 1. Halving the angle twice makes the series converge in eight terms. */
function atan(ratio: number): number {
  const half = ratio / (1 + Math.sqrt(1 + ratio * ratio));
  const quarter = half / (1 + Math.sqrt(1 + half * half));
  const square = quarter * quarter;
  let sum = 0;
  for (let n = 17; n > 0; n -= 2) sum = 1 / n - square * sum;
  return 4 * quarter * sum;
}

/** The angle of (x, y) in radians, from -π to π, identical on every machine. */
export function atan2(y: number, x: number): number {
  if (x === 0 && y === 0) return 0;
  const across = Math.abs(x);
  const up = Math.abs(y);
  const acute = up <= across ? atan(up / across) : HALF_PI - atan(across / up);
  const angle = x < 0 ? Math.PI - acute : acute;
  return y < 0 ? -angle : angle;
}

/** The length of (x, y), identical on every machine, which Math.hypot is not. */
export function hypot(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** `value`, kept between `min` and `max`. */
export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

/** The point a fraction `t` of the way from `from` to `to`. */
export function lerp(from: number, to: number, t: number): number {
  return from + (to - from) * t;
}

/** `value` moved toward `target` by at most `step`. */
export function approach(value: number, target: number, step: number): number {
  return value < target ? Math.min(value + step, target) : Math.max(value - step, target);
}
