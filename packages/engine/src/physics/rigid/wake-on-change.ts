// Wakes sleeping rigid bodies when the game changes anything that their rest depends on. Writes to columns cannot be
// observed, so each tick compares a hash of every sleeper, resting platform and joint with the one from the last.

import { cos, defineResource, hypot, NO_ENTITY, Position, rowOf, sin, type World } from '../../core';
import { RigidBody } from '../components';
import type { Obstacles } from '../obstacles';
import { Joint, RigidGravity, Rope } from './components';
import { type Islands, wake } from './islands';

/** Flat records of an entity's kind and row, its hash, and its bounds. A joint has its two ends in place of bounds. */
const AtRest = /* @__PURE__ */ defineResource('RigidAtRest', () => ({ records: [] as number[] }));
const RECORD_LENGTH = 7;
const SLEEPER = 0;
const PLATFORM = 1;
const JOINT = 2;
/** A joint that is within this many pixels of its length is at rest. */
const JOINT_TOLERANCE = 0.5;

/** The fields that decide whether something stays at rest. */
const RIGID_FIELDS = ['width', 'height', 'radius', 'angle', 'density', 'friction', 'group', 'thin'] as const;
const PLATFORM_FIELDS = ['width', 'height', 'thin', 'grip'] as const;
const JOINT_FIELDS = ['a', 'b', 'ax', 'ay', 'bx', 'by', 'length', 'stiffness', 'minAngle', 'maxAngle'] as const;

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

function mix(hash: number, value: number): number {
  bits.setFloat64(0, value + 0);
  const half = Math.imul(hash ^ bits.getInt32(0), 0x9e3779b1);
  const whole = Math.imul(half ^ (half >>> 15) ^ bits.getInt32(4), 0x85ebca6b);
  return whole ^ (whole >>> 13);
}

function mixRow(hash: number, columns: readonly ArrayLike<number>[], row: number): number {
  let mixed = hash;
  for (let i = 0; i < columns.length; i++) mixed = mix(mixed, columns[i][row]);
  return mixed;
}

function split(records: readonly number[]): Map<string, number[]> {
  const byId = new Map<string, number[]>();
  for (let at = 0; at < records.length; at += RECORD_LENGTH) {
    byId.set(`${records[at]} ${records[at + 1]}`, records.slice(at, at + RECORD_LENGTH));
  }
  return byId;
}

export class ChangeDetector {
  private readonly current: number[] = [];

  constructor(
    private readonly world: World,
    private readonly obstacles: Obstacles,
    private readonly islands: Islands,
  ) {}

  /** Wakes whatever has been changed since `remember`, and what it touched or touches. Returns whether any has. */
  wakeChanged(): boolean {
    const { records } = this.world.resource(AtRest);
    const current = this.scan();
    if (current.length === records.length && current.every((value, index) => value === records[index])) return false;
    const before = split(records);
    const after = split(current);
    const rigid = this.world.columns(RigidBody);
    // A body that has only just been put to sleep by the game is meant to rest where it is, among what is there.
    const justSlept = [...after]
      .filter(([id, [kind]]) => kind === SLEEPER && !before.has(id))
      .map(([, [, row]]) => row);
    const stillAsleep = new Set(justSlept);
    for (const [id, record] of before) if (after.get(id)?.[2] !== record[2]) this.wakeAround(record);
    for (const [id, record] of after) {
      const [kind, row, hash, a, b] = record;
      if (before.get(id)?.[2] === hash || (kind === SLEEPER && !before.has(id))) continue;
      this.wakeAround(record);
      if (kind === JOINT && this.isStrained(row)) for (const end of [a, b]) stillAsleep.delete(rowOf(end));
    }
    for (const row of stillAsleep) rigid.asleep[row] = 1;
    return true;
  }

  /** Takes the present state as the one to compare with. */
  remember(): void {
    this.world.resource(AtRest).records = this.scan().slice();
  }

  private wakeAround([kind, , , ...area]: number[]): void {
    if (kind !== JOINT) this.islands.wakeWithin(area[0], area[1], area[2], area[3]);
    else for (const end of area) if (this.world.has(end, RigidBody)) wake(this.world.columns(RigidBody), rowOf(end));
  }

  private scan(): readonly number[] {
    const { world, obstacles, current } = this;
    const { position, platform, rigid, platformRows, rigidRows } = obstacles;
    current.length = 0;
    if (rigidRows.length === 0) return current;

    const platformColumns = [position.x, position.y, ...PLATFORM_FIELDS.map((name) => platform[name])];
    platformRows.forEach((row, index) => {
      // One that moves wakes what it touches in any case.
      if (platform.vx[row] === 0 && platform.vy[row] === 0)
        this.add(PLATFORM, row, mixRow(0, platformColumns, row), index);
    });

    const gravity = world.resource(RigidGravity);
    const rigidColumns = [position.x, position.y, ...RIGID_FIELDS.map((name) => rigid[name])];
    rigidRows.forEach((row, at) => {
      if (!rigid.asleep[row]) return;
      const index = platformRows.length + at;
      const hash = mix(mix(mix(this.hashTerrainAround(index), gravity.x), gravity.y), +(rigid.shape[row] === 'circle'));
      this.add(SLEEPER, row, mixRow(hash, rigidColumns, row), index);
    });

    const joint = world.columns(Joint);
    const jointColumns = JOINT_FIELDS.map((name) => joint[name]);
    for (const row of world.rows(Joint)) {
      const hash = mixRow(+world.has(world.entityAt(row), Rope), jointColumns, row);
      current.push(JOINT, row, hash, joint.a[row], joint.b[row], NO_ENTITY, NO_ENTITY);
    }
    return current;
  }

  private add(kind: number, row: number, hash: number, index: number): void {
    const { bounds } = this.obstacles;
    const at = 4 * index;
    this.current.push(kind, row, hash, bounds[at], bounds[at + 1], bounds[at + 2], bounds[at + 3]);
  }

  /** The terrain is replaced by `world.share`, which may take a sleeper's floor away. */
  private hashTerrainAround(index: number): number {
    const { bounds, terrain } = this.obstacles;
    if (!terrain) return 0;
    const { axisX, axisY, grid } = terrain;
    const at = 4 * index;
    const lastColumn = axisX.cellAt(bounds[at + 2] + 1);
    const lastRow = axisY.cellAt(bounds[at + 3] + 1);
    let hash = 0;
    for (let row = axisY.cellAt(bounds[at + 1] - 1); row <= lastRow; row++) {
      for (let column = axisX.cellAt(bounds[at] - 1); column <= lastColumn; column++) {
        const cell = row * grid.columns + column;
        hash = (Math.imul(hash, 1021) + 8 * grid.cells[cell] + grid.codes[cell]) | 0;
      }
    }
    return hash;
  }

  /** Whether a joint is away from its length or past an angle limit, and so is about to move its ends. */
  private isStrained(row: number): boolean {
    const { world } = this;
    const entity = world.entityAt(row);
    const joint = world.get(entity, Joint);
    const anchor = (end: number, x: number, y: number): { x: number; y: number; angle: number } => {
      if (!world.has(end, RigidBody) || !world.has(end, Position)) return { x, y, angle: 0 };
      const { angle } = world.get(end, RigidBody);
      const centre = world.get(end, Position);
      return { x: centre.x + x * cos(angle) - y * sin(angle), y: centre.y + x * sin(angle) + y * cos(angle), angle };
    };
    const a = anchor(joint.a, joint.ax, joint.ay);
    const b = anchor(joint.b, joint.bx, joint.by);
    const stretch = hypot(a.x - b.x, a.y - b.y) - joint.length;
    const angle = a.angle - b.angle;
    const error = world.has(entity, Rope) ? stretch : Math.abs(stretch);
    return error > JOINT_TOLERANCE || angle < joint.minAngle || angle > joint.maxAngle;
  }
}
