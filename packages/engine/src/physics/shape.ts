// The one geometric primitive. Tiles, slopes, platforms and rigid bodies are all convex polygons or circles, so boxes,
// balls and rays each need one routine to meet them. Shapes are pooled, and never outlive a step.

/** Overlaps thinner than this are rounding error, and count as touching. In pixels. */
export const SKIN = 1e-6;

/** A surface normal. Queries write it to an `out` parameter, so that they need not allocate. */
export interface Normal {
  normalX: number;
  normalY: number;
}

/** The `row` of a shape that belongs to the terrain. */
export const NO_ROW = -1;

export type Role = 'terrain' | 'platform' | 'rigid' | 'bumper' | 'cushion' | 'portal' | 'ball';

export class Shape {
  x = 0;
  y = 0;
  /** Above zero for a circle, which has no use for `points`. */
  radius = 0;
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;
  thin = false;
  grip = 1;
  role: Role = 'terrain';
  /** The owner's row in the columns. */
  row = NO_ROW;
  /** True for an upright rectangle, which its bounds describe in full. */
  isRectangle = false;
  /** True for a piece of terrain whose top is where the grid cut it off from the piece above. */
  continuesAbove = false;
  private readonly corners = new Float64Array(8);
  /** Room for the points of turned polygons, by their length. */
  private turned: Float64Array[] | undefined;
  /** x, y pairs relative to (x, y), clockwise on screen. */
  points: Float64Array = this.corners;

  setBox(x: number, y: number, halfWidth: number, halfHeight: number, cosine: number, sine: number): void {
    const corners = this.corners;
    corners[4] = halfWidth * cosine - halfHeight * sine;
    corners[5] = halfWidth * sine + halfHeight * cosine;
    corners[2] = halfWidth * cosine + halfHeight * sine;
    corners[3] = halfWidth * sine - halfHeight * cosine;
    for (let i = 0; i < 2; i++) {
      corners[i] = -corners[4 + i];
      corners[6 + i] = -corners[2 + i];
    }
    this.x = x;
    this.y = y;
    this.setPoints(corners);
  }

  setPolygon(x: number, y: number, points: Float64Array): void {
    this.x = x;
    this.y = y;
    this.setPoints(points);
  }

  setTurnedPolygon(x: number, y: number, points: ArrayLike<number>, cosine: number, sine: number): void {
    this.turned ??= [];
    this.turned[points.length] ??= new Float64Array(points.length);
    const turned = this.turned[points.length];
    for (let i = 0; i < points.length; i += 2) {
      turned[i] = points[i] * cosine - points[i + 1] * sine;
      turned[i + 1] = points[i] * sine + points[i + 1] * cosine;
    }
    this.setPolygon(x, y, turned);
  }

  /** Makes this a copy of a piece of terrain, placed in the cell whose top left corner is (x, y). */
  setPiece(piece: Shape, x: number, y: number): void {
    this.x = x;
    this.y = y;
    this.radius = 0;
    this.points = piece.points;
    this.left = x + piece.left;
    this.top = y + piece.top;
    this.right = x + piece.right;
    this.bottom = y + piece.bottom;
    this.isRectangle = piece.isRectangle;
    this.continuesAbove = piece.continuesAbove;
  }

  private setPoints(points: Float64Array): void {
    const { x, y } = this;
    let left = points[0];
    let top = points[1];
    let right = left;
    let bottom = top;
    for (let i = 2; i < points.length; i += 2) {
      if (points[i] < left) left = points[i];
      else if (points[i] > right) right = points[i];
      if (points[i + 1] < top) top = points[i + 1];
      else if (points[i + 1] > bottom) bottom = points[i + 1];
    }
    this.isRectangle = points.length === 8;
    for (let i = 0, j = 6; i < 8 && this.isRectangle; j = i, i += 2) {
      this.isRectangle = points[i] === points[j] || points[i + 1] === points[j + 1];
    }
    this.radius = 0;
    this.points = points;
    this.left = x + left;
    this.top = y + top;
    this.right = x + right;
    this.bottom = y + bottom;
  }

  setCircle(x: number, y: number, radius: number): void {
    this.x = x;
    this.y = y;
    this.radius = radius;
    this.isRectangle = false;
    this.left = x - radius;
    this.top = y - radius;
    this.right = x + radius;
    this.bottom = y + radius;
  }

  /**
   * Where a band travelling along an axis (0 is x, 1 is y) first meets the shape. `low` and `high` bound the band on the
   * other axis. The result is multiplied by `direction`, so that smaller is always sooner; a miss is Infinity.
   */
  firstContact(axis: 0 | 1, direction: number, low: number, high: number, out: Normal): number {
    if ((axis === 0 ? this.top : this.left) > high || (axis === 0 ? this.bottom : this.right) < low) return Infinity;
    if (!this.isRectangle) return this.firstContactOnOutline(axis, direction, low, high, out);
    out.normalX = axis === 0 ? -direction : 0;
    out.normalY = axis === 0 ? 0 : -direction;
    if (direction > 0) return axis === 0 ? this.left : this.top;
    return axis === 0 ? -this.right : -this.bottom;
  }

  private firstContactOnOutline(axis: 0 | 1, direction: number, low: number, high: number, out: Normal): number {
    const across = axis === 0 ? this.y : this.x;
    const from = low - across;
    const to = high - across;
    let best = Infinity;
    let along = -direction;
    let normalAcross = 0;
    if (this.radius > 0) {
      const offset = Math.max(from, Math.min(to, 0));
      if (Math.abs(offset) >= this.radius) return Infinity;
      best = -Math.sqrt(this.radius * this.radius - offset * offset);
      along = (best * direction) / this.radius;
      normalAcross = offset / this.radius;
    } else {
      const points = this.points;
      for (let i = 0, j = points.length - 2; i < points.length; j = i, i += 2) {
        const u0 = points[j + 1 - axis];
        const u1 = points[i + 1 - axis];
        if (u0 === u1 || Math.max(u0, u1) < from || Math.min(u0, u1) > to) continue;
        const v0 = points[j + axis] * direction;
        const slope = (points[i + axis] * direction - v0) / (u1 - u0);
        const end = slope > 0 ? Math.min(u0, u1) : Math.max(u0, u1);
        const u = Math.max(from, Math.min(to, end));
        const v = v0 + (u - u0) * slope;
        if (v >= best) continue;
        best = v;
        // A corner inside the band meets the band's flat front; otherwise the band's corner meets this edge.
        const tilt = u === end ? 0 : slope;
        const length = tilt === 0 ? 1 : Math.sqrt(1 + tilt * tilt);
        along = -direction / length;
        normalAcross = tilt / length;
      }
    }
    out.normalX = axis === 0 ? along : normalAcross;
    out.normalY = axis === 0 ? normalAcross : along;
    return best + (axis === 0 ? this.x : this.y) * direction;
  }

  /** Whether a box reaches into the shape by more than rounding error. */
  overlaps(left: number, top: number, right: number, bottom: number, scratch: Normal): boolean {
    const margin = 100 * SKIN;
    if (this.right <= left + margin || this.left >= right - margin) return false;
    if (this.bottom <= top + margin || this.top >= bottom - margin) return false;
    return (
      this.firstContact(1, 1, left + margin, right - margin, scratch) < bottom - margin &&
      -this.firstContact(1, -1, left + margin, right - margin, scratch) > top + margin
    );
  }

  /** The distance from the surface to a point, negative inside, and the way out. */
  distanceTo(x: number, y: number, out: Normal): number {
    const px = x - this.x;
    const py = y - this.y;
    if (this.radius > 0) return pointAway(px, py, out) - this.radius;
    const points = this.points;
    let farthest = -Infinity;
    for (let i = 0, j = points.length - 2; i < points.length; j = i, i += 2) {
      const edgeX = points[i] - points[j];
      const edgeY = points[i + 1] - points[j + 1];
      const length = Math.sqrt(edgeX * edgeX + edgeY * edgeY);
      const height = ((px - points[j]) * edgeY - (py - points[j + 1]) * edgeX) / length;
      const along = ((px - points[j]) * edgeX + (py - points[j + 1]) * edgeY) / length;
      if (height > 0 && along >= 0 && along <= length) farthest = -Infinity;
      if (height <= farthest) continue;
      farthest = height;
      out.normalX = edgeY / length;
      out.normalY = -edgeX / length;
      if (height > 0 && along >= 0 && along <= length) return height;
    }
    return farthest <= 0 ? farthest : this.distanceToCorner(px, py, out);
  }

  private distanceToCorner(px: number, py: number, out: Normal): number {
    const points = this.points;
    let nearest = 0;
    let minSquared = Infinity;
    for (let i = 0; i < points.length; i += 2) {
      const squared = (px - points[i]) * (px - points[i]) + (py - points[i + 1]) * (py - points[i + 1]);
      if (squared >= minSquared) continue;
      minSquared = squared;
      nearest = i;
    }
    return pointAway(px - points[nearest], py - points[nearest + 1], out);
  }

  /** The fraction of the move (dx, dy) at which a circle, or with no radius a ray, runs into the shape, or Infinity. */
  sweepCircle(x: number, y: number, radius: number, dx: number, dy: number, out: Normal): number {
    const px = x - this.x;
    const py = y - this.y;
    if (this.radius > 0) return sweepPoint(px, py, radius + this.radius, dx, dy, out);
    const points = this.points;
    for (let i = 0, j = points.length - 2; i < points.length; j = i, i += 2) {
      const edgeX = points[i] - points[j];
      const edgeY = points[i + 1] - points[j + 1];
      const length = Math.sqrt(edgeX * edgeX + edgeY * edgeY);
      const closing = (dy * edgeX - dx * edgeY) / length;
      if (closing <= 1e-9) continue;
      const height = ((px - points[j]) * edgeY - (py - points[j + 1]) * edgeX) / length;
      if (height < -SKIN || height - radius > closing) continue;
      const time = Math.max(0, height - radius) / closing;
      const along = ((px + dx * time - points[j]) * edgeX + (py + dy * time - points[j + 1]) * edgeY) / length;
      if (along < -SKIN || along > length + SKIN) continue;
      out.normalX = edgeY / length;
      out.normalY = -edgeX / length;
      return time;
    }
    if (radius === 0) return Infinity;
    // The radius is slightly smaller against corners, so at a join between tiles the face always comes first.
    let first = Infinity;
    let corner = 0;
    for (let i = 0; i < points.length; i += 2) {
      const time = sweepPoint(px - points[i], py - points[i + 1], radius - 10 * SKIN, dx, dy, out);
      if (time >= first) continue;
      first = time;
      corner = i;
    }
    if (first <= 1) pointAway(px + dx * first - points[corner], py + dy * first - points[corner + 1], out);
    return first;
  }
}

function pointAway(x: number, y: number, out: Normal): number {
  const length = Math.sqrt(x * x + y * y);
  out.normalX = length > 0 ? x / length : 0;
  out.normalY = length > 0 ? y / length : -1;
  return length;
}

/** When the point (x, y), moving by (dx, dy), comes within `radius` of the origin. */
function sweepPoint(x: number, y: number, radius: number, dx: number, dy: number, out: Normal): number {
  const closing = -(x * dx + y * dy);
  if (closing <= 1e-9) return Infinity;
  const outside = x * x + y * y - radius * radius;
  const discriminant = closing * closing - (dx * dx + dy * dy) * outside;
  if (discriminant <= 0) return Infinity;
  const time = Math.max(0, outside / (closing + Math.sqrt(discriminant)));
  if (time > 1) return Infinity;
  pointAway(x + dx * time, y + dy * time, out);
  return time;
}

/** The shapes that a query has found in an area. It is reused from query to query, so that none allocates. */
export class ShapeList {
  readonly items: Shape[] = [];
  count = 0;
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  /** Empties the list, and sets the area for the next query. */
  reset(left: number, top: number, right: number, bottom: number): void {
    this.count = 0;
    this.left = left;
    this.top = top;
    this.right = right;
    this.bottom = bottom;
  }

  /** The next pooled shape, for the caller to place. */
  add(role: Role, row: number, thin: boolean, grip: number): Shape {
    if (this.count === this.items.length) this.items.push(new Shape());
    const shape = this.items[this.count++];
    shape.role = role;
    shape.row = row;
    shape.thin = thin;
    shape.grip = grip;
    return shape;
  }
}
