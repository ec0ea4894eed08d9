// Rigid bodies that touch or are jointed form an island, which wakes, moves and falls asleep as one.

import { type Columns, clamp, type Entity, hypot, NO_ENTITY, Position, rowOf, type World } from '../../core';
import { RigidBody } from '../components';
import type { Obstacles } from '../obstacles';
import { boundingRadius } from '../rigid-shape';
import { Joint } from './components';
import { Loads } from './loads';
import { MARGIN, Neighbours } from './neighbours';

type RigidColumns = Columns<typeof RigidBody.defaults>;

/** In px/s. This cap and the substeps together prevent tunnelling. */
const MAX_SPEED = 900;
/** An island sleeps when no point of it has been faster than SLEEP_SPEED px/s for SLEEP_TICKS. */
const SLEEP_SPEED = 3;
const SLEEP_TICKS = 15;
const END = -1;

export function wake(rigid: RigidColumns, row: number): void {
  rigid.asleep[row] = 0;
  rigid.restTicks[row] = 0;
}

/** An upper bound on the speed of a rigid body's fastest point. */
export function maxPointSpeed(rigid: RigidColumns, row: number): number {
  return hypot(rigid.vx[row], rigid.vy[row]) + Math.abs(rigid.spin[row]) * boundingRadius(rigid, row);
}

function capSpeed(rigid: RigidColumns, row: number): void {
  const speed = hypot(rigid.vx[row], rigid.vy[row]);
  if (speed > MAX_SPEED) {
    rigid.vx[row] *= MAX_SPEED / speed;
    rigid.vy[row] *= MAX_SPEED / speed;
  }
  const maxSpin = MAX_SPEED / boundingRadius(rigid, row);
  rigid.spin[row] = clamp(rigid.spin[row], -maxSpin, maxSpin);
}

export class Islands {
  /** The current island's rigid bodies and joints, as rows. */
  members: number[] = [];
  joints: number[] = [];
  /** The rows of members that may collide, two by two, the lower first. Pairs with one first row are together. */
  pairs: number[] = [];
  readonly neighbours: Neighbours;
  private readonly rigid: RigidColumns;
  private readonly loads: Loads;
  /** By row: its place in the `members` of its island, or END until it has joined one this tick. */
  private indices = new Int32Array(0);
  /** Each rigid body's joints, as a linked list of their ends. End 2n is the `a` of the joint in row n, and 2n + 1 its `b`. */
  private firstEnd = new Int32Array(0);
  private lastEnd = new Int32Array(0);
  private nextEnd = new Int32Array(0);
  private readonly found: number[] = [];

  constructor(
    private readonly world: World,
    private readonly obstacles: Obstacles,
  ) {
    this.rigid = world.ownColumns(RigidBody);
    this.neighbours = new Neighbours(world, obstacles);
    this.loads = new Loads(world, obstacles);
  }

  /**
   * Wakes whatever has been given a speed or a different load, or is touched by a moving platform. Returns whether
   * anything is awake.
   */
  wakeDisturbed(): boolean {
    const { rigid, obstacles } = this;
    const loads = this.loads.measure();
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
      capSpeed(rigid, row);
    }
    for (let i = 0; i < obstacles.platformRows.length; i++) {
      const row = obstacles.platformRows[i];
      const { bounds, platform } = obstacles;
      if (platform.vx[row] === 0 && platform.vy[row] === 0) continue;
      this.wakeWithin(bounds[4 * i], bounds[4 * i + 1], bounds[4 * i + 2], bounds[4 * i + 3]);
    }
    return obstacles.rigidRows.some((row) => !rigid.asleep[row]);
  }

  /** Wakes the rigid bodies that touch an area. */
  wakeWithin(left: number, top: number, right: number, bottom: number): void {
    const { found } = this;
    const { broadPhase, platformRows, rigidRows } = this.obstacles;
    const count = broadPhase.query(found, left - MARGIN, top - MARGIN, right + MARGIN, bottom + MARGIN);
    for (let i = 0; i < count; i++) {
      if (found[i] >= platformRows.length) wake(this.rigid, rigidRows[found[i] - platformRows.length]);
    }
  }

  /** Makes each island that is awake the current one in turn. */
  each(visit: (island: Islands) => void): void {
    const { rigidRows } = this.obstacles;
    const capacity = this.rigid.asleep.length;
    if (capacity > this.indices.length) {
      this.indices = new Int32Array(capacity);
      this.firstEnd = new Int32Array(capacity);
      this.lastEnd = new Int32Array(capacity);
      this.nextEnd = new Int32Array(2 * capacity);
    }
    for (const row of rigidRows) {
      this.indices[row] = END;
      this.firstEnd[row] = END;
    }
    this.neighbours.refresh();
    this.listJoints();
    for (const row of rigidRows) {
      if (this.rigid.asleep[row] || this.indices[row] !== END) continue;
      this.collect(row);
      visit(this);
    }
  }

  /** Where a row is in `members`. */
  indexOf(row: number): number {
    return this.indices[row];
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

  /** A joint that has lost an end is despawned. One with a despawned end holds nothing, and goes when that end does. */
  private listJoints(): void {
    const { world } = this;
    const { a, b } = world.ownColumns(Joint);
    const isLoose = (end: number): boolean => !world.has(end, RigidBody) || !world.has(end, Position);
    for (const joint of world.rows(Joint)) {
      const toWorld = b[joint] === NO_ENTITY;
      if (this.canHold(a[joint]) && (toWorld || this.canHold(b[joint]))) {
        this.listEnd(2 * joint, rowOf(a[joint]));
        if (!toWorld) this.listEnd(2 * joint + 1, rowOf(b[joint]));
      } else if (isLoose(a[joint]) || (!toWorld && isLoose(b[joint]))) world.despawn(world.entityAt(joint));
    }
  }

  private canHold(end: Entity): boolean {
    return this.world.isAlive(end) && this.neighbours.hasRigid(rowOf(end));
  }

  private listEnd(end: number, row: number): void {
    if (this.firstEnd[row] === END) this.firstEnd[row] = end;
    else this.nextEnd[this.lastEnd[row]] = end;
    this.lastEnd[row] = end;
    this.nextEnd[end] = END;
  }

  private collect(seed: number): void {
    const { neighbours, firstEnd, nextEnd } = this;
    const { group } = this.rigid;
    this.members = [];
    this.joints = [];
    this.pairs = [];
    this.addMember(seed);
    for (const row of this.members) {
      const count = neighbours.findRigid(row);
      for (let i = 0; i < count; i++) {
        const other = neighbours.found[i];
        this.addMember(other);
        if (other > row && (group[row] === 0 || group[row] !== group[other])) this.pairs.push(row, other);
      }
      for (let end = firstEnd[row]; end !== END; end = nextEnd[end]) this.followJoint(end >> 1, row);
    }
    if (this.joints.length > 1) this.joints.sort((a, b) => a - b);
  }

  private followJoint(joint: number, from: number): void {
    const { a, b } = this.world.ownColumns(Joint);
    if (rowOf(a[joint]) === from) this.joints.push(joint);
    this.addMember(rowOf(a[joint]));
    if (b[joint] !== NO_ENTITY) this.addMember(rowOf(b[joint]));
  }

  private addMember(row: number): void {
    if (this.indices[row] !== END) return;
    this.indices[row] = this.members.push(row) - 1;
    if (this.rigid.asleep[row]) wake(this.rigid, row);
  }
}
