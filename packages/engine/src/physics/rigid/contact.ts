// One contact during one step, and the matter-js pair that resolves it. Friction is solved here, because matter's
// ignores the normal force and would let crates creep down a see-saw.

import Matter from 'matter-js';
import { clamp } from '../../core';
import { Manifold, SLOP } from './manifold';
import { Solid } from './solid';

/** The fields that matter's resolver works on, which its type declarations leave out. */
type Pair = Matter.Pair & { contactCount: number };

/** The share of a tilt between two pressed sides that is undone in one step. */
const TILT_RECOVERY = 0.2;

const nothing = /* @__PURE__ */ new Solid();

function createPair(manifold: Manifold): Pair {
  const pair = Matter.Pair.create(Matter.Collision.create(nothing.body, nothing.body), 0) as Pair;
  pair.collision = manifold as unknown as Matter.Collision;
  for (let i = 0; i < 2; i++) pair.contacts[i].vertex = manifold.points[i] as Matter.Vertex;
  return pair;
}

export class Contact {
  /** `a` is always a rigid body. If `b` is one too, it has the higher row. */
  a = nothing;
  b = nothing;
  /** Tells it from a's other contacts, from tick to tick. */
  key = 0;
  /** Whether the two were apart in the last step. */
  isNew = false;
  readonly manifold = new Manifold(nothing.body, nothing.body);
  readonly pair = createPair(this.manifold);
  frictionImpulse = 0;
  private readonly lastImpulses = [0, 0, 0];
  private friction = 0;
  /** The lever arms of friction. Both points lie on one tangent, so one impulse does for the two. */
  private leverA = 0;
  private leverB = 0;
  private frictionMass = 0;

  /** Whether a part of one solid touches a part of another. */
  detect(a: Solid, partA: Solid, b: Solid, partB: Solid): boolean {
    const { manifold, pair } = this;
    if (!manifold.find(partA, partB)) return false;
    this.a = a;
    this.b = b;
    manifold.parentA = a.body;
    manifold.parentB = b.body;
    pair.contactCount = manifold.count;
    // Given more slop than depth, matter would pull the two together.
    pair.slop = Math.min(SLOP, manifold.depth);
    this.friction = b.shape.role === 'rigid' ? Math.min(a.friction, b.friction) : a.friction * b.friction;
    return true;
  }

  /** Readies it to be solved with the masses that the two have now. */
  prepare(): void {
    const { a, b, pair } = this;
    const { normal, points, count } = this.manifold;
    const height =
      ((points[0].x + points[count - 1].x) * normal.x + (points[0].y + points[count - 1].y) * normal.y) / 2;
    this.leverA = height - a.shape.x * normal.x - a.shape.y * normal.y;
    this.leverB = height - b.shape.x * normal.x - b.shape.y * normal.y;
    pair.inverseMass = a.body.inverseMass + b.body.inverseMass;
    const turning =
      a.body.inverseInertia * this.leverA * this.leverA + b.body.inverseInertia * this.leverB * this.leverB;
    this.frictionMass = 1 / (pair.inverseMass + turning);
    // Matter gives each of two points half of the impulse that it needs, in case they are close together and act as
    // one. It scales both by 1 + restitution, which here gives back as much of the other half as is safe.
    pair.restitution = count === 2 ? 2 / (1 + this.coupling()) - 1 : 0;
  }

  /** From 0 to 1: how much an impulse at one of two points moves the other. */
  private coupling(): number {
    const { a, b } = this;
    const { tangent, points } = this.manifold;
    const first = points[0].x * tangent.x + points[0].y * tangent.y;
    const second = points[1].x * tangent.x + points[1].y * tangent.y;
    const centreA = a.shape.x * tangent.x + a.shape.y * tangent.y;
    const centreB = b.shape.x * tangent.x + b.shape.y * tangent.y;
    const response = (from: number, to: number): number =>
      this.pair.inverseMass +
      a.body.inverseInertia * (from - centreA) * (to - centreA) +
      b.body.inverseInertia * (from - centreB) * (to - centreB);
    return Math.abs(response(first, second)) / Math.sqrt(response(first, first) * response(second, second));
  }

  /** How fast one of the two is moving along the normal at a point, in pixels a step. */
  normalSpeed(solid: Solid, index: number): number {
    const { normal, points } = this.manifold;
    return solid.speedAlong(normal.x, normal.y, points[index].x - solid.shape.x, points[index].y - solid.shape.y);
  }

  /** The impulse with which the two press on each other. Matter's are negative. */
  get pressure(): number {
    return -this.pair.contacts[0].normalImpulse - this.pair.contacts[1].normalImpulse;
  }

  /** Coulomb friction. Unless it `turns` the two, it acts through their centres. */
  solveFriction(turns: boolean): void {
    const { a, b } = this;
    const { x, y } = this.manifold.tangent;
    const slip = (a.vx - b.vx) * x + (a.vy - b.vy) * y + a.spin * this.leverA - b.spin * this.leverB;
    const limit = this.pressure * this.friction;
    const before = this.frictionImpulse;
    const mass = turns ? this.frictionMass : 1 / this.pair.inverseMass;
    this.frictionImpulse = clamp(before - slip * mass, -limit, limit);
    this.applyFriction(this.frictionImpulse - before, turns);
  }

  applyFriction(impulse: number, turns: boolean): void {
    const { x, y } = this.manifold.tangent;
    const a = this.a.body;
    const b = this.b.body;
    a.positionPrev.x -= impulse * x * a.inverseMass;
    a.positionPrev.y -= impulse * y * a.inverseMass;
    b.positionPrev.x += impulse * x * b.inverseMass;
    b.positionPrev.y += impulse * y * b.inverseMass;
    if (!turns) return;
    a.anglePrev -= impulse * this.leverA * a.inverseInertia;
    b.anglePrev += impulse * this.leverB * b.inverseInertia;
  }

  /** How much its impulses have changed since the last call, as a speed in pixels a step. */
  measureChange(): number {
    const { lastImpulses, pair, frictionImpulse } = this;
    const first = pair.contacts[0].normalImpulse;
    const second = pair.contacts[1].normalImpulse;
    const change =
      Math.abs(first - lastImpulses[0]) +
      Math.abs(second - lastImpulses[1]) +
      Math.abs(frictionImpulse - lastImpulses[2]);
    lastImpulses[0] = first;
    lastImpulses[1] = second;
    lastImpulses[2] = frictionImpulse;
    return change * pair.inverseMass;
  }

  /** Matter only ever slides things apart, so sides that press on each other at both ends are turned flat here. */
  flatten(): void {
    const { a, b, pair } = this;
    if (!(pair.contacts[0].normalImpulse < 0 && pair.contacts[1].normalImpulse < 0)) return;
    const turn = (TILT_RECOVERY * this.manifold.tilt) / (a.body.inverseInertia + b.body.inverseInertia);
    a.angleCorrection += turn * a.body.inverseInertia;
    b.angleCorrection -= turn * b.body.inverseInertia;
  }
}
