// A pooled matter-js body that stands for a rigid body, a platform, a character or a piece of terrain during a step.
// Matter's own integrator rotates vertices incrementally with Math.sin, which a snapshot cannot restore and on which
// browsers disagree, so the vertices are computed from the position and angle at every step instead.
// As in matter, a velocity is the position minus the previous position, in pixels a step.

import Matter from 'matter-js';
import { NO_ENTITY } from '../../core';
import { Shape } from '../shape';

/** The fields that matter's resolver works on, which its type declarations leave out. */
interface VerletBody extends Matter.Body {
  id: number;
  isStatic: boolean;
  angle: number;
  anglePrev: number;
  positionPrev: Matter.Vector;
  positionImpulse: Matter.Vector;
  totalContacts: number;
  axes: Matter.Vector[];
  inverseMass: number;
  inverseInertia: number;
}

/**
 * A class and not an `{ x, y }` literal, for speed. V8 gives all such literals in a page one hidden class, and once any
 * of them has held something other than a number, it allocates on every write to any of them.
 */
export class Vector {
  x = 0;
  y = 0;
}

function createVectors(count: number): Matter.Vector[] {
  return Array.from({ length: count }, () => new Vector());
}

function createBody(): VerletBody {
  const vectors = { position: new Vector(), positionPrev: new Vector(), positionImpulse: new Vector() };
  return Object.assign(Matter.Body.create({ friction: 0, restitution: 0 }), vectors) as VerletBody;
}

export class Solid {
  readonly body = createBody();
  readonly shape = new Shape();
  entity = NO_ENTITY;
  /** Identifies it from tick to tick: its row, or a number above every row for terrain. */
  key = 0;
  /** A rigid body's place among its island's members. */
  index = 0;
  friction = 1;
  /** Whether it touched anything in the last step. */
  supported = false;
  isCharacter = false;
  isJointed = false;
  /** Whether a joint ties it to the world. */
  isPinned = false;
  /** A turn that is added to its angle after this step, and not to its spin. */
  angleCorrection = 0;
  /** The convex solids that collide for it: itself, unless it is a compound. Then its own shape only bounds theirs. */
  readonly parts: Solid[] = [this];
  /** Matter's vertices and axes, by the number of corners; a box's are at 0. */
  private readonly outlines: { vertices: Matter.Vector[]; axes: Matter.Vector[] }[] = [];

  get vx(): number {
    return this.body.position.x - this.body.positionPrev.x;
  }

  get vy(): number {
    return this.body.position.y - this.body.positionPrev.y;
  }

  get spin(): number {
    return this.body.angle - this.body.anglePrev;
  }

  setMass(inverseMass: number, inverseInertia: number): void {
    this.body.inverseMass = inverseMass;
    this.body.inverseInertia = inverseInertia;
    this.body.isStatic = inverseMass === 0;
  }

  /** Copies `shape` into matter's vertices and axes, and sets it moving. */
  pose(angle: number, vx: number, vy: number, spin: number): void {
    const { body, shape } = this;
    body.angle = angle;
    body.anglePrev = angle - spin;
    body.positionPrev.x = shape.x - vx;
    body.positionPrev.y = shape.y - vy;
    this.angleCorrection = 0;
    this.supported = false;
    this.updateVertices();
  }

  private updateVertices(): void {
    const { body } = this;
    const { x, y, points, radius } = this.shape;
    body.position.x = x;
    body.position.y = y;
    body.positionImpulse.x = 0;
    body.positionImpulse.y = 0;
    body.totalContacts = 0;
    if (radius > 0) return;
    const count = points.length / 2;
    // Opposite sides of a box share an axis, which halves matter's search.
    const isBox =
      count === 4 &&
      points[0] === -points[4] &&
      points[1] === -points[5] &&
      points[2] === -points[6] &&
      points[3] === -points[7];
    this.outlines[isBox ? 0 : count] ??= {
      vertices: Matter.Vertices.create(createVectors(count), body),
      axes: createVectors(isBox ? 2 : count),
    };
    const { vertices, axes } = this.outlines[isBox ? 0 : count];
    body.vertices = vertices;
    body.axes = axes;
    for (let i = 0; i < count; i++) {
      vertices[i].x = x + points[2 * i];
      vertices[i].y = y + points[2 * i + 1];
    }
    for (let i = 0; i < axes.length; i++) {
      const next = i + 1 < count ? 2 * i + 2 : 0;
      const edgeX = points[next] - points[2 * i];
      const edgeY = points[next + 1] - points[2 * i + 1];
      const length = Math.sqrt(edgeX * edgeX + edgeY * edgeY);
      axes[i].x = edgeY / length;
      axes[i].y = -edgeX / length;
    }
  }

  /** Applies an impulse at (armX, armY) from the centre. */
  push(ix: number, iy: number, armX: number, armY: number): void {
    const { body } = this;
    body.positionPrev.x -= ix * body.inverseMass;
    body.positionPrev.y -= iy * body.inverseMass;
    body.anglePrev -= (armX * iy - armY * ix) * body.inverseInertia;
  }

  /** The speed along a direction of the point at (armX, armY) from the centre. */
  speedAlong(x: number, y: number, armX: number, armY: number): number {
    return this.vx * x + this.vy * y + this.spin * (armX * y - armY * x);
  }

  /** The effective inverse mass there: the speed that a unit impulse along a direction gives to that point. */
  inverseMassAt(x: number, y: number, armX: number, armY: number): number {
    const lever = armX * y - armY * x;
    return this.body.inverseMass + this.body.inverseInertia * lever * lever;
  }
}

/** Objects that are handed out during a step and all taken back after it. */
export class Pool<Item> {
  readonly items: Item[] = [];
  count = 0;

  constructor(private readonly create: () => Item) {}

  take(): Item {
    if (this.count === this.items.length) this.items.push(this.create());
    return this.items[this.count++];
  }
}
