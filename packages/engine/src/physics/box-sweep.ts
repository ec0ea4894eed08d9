// When a moving upright box first overlaps a shape. Grazing does not count.

import { type Normal, Shape, SKIN } from './shape';

const box = /* @__PURE__ */ new Shape();
const normal: Normal = { normalX: 0, normalY: 0 };

/** The part of a move in which two things overlap on every axis that has been tested. */
class Overlap {
  enter = 0;
  exit = 1;

  /** Narrows it to when a point that starts at 0, and moves by `move`, is between `low` and `high`. */
  clip(low: number, high: number, move: number): void {
    const from = low + SKIN;
    const to = high - SKIN;
    if (move === 0) {
      if (from >= 0 || to <= 0) this.exit = -1;
      return;
    }
    this.enter = Math.max(this.enter, (move > 0 ? from : to) / move);
    this.exit = Math.min(this.exit, (move > 0 ? to : from) / move);
  }
}

const overlap = /* @__PURE__ */ new Overlap();

/** The fraction of the move (dx, dy) at which a box that starts centred on (x, y) enters a shape, or Infinity. */
export function sweepBox(
  shape: Shape,
  x: number,
  y: number,
  halfWidth: number,
  halfHeight: number,
  dx: number,
  dy: number,
): number {
  overlap.enter = 0;
  overlap.exit = 1;
  overlap.clip(shape.left - x - halfWidth, shape.right - x + halfWidth, dx);
  overlap.clip(shape.top - y - halfHeight, shape.bottom - y + halfHeight, dy);
  if (overlap.enter >= overlap.exit) return Infinity;
  if (shape.isRectangle) return overlap.enter;
  // An infinite box is cut down to one that still reaches past the shape.
  const across = Math.min(halfWidth, Math.max(x - shape.left, shape.right - x) + Math.abs(dx));
  const down = Math.min(halfHeight, Math.max(y - shape.top, shape.bottom - y) + Math.abs(dy));
  if (shape.radius > 0) {
    const radius = shape.radius - SKIN;
    box.setBox(x, y, Math.max(across, SKIN), Math.max(down, SKIN), 1, 0);
    if (box.distanceTo(shape.x, shape.y, normal) < radius) return 0;
    return box.sweepCircle(shape.x, shape.y, radius, -dx, -dy, normal);
  }
  const { points } = shape;
  for (let i = 0, j = points.length - 2; i < points.length; j = i, i += 2) {
    const outX = points[i + 1] - points[j + 1];
    const outY = points[j] - points[i];
    const edge = (shape.x + points[i] - x) * outX + (shape.y + points[i + 1] - y) * outY;
    overlap.clip(-Infinity, edge + across * Math.abs(outX) + down * Math.abs(outY), dx * outX + dy * outY);
  }
  return overlap.enter < overlap.exit ? overlap.enter : Infinity;
}
