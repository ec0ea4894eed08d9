// A joint during one step, solved with the contacts as a soft constraint on velocities. Matter's own constraints use
// Math.sin and have no angle limits.

import { type Columns, clamp, cos, hypot, sin } from '../../core';
import type { Joint, MaxForce } from './components';
import { Solid } from './solid';

type JointColumns = Columns<typeof Joint.defaults>;

/** The natural frequency of a joint of stiffness 1. */
const HERTZ = 60;
/** The share of an overshoot past an angle limit that is undone in one step. */
const LIMIT_RECOVERY = 0.2;

export class JointConstraint {
  row = 0;
  isRope = false;
  max: typeof MaxForce.defaults | undefined;
  a = new Solid();
  b = this.a;
  private armAX = 0;
  private armAY = 0;
  private armBX = 0;
  private armBY = 0;
  /** The direction from b's anchor to a's; both are 0 for a pin. */
  private alongX = 0;
  private alongY = 0;
  private biasX = 0;
  private biasY = 0;
  private softness = 0;
  private impulseX = 0;
  private impulseY = 0;
  private minSpin = 0;
  private maxSpin = 0;
  private limitImpulse = 0;
  private maxImpulse = Infinity;
  private maxLimitImpulse = Infinity;

  /** Measures the joint, and applies the force that it needed in the last step. */
  warmStart(joint: JointColumns, seconds: number): void {
    const { a, b, row } = this;
    const cosineA = cos(a.body.angle);
    const sineA = sin(a.body.angle);
    const cosineB = cos(b.body.angle);
    const sineB = sin(b.body.angle);
    this.armAX = joint.ax[row] * cosineA - joint.ay[row] * sineA;
    this.armAY = joint.ax[row] * sineA + joint.ay[row] * cosineA;
    this.armBX = joint.bx[row] * cosineB - joint.by[row] * sineB;
    this.armBY = joint.bx[row] * sineB + joint.by[row] * cosineB;
    const apartX = a.shape.x + this.armAX - b.shape.x - this.armBX;
    const apartY = a.shape.y + this.armAY - b.shape.y - this.armBY;
    const distance = Math.sqrt(apartX * apartX + apartY * apartY);
    const isRod = joint.length[row] > 0;
    this.alongX = isRod && distance > 0 ? apartX / distance : 0;
    this.alongY = isRod ? (distance > 0 ? apartY / distance : 1) : 0;

    const omega = 2 * Math.PI * HERTZ * joint.stiffness[row] * seconds;
    const resistance = 2 * joint.damping[row] + omega;
    // A slack rope allows exactly the speed that would take up its slack in this step.
    const isSlack = this.isRope && distance < joint.length[row];
    const rate = isSlack ? 1 : omega > 0 ? omega / resistance : 0;
    this.softness = isSlack ? 0 : 1 / (1 + omega * resistance);
    this.biasX = rate * (apartX - this.alongX * joint.length[row]);
    this.biasY = rate * (apartY - this.alongY * joint.length[row]);

    const angle = a.body.angle - b.body.angle;
    const toMin = joint.minAngle[row] - angle;
    const toMax = joint.maxAngle[row] - angle;
    this.minSpin = toMin > 0 ? toMin * LIMIT_RECOVERY : toMin;
    this.maxSpin = toMax < 0 ? toMax * LIMIT_RECOVERY : toMax;
    this.limitImpulse = 0;
    this.maxImpulse = (this.max?.force ?? Infinity) * seconds * seconds;
    this.maxLimitImpulse = (this.max?.torque ?? Infinity) * seconds * seconds;

    const ix = joint.forceX[row] * seconds * seconds;
    const iy = joint.forceY[row] * seconds * seconds;
    const pull = ix * this.alongX + iy * this.alongY;
    this.impulseX = 0;
    this.impulseY = 0;
    this.apply(isRod ? pull * this.alongX : ix, isRod ? pull * this.alongY : iy);
  }

  solve(): void {
    const { a, b, armAX, armAY, armBX, armBY, alongX, alongY, softness } = this;
    this.limitAngle();
    const errorX = a.vx - a.spin * armAY - b.vx + b.spin * armBY + this.biasX;
    const errorY = a.vy + a.spin * armAX - b.vy - b.spin * armBX + this.biasY;
    let ix: number;
    let iy: number;
    if (alongX !== 0 || alongY !== 0) {
      const inverseMass = a.inverseMassAt(alongX, alongY, armAX, armAY) + b.inverseMassAt(alongX, alongY, armBX, armBY);
      ix = (alongX * (errorX * alongX + errorY * alongY)) / inverseMass;
      iy = (alongY * (errorX * alongX + errorY * alongY)) / inverseMass;
    } else {
      const xx = a.inverseMassAt(1, 0, armAX, armAY) + b.inverseMassAt(1, 0, armBX, armBY);
      const yy = a.inverseMassAt(0, 1, armAX, armAY) + b.inverseMassAt(0, 1, armBX, armBY);
      const xy = -a.body.inverseInertia * armAX * armAY - b.body.inverseInertia * armBX * armBY;
      ix = (yy * errorX - xy * errorY) / (xx * yy - xy * xy);
      iy = (xx * errorY - xy * errorX) / (xx * yy - xy * xy);
    }
    this.apply((softness - 1) * ix - softness * this.impulseX, (softness - 1) * iy - softness * this.impulseY);
    if (this.isRope && this.impulseX * alongX + this.impulseY * alongY > 0) this.apply(-this.impulseX, -this.impulseY);
    const excess = this.max ? 1 - this.maxImpulse / hypot(this.impulseX, this.impulseY) : 0;
    if (excess > 0) this.apply(-excess * this.impulseX, -excess * this.impulseY);
  }

  saveForces(joint: JointColumns, seconds: number): void {
    joint.forceX[this.row] = this.impulseX / (seconds * seconds);
    joint.forceY[this.row] = this.impulseY / (seconds * seconds);
  }

  private limitAngle(): void {
    const { a, b } = this;
    if (this.minSpin === -Infinity && this.maxSpin === Infinity) return;
    const inverseInertia = a.body.inverseInertia + b.body.inverseInertia;
    const free = a.spin - b.spin - this.limitImpulse * inverseInertia;
    const needed = (Math.max(this.minSpin, Math.min(this.maxSpin, free)) - free) / inverseInertia;
    const impulse = clamp(needed, -this.maxLimitImpulse, this.maxLimitImpulse);
    a.body.anglePrev -= (impulse - this.limitImpulse) * a.body.inverseInertia;
    b.body.anglePrev += (impulse - this.limitImpulse) * b.body.inverseInertia;
    this.limitImpulse = impulse;
  }

  private apply(ix: number, iy: number): void {
    this.impulseX += ix;
    this.impulseY += iy;
    this.a.push(ix, iy, this.armAX, this.armAY);
    this.b.push(-ix, -iy, this.armBX, this.armBY);
  }
}
