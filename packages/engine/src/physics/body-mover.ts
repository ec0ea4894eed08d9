// Moves bodies. Platforms and rigid bodies have already moved this tick, so a body is first carried and pushed by
// them, and then makes its own move: sideways, then up or down.

import { type Columns, NO_ENTITY, Position, rowOf, TICK_SECONDS, type World } from '../core';
import { isValidBody, validateBodies } from './body-ranges';
import { Body, Crushed, RigidBody } from './components';
import { EventQueue } from './event-queue';
import { applyImpulse, PUSH_ACCELERATION, rigidMass } from './mass';
import { type Motion, motionOf } from './motion';
import { MoveSlots } from './move-slots';
import { Obstacles } from './obstacles';
import { NO_ROW, type Shape, ShapeList } from './shape';
import { advanceSteadyBodies } from './steady-bodies';
import { MAX_SLOPE, RIGID_TOLERANCE, SweptBox, TOLERANCE, X, Y } from './swept-box';
import { expectBeside } from './validation';

/** The highest ledge that a body walks over, in pixels. Small tiles lower it to a third of their height. */
export const STEP_HEIGHT = 5;
/** The farthest that a moving thing pushes a body aside, beyond its own travel, in pixels. Any deeper is a crush. */
const MAX_PUSH_OUT = 6;
/** A body more pixels than this from its ground has been moved by the game, and is not carried. */
const CARRY_RANGE = 32;
/** The share of a landing's momentum that goes into the rigid body underfoot. */
const LANDING_SHARE = 0.5;

export class BodyMover {
  private readonly obstacles: Obstacles;
  private readonly events: EventQueue;
  private readonly motion: Motion;
  private readonly box: SweptBox;
  private readonly nearby = new ShapeList();
  private readonly position: Columns<typeof Position.defaults>;
  private readonly body: Columns<typeof Body.defaults>;
  private readonly unsteady: number[] = [];
  private stepHeight = STEP_HEIGHT;
  /** The current body's own move this tick, in pixels, and its vertical speed after gravity. */
  private dx = 0;
  private dy = 0;
  private vy = 0;

  constructor(private readonly world: World) {
    this.obstacles = new Obstacles(world);
    this.events = new EventQueue(world);
    this.motion = motionOf(world);
    this.box = new SweptBox(this.obstacles);
    this.position = world.ownColumns(Position);
    this.body = world.ownColumns(Body);
  }

  moveAll(): void {
    const { obstacles, position, body, unsteady } = this;
    expectBeside(this.world, Body, Position);
    obstacles.refresh();
    const { terrain } = obstacles;
    this.stepHeight = Math.min(STEP_HEIGHT, (terrain?.tileHeight ?? Infinity) / 3);
    const { floating } = this.world.resource(MoveSlots);
    const all = floating?.otherRows() ?? this.world.rows(Position, Body);
    const skipsSteady = terrain !== undefined && !terrain.hasMasks;
    const count = skipsSteady ? advanceSteadyBodies(position, body, terrain, obstacles, all, unsteady) : all.length;
    const rows = skipsSteady ? unsteady : all;
    for (let i = 0; i < count; i++) this.move(rows[i]);
    floating?.moveAll(this.events);
    this.events.flush();
  }

  private move(row: number): void {
    const { box, body, position } = this;
    if (!isValidBody(position, body, row)) validateBodies(this.world);
    this.obstacles.useLayer(body.layer[row]);
    const gravity = body.gravity[row];
    const vy = body.vy[row] + gravity * TICK_SECONDS;
    this.vy = gravity > 0 && vy > body.maxFall[row] ? body.maxFall[row] : vy;
    this.dx = body.vx[row] * TICK_SECONDS;
    this.dy = this.vy * TICK_SECONDS;
    box.x = position.x[row];
    box.y = position.y[row];
    box.halfWidth = body.width[row] / 2;
    box.halfHeight = body.height[row] / 2;
    box.dropThrough = body.dropThrough[row] === 1;

    if (body.ground[row] !== NO_ENTITY) this.ride(row);
    body.wall[row] = 0;
    // A sweep looks as far as RIGID_TOLERANCE behind the front of the box, which may be past the back of a small one.
    const isInOpenAir = !body.grounded[row] && box.isClear(Math.abs(this.dx), Math.abs(this.dy) + RIGID_TOLERANCE);
    if (isInOpenAir || box.isClear(Math.abs(this.dx), 0)) {
      body.crushed[row] = 0;
      box.x += this.dx;
    } else {
      if (box.isClear(0, 0)) body.crushed[row] = 0;
      else this.resolveOverlaps(row);
      this.moveHorizontally(row);
    }
    if (isInOpenAir) {
      box.y += this.dy;
      this.finish(row, false);
    } else {
      if (this.obstacles.hasThin && !box.dropThrough) this.liftOntoThin(row);
      this.finish(row, this.moveVertically(row));
    }
    this.motion.record(row, box.x, box.y);
    position.x[row] = box.x;
    position.y[row] = box.y;
  }

  /** Moves the box as far as the platform or rigid body under it has moved. */
  private ride(row: number): void {
    const { box, nearby, obstacles } = this;
    const ground = this.body.ground[row];
    if (!this.world.isAlive(ground)) return;
    const index = obstacles.indexOf(rowOf(ground));
    const across = box.halfWidth + CARRY_RANGE;
    const down = box.halfHeight + CARRY_RANGE;
    if (index < 0 || !obstacles.broadPhase.touches(index, box.x - across, box.y - down, box.x + across, box.y + down))
      return;
    nearby.count = 0;
    const carrier = obstacles.append(nearby, index);
    const dx = obstacles.velocityX(carrier, box.y + box.halfHeight) * TICK_SECONDS;
    const dy = obstacles.velocityY(carrier, box.x) * TICK_SECONDS;
    box.ignoredRow = carrier.row;
    box.walk(dx, this.stepHeight, this.stepHeight);
    box.sweep(Y, dy);
    box.ignoredRow = undefined;
  }

  /** Takes the box out of anything solid, and reports a platform that it cannot get out of. */
  private resolveOverlaps(row: number): void {
    const { box, body, nearby, obstacles, world } = this;
    this.leaveTerrain();
    // The margin is there because leaving one shape can push the box into the next.
    box.findNear(nearby, MAX_PUSH_OUT);
    let crusher = NO_ENTITY;
    for (let i = 0; i < nearby.count; i++) {
      const shape = nearby.items[i];
      if (shape.thin || !box.overlaps(shape)) continue;
      const speed = Math.abs(obstacles.velocityX(shape, box.y)) + Math.abs(obstacles.velocityY(shape, box.x));
      // A shape at rest has appeared round the body, as a gate does, and may put it out on any side.
      const limit = speed === 0 ? 2 * Math.max(box.halfWidth, box.halfHeight) : MAX_PUSH_OUT + speed * TICK_SECONDS;
      const isFree = box.depenetrate(shape, limit, this.stepHeight);
      if (!isFree && shape.role === 'platform') crusher = world.entityAt(shape.row);
    }
    if (crusher && !body.crushed[row]) this.events.push(Crushed, { entity: world.entityAt(row), platform: crusher });
    body.crushed[row] = crusher ? 1 : 0;
  }

  /** A body that the game has put in a wall comes out by the shortest straight way, of up to four tiles. */
  private leaveTerrain(): void {
    const { box } = this;
    const { terrain } = this.obstacles;
    if (!terrain?.overlapsSolid(box.x, box.y, 2 * box.halfWidth, 2 * box.halfHeight)) return;
    for (let distance = 0.5; distance <= 4 * terrain.tileHeight; distance += 0.5) {
      for (let way = 0; way < 4; way++) {
        const x = box.x + (way === 1 ? -distance : way === 2 ? distance : 0);
        const y = box.y + (way === 0 ? -distance : way === 3 ? distance : 0);
        if (terrain.overlapsSolid(x, y, 2 * box.halfWidth, 2 * box.halfHeight)) continue;
        box.x = x;
        box.y = y;
        return;
      }
    }
  }

  private moveHorizontally(row: number): void {
    const { box, body, dx } = this;
    const ledge = body.grounded[row] ? this.stepHeight : this.vy >= 0 ? body.cornerCorrection[row] : 0;
    if (box.walk(dx, ledge, this.stepHeight)) return;
    const direction = Math.sign(dx);
    const pushing = box.hit?.role === 'rigid' && body.grounded[row] === 1 && body.pushSpeed[row] > 0;
    const speed = pushing ? this.push(row, direction) : 0;
    body.wall[row] = direction;
    // Adding 0 turns -0 into 0.
    body.vx[row] = (body.bounce[row] > 0 ? -body.vx[row] * body.bounce[row] : speed * direction) + 0;
  }

  /** Pushes the rigid bodies that the box touches, through their centres, and returns the speed to follow them at. */
  private push(row: number, direction: number): number {
    const { box, body, nearby } = this;
    const rigid = this.world.ownColumns(RigidBody);
    const target = Math.min(Math.abs(body.vx[row]), body.pushSpeed[row]);
    let speed = target;
    box.findNear(nearby, RIGID_TOLERANCE);
    for (let i = 0; i < nearby.count; i++) {
      const shape = nearby.items[i];
      if (shape.role !== 'rigid' || shape.thin || Math.abs(box.gap(shape, X, direction)) > RIGID_TOLERANCE) continue;
      const touching = Math.min(shape.bottom, box.y + box.halfHeight) - Math.max(shape.top, box.y - box.halfHeight);
      const share = touching / Math.min(2 * box.halfHeight, shape.bottom - shape.top);
      const maxGain = (share * body.mass[row] * PUSH_ACCELERATION * TICK_SECONDS) / rigidMass(rigid, shape.row);
      rigid.vx[shape.row] += direction * Math.max(0, Math.min(maxGain, target - rigid.vx[shape.row] * direction));
      speed = Math.min(speed, Math.max(0, rigid.vx[shape.row] * direction));
    }
    return speed;
  }

  /**
   * Puts the feet back on top of any thin platform or plank that they were above when the tick began. Such a surface
   * passes them by rising, or by sloping up as either of the two moves sideways.
   */
  private liftOntoThin(row: number): void {
    const { box, nearby, obstacles, position } = this;
    box.findNear(nearby, 0);
    for (let i = 0; i < nearby.count; i++) {
      const shape = nearby.items[i];
      if (!shape.thin) continue;
      const depth = -box.gap(shape, Y, 1);
      if (depth <= 0 || depth + this.dy < 0) continue;
      const slope = box.probe.normalX / box.probe.normalY;
      const across = box.x - position.x[row] - obstacles.velocityX(shape, box.y + box.halfHeight) * TICK_SECONDS;
      const down = box.y - position.y[row] - obstacles.velocityY(shape, box.x) * TICK_SECONDS;
      // The planks of a bridge never line up, so a body that is not rising steps up from one to the next.
      const leeway = shape.role !== 'rigid' ? TOLERANCE : this.vy >= 0 ? this.stepHeight : RIGID_TOLERANCE;
      if (depth > down + across * slope + leeway) continue;
      box.sweep(Y, -depth);
      if (this.vy >= 0 || box.hit) continue;
      // The surface has caught up with a rising body, which lands on it.
      this.vy = 0;
      this.dy = TOLERANCE;
    }
  }

  /** Returns whether something stopped the box. */
  private moveVertically(row: number): boolean {
    const { box, body, dx, dy } = this;
    const target = box.y + dy;
    const wasGrounded = body.grounded[row] === 1;
    let stopped = !box.slide(dy);
    if (stopped && dy < 0) stopped = !box.correctCorner(body.cornerCorrection[row], dx, target - box.y);
    if (stopped && dy > 0 && !wasGrounded) stopped = !box.slipOffLip(target - box.y);
    if (!stopped && dy >= 0 && wasGrounded) {
      // Ground that moves can fall away a little faster than it carries the body.
      const slack = body.ground[row] === NO_ENTITY ? 0.01 : this.stepHeight / 2;
      stopped = box.snapToGround(MAX_SLOPE * Math.abs(dx) + slack);
    }
    return stopped;
  }

  /** Writes what the vertical move met. */
  private finish(row: number, stopped: boolean): void {
    const { box, body, dy, vy } = this;
    const ground = stopped && dy >= 0 ? box.hit : undefined;
    if (ground?.role === 'rigid' && !body.grounded[row]) this.applyLandingImpulse(row, ground);
    body.vy[row] = !stopped ? vy : body.gravity[row] === 0 ? 0 - vy * body.bounce[row] : 0;
    body.ceiling[row] = stopped && dy < 0 ? 1 : 0;
    body.grounded[row] = ground ? 1 : 0;
    body.ground[row] = ground && ground.row !== NO_ROW ? this.world.entityAt(ground.row) : NO_ENTITY;
    body.grip[row] = ground ? ground.grip : 1;
    body.footGap[row] = ground ? box.footGap(ground) : 0;
  }

  /** A landing hands some of the fall to the rigid body underfoot, which is what flips a see-saw. */
  private applyLandingImpulse(row: number, ground: Shape): void {
    const { box, world } = this;
    const mass = 1 / (1 / this.body.mass[row] + 1 / rigidMass(this.obstacles.rigid, ground.row));
    const x = Math.max(ground.left, Math.min(ground.right, box.x));
    applyImpulse(world, world.entityAt(ground.row), 0, LANDING_SHARE * mass * this.vy, x, box.y + box.halfHeight);
  }
}
