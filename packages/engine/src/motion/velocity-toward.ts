import { hypot } from '../core/maths';
import type { Point } from '../navigation/nav-grid';

/** The velocity that heads from one point to another at this speed, or none if they are the same. */
export function velocityToward(from: Point, to: Point, speed: number): { vx: number; vy: number } {
  const [x, y] = [to.x - from.x, to.y - from.y];
  const distance = hypot(x, y);
  return distance === 0 ? { vx: 0, vy: 0 } : { vx: (x / distance) * speed, vy: (y / distance) * speed };
}
