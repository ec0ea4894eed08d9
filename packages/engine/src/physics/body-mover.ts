// One body's tick among slopes, platforms and rigid bodies, top to bottom. Those have already moved, so the body
// first rides and is pushed by them, and then makes its own move: sideways, then up or down.

import { type Columns, NO_ENTITY, Position, rowOf, TICK_SECONDS, type World } from '../core';
import { Body, Crushed, RigidBody } from './components';
import { applyImpulse, rigidMass } from './mass';
import { Obstacles } from './obstacles';
import { Outbox } from './outbox';
import { type Shape, SKIN } from './shape';
import { SweptBox } from './swept-box';

/** The highest ledge that a body walks over, in pixels; never more than a third of a tile. */
const STRIDE = 5;
/** The farthest that a moving thing shoves a body aside, beyond its own travel. Deeper than this, it is trapped. */
const SHOVE = 6;
/** A body pushes with its mass times this, in px/s²: enough for three crates in a row. */
const PUSH_STRENGTH = 3000;
/** A body farther than this from its ground has been moved away by the game, and no longer rides it. */
const RIDE_REACH = 32;
/** The knees take the rest of a landing. */
const LANDING_SHARE = 0.5;

export class BodyMover {
  readonly obstacles: Obstacles;
  readonly outbox: Outbox;
  private readonly box = new SweptBox();
  private readonly position: Columns<typeof Position.defaults>;
  private readonly body: Columns<typeof Body.defaults>;
  private stride = STRIDE;

  constructor(private readonly world: World) {
    this.obstacles = new Obstacles(world);
    this.outbox = new Outbox(world);
    this.position = world.columns(Position);
    this.body = world.columns(Body);
  }

  move(row: number): void {
    const { box, body, position } = this;
    const gravity = body.gravity[row];
    const vy = Math.min(body.vy[row] + gravity * TICK_SECONDS, gravity > 0 ? body.maxFall[row] : Infinity);
    box.x = position.x[row];
    box.y = position.y[row];
    box.halfWidth = body.width[row] / 2;
    box.halfHeight = body.height[row] / 2;
    box.dropThrough = body.dropThrough[row] === 1;
    this.stride = Math.min(STRIDE, (this.obstacles.terrain?.tileHeight ?? Infinity) / 3);
    const dx = body.vx[row] * TICK_SECONDS;
    const dy = vy * TICK_SECONDS;
    const reachX = Math.abs(dx) + Math.abs(dy) + body.cornerCorrection[row];
    const reachY = 1.5 * Math.abs(dx) + Math.abs(dy) + Math.max(this.stride, box.halfWidth);

    this.look(reachX, reachY);
    if (this.isInTerrain()) this.leaveTerrain(reachX, reachY);
    if (body.ground[row] !== NO_ENTITY) this.ride(row, reachX, reachY);
    this.giveWay(row, reachX, reachY);
    this.moveSideways(row, dx, vy);
    if (vy >= 0 && !box.dropThrough) this.mountThinGround();
    this.moveUpright(row, dx, vy);
    position.x[row] = box.x;
    position.y[row] = box.y;
  }

  private look(reachX: number, reachY: number): void {
    const { box } = this;
    const across = box.halfWidth + reachX + 1;
    const down = box.halfHeight + reachY + 1;
    this.obstacles.gather(box.near, box.x - across, box.y - down, box.x + across, box.y + down);
  }

  private isInTerrain(): boolean {
    const { items, count } = this.box.near;
    for (let i = 0; i < count && items[i].role === 'terrain'; i++) {
      if (!items[i].thin && this.box.overlaps(items[i])) return true;
    }
    return false;
  }

  /** A body that the game has put in a wall comes out by the shortest straight way, of up to four tiles. */
  private leaveTerrain(reachX: number, reachY: number): void {
    const { box } = this;
    const { terrain } = this.obstacles;
    for (let distance = 0.5; terrain && distance <= 4 * terrain.tileHeight; distance += 0.5) {
      for (let way = 0; way < 4; way++) {
        const x = box.x + (way === 1 ? -distance : way === 2 ? distance : 0);
        const y = box.y + (way === 0 ? -distance : way === 3 ? distance : 0);
        if (terrain.overlapsSolid(x, y, 2 * box.halfWidth, 2 * box.halfHeight)) continue;
        box.x = x;
        box.y = y;
        this.look(reachX, reachY);
        return;
      }
    }
  }

  private shapeOf(row: number): Shape | undefined {
    const { items, count } = this.box.near;
    for (let i = 0; i < count; i++) if (items[i].row === row) return items[i];
    return undefined;
  }

  private ride(row: number, reachX: number, reachY: number): void {
    const { box, obstacles } = this;
    const ground = this.body.ground[row];
    if (!this.world.isAlive(ground)) return;
    const index = obstacles.indexOf(rowOf(ground));
    const across = box.halfWidth + RIDE_REACH;
    const down = box.halfHeight + RIDE_REACH;
    if (index < 0 || obstacles.find(index, box.x - across, box.y - down, box.x + across, box.y + down) !== index)
      return;
    const carrier = this.shapeOf(rowOf(ground)) ?? obstacles.append(box.near, index);
    const dx = obstacles.velocityX(carrier, box.y + box.halfHeight) * TICK_SECONDS;
    const dy = obstacles.velocityY(carrier, box.x) * TICK_SECONDS;
    if (dx === 0 && dy === 0) return;
    this.look(reachX + Math.abs(dx), reachY + 1.5 * Math.abs(dx) + Math.abs(dy));
    box.ignored = this.shapeOf(rowOf(ground));
    box.walk(dx, this.stride, this.stride);
    box.move(1, dy);
    box.ignored = undefined;
  }

  private giveWay(row: number, reachX: number, reachY: number): void {
    const { box, body, obstacles, world } = this;
    let crusher = NO_ENTITY;
    for (let i = 0; i < box.near.count; i++) {
      const shape = box.near.items[i];
      if (shape.role === 'terrain' || shape.thin || !box.overlaps(shape)) continue;
      const { row: owner, role } = shape;
      const speed = Math.abs(obstacles.velocityX(shape, box.y)) + Math.abs(obstacles.velocityY(shape, box.x));
      // What stands still has appeared round the body, as a gate does, and may put it out on any side.
      const limit = speed === 0 ? 2 * Math.max(box.halfWidth, box.halfHeight) : SHOVE + speed * TICK_SECONDS;
      this.look(reachX + limit, reachY + 1.5 * limit);
      const pusher = this.shapeOf(owner);
      if (!pusher) continue;
      if (!box.leave(pusher, limit, this.stride) && role === 'platform') crusher = world.entityAt(owner);
      i = box.near.items.indexOf(pusher);
    }
    if (crusher && !body.crushed[row]) this.outbox.post(Crushed, { entity: world.entityAt(row), platform: crusher });
    body.crushed[row] = crusher ? 1 : 0;
  }

  private moveSideways(row: number, dx: number, vy: number): void {
    const { box, body } = this;
    const ledge = body.grounded[row] ? this.stride : vy >= 0 ? body.cornerCorrection[row] : 0;
    body.wall[row] = 0;
    if (box.walk(dx, ledge, this.stride)) return;
    const direction = Math.sign(dx);
    const pushing = box.hit?.role === 'rigid' && body.grounded[row] === 1 && body.pushSpeed[row] > 0;
    const pace = pushing ? this.push(row, direction) : 0;
    body.wall[row] = direction;
    body.vx[row] = (body.bounce[row] > 0 ? -body.vx[row] * body.bounce[row] : pace * direction) + 0;
  }

  /** Pushes the rigid bodies that the box touches, through their centres, and returns the speed to follow them at. */
  private push(row: number, direction: number): number {
    const { box, body } = this;
    const rigid = this.world.columns(RigidBody);
    const target = Math.min(Math.abs(body.vx[row]), body.pushSpeed[row]);
    let pace = target;
    for (let i = 0; i < box.near.count; i++) {
      const shape = box.near.items[i];
      if (shape.role !== 'rigid' || shape.thin || !(Math.abs(box.gap(shape, 0, direction)) <= 2)) continue;
      const touching = Math.min(shape.bottom, box.y + box.halfHeight) - Math.max(shape.top, box.y - box.halfHeight);
      const share = touching / Math.min(2 * box.halfHeight, shape.bottom - shape.top);
      const most = (share * body.mass[row] * PUSH_STRENGTH * TICK_SECONDS) / rigidMass(rigid, shape.row);
      rigid.vx[shape.row] += direction * Math.max(0, Math.min(most, target - rigid.vx[shape.row] * direction));
      pace = Math.min(pace, Math.max(0, rigid.vx[shape.row] * direction));
    }
    return pace;
  }

  /** Thin ground blocks nothing from the side, so a body is lifted onto any that slopes or has risen past its feet. */
  private mountThinGround(): void {
    const { box } = this;
    for (let i = 0; i < box.near.count; i++) {
      const shape = box.near.items[i];
      if (!shape.thin || shape.role === 'terrain') continue;
      const risen = Math.max(0, -this.obstacles.velocityY(shape, box.x) * TICK_SECONDS);
      const depth = -box.gap(shape, 1, 1);
      if (depth > 0 && depth <= risen + (shape.role === 'rigid' ? this.stride : SKIN)) box.move(1, -depth);
    }
  }

  private moveUpright(row: number, dx: number, vy: number): void {
    const { box, body } = this;
    const dy = vy * TICK_SECONDS;
    const { y } = box;
    let stopped = !box.fall(dy);
    if (stopped && dy < 0) stopped = !box.roundCorner(body.cornerCorrection[row], dx, y + dy - box.y);
    if (stopped && dy > 0 && !body.grounded[row]) stopped = !box.slipOffSliver(y + dy - box.y);
    if (!stopped && dy >= 0 && body.grounded[row]) {
      const loose = body.ground[row] === NO_ENTITY ? 0.01 : this.stride / 2;
      stopped = box.keepFooting(1.4 * Math.abs(dx) + loose);
    }
    const ground = stopped && dy >= 0 ? box.hit : undefined;
    if (ground?.role === 'rigid' && !body.grounded[row]) this.thump(row, ground, vy);
    body.vy[row] = !stopped ? vy : body.gravity[row] === 0 ? 0 - vy * body.bounce[row] : 0;
    body.ceiling[row] = stopped && dy < 0 ? 1 : 0;
    body.grounded[row] = ground ? 1 : 0;
    body.ground[row] = ground && ground.row >= 0 ? this.world.entityAt(ground.row) : NO_ENTITY;
    body.grip[row] = ground ? ground.grip : 1;
    body.footGap[row] = ground ? box.footGap() : 0;
  }

  /** A landing hands some of the fall to the rigid body underfoot, which is what flips a see-saw. */
  private thump(row: number, ground: Shape, vy: number): void {
    const { box, world } = this;
    const mass = 1 / (1 / this.body.mass[row] + 1 / rigidMass(this.obstacles.rigid, ground.row));
    const x = Math.max(ground.left, Math.min(ground.right, box.x));
    applyImpulse(world, world.entityAt(ground.row), 0, LANDING_SHARE * mass * vy, x, box.y + box.halfHeight);
  }
}
