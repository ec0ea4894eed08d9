// Shock propagation. An iteration carries an impulse across one contact, so iterations alone leave a tall stack as
// springy as rubber, and it buckles. After them, each stacked body is solved once more, from the ground up, against
// supports that no longer give way. That would also hold up a stack that ought to topple, so the weight is first
// followed down, and a body that it overbalances is left as the iterations had it, with all that stands on it.

import { clamp, hypot } from '../../core';
import type { RigidColumns } from '../rigid-shape';
import type { Contact } from './contact';
import { Contacts } from './contacts';
import { Pool, type Solid } from './solid';

/** A contact supports a body if the cosine between its normal and straight up is above this. */
const LEVEL = 0.9;
/** A body is settled once an iteration changes its velocity by less than this, in pixels a step. */
const TOLERANCE = 1e-4;
const MAX_ITERATIONS = 20;
const POSITION_ITERATIONS = 2;

/** A body that stands on something. */
class Storey {
  solid!: Solid;
  readonly supports = new Contacts();
  height = 0;
  /** Its mass with all that it bears, and the sum of each of those masses times its place across. */
  load = 0;
  moment = 0;
  isBalanced = false;
}

function byHeight(a: Storey, b: Storey): number {
  return a.height - b.height || a.solid.key - b.solid.key;
}

function under({ solid }: Storey, { a, b }: Contact): Solid {
  return a === solid ? b : a;
}

export class Stacks {
  private readonly pool = new Pool(() => new Storey());
  /** By a rigid body's index. */
  private readonly storeys: (Storey | undefined)[] = [];
  private upX = 0;
  private upY = 0;

  constructor(private readonly rigid: RigidColumns) {}

  setGravity(x: number, y: number): void {
    const strength = hypot(x, y) || 1;
    this.upX = -x / strength;
    this.upY = -y / strength;
  }

  /** It leaves the bodies that it settles static, so it must come last in a step. */
  settle(contacts: readonly Contact[]): void {
    const { pool } = this;
    pool.count = 0;
    for (const contact of contacts) {
      const { normal } = contact.manifold;
      const rise = normal.x * this.upX + normal.y * this.upY;
      const upper = rise > 0 ? contact.a : contact.b;
      // Joints are not solved again, so a body that has any must keep the velocity that they gave it.
      if (Math.abs(rise) < LEVEL || upper.shape.role !== 'rigid' || upper.isJointed) continue;
      (this.storeys[upper.index] ?? this.addStorey(upper)).supports.add(contact);
    }
    const sorted = pool.items.slice(0, pool.count).sort(byHeight);
    for (let i = sorted.length - 1; i >= 0; i--) this.passLoadDown(sorted[i]);
    for (const storey of sorted) {
      if (storey.isBalanced) this.settleOnSupports(storey);
      this.storeys[storey.solid.index] = undefined;
    }
  }

  private addStorey(solid: Solid): Storey {
    const { shape, index } = solid;
    const storey = this.pool.take();
    storey.solid = solid;
    storey.supports.clear();
    storey.height = shape.x * this.upX + shape.y * this.upY;
    storey.load = 1 / solid.body.inverseMass + this.rigid.load[shape.row];
    storey.moment = storey.load * this.across(shape.x, shape.y) - this.upY * this.rigid.loadMoment[shape.row];
    while (this.storeys.length < index) this.storeys.push(undefined);
    this.storeys[index] = storey;
    return storey;
  }

  /** How far to the right a point is, for someone who stands upright. */
  private across(x: number, y: number): number {
    return y * this.upX - x * this.upY;
  }

  /** Shares a storey's load between its outermost supports, as a beam would. */
  private passLoadDown(storey: Storey): void {
    const { items } = storey.supports;
    let first = items[0];
    let last = items[0];
    let left = Infinity;
    let right = -Infinity;
    for (const contact of items) {
      const { points, count } = contact.manifold;
      for (let i = 0; i < count; i++) {
        const place = this.across(points[i].x, points[i].y);
        if (place < left) first = contact;
        if (place > right) last = contact;
        left = Math.min(left, place);
        right = Math.max(right, place);
      }
    }
    const centre = clamp(storey.moment / storey.load, left, right);
    storey.isBalanced = centre > left && centre < right;
    const from = first === last ? centre : Math.min(centre, this.middleOf(first));
    const to = first === last ? centre : Math.max(centre, this.middleOf(last));
    const share = to > from ? (centre - from) / (to - from) : 1;
    this.addLoad(under(storey, first), storey.load * (1 - share), from);
    this.addLoad(under(storey, last), storey.load * share, to);
  }

  private middleOf({ manifold: { points, count } }: Contact): number {
    return this.across(points[0].x + points[count - 1].x, points[0].y + points[count - 1].y) / 2;
  }

  private addLoad(solid: Solid, load: number, place: number): void {
    const storey = solid.shape.role === 'rigid' ? this.storeys[solid.index] : undefined;
    if (!storey) return;
    storey.load += load;
    storey.moment += load * place;
  }

  private settleOnSupports(storey: Storey): void {
    const { solid, supports } = storey;
    for (const contact of supports.items) if (!under(storey, contact).body.isStatic) return;
    supports.prepare();
    // Friction that turned the body would undo what the normal impulses had just done, for many iterations.
    for (let i = 0; i < MAX_ITERATIONS; i++) if (supports.solveVelocities(false) < TOLERANCE) break;
    solid.body.totalContacts = 0;
    supports.separate(POSITION_ITERATIONS);
    solid.setMass(0, 0);
  }
}
