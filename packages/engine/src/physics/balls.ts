// Moves balls. To the flight that `traceBall` also runs, this adds the exchange of momentum with whatever moves.

import { defineEvent, definePlugin, type Entity, NO_ENTITY, Position, type World } from '../core';
import { BallFlight } from './ball-flight';
import { Attractor, Ball, Bumper, Cushion, GravityWell, Portal } from './components';
import { EventQueue } from './event-queue';
import { applyImpulse, rigidInertia, rigidMass } from './mass';
import { type Motion, motionOf, type Turn } from './motion';
import { physics } from './physics';
import { type Shape, ShapeList } from './shape';
import { createValidator, NOT_NEGATIVE, NOT_NEGATIVE_OR_INFINITE, POSITIVE } from './validation';

/** A ball has bounced off terrain (NO_ENTITY), or off an entity that is no ball, closing at `speed` on (x, y). */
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

/** A ball that was going at `speed` has been stopped by a cushion that absorbs, touching it at (x, y). */
export const BallAbsorbed = /* @__PURE__ */ defineEvent<{
  ball: Entity;
  cushion: Entity;
  x: number;
  y: number;
  speed: number;
}>('BallAbsorbed');

/** A ball has gone into one portal and come out of another. */
export const BallTeleported = /* @__PURE__ */ defineEvent<{ ball: Entity; from: Entity; to: Entity }>('BallTeleported');

/** The farthest that a ball is moved out of something in one tick, in pixels. */
const MAX_PUSH_OUT = 16;

const validateBalls = /* @__PURE__ */ createValidator(Ball, {
  radius: POSITIVE,
  drag: NOT_NEGATIVE_OR_INFINITE,
  restitution: NOT_NEGATIVE,
  mass: POSITIVE,
});
const validateBumpers = /* @__PURE__ */ createValidator(Bumper, { radius: POSITIVE });
const validateCushions = /* @__PURE__ */ createValidator(Cushion, { width: POSITIVE, height: POSITIVE });
const validatePortals = /* @__PURE__ */ createValidator(Portal, { radius: POSITIVE });
const validateAttractors = /* @__PURE__ */ createValidator(Attractor, {
  radius: NOT_NEGATIVE_OR_INFINITE,
  strength: NOT_NEGATIVE,
});
const validateWells = /* @__PURE__ */ createValidator(GravityWell, { radius: NOT_NEGATIVE, bend: NOT_NEGATIVE });

class LiveFlight extends BallFlight {
  private readonly events: EventQueue;
  private readonly motion: Motion;
  private readonly turns: Turn[] = [];
  private hasTeleported = false;
  private readonly overlapping = new ShapeList();

  constructor(protected override readonly world: World) {
    super(world);
    this.events = new EventQueue(world);
    this.motion = motionOf(world);
  }

  moveAll(): void {
    const position = this.world.ownColumns(Position);
    const ball = this.world.ownColumns(Ball);
    if (this.world.rows(Position, Ball).length === 0) return;
    this.refresh();
    for (let i = 0; i < this.ballRows.length; i++) {
      const row = this.ballRows[i];
      this.load(row);
      if (!ball.ghost[row]) this.resolveOverlaps();
      const attractor = this.findAttractor();
      if (attractor >= 0 || this.vx !== 0 || this.vy !== 0 || this.fall !== 0) this.fly(attractor);
      const { x, y, radius } = this;
      this.circles.move(this.bumperRows.length + i, x - radius, y - radius, x + radius, y + radius);
      this.motion.record(row, x, y);
      if (this.turns.length > 0) this.motion.recordTurns(row, this.turns.splice(0));
      position.x[row] = x;
      position.y[row] = y;
      ball.vx[row] = this.vx;
      ball.vy[row] = this.vy;
      ball.bounces[row] = this.bounceCount;
      // Sensors must not take the jump for a move.
      if (this.hasTeleported) this.motion.restart(row);
      this.hasTeleported = false;
    }
    this.events.flush();
  }

  protected onBounce({ row }: Shape, speed: number): boolean {
    const { world, normalX, normalY, radius } = this;
    const other = row < 0 ? NO_ENTITY : world.entityAt(row);
    const x = this.x - normalX * radius;
    const y = this.y - normalY * radius;
    this.noteTurn();
    this.bounceCount++;
    this.events.push(BallBounced, { ball: world.entityAt(this.row), other, x, y, normalX, normalY, speed });
    return true;
  }

  protected onAbsorb(row: number, speed: number): void {
    const { world, radius } = this;
    const x = this.x - this.normalX * radius;
    const y = this.y - this.normalY * radius;
    this.events.push(BallAbsorbed, { ball: world.entityAt(this.row), cushion: world.entityAt(row), x, y, speed });
  }

  protected onTeleport(from: number, to: number): void {
    const { world } = this;
    this.hasTeleported = true;
    this.events.push(BallTeleported, {
      ball: world.entityAt(this.row),
      from: world.entityAt(from),
      to: world.entityAt(to),
    });
  }

  protected onMovingContact(shape: Shape): boolean {
    const { world, ball, obstacles, normalX, normalY } = this;
    const { row, role } = shape;
    const x = this.x - normalX * this.radius;
    const y = this.y - normalY * this.radius;
    const otherVx = role === 'ball' ? ball.vx[row] : obstacles.velocityX(shape, y);
    const otherVy = role === 'ball' ? ball.vy[row] : obstacles.velocityY(shape, x);
    const speed = (otherVx - this.vx) * normalX + (otherVy - this.vy) * normalY;
    // The other thing is moving away faster than the ball, which stops behind it for this tick.
    if (speed <= 1e-6) return false;

    const mass = ball.mass[this.row];
    const bounciness = Math.min(ball.restitution[this.row], role === 'ball' ? ball.restitution[row] : 1);
    const isSettling = this.isSettling(speed, bounciness);
    const isGentle = this.isSettling(speed, 1);
    // What a ball rests on does not give way, or a pile would never be still.
    if (isGentle && this.isUnderneath()) {
      this.roll(otherVx, otherVy);
      return true;
    }
    const change = isSettling ? speed : (1 + bounciness) * (speed + this.lag());
    const impulse = change / (1 / mass + this.inverseMassAt(shape, x, y));
    this.vx += (impulse / mass) * normalX;
    this.vy += (impulse / mass) * normalY;
    const other = world.entityAt(row);
    if (role !== 'platform') applyImpulse(world, other, -impulse * normalX, -impulse * normalY, x, y);
    if (isGentle) return true;
    if (role !== 'ball') return this.onBounce(shape, speed);
    this.noteTurn();
    this.events.push(BallsCollided, { a: world.entityAt(this.row), b: other, x, y, speed });
    return true;
  }

  private noteTurn(): void {
    if (this.time > 0 && this.time < 1) this.turns.push({ time: this.time, x: this.x, y: this.y });
  }

  /** A shape's effective inverse mass at a point: the speed that a unit impulse along the normal gives it there. */
  private inverseMassAt({ role, row }: Shape, x: number, y: number): number {
    if (role === 'ball') return 1 / this.ball.mass[row];
    if (role !== 'rigid') return 0;
    const { rigid, position } = this.obstacles;
    const lever = (x - position.x[row]) * this.normalY - (y - position.y[row]) * this.normalX;
    return 1 / rigidMass(rigid, row) + (lever * lever) / rigidInertia(rigid, row);
  }

  /** Platforms and rigid bodies move without regard to balls, so a ball that one has entered gets out of its way. */
  private resolveOverlaps(): void {
    const { obstacles, overlapping, radius, x, y, probe } = this;
    if (obstacles.count === 0) return;
    overlapping.reset(x - radius, y - radius, x + radius, y + radius);
    obstacles.query(overlapping, 0);
    for (let i = 0; i < overlapping.count; i++) {
      const shape = overlapping.items[i];
      const depth = Math.min(MAX_PUSH_OUT, radius - shape.distanceTo(this.x, this.y, probe));
      if (!this.collides(shape) || depth < 1e-3) continue;
      const { normalX, normalY } = probe;
      const blocker = this.advance(normalX * depth, normalY * depth, shape.row);
      const squeeze = blocker ? this.normalX * normalX + this.normalY * normalY : 0;
      // Squeezed head-on between two things, the ball would only rattle, so it stays still and is passed through.
      if (squeeze < -0.99 && blocker?.role !== 'ball') continue;
      this.normalX = normalX;
      this.normalY = normalY;
      this.onMovingContact(shape);
    }
  }
}

/** Moves every `Ball` in the `move` phase, after bodies. */
export const balls = /* @__PURE__ */ definePlugin('balls', [physics], (world) => {
  const flight = new LiveFlight(world);
  world.system('move', function moveBalls(): void {
    validateBalls(world);
    validateBumpers(world);
    validateCushions(world);
    validatePortals(world);
    validateAttractors(world);
    validateWells(world);
    flight.moveAll();
  });
});
