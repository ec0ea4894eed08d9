// One tick of one ball's flight. The simulation and `traceBall` both run exactly this, which is why an aim line is
// exact. It writes nothing in the world: what happens on meeting something that moves is left to a subclass.

import { hypot, lerp, Position, type ReadonlyColumns, TICK_SECONDS, type WorldReader } from '../core';
import { Attractor, Ball, Bumper } from './components';
import { Obstacles } from './obstacles';
import { type Normal, type Shape, ShapeList } from './shape';

/** A ball wedged in a crack loses the rest of its tick after this many contacts. */
const MAX_CONTACTS = 6;
/** Bumpers that face each other cannot drive a ball faster than this, in px/s. */
const MAX_KICKED_SPEED = 900;
/** The share of its sideways speed that a caught ball keeps each tick. */
const TANGENT_DAMPING = 0.86;

export abstract class BallFlight {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  protected row = 0;
  protected radius = 0;
  protected readonly obstacles: Obstacles;
  protected readonly ball: ReadonlyColumns<typeof Ball.defaults>;
  protected readonly near = new ShapeList();
  /** The normal of the current contact, pointing at the ball. */
  protected normalX = 0;
  protected normalY = 0;
  protected readonly probe: Normal = { normalX: 0, normalY: 0 };
  protected ballRows: readonly number[] = [];
  private readonly bumper: ReadonlyColumns<typeof Bumper.defaults>;
  protected readonly attractor: ReadonlyColumns<typeof Attractor.defaults>;
  private bumperRows: readonly number[] = [];
  private attractorRows: readonly number[] = [];

  constructor(protected readonly world: WorldReader) {
    this.obstacles = new Obstacles(world);
    this.ball = world.columns(Ball);
    this.bumper = world.columns(Bumper);
    this.attractor = world.columns(Attractor);
  }

  /** The ball has bounced off something static, closing at `speed`. Returns whether it flies on. */
  protected abstract onBounce(shape: Shape, speed: number): boolean;

  /** The ball touches another ball, a rigid body or a moving platform. Returns whether it flies on this tick. */
  protected abstract onMovingContact(shape: Shape): boolean;

  protected refresh(): void {
    this.obstacles.refresh();
    this.ballRows = this.world.rows(Position, Ball);
    this.bumperRows = this.world.rows(Position, Bumper);
    this.attractorRows = this.world.rows(Position, Attractor);
  }

  protected load(row: number): void {
    this.row = row;
    this.radius = this.ball.radius[row];
    this.x = this.obstacles.position.x[row];
    this.y = this.obstacles.position.y[row];
    this.vx = this.ball.vx[row];
    this.vy = this.ball.vy[row];
  }

  /** The row of the nearest attractor whose ring the ball is in or would cut this tick, or -1. */
  protected findAttractor(): number {
    const { attractor, attractorRows, x, y } = this;
    if (this.ball.ghost[this.row]) return -1;
    const { position, terrain } = this.obstacles;
    const dx = this.vx * TICK_SECONDS;
    const dy = this.vy * TICK_SECONDS;
    const travel = dx * dx + dy * dy;
    let found = -1;
    let nearest = Infinity;
    for (let i = 0; i < attractorRows.length; i++) {
      const row = attractorRows[i];
      const toX = position.x[row] - x;
      const toY = position.y[row] - y;
      const closest = travel > 0 ? Math.max(0, Math.min(1, (toX * dx + toY * dy) / travel)) : 0;
      const missX = toX - dx * closest;
      const missY = toY - dy * closest;
      const miss = missX * missX + missY * missY;
      if (miss >= nearest || miss > attractor.radius[row] * attractor.radius[row]) continue;
      if (row === this.row || !(attractor.strength[row] > 0)) continue;
      if (terrain && !terrain.isClear(x, y, position.x[row], position.y[row])) continue;
      found = row;
      nearest = miss;
    }
    return found;
  }

  /** Flies one tick, pulled by the attractor in a row, or slowed by drag if that is -1. */
  protected fly(attractor: number): void {
    if (attractor >= 0) this.steerToward(attractor);
    else this.setSpeed(Math.max(0, hypot(this.vx, this.vy) - this.ball.drag[this.row] * TICK_SECONDS));
    let seconds = TICK_SECONDS;
    for (let contacts = 0; contacts < MAX_CONTACTS && (this.vx !== 0 || this.vy !== 0); contacts++) {
      const dx = this.vx * seconds;
      const dy = this.vy * seconds;
      const { x, y } = this;
      const shape = this.advance(dx, dy);
      if (!shape) return;
      seconds *= 1 - hypot(this.x - x, this.y - y) / hypot(dx, dy);
      if (!(this.isStatic(shape) ? this.bounce(shape) : this.onMovingContact(shape)) || !(seconds > 1e-9)) return;
    }
  }

  /** Moves until the first contact, and returns what it touched. */
  protected advance(dx: number, dy: number, ignoredRow = this.row): Shape | undefined {
    const { near, probe } = this;
    this.findCandidates(dx, dy);
    let first = 1;
    let touched: Shape | undefined;
    for (let i = 0; i < near.count; i++) {
      const shape = near.items[i];
      if (shape.thin || shape.row === ignoredRow) continue;
      const time = shape.sweepCircle(this.x, this.y, this.radius, dx, dy, probe);
      if (time >= first) continue;
      first = time;
      touched = shape;
      this.normalX = probe.normalX + 0;
      this.normalY = probe.normalY + 0;
    }
    this.x += dx * first;
    this.y += dy * first;
    return touched;
  }

  private findCandidates(dx: number, dy: number): void {
    const { near, ball, bumper } = this;
    near.count = 0;
    if (ball.ghost[this.row]) return;
    const { position } = this.obstacles;
    const x = this.x + dx / 2;
    const y = this.y + dy / 2;
    const across = this.radius + Math.abs(dx) / 2 + 0.01;
    const down = this.radius + Math.abs(dy) / 2 + 0.01;
    near.reset(x - across, y - down, x + across, y + down);
    this.obstacles.query(near);
    for (let i = 0; i < this.bumperRows.length + this.ballRows.length; i++) {
      const isBumper = i < this.bumperRows.length;
      const row = isBumper ? this.bumperRows[i] : this.ballRows[i - this.bumperRows.length];
      const radius = isBumper ? bumper.radius[row] : ball.radius[row];
      if (Math.abs(position.x[row] - x) > across + radius || Math.abs(position.y[row] - y) > down + radius) continue;
      if (row === this.row || (!isBumper && ball.ghost[row])) continue;
      near.add(isBumper ? 'bumper' : 'ball', row, false, 1).setCircle(position.x[row], position.y[row], radius);
    }
  }

  private isStatic({ role, row }: Shape): boolean {
    const { vx, vy } = this.obstacles.platform;
    return role === 'terrain' || role === 'bumper' || (role === 'platform' && vx[row] === 0 && vy[row] === 0);
  }

  /** The angle out equals the angle in: restitution scales the ball's speed and leaves its direction alone. */
  private bounce(shape: Shape): boolean {
    const speed = hypot(this.vx, this.vy);
    const closing = -(this.vx * this.normalX + this.vy * this.normalY);
    this.vx += 2 * closing * this.normalX;
    this.vy += 2 * closing * this.normalY;
    if (shape.role !== 'bumper') this.setSpeed(speed * lerp(1, this.ball.restitution[this.row], closing / speed));
    else this.setSpeed(Math.min(speed + this.bumper.kick[shape.row], Math.max(speed, MAX_KICKED_SPEED)));
    return this.onBounce(shape, closing);
  }

  private setSpeed(speed: number): void {
    const scale = speed > 1e-6 ? speed / hypot(this.vx, this.vy) : 0;
    this.vx = this.vx * scale + 0;
    this.vy = this.vy * scale + 0;
  }

  /** Turns the ball inward instead of accelerating it, so that it is nearer after every tick and cannot orbit. */
  private steerToward(row: number): void {
    const { position } = this.obstacles;
    const toX = position.x[row] - this.x;
    const toY = position.y[row] - this.y;
    const distance = hypot(toX, toY);
    const speed = hypot(this.vx, this.vy) + this.attractor.strength[row] * TICK_SECONDS;
    if (distance <= speed * TICK_SECONDS) {
      this.vx = distance > 1e-6 ? toX / TICK_SECONDS : 0;
      this.vy = distance > 1e-6 ? toY / TICK_SECONDS : 0;
      return;
    }
    const inX = toX / distance;
    const inY = toY / distance;
    const tangential = (this.vy * inX - this.vx * inY) * TANGENT_DAMPING;
    const maxSideways = Math.min(0.85 * speed, distance / (2 * TICK_SECONDS));
    const sideways = Math.max(-maxSideways, Math.min(maxSideways, tangential));
    const inward = Math.sqrt(speed * speed - sideways * sideways);
    this.vx = inX * inward - inY * sideways;
    this.vy = inY * inward + inX * sideways;
  }
}
