// One body's tick among slopes, platforms and rigid bodies, top to bottom. Those have already moved, so the body
// first rides and is pushed by them, and then makes its own move: sideways, then up or down.

import { type Columns, NO_ENTITY, Position, rowOf, TICK_SECONDS, type World } from '../core';
import { Body, Crushed, RigidBody } from './components';
import { applyImpulse, rigidMass } from './mass';
import { Obstacles } from './obstacles';
import { Outbox } from './outbox';
import { type Shape, SKIN } from './shape';
import { SweptBox, WALKABLE } from './swept-box';

/** The highest ledge that a body walks over, in pixels; never more than a third of a tile. */
const STRIDE = 5;
/** The farthest that a moving thing shoves a body aside, beyond its own travel. Deeper than this, it is trapped. */
const SHOVE = 6;
/** A body pushes with its mass times this, in px/s²: enough for three crates in a row. */
const PUSH_STRENGTH = 3000;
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

  /** `vy` already includes this tick's gravity. */
  move(row: number, vy: number): void {
    const { box, body, position } = this;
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
    if (index < 0) return;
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
      if (!this.leave(pusher, limit) && role === 'platform') crusher = world.entityAt(owner);
      i = box.near.items.indexOf(pusher);
    }
    if (crusher && !body.crushed[row]) this.outbox.post(Crushed, { entity: world.entityAt(row), platform: crusher });
    body.crushed[row] = crusher ? 1 : 0;
  }

  /** Tries the four ways out of a shape, shortest first. Each is swept, so none leads into a wall. */
  private leave(shape: Shape, limit: number): boolean {
    const { box } = this;
    const { x, y } = box;
    let tried = 0;
    let left = false;
    box.ignored = shape;
    while (!left) {
      let best = -1;
      let least = limit;
      for (let way = 0; way < 4; way++) {
        const depth = -box.gap(shape, way < 2 ? 1 : 0, way % 2 === 0 ? 1 : -1);
        if (tried & (1 << way) || !(depth > 0 && depth < least)) continue;
        best = way;
        least = depth;
      }
      if (best < 0) break;
      tried |= 1 << best;
      const distance = best % 2 === 0 ? -least : least;
      if (best < 2) box.move(1, distance);
      else box.walk(distance, 0, this.stride);
      left = !box.overlaps(shape);
      if (left) break;
      box.x = x;
      box.y = y;
      // A rigid body that merely leans on the box is held up by it.
      if (shape.role === 'rigid' && least < 2) break;
    }
    box.ignored = undefined;
    return left;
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
    if (stopped && dy < 0) stopped = !this.roundCorner(body.cornerCorrection[row], dx, y + dy - box.y);
    if (stopped && dy > 0 && !body.grounded[row]) stopped = !this.slipOffSliver(y + dy - box.y);
    if (!stopped && dy >= 0 && body.grounded[row]) {
      const loose = body.ground[row] === NO_ENTITY ? 0.01 : this.stride / 2;
      stopped = this.keepFooting(1.4 * Math.abs(dx) + loose);
    }
    const ground = stopped && dy >= 0 ? box.hit : undefined;
    if (ground?.role === 'rigid' && !body.grounded[row]) this.thump(row, ground, vy);
    body.vy[row] = !stopped ? vy : body.gravity[row] === 0 ? 0 - vy * body.bounce[row] : 0;
    body.ceiling[row] = stopped && dy < 0 ? 1 : 0;
    body.grounded[row] = ground ? 1 : 0;
    body.ground[row] = ground && ground.row >= 0 ? this.world.entityAt(ground.row) : NO_ENTITY;
    body.grip[row] = ground ? ground.grip : 1;
    body.footGap[row] = ground && box.normalX !== 0 ? this.footGap() : ground ? this.brinkGap() : 0;
  }

  /** A landing hands some of the fall to the rigid body underfoot, which is what flips a see-saw. */
  private thump(row: number, ground: Shape, vy: number): void {
    const { box, world } = this;
    const mass = 1 / (1 / this.body.mass[row] + 1 / rigidMass(this.obstacles.rigid, ground.row));
    const x = Math.max(ground.left, Math.min(ground.right, box.x));
    applyImpulse(world, world.entityAt(ground.row), 0, LANDING_SHARE * mass * vy, x, box.y + box.halfHeight);
  }

  private roundCorner(reach: number, dx: number, rise: number): boolean {
    const { box } = this;
    const { x, y, hit } = box;
    if (!hit || reach <= 0) return false;
    const toLeft = hit.left - box.halfWidth - x;
    const toRight = hit.right + box.halfWidth - x;
    const nudge = -toLeft < toRight ? toLeft : toRight;
    if (Math.abs(nudge) > reach + SKIN || nudge * dx < 0) return false;
    box.move(0, nudge);
    box.move(1, rise);
    if (!box.hit) return true;
    box.x = x;
    box.y = y;
    return false;
  }

  /** Stacked crates never line up exactly, and a falling body must not catch on the lip between two. */
  private slipOffSliver(drop: number): boolean {
    const { box } = this;
    const { hit } = box;
    if (hit?.role !== 'rigid' || hit.thin) return false;
    const toLeft = hit.left - box.halfWidth - box.x;
    const toRight = hit.right + box.halfWidth - box.x;
    const nudge = -toLeft < toRight ? toLeft : toRight;
    if (Math.abs(nudge) > 1) return false;
    box.move(0, nudge);
    return box.fall(drop);
  }

  /** Follows ground that falls away, so that a body runs down a slope instead of bounding down it. */
  private keepFooting(reach: number): boolean {
    const { box } = this;
    const { y } = box;
    box.move(1, reach);
    if (box.hit && box.normalY <= -WALKABLE) return true;
    box.y = y;
    return false;
  }

  private footGap(): number {
    const { box } = this;
    return Math.min(this.dropUnderMiddle(), box.halfWidth * Math.abs(box.normalX / box.normalY));
  }

  /** On level ground, the middle may still be over the start of a slope. Over a sheer drop there is no gap to close. */
  private brinkGap(): number {
    const { box } = this;
    const overhang = box.hit ? Math.max(box.hit.left - box.x, box.x - box.hit.right) : 0;
    if (overhang <= 0) return 0;
    const drop = this.dropUnderMiddle();
    return drop <= 1.4 * overhang ? drop : 0;
  }

  private dropUnderMiddle(): number {
    const { box } = this;
    let drop = Infinity;
    for (let i = 0; i < box.near.count; i++) {
      const gap = box.near.items[i].meet(1, 1, box.x, box.x, box.probe) - box.y - box.halfHeight;
      if (gap > -1e-3 && gap < drop) drop = Math.max(0, gap);
    }
    return drop;
  }
}
