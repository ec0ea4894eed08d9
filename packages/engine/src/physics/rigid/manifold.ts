// Where two convex solids touch. matter-js says whether two polygons do, how deeply and in which direction. Its points
// are corners, which flicker between boxes of one size, so they are found here by clipping the two facing sides.
// Circles are collided here too, because matter's are polygons and do not roll smoothly.

import Matter from 'matter-js';
import type { Normal } from '../shape';
import { type Solid, Vector } from './solid';

/** Shapes rest this far into each other, so that a contact lasts from step to step. In pixels. */
export const SLOP = 0.3;
/** Polygons that overlap by less than this both ways only graze at their corners, as diagonal crates in a wall do. */
const GRAZE = 2 * SLOP;

/** A side of a polygon, measured along a contact's tangent (`from` and `to`) and along its normal (heights). */
class Side {
  from = 0;
  to = 0;
  fromHeight = 0;
  toHeight = 0;

  /** Takes the side that best faces along the normal (`direction` 1), or against it (-1). */
  find({ body }: Solid, normal: Vector, direction: number): void {
    const { axes, vertices } = body;
    let best = 0;
    let index = 0;
    for (let i = 0; i < axes.length; i++) {
      const facing = direction * (axes[i].x * normal.x + axes[i].y * normal.y);
      const isOpposite = facing < 0 && axes.length < vertices.length;
      if ((isOpposite ? -facing : facing) <= best) continue;
      best = Math.abs(facing);
      index = isOpposite ? i + axes.length : i;
    }
    const next = index + 1 < vertices.length ? index + 1 : 0;
    const first = vertices[direction > 0 ? index : next];
    const second = vertices[direction > 0 ? next : index];
    this.from = first.y * normal.x - first.x * normal.y;
    this.to = second.y * normal.x - second.x * normal.y;
    this.fromHeight = first.x * normal.x + first.y * normal.y;
    this.toHeight = second.x * normal.x + second.y * normal.y;
  }

  heightAt(along: number): number {
    return this.fromHeight + ((this.toHeight - this.fromHeight) * (along - this.from)) / (this.to - this.from);
  }
}

const sideA = /* @__PURE__ */ new Side();
const sideB = /* @__PURE__ */ new Side();
const probe: Normal = { normalX: 0, normalY: 0 };

/** How far a polygon reaches in a direction. */
function reach({ body }: Solid, x: number, y: number): number {
  let farthest = -Infinity;
  for (const vertex of body.vertices) farthest = Math.max(farthest, vertex.x * x + vertex.y * y);
  return farthest;
}

/** It has the fields of a matter-js collision that the resolver reads. */
export class Manifold {
  /** Points from b to a. */
  readonly normal = new Vector();
  readonly tangent = new Vector();
  depth = 0;
  /** The first `count` are in use, in order along the tangent. */
  readonly points = [new Vector(), new Vector()];
  count = 0;
  /** Which end of the shared side the first point is: 0 or 1. */
  firstEnd = 0;
  /** With two points: the angle by which a would have to turn, to lie flat on b. */
  tilt = 0;

  constructor(
    public parentA: Matter.Body,
    public parentB: Matter.Body,
  ) {}

  /** Returns whether the two touch. */
  find(a: Solid, b: Solid): boolean {
    this.count = 0;
    this.firstEnd = 0;
    return a.shape.radius > 0 || b.shape.radius > 0 ? this.findWithCircle(a, b) : this.findBetweenPolygons(a, b);
  }

  private findWithCircle(a: Solid, b: Solid): boolean {
    const side = a.shape.radius > 0 ? 1 : -1;
    const circle = (side > 0 ? a : b).shape;
    const distance = (side > 0 ? b : a).shape.distanceTo(circle.x, circle.y, probe);
    if (distance >= circle.radius) return false;
    this.depth = circle.radius - distance;
    this.setNormal(probe.normalX * side, probe.normalY * side);
    this.addPoint(circle.x - probe.normalX * distance, circle.y - probe.normalY * distance);
    return true;
  }

  private findBetweenPolygons(a: Solid, b: Solid): boolean {
    // Matter orders the two by id.
    a.body.id = 0;
    b.body.id = 1;
    const collision = Matter.Collision.collides(a.body, b.body);
    if (!collision) return false;
    const { normal } = this;
    this.depth = collision.depth;
    this.setNormal(collision.normal.x, collision.normal.y);
    sideA.find(a, normal, -1);
    sideB.find(b, normal, 1);
    const from = Math.max(sideA.from, sideB.from);
    const to = Math.min(sideA.to, sideB.to);
    if (to - from < GRAZE && this.isGraze(a, b)) return false;
    if (to > from) {
      const firstDepth = this.addPointAt(from);
      if (this.count === 0) this.firstEnd = 1;
      this.tilt = (firstDepth - this.addPointAt(to)) / (to - from);
    }
    if (this.count === 0) this.addPoint(collision.supports[0].x, collision.supports[0].y);
    return true;
  }

  /** Adds the point at a distance along the tangent if the two sides overlap there, and returns by how much. */
  private addPointAt(along: number): number {
    const { normal, tangent } = this;
    const depth = sideB.heightAt(along) - sideA.heightAt(along);
    const height = sideA.heightAt(along) + depth / 2;
    if (depth > 0) this.addPoint(tangent.x * along + normal.x * height, tangent.y * along + normal.y * height);
    return depth;
  }

  private isGraze(a: Solid, b: Solid): boolean {
    const { x, y } = this.tangent;
    return Math.min(reach(a, x, y) + reach(b, -x, -y), reach(b, x, y) + reach(a, -x, -y)) < GRAZE;
  }

  private setNormal(x: number, y: number): void {
    this.normal.x = this.tangent.y = x;
    this.normal.y = y;
    this.tangent.x = -y;
  }

  private addPoint(x: number, y: number): void {
    const point = this.points[this.count++];
    point.x = x;
    point.y = y;
  }
}
