// Polygons and compounds as a game describes them, checked and measured. A component holds only numbers and strings,
// so `RigidBody.parts` holds the description as JSON, and snapshots need to know nothing of shapes.

import { cos, hypot, sin } from '../core';

/** A corner of a polygon: x and y. */
export type Corner = readonly [number, number];

/** A box, a circle or a convex polygon, moved by (x, y) after it is turned by `angle`. */
export type ShapePart = (
  | { readonly width: number; readonly height: number }
  | { readonly radius: number }
  | { readonly points: readonly Corner[] }
) & { readonly x?: number; readonly y?: number; readonly angle?: number };

/** The fields of `RigidBody` that give it a shape. `width` and `height` are those of a centred box that holds it. */
export interface RigidShape {
  readonly shape: 'polygon' | 'compound';
  readonly parts: string;
  readonly width: number;
  readonly height: number;
}

export const MAX_PARTS = 64;
const MAX_CORNERS = 64;
/** The largest size or offset, in pixels. */
const MAX_LENGTH = 1e6;
/** A corner this near to the line between its neighbours is on it, in pixels. */
const STRAIGHT = 1e-6;

export interface ConvexPart {
  /** Its centre of mass. */
  readonly x: number;
  readonly y: number;
  /** Above zero for a circle, which has no points. */
  readonly radius: number;
  /** x, y pairs relative to (x, y), clockwise on screen. */
  readonly points: Float64Array;
  readonly area: number;
  /** Its moment of inertia about (x, y) at a density of 1. */
  readonly inertia: number;
}

export interface Geometry {
  /** The centre of mass in the description's coordinates. Everything else here is relative to it. */
  readonly x: number;
  readonly y: number;
  readonly parts: readonly ConvexPart[];
  readonly area: number;
  readonly inertia: number;
  /** The size of the smallest centred box that holds it, and the radius of the smallest centred circle. */
  readonly width: number;
  readonly height: number;
  readonly radius: number;
  /** The least width of any part. */
  readonly thickness: number;
}

function expectLength(name: string, value: unknown, mustBePositive = false): number {
  if (typeof value === 'number' && Math.abs(value) <= MAX_LENGTH && (value > 0 || !mustBePositive)) return value;
  const range = mustBePositive ? 'above 0 and up to' : `from -${MAX_LENGTH} to`;
  throw new Error(`${name} is ${value}, but it must be a number ${range} ${MAX_LENGTH}.`);
}

/** How far a point is to the right of the line from one corner to another, which is inside if they run clockwise. */
function inset([x0, y0]: Corner, [x1, y1]: Corner, [x, y]: Corner): number {
  return ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / hypot(x1 - x0, y1 - y0);
}

/** The corners of a convex outline, clockwise, without those that repeat or lie on a straight side. */
function convexCorners(name: string, points: readonly Corner[]): Corner[] {
  if (!Array.isArray(points) || points.length < 3 || points.length > MAX_CORNERS) {
    throw new Error(`${name} must be a list of 3 to ${MAX_CORNERS} [x, y] pairs.`);
  }
  points.forEach((point, i) => {
    if (!Array.isArray(point) || point.length !== 2) throw new Error(`${name}[${i}] must be an [x, y] pair.`);
    for (const axis of [0, 1]) expectLength(`${name}[${i}][${axis}]`, point[axis]);
  });
  const at = (list: readonly Corner[], i: number): Corner => list[(i + list.length) % list.length];
  const distinct = points.filter(([x, y], i) => hypot(x - at(points, i + 1)[0], y - at(points, i + 1)[1]) > STRAIGHT);
  const corners = distinct.filter(
    (p, i) => !(Math.abs(inset(at(distinct, i - 1), p, at(distinct, i + 1))) <= STRAIGHT),
  );
  if (corners.length < 3) throw new Error(`${name} are all on one line, so they enclose no area.`);
  if (inset(corners[0], corners[1], corners[2]) < 0) corners.reverse();
  const isConvex =
    new Set(corners.map(String)).size === corners.length &&
    corners.every((from, i) => distinct.every((p) => inset(from, at(corners, i + 1), p) >= -MAX_CORNERS * STRAIGHT));
  if (isConvex) return corners;
  throw new Error(`${name} do not go once round a convex outline. Split one that has dents into a compound's parts.`);
}

/** Sums over the triangles that fan out from the first corner. */
function measurePolygon(corners: readonly Corner[]): ConvexPart {
  const [originX, originY] = corners[0];
  let [area, sumX, sumY, inertia] = [0, 0, 0, 0];
  for (let i = 2; i < corners.length; i++) {
    const [x0, y0] = [corners[i - 1][0] - originX, corners[i - 1][1] - originY];
    const [x1, y1] = [corners[i][0] - originX, corners[i][1] - originY];
    const triangle = (x0 * y1 - x1 * y0) / 2;
    area += triangle;
    sumX += triangle * (x0 + x1);
    sumY += triangle * (y0 + y1);
    inertia += (triangle * (x0 * x0 + x0 * x1 + x1 * x1 + y0 * y0 + y0 * y1 + y1 * y1)) / 6;
  }
  const [dx, dy] = [sumX / (3 * area), sumY / (3 * area)];
  const [x, y] = [originX + dx, originY + dy];
  const points = Float64Array.from(corners.flatMap((corner) => [corner[0] - x, corner[1] - y]));
  return { x, y, radius: 0, points, area, inertia: inertia - area * (dx * dx + dy * dy) };
}

function boxCorners(width: number, height: number): Corner[] {
  return [-1, 1, 1, -1].map((side, i) => [(side * width) / 2, ((i < 2 ? -1 : 1) * height) / 2]);
}

function measurePart(part: ShapePart, prefix: string): ConvexPart {
  const { x = 0, y = 0, angle = 0, ...outline } = part ?? {};
  for (const [name, value] of Object.entries({ x, y, angle })) expectLength(prefix + name, value);
  const fields = Object.keys(outline).sort().join(', ');
  if (!['height, width', 'radius', 'points'].includes(fields)) {
    throw new Error(
      `${prefix.slice(0, -1)} needs width and height, or radius, or points, but has ${fields || 'none'}.`,
    );
  }
  if ('radius' in part) {
    const radius = expectLength(`${prefix}radius`, part.radius, true);
    const area = Math.PI * radius * radius;
    return { x, y, radius, points: new Float64Array(0), area, inertia: (area * radius * radius) / 2 };
  }
  const corners =
    'points' in part
      ? convexCorners(`${prefix}points`, part.points)
      : boxCorners(
          expectLength(`${prefix}width`, part.width, true),
          expectLength(`${prefix}height`, part.height, true),
        );
  const [cosine, sine] = [cos(angle), sin(angle)];
  return measurePolygon(corners.map(([u, v]) => [x + u * cosine - v * sine, y + u * sine + v * cosine]));
}

function cornersOf({ x, y, points }: ConvexPart): Corner[] {
  return Array.from({ length: points.length / 2 }, (_, i) => [x + points[2 * i], y + points[2 * i + 1]]);
}

function thicknessOf(part: ConvexPart): number {
  const corners = cornersOf(part);
  const across = (from: Corner, i: number): number =>
    Math.max(...corners.map((corner) => inset(from, corners[(i + 1) % corners.length], corner)));
  return part.radius > 0 ? 2 * part.radius : Math.min(...corners.map(across));
}

function combine(placed: readonly ConvexPart[]): Geometry {
  const sum = (of: (part: ConvexPart) => number): number => placed.reduce((total, part) => total + of(part), 0);
  const area = sum((part) => part.area);
  const x = sum((part) => part.area * part.x) / area;
  const y = sum((part) => part.area * part.y) / area;
  const inertia = sum((part) => part.inertia + part.area * ((part.x - x) * (part.x - x) + (part.y - y) * (part.y - y)));
  const parts = placed.map((part) => ({ ...part, x: part.x - x, y: part.y - y }));
  const farthest = (distance: (corner: Corner) => number): number =>
    Math.max(...parts.flatMap((part) => [distance([part.x, part.y]) + part.radius, ...cornersOf(part).map(distance)]));
  const width = 2 * farthest(([across]) => Math.abs(across));
  const height = 2 * farthest(([, down]) => Math.abs(down));
  const radius = farthest(([across, down]) => hypot(across, down));
  return { x, y, parts, area, inertia, width, height, radius, thickness: Math.min(...parts.map(thicknessOf)) };
}

/** Throws unless the parts make a shape. `name` is what the message calls them. */
export function measureParts(parts: readonly ShapePart[], name: string): Geometry {
  if (!Array.isArray(parts) || parts.length < 1 || parts.length > MAX_PARTS) {
    throw new Error(`${name} must be a list of 1 to ${MAX_PARTS} boxes, circles and polygons.`);
  }
  return combine(parts.map((part, i) => measurePart(part, `${name}[${i}].`)));
}

/** The shape of a convex polygon, for `RigidBody`. Its corners may run either way round. */
export function polygonShape(points: readonly Corner[]): RigidShape {
  const { width, height } = combine([measurePart({ points }, 'polygonShape: ')]);
  return { shape: 'polygon', parts: JSON.stringify([{ points }]), width, height };
}

/** The shape of several parts that move as one, for `RigidBody`. Where parts overlap, each counts toward the mass. */
export function compoundShape(parts: readonly ShapePart[]): RigidShape {
  const { width, height } = measureParts(parts, 'compoundShape: parts');
  return { shape: 'compound', parts: JSON.stringify(parts), width, height };
}

/** The point of a polygon or compound, in the coordinates that described it, that lies at its entity's `Position`. */
export function centreOfMass({ parts }: Pick<RigidShape, 'parts'>): { x: number; y: number } {
  const { x, y } = parseParts(parts, 'centreOfMass: parts');
  return { x, y };
}

/** Reads the text of `RigidBody.parts`. */
export function parseParts(text: string, name: string): Geometry {
  let parts: ShapePart[];
  try {
    parts = JSON.parse(text);
  } catch {
    throw new Error(`${name} describes no shape. Make it with polygonShape() or compoundShape().`);
  }
  return measureParts(parts, name);
}
