// Contacts between rigid bodies. matter-js finds and resolves them, except for two things. Circles are collided here,
// because matter's are polygons and do not roll smoothly. So is friction, because matter's ignores the normal force
// and would let crates creep down a see-saw.

import Matter from 'matter-js';
import { clamp, defineResource } from '../../core';
import type { Normal } from '../shape';
import { Pool, Solid } from './solid';

/** Shapes rest this far into each other, so that a contact lasts from step to step. In pixels. */
export const SLOP = 0.3;
/** Matter scales its bounce threshold by a step's milliseconds. At this figure, things bounce from 60 px/s. */
const BOUNCE_MILLISECONDS = 1000 / 120;
const POSITION_ITERATIONS = 4;
const POSITION_DAMPING = 0.5;
const RECORD_LENGTH = 5;

/**
 * The last step's contact forces, from which the solver starts so that stacks converge. For each contact: its key,
 * then the normal and friction forces at its two points.
 */
export const WarmStart = /* @__PURE__ */ defineResource('RigidWarmStart', () => ({ records: [] as number[] }));

/** The fields that matter's resolver works on, which its type declarations leave out. */
interface Collision extends Matter.Collision {
  depth: number;
  supportCount: number;
}
type Pair = Matter.Pair & { contactCount: number };

const probe: Normal = { normalX: 0, normalY: 0 };

export class Contact {
  a = new Solid();
  b = this.a;
  key = 0;
  /** Whether the two were apart in the last step. */
  isNew = false;
  private readonly round = Matter.Collision.create(this.a.body, this.a.body) as Collision;
  private readonly roundPoint = { x: 0, y: 0 };
  readonly pair = Matter.Pair.create(this.round, 0) as Pair;
  private readonly frictionImpulses = new Float64Array(2);

  /** Whether two solids overlap. If so, the collision's normal points from b to a. */
  detect(a: Solid, b: Solid): boolean {
    this.a = a;
    this.b = b;
    this.key = a.key * 0x10000000 + b.key;
    a.body.id = 0;
    b.body.id = 1;
    const isRound = a.shape.radius > 0 || b.shape.radius > 0;
    const collision = isRound ? this.collideRound() : (Matter.Collision.collides(a.body, b.body) as Collision | null);
    if (!collision) return false;
    const { supports, tangent } = collision;
    const [first, second] = supports;
    // The points are put in order along the surface, so that each finds its own force again in the next step.
    if (collision.supportCount === 2 && (second.x - first.x) * tangent.x + (second.y - first.y) * tangent.y < 0) {
      supports.reverse();
    }
    Matter.Pair.update(this.pair, collision, 0);
    // Given more slop than depth, matter would pull the two together.
    this.pair.slop = Math.min(SLOP, collision.depth);
    return true;
  }

  private collideRound(): Collision | null {
    const { a, b, round, roundPoint } = this;
    const side = a.shape.radius > 0 ? 1 : -1;
    const circle = (side > 0 ? a : b).shape;
    const distance = (side > 0 ? b : a).shape.distanceTo(circle.x, circle.y, probe);
    if (distance >= circle.radius) return null;
    round.bodyA = round.parentA = a.body;
    round.bodyB = round.parentB = b.body;
    round.depth = circle.radius - distance;
    round.normal.x = round.tangent.y = probe.normalX * side;
    round.normal.y = probe.normalY * side;
    round.tangent.x = -round.normal.y;
    roundPoint.x = circle.x - probe.normalX * distance;
    roundPoint.y = circle.y - probe.normalY * distance;
    round.supports[0] = roundPoint;
    round.supportCount = 1;
    return round;
  }

  /** How fast one of the two is moving along the normal at a contact point, in pixels a step. */
  normalSpeed(solid: Solid, index: number): number {
    const { vertex } = this.pair.contacts[index];
    const { normal } = this.pair.collision;
    return solid.speedAlong(normal.x, normal.y, vertex.x - solid.shape.x, vertex.y - solid.shape.y);
  }

  get isPressed(): boolean {
    return this.pair.contacts[0].normalImpulse < 0 || this.pair.contacts[1].normalImpulse < 0;
  }

  /** Starts from the forces in `records` at `at`, or from nothing. `scale` turns a force into an impulse. */
  loadForces(records: readonly number[], at: number | undefined, scale: number): void {
    this.isNew = at === undefined;
    for (let i = 0; i < 2; i++) {
      const known = at !== undefined && i < this.pair.contactCount;
      this.pair.contacts[i].normalImpulse = known ? records[at + 1 + 2 * i] * scale : 0;
      this.pair.contacts[i].tangentImpulse = 0;
      this.frictionImpulses[i] = known ? records[at + 2 + 2 * i] * scale : 0;
    }
  }

  saveForces(records: number[], scale: number): void {
    records.push(this.key);
    for (let i = 0; i < 2; i++) {
      records.push(this.pair.contacts[i].normalImpulse / scale);
      records.push(this.frictionImpulses[i] / scale);
    }
  }

  /** Coulomb friction. In a warm start, it applies the last step's impulses as they are. */
  solveFriction(isWarmStart: boolean): void {
    const { a, b, pair } = this;
    const { x, y } = pair.collision.tangent;
    const friction =
      a.shape.role === 'rigid' && b.shape.role === 'rigid' ? Math.min(a.friction, b.friction) : a.friction * b.friction;
    for (let i = 0; i < pair.contactCount; i++) {
      const { vertex, normalImpulse } = pair.contacts[i];
      const ax = vertex.x - a.shape.x;
      const ay = vertex.y - a.shape.y;
      const bx = vertex.x - b.shape.x;
      const by = vertex.y - b.shape.y;
      let impulse = this.frictionImpulses[i];
      if (!isWarmStart) {
        const slip = a.speedAlong(x, y, ax, ay) - b.speedAlong(x, y, bx, by);
        const maxImpulse = -normalImpulse * friction;
        this.frictionImpulses[i] = clamp(
          impulse - slip / (a.inverseMassAt(x, y, ax, ay) + b.inverseMassAt(x, y, bx, by)),
          -maxImpulse,
          maxImpulse,
        );
        impulse = this.frictionImpulses[i] - impulse;
      }
      a.push(impulse * x, impulse * y, ax, ay);
      b.push(-impulse * x, -impulse * y, bx, by);
    }
  }
}

/** The contacts of one island in one step. */
export class Contacts extends Pool<Contact> {
  private readonly pairs: Matter.Pair[] = [];
  private readonly known = new Map<number, number>();
  private records: readonly number[] = [];

  constructor() {
    super(() => new Contact());
  }

  /** Sets the records that `loadForces` reads. */
  setPreviousForces(records: readonly number[]): void {
    if (records === this.records) return;
    this.records = records;
    this.known.clear();
    for (let at = 0; at < records.length; at += RECORD_LENGTH) this.known.set(records[at], at);
  }

  loadForces(scale: number): void {
    this.pairs.length = this.count;
    for (let i = 0; i < this.count; i++) {
      this.items[i].loadForces(this.records, this.known.get(this.items[i].key), scale);
      this.pairs[i] = this.items[i].pair;
    }
  }

  warmStart(): void {
    Matter.Resolver.preSolveVelocity(this.pairs);
    for (let i = 0; i < this.count; i++) this.items[i].solveFriction(true);
  }

  solveVelocities(substeps: number): void {
    Matter.Resolver.solveVelocity(this.pairs, BOUNCE_MILLISECONDS / substeps);
    for (let i = 0; i < this.count; i++) this.items[i].solveFriction(false);
  }

  /** Leaves in each body's `positionImpulse` the move that takes it out of the others. */
  separate(): void {
    const solve: (pairs: Matter.Pair[], milliseconds: number, damping: number) => void = Matter.Resolver.solvePosition;
    Matter.Resolver.preSolvePosition(this.pairs);
    for (let i = 0; i < POSITION_ITERATIONS; i++) solve(this.pairs, 1000 / 60, POSITION_DAMPING);
  }
}
