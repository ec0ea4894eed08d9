// An upright box that moves one axis at a time among nearby shapes. Each move is swept, so the box stops at the first
// thing in its way at any speed, and never enters anything that it was outside.

import { type Normal, type Shape, ShapeList, SKIN } from './shape';

/** A surface is a floor if its normal points up by this much: slopes of up to 53 degrees. */
export const WALKABLE = 0.6;

/** A shape still blocks a box that is this far inside it. Rigid bodies rest a little way into what they lean on. */
function toleranceOf(shape: Shape): number {
  return shape.role === 'rigid' && !shape.thin ? 2 : 1e-3;
}

export class SweptBox {
  x = 0;
  y = 0;
  halfWidth = 0;
  halfHeight = 0;
  dropThrough = false;
  /** A shape to pass through: the one that is carrying or pushing the box. */
  ignored: Shape | undefined;
  readonly near = new ShapeList();
  /** What stopped the last move, and its normal there. */
  hit: Shape | undefined;
  normalX = 0;
  normalY = 0;
  readonly probe: Normal = { normalX: 0, normalY: 0 };

  /** The free distance between the box and a shape along an axis: negative if past it, Infinity if out of line. */
  gap(shape: Shape, axis: 0 | 1, direction: number): number {
    const middle = axis === 0 ? this.y : this.x;
    const half = (axis === 0 ? this.halfHeight : this.halfWidth) - SKIN;
    if ((axis === 0 ? shape.top : shape.left) >= middle + half) return Infinity;
    if ((axis === 0 ? shape.bottom : shape.right) <= middle - half) return Infinity;
    const front = axis === 0 ? this.x * direction + this.halfWidth : this.y * direction + this.halfHeight;
    return shape.meet(axis, direction, middle - half, middle + half, this.probe) - front;
  }

  overlaps(shape: Shape): boolean {
    const { x, y, halfWidth, halfHeight } = this;
    return shape.overlaps(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight, this.probe);
  }

  /** Moves along an axis (0 is x, 1 is y) until something is in the way, and returns the distance that is left. */
  move(axis: 0 | 1, distance: number): number {
    this.hit = undefined;
    if (distance === 0) return 0;
    const direction = distance > 0 ? 1 : -1;
    const landsOnThin = axis === 1 && direction === 1 && !this.dropThrough;
    let free = Math.abs(distance);
    for (let i = 0; i < this.near.count; i++) {
      const shape = this.near.items[i];
      if (shape === this.ignored || (shape.thin && !landsOnThin)) continue;
      const gap = this.gap(shape, axis, direction);
      if (gap < -toleranceOf(shape) || gap > free + SKIN) continue;
      const room = Math.max(0, gap);
      // Between equals, what lies under the middle of the box decides its ground and grip.
      if (this.hit && room > free - SKIN && !(axis === 1 && shape.left <= this.x && this.x < shape.right)) continue;
      free = Math.min(free, room);
      this.hit = shape;
      this.normalX = this.probe.normalX;
      this.normalY = this.probe.normalY;
    }
    if (axis === 0) this.x += free * direction;
    else this.y += free * direction;
    return this.hit ? distance - free * direction : 0;
  }

  /**
   * Moves sideways, up slopes and over ledges no higher than `ledge`, and returns whether it got all the way.
   * `stride` is the most that it rises at once.
   */
  walk(distance: number, ledge: number, stride: number): boolean {
    let left = this.move(0, distance);
    while (this.hit && left !== 0) {
      const { x, y, hit, normalX, normalY } = this;
      const rise = normalY <= -WALKABLE ? stride : Math.min(ledge, stride);
      const piece = Math.sign(left) * Math.min(Math.abs(left), 0.7 * stride);
      if (rise > 0 && this.stepOver(piece, rise)) {
        left = this.move(0, left - (this.x - x));
        if (Math.abs(left) > SKIN) continue;
        return true;
      }
      this.x = x;
      this.y = y;
      this.hit = hit;
      this.normalX = normalX;
      this.normalY = normalY;
      return false;
    }
    return !this.hit || this.normalY <= -WALKABLE;
  }

  /** Moves up or down, sliding off faces too steep to stand on, and returns whether it got all the way. */
  fall(distance: number): boolean {
    let left = this.move(1, distance);
    for (let slides = 0; slides < 3 && this.hit && Math.abs(this.normalY) < WALKABLE; slides++) {
      if (left === 0) return true;
      const aside = Math.sign(this.normalX) * (Math.abs((left * this.normalY) / this.normalX) + 1e-3);
      this.move(0, aside);
      left = this.move(1, left);
    }
    return !this.hit;
  }

  /** Tries the four ways out of a shape, shortest first. Each is swept, so none leads into a wall. */
  leave(shape: Shape, limit: number, stride: number): boolean {
    const { x, y } = this;
    let tried = 0;
    let left = false;
    this.ignored = shape;
    while (!left) {
      let best = -1;
      let least = limit;
      for (let way = 0; way < 4; way++) {
        const depth = -this.gap(shape, way < 2 ? 1 : 0, way % 2 === 0 ? 1 : -1);
        if (tried & (1 << way) || !(depth > 0 && depth < least)) continue;
        best = way;
        least = depth;
      }
      if (best < 0) break;
      tried |= 1 << best;
      const distance = best % 2 === 0 ? -least : least;
      if (best < 2) this.move(1, distance);
      else this.walk(distance, 0, stride);
      left = !this.overlaps(shape);
      if (left) break;
      this.x = x;
      this.y = y;
      // A rigid body that merely leans on the box is held up by it.
      if (shape.role === 'rigid' && least < 2) break;
    }
    this.ignored = undefined;
    return left;
  }

  /** After a bump on the head, slips round the corner if it is within `reach` and not against the run `dx`. */
  roundCorner(reach: number, dx: number, rise: number): boolean {
    const { x, y, hit } = this;
    if (!hit || reach <= 0) return false;
    const toLeft = hit.left - this.halfWidth - x;
    const toRight = hit.right + this.halfWidth - x;
    const nudge = -toLeft < toRight ? toLeft : toRight;
    if (Math.abs(nudge) > reach + SKIN || nudge * dx < 0) return false;
    this.move(0, nudge);
    this.move(1, rise);
    if (!this.hit) return true;
    this.x = x;
    this.y = y;
    return false;
  }

  /** Stacked crates never line up exactly, and a falling body must not catch on the lip between two. */
  slipOffSliver(drop: number): boolean {
    const { hit } = this;
    if (hit?.role !== 'rigid' || hit.thin) return false;
    const toLeft = hit.left - this.halfWidth - this.x;
    const toRight = hit.right + this.halfWidth - this.x;
    const nudge = -toLeft < toRight ? toLeft : toRight;
    if (Math.abs(nudge) > 1) return false;
    this.move(0, nudge);
    return this.fall(drop);
  }

  /** Follows ground that falls away, so that a body runs down a slope instead of bounding down it. */
  keepFooting(reach: number): boolean {
    const { y } = this;
    this.move(1, reach);
    if (this.hit && this.normalY <= -WALKABLE) return true;
    this.y = y;
    return false;
  }

  /** The drop under the box's middle, if that is down to a slope. Over a sheer edge there is no gap to close. */
  footGap(): number {
    let drop = Infinity;
    let sloping = false;
    for (let i = 0; i < this.near.count; i++) {
      const shape = this.near.items[i];
      if (shape.left > this.x || shape.right < this.x) continue;
      const gap = shape.meet(1, 1, this.x, this.x, this.probe) - this.y - this.halfHeight;
      if (gap < -1e-3 || gap >= drop) continue;
      drop = Math.max(0, gap);
      sloping = this.probe.normalX !== 0;
    }
    if (sloping && drop <= 1.4 * this.halfWidth) return drop;
    return Math.min(drop, this.halfWidth * Math.abs(this.normalX / this.normalY));
  }

  private stepOver(distance: number, rise: number): boolean {
    const { x, y } = this;
    this.move(1, -rise);
    this.move(0, distance);
    if (Math.abs(this.x - x) < Math.min(Math.abs(distance) / 2, 1e-3)) return false;
    this.move(1, y - this.y);
    return !this.hit || this.normalY <= -WALKABLE;
  }
}
