// Balls in the simulation: the shared flight, plus the exchange of momentum with everything that moves.

import { defineEvent, definePlugin, type Entity, NO_ENTITY, Position, type World } from '../core';
import { BallFlight } from './ball-flight';
import { Ball } from './components';
import { applyImpulse, rigidInertia, rigidMass } from './mass';
import { Outbox } from './outbox';
import { physics } from './physics';
import { type Shape, ShapeList } from './shape';

/** A ball has bounced off terrain (NO_ENTITY), a platform, a bumper or a rigid body, closing at `speed` on (x, y). */
export const BallBounced = /* @__PURE__ */ defineEvent<{
  ball: Entity;
  other: Entity;
  x: number;
  y: number;
  normalX: number;
  normalY: number;
  speed: number;
}>('BallBounced');

/** Ball `a` has run into ball `b` at (x, y), closing at `speed`. */
export const BallsCollided = /* @__PURE__ */ defineEvent<{ a: Entity; b: Entity; x: number; y: number; speed: number }>(
  'BallsCollided',
);

/** The most that a ball is moved out of something in one tick, in pixels. */
const MOST_SHOVE = 16;

class LiveFlight extends BallFlight {
  private readonly outbox: Outbox;
  private readonly intruders = new ShapeList();

  constructor(protected override readonly world: World) {
    super(world);
    this.outbox = new Outbox(world);
  }

  moveAll(): void {
    const position = this.world.columns(Position);
    const ball = this.world.columns(Ball);
    this.survey();
    for (const row of this.ballRows) {
      this.pickUp(row);
      if (!ball.ghost[row]) this.giveWay();
      const attractor = this.findAttractor();
      if (attractor >= 0 || this.vx !== 0 || this.vy !== 0) this.fly(attractor);
      position.x[row] = this.x;
      position.y[row] = this.y;
      ball.vx[row] = this.vx;
      ball.vy[row] = this.vy;
    }
    this.outbox.send();
  }

  protected banked({ row }: Shape, speed: number): boolean {
    const { world, normalX, normalY, radius } = this;
    const other = row < 0 ? NO_ENTITY : world.entityAt(row);
    const x = this.x - normalX * radius;
    const y = this.y - normalY * radius;
    this.outbox.post(BallBounced, { ball: world.entityAt(this.row), other, x, y, normalX, normalY, speed });
    return true;
  }

  protected met(shape: Shape): boolean {
    const { world, ball, obstacles, normalX, normalY } = this;
    const { row, role } = shape;
    const x = this.x - normalX * this.radius;
    const y = this.y - normalY * this.radius;
    const otherVx = role === 'ball' ? ball.vx[row] : obstacles.velocityX(shape, y);
    const otherVy = role === 'ball' ? ball.vy[row] : obstacles.velocityY(shape, x);
    const speed = (otherVx - this.vx) * normalX + (otherVy - this.vy) * normalY;
    // It has caught up with where something is, but that is leaving faster: the ball waits behind it.
    if (speed <= 1e-6) return false;

    const mass = ball.mass[this.row];
    const restitution = Math.min(ball.restitution[this.row], role === 'ball' ? ball.restitution[row] : 1);
    const impulse = ((1 + restitution) * speed) / (1 / mass + this.give(shape, x, y));
    this.vx += (impulse / mass) * normalX;
    this.vy += (impulse / mass) * normalY;
    const other = world.entityAt(row);
    if (role !== 'platform') applyImpulse(world, other, -impulse * normalX, -impulse * normalY, x, y);
    if (role !== 'ball') return this.banked(shape, speed);
    this.outbox.post(BallsCollided, { a: world.entityAt(this.row), b: other, x, y, speed });
    return true;
  }

  /** The speed that a unit impulse along the normal gives to a shape's surface at a point. */
  private give({ role, row }: Shape, x: number, y: number): number {
    if (role === 'ball') return 1 / this.ball.mass[row];
    if (role !== 'rigid') return 0;
    const { rigid, position } = this.obstacles;
    const lever = (x - position.x[row]) * this.normalY - (y - position.y[row]) * this.normalX;
    return 1 / rigidMass(rigid, row) + (lever * lever) / rigidInertia(rigid, row);
  }

  /** Platforms and rigid bodies move without regard to balls, so a ball that one has entered gets out of its way. */
  private giveWay(): void {
    const { obstacles, radius, x, y, probe } = this;
    for (let i = -1; ; ) {
      i = obstacles.find(i + 1, x - radius, y - radius, x + radius, y + radius);
      if (i < 0) return;
      this.intruders.count = 0;
      const shape = obstacles.append(this.intruders, i);
      const depth = Math.min(MOST_SHOVE, radius - shape.distanceTo(this.x, this.y, probe));
      if (shape.thin || depth < 1e-3) continue;
      const { normalX, normalY } = probe;
      const blocker = this.advance(normalX * depth, normalY * depth, shape.row);
      const squeeze = blocker ? this.normalX * normalX + this.normalY * normalY : 0;
      // Trapped square-on between the two, it would only rattle: it stays still, and lets the intruder pass.
      if (squeeze < -0.99 && blocker?.role !== 'ball') continue;
      this.normalX = normalX;
      this.normalY = normalY;
      this.met(shape);
    }
  }
}

/** Moves every `Ball` in the `move` phase, after bodies. */
export const balls = /* @__PURE__ */ definePlugin('balls', [physics], (world) => {
  const flight = new LiveFlight(world);
  world.system('move', function moveBalls(): void {
    flight.moveAll();
  });
});
