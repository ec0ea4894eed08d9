// One tick of one ball's flight. The simulation and `traceBall` both run exactly this, which is why an aim line is
// exact. It writes nothing in the world: what happens on meeting something that moves is left to a subclass.

import { cos, hypot, lerp, Position, type ReadonlyColumns, rowOf, sin, TICK_SECONDS, type WorldReader } from '../core';
import { BallFittings } from './ball-fittings';
import { BroadPhase } from './broad-phase';
import { Attractor, Ball, Bumper, GravityWell } from './components';
import { Obstacles } from './obstacles';
import { type Normal, type Shape, ShapeList, SKIN } from './shape';

/** A ball wedged in a crack loses the rest of its tick after this many contacts. */
const MAX_CONTACTS = 6;
/** Bumpers that face each other cannot drive a ball faster than this, in px/s. */
const MAX_KICKED_SPEED = 900;
/** The share of its sideways speed that a caught ball keeps each tick. */
const TANGENT_DAMPING = 0.86;
/** A ball with gravity does not bounce if it would rebound slower than gravity makes it fall in this many ticks. */
const SETTLE_TICKS = 2;
/** A surface bears a ball if its normal points against gravity by this much. */
const MIN_SUPPORT = 0.05;

function collidesWith(mask: number, layer: number): boolean {
  return mask === -1 || (mask & layer) !== 0;
}

export abstract class BallFlight {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  protected row = 0;
  protected radius = 0;
  protected bounceCount = 0;
  private readonly fittings: BallFittings;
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
  private readonly well: ReadonlyColumns<typeof GravityWell.defaults>;
  /** What gravity adds to the ball's vertical speed in this tick. */
  protected fall = 0;
  /** The fraction of the tick that has been flown. */
  protected time = 0;
  /** Whether something has borne the ball in this tick. */
  protected isSupported = false;
  /** The bumpers, then the balls. */
  protected readonly circles = new BroadPhase();
  private readonly rings = new BroadPhase();
  private readonly found: number[] = [];
  protected bumperRows: readonly number[] = [];
  private attractorRows: readonly number[] = [];
  private wellRows: readonly number[] = [];

  constructor(protected readonly world: WorldReader) {
    this.obstacles = new Obstacles(world);
    this.fittings = new BallFittings(world);
    this.ball = world.ownColumns(Ball);
    this.bumper = world.ownColumns(Bumper);
    this.attractor = world.ownColumns(Attractor);
    this.well = world.ownColumns(GravityWell);
  }

  /** The ball has bounced off something static, closing at `speed`. Returns whether it flies on. */
  protected abstract onBounce(shape: Shape, speed: number): boolean;

  /** The ball touches another ball, a rigid body or a moving platform. Returns whether it flies on this tick. */
  protected abstract onMovingContact(shape: Shape): boolean;

  /** The ball is about to be stopped by the cushion in a row. */
  protected abstract onAbsorb(row: number, speed: number): void;

  /** The ball is about to go from the portal in one row to that in another. */
  protected abstract onTeleport(from: number, to: number): void;

  protected refresh(): void {
    this.fittings.refresh();
    this.obstacles.refresh();
    this.ballRows = this.world.rows(Position, Ball);
    this.bumperRows = this.world.rows(Position, Bumper);
    this.attractorRows = this.world.rows(Position, Attractor);
    this.wellRows = this.world.rows(Position, GravityWell);
    this.circles.clear();
    this.rings.clear();
    for (const row of this.bumperRows) this.addCircle(this.circles, row, this.bumper.radius[row]);
    for (const row of this.ballRows) this.addCircle(this.circles, row, this.ball.radius[row]);
    for (const row of this.attractorRows) this.addCircle(this.rings, row, this.attractor.radius[row] + 0.01);
  }

  protected load(row: number): void {
    this.row = row;
    this.obstacles.useLayer(this.ball.layer[row]);
    this.radius = this.ball.radius[row];
    this.x = this.obstacles.position.x[row];
    this.y = this.obstacles.position.y[row];
    this.vx = this.ball.vx[row];
    this.vy = this.ball.vy[row];
    this.fall = this.ball.gravity[row] * TICK_SECONDS;
    this.bounceCount = this.ball.bounces[row];
    this.time = 0;
    this.isSupported = false;
  }

  /** The row of the nearest attractor whose ring the ball is in or would cut this tick, or -1. */
  protected findAttractor(): number {
    const { attractor, attractorRows, x, y } = this;
    if (attractorRows.length === 0 || this.ball.ghost[this.row]) return -1;
    const { position, terrain } = this.obstacles;
    const dx = this.vx * TICK_SECONDS;
    const dy = this.vy * TICK_SECONDS;
    const travel = dx * dx + dy * dy;
    let found = -1;
    let nearest = Infinity;
    const count = this.rings.query(
      this.found,
      x + Math.min(0, dx),
      y + Math.min(0, dy),
      x + Math.max(0, dx),
      y + Math.max(0, dy),
    );
    for (let i = 0; i < count; i++) {
      const row = attractorRows[this.found[i]];
      const toX = position.x[row] - x;
      const toY = position.y[row] - y;
      const closest = travel > 0 ? Math.max(0, Math.min(1, (toX * dx + toY * dy) / travel)) : 0;
      const missX = toX - dx * closest;
      const missY = toY - dy * closest;
      const miss = missX * missX + missY * missY;
      if (miss >= nearest || miss > attractor.radius[row] * attractor.radius[row]) continue;
      if (row === this.row || !(attractor.strength[row] > 0) || this.bounceCount < attractor.minBounces[row]) continue;
      if (terrain && !terrain.isClear(x, y, position.x[row], position.y[row])) continue;
      found = row;
      nearest = miss;
    }
    return found;
  }

  /** Flies one tick, pulled by the attractor in a row. If that is -1, it falls, or with no gravity is slowed by drag. */
  protected fly(attractor: number): void {
    const { x, y } = this;
    this.fall = attractor >= 0 ? 0 : this.ball.gravity[this.row] * TICK_SECONDS;
    if (attractor >= 0) this.steerToward(attractor);
    else if (this.fall !== 0) this.vy += this.fall;
    else this.setSpeed(Math.max(0, hypot(this.vx, this.vy) - this.ball.drag[this.row] * TICK_SECONDS));
    if (attractor < 0 && this.wellRows.length > 0 && !this.ball.ghost[this.row]) this.bendInWells();
    const isWedged = !this.flyThroughContacts();
    if (isWedged && this.isSupported && hypot(this.x - x, this.y - y) < SKIN) this.setSpeed(0);
  }

  /** The turn goes by distance and not by time, so a soft shot follows the same curve as a hard one. */
  private bendInWells(): void {
    const { well, vx, vy } = this;
    const { position } = this.obstacles;
    let turn = 0;
    for (const row of this.wellRows) {
      const toX = position.x[row] - this.x;
      const toY = position.y[row] - this.y;
      const distance = hypot(toX, toY);
      if (distance === 0 || distance >= well.radius[row]) continue;
      const across = (vx * toY - vy * toX) / distance;
      turn += well.bend[row] * (1 - distance / well.radius[row]) * across * TICK_SECONDS;
    }
    if (turn === 0) return;
    this.vx = vx * cos(turn) - vy * sin(turn);
    this.vy = vx * sin(turn) + vy * cos(turn);
  }

  /** Returns false if the ball has run out of contacts. */
  private flyThroughContacts(): boolean {
    let seconds = TICK_SECONDS;
    for (let contacts = 0; this.vx !== 0 || this.vy !== 0; contacts++) {
      if (contacts === MAX_CONTACTS) return false;
      const dx = this.vx * seconds;
      const dy = this.vy * seconds;
      const { x, y } = this;
      const shape = this.advance(dx, dy);
      if (!shape) break;
      seconds *= 1 - hypot(this.x - x, this.y - y) / hypot(dx, dy);
      this.time = 1 - seconds / TICK_SECONDS;
      if (!this.meet(shape) || !(seconds > 1e-9)) break;
    }
    return true;
  }

  /** Returns whether the ball flies on this tick. */
  private meet(shape: Shape): boolean {
    if (shape.role === 'portal') this.teleport(shape.row);
    else if (shape.role === 'cushion' && this.fittings.cushion.absorbs[shape.row]) this.absorb(shape.row);
    else return this.isStatic(shape) ? this.bounce(shape) : this.onMovingContact(shape);
    return false;
  }

  private absorb(row: number): void {
    const speed = hypot(this.vx, this.vy);
    if (speed > SETTLE_TICKS * Math.abs(this.fall)) this.onAbsorb(row, speed);
    this.setSpeed(0);
    this.isSupported ||= this.isUnderneath();
  }

  private teleport(row: number): void {
    const { exit, angle } = this.fittings.portal;
    const to = rowOf(exit[row]);
    const speed = hypot(this.vx, this.vy);
    this.onTeleport(row, to);
    this.x = this.obstacles.position.x[to];
    this.y = this.obstacles.position.y[to];
    this.vx = cos(angle[to]) * speed + 0;
    this.vy = sin(angle[to]) * speed + 0;
  }

  /** Whether the ball has gravity, and would come off the current contact too slowly for that to be a bounce. */
  protected isSettling(closing: number, restitution: number): boolean {
    return (closing + this.lag()) * restitution < SETTLE_TICKS * Math.abs(this.fall) && this.fall !== 0;
  }

  /** Whether the current contact holds the ball up. */
  protected isUnderneath(): boolean {
    return -this.normalY * Math.sign(this.fall) > MIN_SUPPORT;
  }

  /** Leaves the ball moving along the current contact, whose surface has the given velocity. Drag acts once a tick. */
  protected roll(surfaceVx: number, surfaceVy: number): void {
    const { normalX, normalY } = this;
    const along = (this.vy - surfaceVy) * normalX - (this.vx - surfaceVx) * normalY;
    const drag = this.isUnderneath() && !this.isSupported ? this.ball.drag[this.row] * TICK_SECONDS : 0;
    const speed = Math.abs(along) > drag + SKIN ? along - Math.sign(along) * drag : 0;
    this.vx = surfaceVx - speed * normalY + 0;
    this.vy = surfaceVy + speed * normalX + 0;
    this.isSupported ||= this.isUnderneath();
  }

  /** Whether the ball's mask, and that of another ball, let it collide with a shape. */
  protected collides({ role, row, thin }: Shape): boolean {
    const { layer, mask } = this.ball;
    if (thin) return false;
    if (role === 'rigid') return collidesWith(mask[this.row], this.obstacles.rigid.layer[row]);
    return role !== 'ball' || (collidesWith(mask[this.row], layer[row]) && collidesWith(mask[row], layer[this.row]));
  }

  /** Moves until the first contact, and returns what it touched. */
  protected advance(dx: number, dy: number, ignoredRow = this.row): Shape | undefined {
    const { near, probe } = this;
    this.findCandidates(dx, dy);
    let first = 1;
    let touched: Shape | undefined;
    for (let i = 0; i < near.count; i++) {
      const shape = near.items[i];
      if (shape.row === ignoredRow || !this.collides(shape)) continue;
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
    this.fittings.query(near, this.x, this.y, this.radius);
    const count = this.circles.query(this.found, near.left, near.top, near.right, near.bottom);
    for (let i = 0; i < count; i++) {
      const index = this.found[i];
      const isBumper = index < this.bumperRows.length;
      const row = isBumper ? this.bumperRows[index] : this.ballRows[index - this.bumperRows.length];
      const radius = isBumper ? bumper.radius[row] : ball.radius[row];
      if (row === this.row || (!isBumper && ball.ghost[row])) continue;
      near.add(isBumper ? 'bumper' : 'ball', row, false, 1).setCircle(position.x[row], position.y[row], radius);
    }
  }

  private addCircle(broadPhase: BroadPhase, row: number, radius: number): void {
    const { x, y } = this.obstacles.position;
    broadPhase.add(x[row] - radius, y[row] - radius, x[row] + radius, y[row] + radius);
  }

  private isStatic({ role, row }: Shape): boolean {
    const { vx, vy } = this.obstacles.platform;
    return role === 'platform' ? vx[row] === 0 && vy[row] === 0 : role !== 'rigid' && role !== 'ball';
  }

  /**
   * A falling ball keeps one velocity for a whole tick, which is its true one only in the middle. This is how much faster
   * it truly closes on the current contact. Without it, bounces would gain energy and never die away.
   */
  protected lag(): number {
    return -this.fall * this.normalY * (this.time - 0.5);
  }

  /** With gravity, restitution acts across the surface only, so that a ball goes on to roll along it. */
  private land(shape: Shape): boolean {
    const closing = -(this.vx * this.normalX + this.vy * this.normalY);
    const restitution = this.ball.restitution[this.row];
    if (this.isSettling(closing, restitution)) {
      this.roll(0, 0);
      return this.isSettling(closing, 1) || this.onBounce(shape, closing);
    }
    const change = (1 + restitution) * (closing + this.lag());
    this.vx += change * this.normalX;
    this.vy += change * this.normalY;
    return this.onBounce(shape, closing);
  }

  /** The angle out equals the angle in: restitution scales the ball's speed and leaves its direction alone. */
  private bounce(shape: Shape): boolean {
    if (this.fall !== 0 && shape.role !== 'bumper') return this.land(shape);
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
