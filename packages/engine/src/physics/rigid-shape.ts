// A rigid body's shape, read from its columns. Whatever it is, it is one or more convex parts round a centre of mass.

import { cos, hypot, type Position, type ReadonlyColumns, sin } from '../core';
import type { RigidBody } from './components';
import type { Shape, ShapeList } from './shape';
import { type Geometry, parseParts } from './shape-parts';

export type RigidColumns = ReadonlyColumns<typeof RigidBody.defaults>;

/** For each world's columns, by row: the last `parts` that was read there, and its measurements. */
const measured = /* @__PURE__ */ new WeakMap<RigidColumns, Map<number, { text: string; geometry?: Geometry }>>();

/** The measurements of a polygon or a compound. A box or a circle has none, and nor has a shape that is invalid. */
export function geometryOf(rigid: RigidColumns, row: number): Geometry | undefined {
  const shape = rigid.shape[row];
  return shape === 'box' || shape === 'circle' ? undefined : readParts(rigid, row);
}

function readParts(rigid: RigidColumns, row: number): Geometry | undefined {
  const text = rigid.parts[row];
  const byRow = measured.get(rigid) ?? new Map();
  if (byRow.get(row)?.text !== text) {
    measured.set(rigid, byRow);
    try {
      byRow.set(row, { text, geometry: parseParts(text, 'parts') });
    } catch {
      // The next step reports it. Until then it must be possible to look at the entity, and to despawn it.
      byRow.set(row, { text });
    }
  }
  return byRow.get(row).geometry;
}

/** An angle, its cosine and its sine, for each of this many rows. Rows beyond them, and all worlds, share them. */
const REMEMBERED_TURNS = 1024;
const turns = /* @__PURE__ */ Float64Array.from({ length: 3 * REMEMBERED_TURNS }, () => Number.NaN);
const turn = { cosine: 1, sine: 0 };

/**
 * The cosine and sine of a rigid body's angle, until the next call. Exact ones are slow, and most angles are the same
 * as in the last tick.
 */
export function turnOf({ angle }: RigidColumns, row: number): Readonly<typeof turn> {
  const at = 3 * (row % REMEMBERED_TURNS);
  if (turns[at] !== angle[row]) {
    turns[at] = angle[row];
    turns[at + 1] = cos(angle[row]);
    turns[at + 2] = sin(angle[row]);
  }
  turn.cosine = turns[at + 1];
  turn.sine = turns[at + 2];
  return turn;
}

export function partCount(rigid: RigidColumns, row: number): number {
  return geometryOf(rigid, row)?.parts.length ?? 1;
}

/** The width of the smallest centred box that holds it at an angle of 0. */
export function rigidWidth(rigid: RigidColumns, row: number): number {
  return geometryOf(rigid, row)?.width ?? (rigid.shape[row] === 'circle' ? 2 * rigid.radius[row] : rigid.width[row]);
}

/** The height of that box. */
export function rigidHeight(rigid: RigidColumns, row: number): number {
  return geometryOf(rigid, row)?.height ?? (rigid.shape[row] === 'circle' ? 2 * rigid.radius[row] : rigid.height[row]);
}

/** The distance from its centre to its farthest point. */
export function boundingRadius(rigid: RigidColumns, row: number): number {
  if (rigid.shape[row] === 'circle') return rigid.radius[row];
  return geometryOf(rigid, row)?.radius ?? hypot(rigid.width[row], rigid.height[row]) / 2;
}

/** The least width of any of its parts. */
export function rigidThickness(rigid: RigidColumns, row: number): number {
  return geometryOf(rigid, row)?.thickness ?? Math.min(rigidWidth(rigid, row), rigidHeight(rigid, row));
}

/** Makes a shape one of a rigid body's parts, where it is now, with its sides moved out by `margin`. */
export function placeRigid(
  shape: Shape,
  position: ReadonlyColumns<typeof Position.defaults>,
  rigid: RigidColumns,
  row: number,
  part: number,
  margin: number,
): void {
  const x = position.x[row];
  const y = position.y[row];
  if (rigid.shape[row] === 'circle') {
    shape.setCircle(x, y, rigid.radius[row] + margin);
    return;
  }
  const { cosine, sine } = turnOf(rigid, row);
  const convex = geometryOf(rigid, row)?.parts[part];
  if (!convex) {
    shape.setBox(x, y, rigid.width[row] / 2 + margin, rigid.height[row] / 2 + margin, cosine, sine);
    return;
  }
  const partX = x + convex.x * cosine - convex.y * sine;
  const partY = y + convex.x * sine + convex.y * cosine;
  if (convex.radius > 0) shape.setCircle(partX, partY, convex.radius + margin);
  else shape.setTurnedPolygon(partX, partY, margin > 0 ? grow(convex.points, margin) : convex.points, cosine, sine);
}

/** Appends all the parts of a rigid body, where they are now. */
export function appendRigid(
  list: ShapeList,
  position: ReadonlyColumns<typeof Position.defaults>,
  rigid: RigidColumns,
  row: number,
): void {
  for (let part = 0; part < partCount(rigid, row); part++) {
    placeRigid(list.add('rigid', row, rigid.thin[row] === 1, 1), position, rigid, row, part, 0);
  }
}

/** A sharp corner moves out by no more than about this many margins. */
const MITRE_LIMIT = 4;
const grown: number[] = [];

/** The corners of a polygon whose sides have moved out. The list is reused by the next call. */
function grow(points: Float64Array, margin: number): readonly number[] {
  const { length } = points;
  grown.length = length;
  for (let i = 0; i < length; i += 2) {
    const inX = points[i] - points[(i + length - 2) % length];
    const inY = points[i + 1] - points[(i + length - 1) % length];
    const outX = points[(i + 2) % length] - points[i];
    const outY = points[(i + 3) % length] - points[i + 1];
    // The sum of the two sides' normals points along the mitre, and is shorter the sharper the corner is.
    const x = inY / hypot(inX, inY) + outY / hypot(outX, outY);
    const y = -inX / hypot(inX, inY) - outX / hypot(outX, outY);
    const sum = hypot(x, y);
    const scale = (margin * Math.min(2 / sum, MITRE_LIMIT)) / sum;
    grown[i] = points[i] + x * scale;
    grown[i + 1] = points[i + 1] + y * scale;
  }
  return grown;
}
