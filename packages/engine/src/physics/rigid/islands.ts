// Rigid bodies that touch or are jointed form an island, which wakes, moves and falls asleep as one.

import { type Columns, hypot, NO_ENTITY, Position, rowOf, TICK_SECONDS, type World } from '../../core';
import { Body, RigidBody } from '../components';
import type { Obstacles } from '../obstacles';
import { type Shape, ShapeList } from '../shape';
import { SweptBox } from '../swept-box';
import { Joint } from './components';

type RigidColumns = Columns<typeof RigidBody.defaults>;

/** Bodies this near each other count as touching, in pixels. */
const MARGIN = 1;
/** An island sleeps when no point of it has been faster than SLEEP_SPEED px/s for SLEEP_TICKS. */
const SLEEP_SPEED = 3;
const SLEEP_TICKS = 15;
/** A body weighs on whatever is this near under its feet, in pixels. */
const UNDERFOOT = 4;

export function wake(rigid: RigidColumns, row: number): void {
  rigid.asleep[row] = 0;
  rigid.restTicks[row] = 0;
}

/** The distance from a rigid body's centre to its farthest point. */
export function boundingRadius(rigid: RigidColumns, row: number): number {
  return rigid.shape[row] === 'circle' ? rigid.radius[row] : hypot(rigid.width[row], rigid.height[row]) / 2;
}

/** An upper bound on the speed of a rigid body's fastest point. */
export function maxPointSpeed(rigid: RigidColumns, row: number): number {
  return hypot(rigid.vx[row], rigid.vy[row]) + Math.abs(rigid.spin[row]) * boundingRadius(rigid, row);
}

/** An insertion sort: these lists are short and nearly sorted, and the built-in sort allocates. */
function sortInPlace(rows: number[]): void {
  for (let i = 1; i < rows.length; i++) {
    const row = rows[i];
    let at = i;
    for (; at > 0 && rows[at - 1] > row; at--) rows[at] = rows[at - 1];
    rows[at] = row;
  }
}

export class Islands {
  /** The current island's rigid bodies and joints, as rows. */
  readonly members: number[] = [];
  readonly joints: number[] = [];
  private readonly rigid: RigidColumns;
  /** By row: the value of `tick` when it last joined an island. */
  private readonly visits: number[] = [];
  private tick = 0;
  private readonly box: SweptBox;
  private readonly nearby = new ShapeList();
  private readonly under: Shape[] = [];
  private readonly loads = new Map<number, { load: number; moment: number }>();

  constructor(
    private readonly world: World,
    private readonly obstacles: Obstacles,
  ) {
    this.rigid = world.columns(RigidBody);
    this.box = new SweptBox(obstacles);
  }

  /** Wakes whatever has been given a speed or a different load, or is touched by a moving platform. */
  beginTick(): void {
    const { rigid, obstacles, loads } = this;
    this.tick++;
    this.measureLoads();
    for (const row of obstacles.rigidRows) {
      const weight = loads.size > 0 ? loads.get(row) : undefined;
      const load = weight?.load ?? 0;
      const moment = weight?.moment ?? 0;
      if (rigid.asleep[row]) {
        const scale = Math.max(load, rigid.load[row]);
        const shifted =
          Math.abs(load - rigid.load[row]) > scale / 20 || Math.abs(moment - rigid.loadMoment[row]) > scale;
        if (!shifted && rigid.vx[row] === 0 && rigid.vy[row] === 0 && rigid.spin[row] === 0) continue;
        wake(rigid, row);
      }
      rigid.load[row] = load;
      rigid.loadMoment[row] = moment;
    }
    for (let i = 0; i < obstacles.platformRows.length; i++) {
      const row = obstacles.platformRows[i];
      const { bounds, platform } = obstacles;
      if (platform.vx[row] === 0 && platform.vy[row] === 0) continue;
      this.wakeWithin(bounds[4 * i], bounds[4 * i + 1], bounds[4 * i + 2], bounds[4 * i + 3]);
    }
  }

  /** Wakes the rigid bodies that touch an area. */
  wakeWithin(left: number, top: number, right: number, bottom: number): void {
    const { obstacles } = this;
    const first = obstacles.platformRows.length;
    for (let i = first - 1; ; ) {
      i = obstacles.find(i + 1, left - MARGIN, top - MARGIN, right + MARGIN, bottom + MARGIN);
      if (i < 0) return;
      wake(this.rigid, obstacles.rigidRows[i - first]);
    }
  }

  /** Makes a row's island the current one. Returns false if the row is asleep or has already moved this tick. */
  collect(seed: number): boolean {
    const { members, joints, rigid, obstacles } = this;
    if (rigid.asleep[seed] || this.visits[seed] === this.tick) return false;
    const { a, b } = this.world.columns(Joint);
    const jointRows = this.world.rows(Joint);
    members.length = 0;
    joints.length = 0;
    this.addMember(seed);
    let margin = MARGIN;
    for (const row of members) {
      margin = Math.max(margin, MARGIN + maxPointSpeed(rigid, row) * TICK_SECONDS);
      const index = obstacles.indexOf(row);
      for (let i = this.nextNear(index, 0, margin); i >= 0; i = this.nextNear(index, i + 1, margin)) {
        this.addMember(obstacles.rigidRows[i - obstacles.platformRows.length]);
      }
      const entity = this.world.entityAt(row);
      for (let at = 0; at < jointRows.length; at++) {
        const joint = jointRows[at];
        if (a[joint] === entity) joints.push(joint);
        const other = a[joint] === entity ? b[joint] : b[joint] === entity ? a[joint] : NO_ENTITY;
        if (other !== NO_ENTITY) this.addMember(rowOf(other));
      }
    }
    sortInPlace(members);
    sortInPlace(joints);
    return true;
  }

  /** Puts the current island to sleep if it has been still for long enough. */
  updateSleep(staysAwake: boolean): void {
    const { members, rigid } = this;
    let minRestTicks = SLEEP_TICKS;
    for (const row of members) {
      rigid.restTicks[row] = !staysAwake && maxPointSpeed(rigid, row) < SLEEP_SPEED ? rigid.restTicks[row] + 1 : 0;
      minRestTicks = Math.min(minRestTicks, rigid.restTicks[row]);
    }
    if (minRestTicks < SLEEP_TICKS) return;
    for (const row of members) {
      rigid.asleep[row] = 1;
      rigid.vx[row] = 0;
      rigid.vy[row] = 0;
      rigid.spin[row] = 0;
    }
  }

  private addMember(row: number): void {
    if (this.visits[row] === this.tick) return;
    while (this.visits.length < row) this.visits.push(0);
    this.visits[row] = this.tick;
    this.members.push(row);
    if (this.rigid.asleep[row]) wake(this.rigid, row);
  }

  private nextNear(index: number, start: number, margin: number): number {
    const { obstacles } = this;
    const { bounds } = obstacles;
    const at = 4 * index;
    const first = Math.max(start, obstacles.platformRows.length);
    return obstacles.find(
      first,
      bounds[at] - margin,
      bounds[at + 1] - margin,
      bounds[at + 2] + margin,
      bounds[at + 3] + margin,
    );
  }

  /** A body's weight is shared among all that is under its feet, so it passes smoothly from plank to plank. */
  private measureLoads(): void {
    const { world, box, nearby, under, loads, obstacles } = this;
    const body = world.columns(Body);
    if (loads.size > 0) loads.clear();
    for (const row of world.rows(Position, Body)) {
      if (body.ground[row] === NO_ENTITY || !world.has(body.ground[row], RigidBody)) continue;
      box.x = obstacles.position.x[row];
      box.y = obstacles.position.y[row];
      box.halfWidth = body.width[row] / 2;
      box.halfHeight = body.height[row] / 2;
      const left = box.x - box.halfWidth;
      const right = box.x + box.halfWidth;
      const feet = box.y + box.halfHeight;
      nearby.reset(left, feet - UNDERFOOT, right, feet + UNDERFOOT);
      obstacles.query(nearby);
      let count = 0;
      let covered = 0;
      for (let i = 0; i < nearby.count; i++) {
        const shape = nearby.items[i];
        if (shape.role !== 'rigid' || !(Math.abs(box.gap(shape, 1, 1)) <= UNDERFOOT)) continue;
        under[count++] = shape;
        covered = covered + Math.min(right, shape.right) - Math.max(left, shape.left);
      }
      for (let i = 0; i < count; i++) {
        const shape = under[i];
        const from = Math.max(left, shape.left);
        const to = Math.min(right, shape.right);
        const share = (body.mass[row] * (to - from)) / covered;
        const weight = loads.get(shape.row) ?? { load: 0, moment: 0 };
        weight.load += share;
        weight.moment += share * ((from + to) / 2 - shape.x);
        loads.set(shape.row, weight);
      }
    }
  }
}
