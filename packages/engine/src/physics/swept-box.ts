// An upright box that moves one axis at a time. Each move is swept, so the box stops at the first thing in its way at
// any speed, and never enters anything solid.

import type { Obstacles } from './obstacles';
import { NO_ROW, type Normal, Shape, ShapeList, SKIN } from './shape';
import { BLOCK, LEDGE, PARTIAL, type TerrainData } from './terrain';

/** A surface is a floor if its normal points up by this much: slopes of up to 53 degrees. */
export const WALKABLE = 0.6;
/** The rise of the steepest floor for each pixel across, rounded up. */
export const MAX_SLOPE = 1.4;
/** A shape still blocks a box that is this far inside it, in pixels. */
export const TOLERANCE = 1e-3;
/** The same for a solid rigid body, which rests a little way into whatever it leans on. */
export const RIGID_TOLERANCE = 2;

/** Two pieces of thin terrain are one surface if their tops meet within this many pixels. */
const SEAM_TOLERANCE = 0.1;

export const X = 0;
export const Y = 1;
type Axis = typeof X | typeof Y;

export class SweptBox {
  x = 0;
  y = 0;
  halfWidth = 0;
  halfHeight = 0;
  dropThrough = false;
  /** The row of the platform or rigid body that is carrying or pushing the box, and so does not block it. */
  ignoredRow: number | undefined;
  /** What stopped the last sweep. The shape is pooled, so read it before the next one. */
  hit: Shape | undefined;
  normalX = 0;
  normalY = 0;
  /** The surface normal that the last call of `gap` found. */
  readonly probe: Normal = { normalX: 0, normalY: 0 };
  /** Where the current sweep ends on its axis, given what it has met so far. */
  private end = 0;
  /** Stands for a whole tile in `hit`. Only its left, right and grip are set. */
  private readonly block = Object.assign(new Shape(), { isRectangle: true });
  private readonly inPath = new ShapeList();
  private readonly nearby = new ShapeList();

  constructor(private readonly obstacles: Obstacles) {}

  /** Fills a list with the platforms and rigid bodies that may be within a margin of the box. */
  findNear(list: ShapeList, margin: number): void {
    const across = this.halfWidth + margin;
    const down = this.halfHeight + margin;
    list.reset(this.x - across, this.y - down, this.x + across, this.y + down);
    this.obstacles.query(list, 0);
  }

  /** The free distance between the box and a shape along an axis: negative if past it, Infinity if out of line. */
  gap(shape: Shape, axis: Axis, direction: number): number {
    const front = axis === X ? this.x * direction + this.halfWidth : this.y * direction + this.halfHeight;
    const middle = axis === X ? this.y : this.x;
    const half = (axis === X ? this.halfHeight : this.halfWidth) - SKIN;
    return shape.firstContact(axis, direction, middle - half, middle + half, this.probe) - front;
  }

  overlaps(shape: Shape): boolean {
    const { x, y, halfWidth, halfHeight } = this;
    return shape.overlaps(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight, this.probe);
  }

  /** True if nothing lies in the box, within `marginX` to either side of it, or within `marginY` above or below. */
  isClear(marginX: number, marginY: number): boolean {
    const { obstacles } = this;
    const { terrain } = obstacles;
    const left = this.x - this.halfWidth - marginX;
    const right = this.x + this.halfWidth + marginX;
    const top = this.y - this.halfHeight + SKIN - marginY;
    const bottom = this.y + this.halfHeight - SKIN + marginY;
    if (obstacles.count > 0 && obstacles.find(0, left, top, right, bottom) >= 0) return false;
    if (!terrain) return true;
    const { codes, columns } = terrain.grid;
    const firstColumn = terrain.axisX.cellAt(left);
    const lastColumn = terrain.axisX.cellAt(right);
    const lastRow = terrain.axisY.cellAt(bottom);
    for (let row = terrain.axisY.cellAt(top); row <= lastRow; row++) {
      for (let column = firstColumn; column <= lastColumn; column++) if (codes[row * columns + column]) return false;
    }
    return true;
  }

  /** Moves along an axis until something is in the way, and returns the distance that is left. */
  sweep(axis: Axis, distance: number): number {
    this.hit = undefined;
    if (distance === 0) return 0;
    const { terrain, count } = this.obstacles;
    const direction = distance > 0 ? 1 : -1;
    const start = axis === X ? this.x : this.y;
    this.end = start + distance;
    const passesPieces = terrain !== undefined && this.stopAtBlocks(terrain, axis, direction);
    if (passesPieces || count > 0) this.stopAtShapes(axis, direction);
    if (axis === X) this.x = this.end;
    else this.y = this.end;
    return this.hit ? start + distance - this.end : 0;
  }

  /**
   * Moves sideways, up slopes and over ledges no higher than `ledge`, and returns whether it got all the way.
   * It climbs a slope in steps of `stepHeight`.
   */
  walk(distance: number, ledge: number, stepHeight: number): boolean {
    const remaining = this.sweep(X, distance);
    return !this.hit || this.climb(remaining, ledge, stepHeight);
  }

  /** Moves up or down, sliding off faces too steep to stand on, and returns whether it got all the way. */
  slide(distance: number): boolean {
    let remaining = this.sweep(Y, distance);
    for (let slides = 0; slides < 3 && this.hit && Math.abs(this.normalY) < WALKABLE; slides++) {
      if (remaining === 0) return true;
      this.sweep(X, Math.sign(this.normalX) * (Math.abs((remaining * this.normalY) / this.normalX) + TOLERANCE));
      remaining = this.sweep(Y, remaining);
    }
    return !this.hit;
  }

  /** Tries the four ways out of a shape, shortest first, up to `limit`. Each is swept, so none leads into a wall. */
  depenetrate(shape: Shape, limit: number, stepHeight: number): boolean {
    const { x, y } = this;
    const exits = ([Y, X] as const)
      .flatMap((axis) => [1, -1].map((side) => ({ axis, side, depth: -this.gap(shape, axis, side) })))
      .filter(({ depth }) => depth > 0 && depth < limit)
      .sort((a, b) => a.depth - b.depth);
    for (const { axis, side, depth } of exits) {
      this.ignoredRow = shape.row;
      if (axis === Y) this.sweep(Y, -side * depth);
      else this.walk(-side * depth, 0, stepHeight);
      this.ignoredRow = undefined;
      if (!this.overlaps(shape)) return true;
      this.x = x;
      this.y = y;
      // A rigid body that merely leans on the box is held up by it.
      if (shape.role === 'rigid' && depth < RIGID_TOLERANCE) break;
    }
    return false;
  }

  /** After hitting a ceiling, slips round its corner if that is within `reach` and not against the sideways move `dx`. */
  correctCorner(reach: number, dx: number, dy: number): boolean {
    const { x, y, hit } = this;
    if (!hit || reach <= 0) return false;
    const nudge = this.offsetToClear(hit);
    if (Math.abs(nudge) > reach + SKIN || nudge * dx < 0) return false;
    this.sweep(X, nudge);
    this.sweep(Y, dy);
    if (!this.hit) return true;
    this.x = x;
    this.y = y;
    return false;
  }

  /** Stacked crates never line up exactly, and a falling box must not catch on the lip between two. */
  slipOffLip(dy: number): boolean {
    const { hit } = this;
    if (hit?.role !== 'rigid' || hit.thin) return false;
    const nudge = this.offsetToClear(hit);
    if (Math.abs(nudge) > 1) return false;
    this.sweep(X, nudge);
    return this.slide(dy);
  }

  /** Moves down to a floor within `reach`, so that a body runs down a slope instead of bounding down it. */
  snapToGround(reach: number): boolean {
    const { y } = this;
    this.sweep(Y, reach);
    if (this.hit && this.normalY <= -WALKABLE) return true;
    this.y = y;
    return false;
  }

  /** The distance from the middle of the box's feet down to the slope that it stands on; 0 over a sheer edge. */
  footGap(ground: Shape): number {
    return ground.isRectangle && ground.left <= this.x && this.x <= ground.right ? 0 : this.dropUnderMiddle();
  }

  private dropUnderMiddle(): number {
    const { x, nearby, probe } = this;
    const feet = this.y + this.halfHeight;
    const reach = MAX_SLOPE * this.halfWidth;
    nearby.reset(x - SKIN, feet - TOLERANCE, x + SKIN, feet + reach);
    this.obstacles.query(nearby);
    let drop = Infinity;
    let sloping = false;
    for (let i = 0; i < nearby.count; i++) {
      const gap = nearby.items[i].firstContact(Y, 1, x, x, probe) - feet;
      if (gap < -TOLERANCE || gap >= drop) continue;
      drop = Math.max(0, gap);
      sloping = probe.normalX !== 0;
    }
    if (sloping && drop <= reach) return drop;
    return Math.min(drop, this.halfWidth * Math.abs(this.normalX / this.normalY));
  }

  /**
   * Shortens the sweep to the first whole tile in the way, going through the grid a line of cells at a time. Returns
   * whether any cell on the way holds smaller pieces.
   */
  private stopAtBlocks(terrain: TerrainData, axis: Axis, direction: number): boolean {
    const { codes, cells, grips } = terrain.grid;
    const isVertical = axis === Y;
    const along = isVertical ? terrain.axisY : terrain.axisX;
    const across = isVertical ? terrain.axisX : terrain.axisY;
    const start = isVertical ? this.y : this.x;
    const middle = isVertical ? this.x : this.y;
    const half = isVertical ? this.halfHeight : this.halfWidth;
    const halfAcross = (isVertical ? this.halfWidth : this.halfHeight) - SKIN;
    const low = across.cellAt(middle - halfAcross);
    const high = across.cellAt(middle + halfAcross);
    const firstLine = along.cellAt(start + direction * (half - TOLERANCE));
    const lastLine = along.cellAt(this.end + direction * (half - SKIN));
    let found = 0;
    for (let line = firstLine; (lastLine - line) * direction >= 0; line += direction) {
      const offset = line * along.stride;
      let block = -1;
      for (let cell = low; cell <= high; cell++) {
        const code = codes[offset + cell * across.stride];
        found |= code;
        // The tile under the middle of the box decides its grip.
        if (code === BLOCK && (block < 0 || across.startOf(cell) <= middle)) block = cell;
      }
      // The front of the box is already in the first line, so a tile there is not ahead of it.
      if (block < 0 || line === firstLine) continue;
      const end = along.startOf(direction > 0 ? line : line + 1) - direction * half;
      this.end = (end - start) * direction > 0 ? end : start;
      this.block.left = terrain.axisX.startOf(isVertical ? block : line);
      this.block.right = this.block.left + terrain.tileWidth;
      this.block.grip = grips[cells[offset + block * across.stride]];
      this.hit = this.block;
      this.normalX = isVertical ? 0 : -direction;
      this.normalY = isVertical ? -direction : 0;
      break;
    }
    return (found & ~BLOCK) !== 0;
  }

  /** Shortens the sweep to the first slope, thin tile, platform or rigid body in the way. */
  private stopAtShapes(axis: Axis, direction: number): void {
    const { x, y, halfWidth, halfHeight, inPath, probe } = this;
    const start = axis === X ? x : y;
    const half = axis === X ? halfWidth : halfHeight;
    // The front of the box sweeps a strip: from `low` to `high` across the axis, and from `near` to `far` along it.
    const low = (axis === X ? y - halfHeight : x - halfWidth) + SKIN;
    const high = (axis === X ? y + halfHeight : x + halfWidth) - SKIN;
    const near = start + direction * (half - RIGID_TOLERANCE);
    const far = this.end + direction * (half + SKIN);
    if (axis === X) inPath.reset(Math.min(near, far), low, Math.max(near, far), high);
    else inPath.reset(low, Math.min(near, far), high, Math.max(near, far));
    this.obstacles.query(inPath, LEDGE | PARTIAL);

    // Positions below are multiplied by the direction, so that smaller is always sooner.
    const from = start * direction;
    let to = this.end * direction;
    for (let i = 0; i < inPath.count; i++) {
      const shape = inPath.items[i];
      const contact = shape.firstContact(axis, direction, low, high, probe) - half;
      const tolerance = shape.role === 'rigid' && !shape.thin ? RIGID_TOLERANCE : TOLERANCE;
      if (contact < from - tolerance || contact > to + SKIN || shape.row === this.ignoredRow) continue;
      const stop = Math.max(contact, from);
      // A sweep that ends just touching is not stopped. Between two that stop it, what lies under the middle decides.
      const isUnderMiddle = axis === Y && shape.left <= x && x < shape.right;
      if (stop > to - SKIN && !(this.hit && isUnderMiddle)) continue;
      const { normalX, normalY } = probe;
      if (shape.thin && (normalY >= 0 || !this.restsOnThin(shape, axis))) continue;
      to = Math.min(to, stop);
      this.hit = shape;
      this.normalX = normalX;
      this.normalY = normalY;
    }
    this.end = to * direction;
  }

  /** Whether the upward face of a thin shape, which `probe` has just met, stops the box. */
  private restsOnThin(shape: Shape, axis: Axis): boolean {
    if (this.dropThrough) return false;
    // Thin platforms and planks move, so the mover lifts the box onto them after its sideways move.
    if (axis === X) return shape.row === NO_ROW;
    return shape.row !== NO_ROW || this.probe.normalX !== 0 || !this.isSeam(shape);
  }

  /**
   * Whether the top of a piece of thin terrain is only a join in a larger surface, which goes on upward in the next
   * piece. A box that is passing through that surface must not catch on it.
   */
  private isSeam(piece: Shape): boolean {
    if (piece.continuesAbove || piece.right - piece.left < TOLERANCE) return true;
    const { nearby, probe } = this;
    const leftY = piece.firstContact(Y, 1, piece.left, piece.left + SKIN, probe);
    const rightY = piece.firstContact(Y, 1, piece.right - SKIN, piece.right, probe);
    if (Math.abs(leftY - rightY) < SKIN) return false;
    // A point just past the higher end is in the next piece, if there is one.
    const beyond = rightY < leftY ? piece.right + TOLERANCE : piece.left - TOLERANCE;
    nearby.reset(beyond, piece.top - SEAM_TOLERANCE, beyond, piece.top + TOLERANCE);
    this.obstacles.terrain?.query(nearby, LEDGE | PARTIAL);
    const feet = this.y + this.halfHeight;
    return nearby.items.slice(0, nearby.count).some((next) => {
      const joins = Math.abs(next.firstContact(Y, 1, beyond, beyond, probe) - piece.top) < SEAM_TOLERANCE;
      return next.thin && joins && feet + this.gap(next, Y, 1) < piece.top - TOLERANCE;
    });
  }

  /** The shorter sideways move that takes the box clear of a shape. */
  private offsetToClear(shape: Shape): number {
    const toLeft = shape.left - this.halfWidth - this.x;
    const toRight = shape.right + this.halfWidth - this.x;
    return -toLeft < toRight ? toLeft : toRight;
  }

  /** Goes on with a walk that has hit something. */
  private climb(distance: number, ledge: number, stepHeight: number): boolean {
    let remaining = distance;
    while (this.hit && remaining !== 0) {
      const { x, y } = this;
      const rise = this.normalY <= -WALKABLE ? stepHeight : Math.min(ledge, stepHeight);
      if (rise <= 0) return false;
      if (!this.stepUp(Math.sign(remaining) * Math.min(Math.abs(remaining), 0.7 * stepHeight), rise)) {
        this.x = x;
        this.y = y;
        // The failed step has overwritten `hit`, and this finds it again.
        this.sweep(X, remaining);
        return false;
      }
      remaining = this.sweep(X, remaining - (this.x - x));
      if (Math.abs(remaining) <= SKIN) return true;
    }
    return !this.hit || this.normalY <= -WALKABLE;
  }

  /** Moves up, across and down again, and returns whether that made headway and ended on a floor or in the air. */
  private stepUp(distance: number, rise: number): boolean {
    const { x, y } = this;
    this.sweep(Y, -rise);
    this.sweep(X, distance);
    if (Math.abs(this.x - x) < Math.min(Math.abs(distance) / 2, TOLERANCE)) return false;
    this.sweep(Y, y - this.y);
    return !this.hit || this.normalY <= -WALKABLE;
  }
}
