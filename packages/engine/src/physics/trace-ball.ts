import { type Entity, NO_ENTITY, Position, rowOf, type WorldReader } from '../core';
import { BallFlight } from './ball-flight';
import { Ball } from './components';
import { perWorld } from './per-world';
import type { Shape } from './shape';
import { expectInRange, FINITE } from './validation';

/** When `traceBall` stops. */
export interface TraceOptions {
  /** The trace ends at this bounce. No limit unless given. */
  readonly maxBounces?: number;
  /** 600 unless given. */
  readonly maxTicks?: number;
  /** The count of bounces that it starts with, if not the ball's own. */
  readonly bounces?: number;
  /** Asked with the ball's centre and its count of bounces after each tick. */
  readonly stopAt?: (x: number, y: number, bounces: number) => boolean;
}

/** Where a ball would go. */
export interface BallTrace {
  /** Flat x, y pairs: the ball's centre after each tick. A trace that ends on a contact ends at that contact. */
  readonly points: number[];
  /** `tick` is the index of a pair in `points`, and (x, y) is the ball's centre at the contact. */
  readonly bounces: { tick: number; x: number; y: number; normalX: number; normalY: number; other: Entity }[];
  /** Where its centre is as it goes into each portal. The pair at `tick` is where it comes out. */
  readonly jumps: { tick: number; x: number; y: number }[];
  readonly end: 'rest' | 'bounces' | 'obstacle' | 'stopped' | 'time';
  /** The ball, rigid body, moving platform or moving attractor that ended it, or NO_ENTITY. */
  readonly other: Entity;
}

class TracedFlight extends BallFlight {
  private points: number[] = [];
  private bounces: BallTrace['bounces'] = [];
  private jumps: BallTrace['jumps'] = [];
  private maxBounces = Infinity;
  private other = NO_ENTITY;

  trace(row: number, vx: number, vy: number, options: TraceOptions): BallTrace {
    this.refresh();
    this.load(row);
    this.vx = vx;
    this.vy = vy;
    this.points = [];
    this.bounces = [];
    this.jumps = [];
    this.bounceCount = options.bounces ?? this.bounceCount;
    this.other = NO_ENTITY;
    this.maxBounces = options.maxBounces ?? Infinity;
    const end = this.run(options);
    return { points: this.points, bounces: this.bounces, jumps: this.jumps, end, other: this.other };
  }

  private run({ maxTicks = 600, stopAt }: TraceOptions): BallTrace['end'] {
    for (let tick = 0; tick < maxTicks; tick++) {
      const attractor = this.findAttractor();
      if (attractor >= 0 && this.attractor.moving[attractor]) {
        this.other = this.world.entityAt(attractor);
        return 'obstacle';
      }
      const wasStill = this.vx === 0 && this.vy === 0;
      this.isSupported = false;
      this.fly(attractor);
      this.points[2 * tick] = this.x;
      this.points[2 * tick + 1] = this.y;
      if (this.other !== NO_ENTITY) return 'obstacle';
      if (this.bounces.length >= Math.max(1, this.maxBounces)) return 'bounces';
      if (stopAt?.(this.x, this.y, this.bounceCount)) return 'stopped';
      // Under gravity, a ball also stops for an instant at the top of a flight or of a roll up a slope.
      const isHeld = this.fall === 0 || (this.isSupported && wasStill);
      const isStill = this.vx === 0 && this.vy === 0 && isHeld;
      if (isStill && (attractor >= 0 || this.findAttractor() < 0)) return 'rest';
    }
    return 'time';
  }

  protected onBounce({ row }: Shape): boolean {
    const { x, y, normalX, normalY } = this;
    const other = row < 0 ? NO_ENTITY : this.world.entityAt(row);
    this.bounceCount++;
    return this.bounces.push({ tick: this.points.length / 2, x, y, normalX, normalY, other }) < this.maxBounces;
  }

  protected onAbsorb(): void {}

  protected onTeleport(): void {
    this.jumps.push({ tick: this.points.length / 2, x: this.x, y: this.y });
  }

  protected onMovingContact({ row }: Shape): boolean {
    this.other = this.world.entityAt(row);
    return false;
  }
}

/** Flights that are not in use. A solver traces thousands of times, and `stopAt` may itself trace. */
const idleFlightsOf = /* @__PURE__ */ perWorld((): TracedFlight[] => []);

/**
 * Follows a ball as if it were given this velocity now, changing nothing. The path is the one that the simulation
 * will take, to the bit, until the ball meets something that moves.
 */
export function traceBall(
  world: WorldReader,
  ball: Entity,
  vx: number,
  vy: number,
  options: TraceOptions = {},
): BallTrace {
  if (!world.has(ball, Ball) || !world.has(ball, Position)) {
    throw new Error(`Cannot trace entity ${ball}: it needs a Ball and a Position.`);
  }
  expectInRange('traceBall: vx', vx, FINITE);
  expectInRange('traceBall: vy', vy, FINITE);
  const flight = idleFlightsOf(world).pop() ?? new TracedFlight(world);
  const trace = flight.trace(rowOf(ball), vx, vy, options);
  idleFlightsOf(world).push(flight);
  return trace;
}
