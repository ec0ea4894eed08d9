// A shape, grown by the size of a box. The box is then a point, and a sweep in any direction is a ray against sides.

import { hypot } from '../../core';
import { NO_ROW, type Role, type Shape, SKIN } from '../shape';

/** A move that closes on a side by fewer pixels than this runs along it. */
export const PARALLEL = 1e-9;

/** The first sides of every barrier, by their normals. Each is a quarter turn from the last. */
export const AXES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
] as const;

/** A circle is met as a polygon of 16 sides. These are the normals between one axis and the next. */
const ARC = [
  [0.9238795325112867, 0.3826834323650898],
  [Math.SQRT1_2, Math.SQRT1_2],
  [0.3826834323650898, 0.9238795325112867],
] as const;

/** A line with an outward normal. */
export class Side {
  normalX = 0;
  normalY = 0;
  offset = 0;

  /** How far a point is outside it. */
  gap(x: number, y: number): number {
    return this.normalX * x + this.normalY * y - this.offset;
  }

  /** How much of a move or a velocity goes into it. */
  closing(dx: number, dy: number): number {
    return -(this.normalX * dx + this.normalY * dy);
  }
}

/** Barriers are pooled, and so are their sides. */
export class Barrier {
  role: Role | 'body' = 'terrain';
  row = NO_ROW;
  readonly sides: Side[] = [];
  count = 0;

  /** The arguments are the limits of the box's centre. */
  setBounds(left: number, top: number, right: number, bottom: number): void {
    this.count = 0;
    this.addSide(1, 0, right);
    this.addSide(0, 1, bottom);
    this.addSide(-1, 0, -left);
    this.addSide(0, -1, -top);
  }

  setShape(shape: Shape, halfWidth: number, halfHeight: number): void {
    this.setBounds(shape.left - halfWidth, shape.top - halfHeight, shape.right + halfWidth, shape.bottom + halfHeight);
    if (shape.isRectangle) return;
    /** `reach` is the side's distance from the shape's origin. */
    const addSlope = (x: number, y: number, reach: number): void =>
      this.addSide(x, y, x * shape.x + y * shape.y + reach + halfWidth * Math.abs(x) + halfHeight * Math.abs(y));
    const { points, radius } = shape;
    if (radius > 0) {
      for (const [cosine, sine] of AXES) {
        for (const [x, y] of ARC) addSlope(x * cosine - y * sine, x * sine + y * cosine, radius);
      }
      return;
    }
    for (let i = 0, j = points.length - 2; i < points.length; j = i, i += 2) {
      const x = points[i + 1] - points[j + 1];
      const y = points[j] - points[i];
      if (Math.abs(x) < SKIN || Math.abs(y) < SKIN) continue;
      const length = hypot(x, y);
      addSlope(x / length, y / length, (x * points[i] + y * points[i + 1]) / length);
    }
  }

  /** How far a point is inside, and negative outside. */
  depthAt(x: number, y: number): number {
    let depth = Infinity;
    for (let i = 0; i < this.count; i++) depth = Math.min(depth, -this.sides[i].gap(x, y));
    return depth;
  }

  shrink(depth: number): void {
    for (let i = 0; i < this.count; i++) this.sides[i].offset -= depth;
  }

  /** The fraction of a move at which a point enters, or Infinity. Grazing a side or a corner does not count. */
  timeOfHit(x: number, y: number, dx: number, dy: number): number {
    let touch = 0;
    let enter = 0;
    let exit = Infinity;
    for (let i = 0; i < this.count; i++) {
      const gap = this.sides[i].gap(x, y);
      const closing = this.sides[i].closing(dx, dy);
      if (closing > PARALLEL) {
        touch = Math.max(touch, gap / closing);
        enter = Math.max(enter, (gap + SKIN) / closing);
      } else if (gap >= -SKIN) return Infinity;
      else if (closing < 0) exit = Math.min(exit, (gap + SKIN) / closing);
    }
    // A move that ends just touching has not hit, whichever way its end was rounded.
    return enter < exit && touch < 1 - PARALLEL ? touch : Infinity;
  }

  private addSide(normalX: number, normalY: number, offset: number): void {
    this.sides[this.count] ??= new Side();
    const side = this.sides[this.count++];
    side.normalX = normalX;
    side.normalY = normalY;
    side.offset = offset;
  }
}
