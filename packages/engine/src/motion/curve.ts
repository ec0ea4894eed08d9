// A line through points, measured so that it can be travelled at an even speed.
import { atan2, clamp, hypot, lerp } from '../core/maths';
import type { Point } from '../navigation/nav-grid';

/** How `createCurve` joins its points. */
export interface CurveOptions {
  /** Goes on from the last point to the first. */
  readonly closed?: boolean;
  /** Joins the points with straight lines, and not with a spline. */
  readonly straight?: boolean;
}

/** A line through points. It never changes, and is the same on every machine. */
export interface Curve {
  /** Pixels. */
  readonly length: number;
  readonly closed: boolean;
  /** The ends of the short straight pieces that make it up, for drawing it. */
  readonly points: readonly Point[];
  /** The place this many pixels along, and the heading there in radians. An open curve stops at its ends. */
  at(distance: number): Point & { readonly angle: number };
}

/** Pixels. A spline is cut into pieces of about this length, within the limits on their number between two points. */
const PIECE = 2;
const MIN_PIECES = 8;
const MAX_PIECES = 128;

const distanceBetween = (a: Point, b: Point): number => hypot(b.x - a.x, b.y - a.y);

function withoutRepeats(points: readonly Point[]): Point[] {
  return points.filter((point, index) => index === 0 || distanceBetween(points[index - 1], point) > 0);
}

/** The points after `b`, up to `c`, of a centripetal Catmull-Rom spline, which makes no loops where points are uneven. */
function splineBetween(a: Point, b: Point, c: Point, d: Point): Point[] {
  const chord = distanceBetween(b, c);
  const [before, span, after] = [distanceBetween(a, b), chord, distanceBetween(c, d)].map(Math.sqrt);
  function along(axis: 'x' | 'y', t: number): number {
    const rise = c[axis] - b[axis];
    const start = before && rise + span * ((b[axis] - a[axis]) / before - (c[axis] - a[axis]) / (before + span));
    const end = after && rise + span * ((d[axis] - c[axis]) / after - (d[axis] - b[axis]) / (span + after));
    return b[axis] + t * (start + t * (3 * rise - 2 * start - end + t * (start + end - 2 * rise)));
  }
  const pieces = clamp(Math.ceil(chord / PIECE), MIN_PIECES, MAX_PIECES);
  const shares = Array.from({ length: pieces - 1 }, (_, index) => (index + 1) / pieces);
  return [...shares.map((t) => ({ x: along('x', t), y: along('y', t) })), c];
}

/** A closed curve's `corners` end with their first. */
function splineThrough(corners: readonly Point[], closed: boolean): Point[] {
  const last = corners.length - 1;
  const corner = (index: number): Point => corners[closed ? (index + last) % last : clamp(index, 0, last)];
  return corners.flatMap((point, index) =>
    index === 0 ? point : splineBetween(corner(index - 2), corner(index - 1), point, corner(index + 1)),
  );
}

/** Makes a smooth curve that passes through every point. Throws unless two of them differ and all are finite. */
export function createCurve(through: readonly Point[], { closed = false, straight }: CurveOptions = {}): Curve {
  const given = through.map(({ x, y }, index) => {
    if (Number.isFinite(x) && Number.isFinite(y)) return { x, y };
    throw new RangeError(`Point ${index} of a curve is at ${x}, ${y}. It needs a finite x and y.`);
  });
  const corners = withoutRepeats(closed ? [...given, ...given.slice(0, 1)] : given);
  if (corners.length < 2) throw new RangeError('A curve needs at least two different points.');
  const points = straight ? corners : withoutRepeats(splineThrough(corners, closed));
  let length = 0;
  const distances = points.map((point, index) => (length += distanceBetween(points[Math.max(0, index - 1)], point)));

  function at(distance: number): ReturnType<Curve['at']> {
    const along = clamp(closed ? distance - length * Math.floor(distance / length) : distance, 0, length);
    let [low, high] = [0, points.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (distances[middle] < along) low = middle;
      else high = middle;
    }
    const [from, to] = [points[low], points[high]];
    const angle = atan2(to.y - from.y, to.x - from.x);
    if (along === distances[high]) return { ...to, angle };
    const share = (along - distances[low]) / (distances[high] - distances[low]);
    return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share), angle };
  }
  return { length, closed, points, at };
}
