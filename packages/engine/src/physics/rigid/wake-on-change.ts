// Wakes sleeping rigid bodies when the game changes anything that their rest depends on. Writes to columns cannot be
// observed, so each tick compares a hash of every sleeper, resting platform and joint with the one from the last.

import { cos, defineResource, hypot, NO_ENTITY, Position, rowOf, sin, type World } from '../../core';
import { RigidBody } from '../components';
import type { Obstacles } from '../obstacles';
import { geometryOf } from '../rigid-shape';
import { Joint, RigidGravity, Rope } from './components';
import { type Islands, wake } from './islands';

/**
 * `records` are flat: an entity's kind and row, its hash, and its bounds. A joint has its two ends in place of bounds.
 * `removed` has the bounds of what has been removed since the last tick.
 */
const AtRest = /* @__PURE__ */ defineResource('RigidAtRest', () => ({
  records: [] as number[],
  removed: [] as number[],
}));
const RECORD_LENGTH = 7;
/** Records are in order of kind, then of row. */
const PLATFORM = 0;
const SLEEPER = 1;
const JOINT = 2;
/** A joint that is within this many pixels of its length is at rest. */
const JOINT_TOLERANCE = 0.5;

/** The fields that decide whether something stays at rest. */
const RIGID_FIELDS = ['width', 'height', 'radius', 'angle', 'density', 'friction', 'group'] as const;
const PLATFORM_FIELDS = ['width', 'height', 'grip'] as const;
const JOINT_FIELDS = ['a', 'b', 'ax', 'ay', 'bx', 'by', 'length', 'stiffness', 'minAngle', 'maxAngle'] as const;

const bits = /* @__PURE__ */ new DataView(/* @__PURE__ */ new ArrayBuffer(8));

function mixInteger(hash: number, value: number): number {
  const mixed = Math.imul(hash ^ value, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}

function mixNumber(hash: number, value: number): number {
  bits.setFloat64(0, value + 0, true);
  return mixInteger(mixInteger(hash, bits.getInt32(0, true)), bits.getInt32(4, true));
}

function mixRow(hash: number, columns: readonly ArrayLike<number>[], row: number): number {
  let mixed = hash;
  for (let i = 0; i < columns.length; i++) mixed = mixNumber(mixed, columns[i][row]);
  return mixed;
}

function mixText(hash: number, text: string): number {
  let mixed = hash;
  for (let i = 0; i < text.length; i++) mixed = mixInteger(mixed, text.charCodeAt(i));
  return mixed;
}

type Change = Partial<Record<'before' | 'after', number[]>>;

/** The records that have gone, come, or changed their hash. */
function differences(before: readonly number[], after: readonly number[]): Change[] {
  const changes: Change[] = [];
  for (let i = 0, j = 0; i < before.length || j < after.length; ) {
    const order =
      i === before.length ? 1 : j === after.length ? -1 : before[i] - after[j] || before[i + 1] - after[j + 1];
    if (order !== 0 || before[i + 2] !== after[j + 2]) {
      changes.push({
        before: order <= 0 ? before.slice(i, i + RECORD_LENGTH) : undefined,
        after: order >= 0 ? after.slice(j, j + RECORD_LENGTH) : undefined,
      });
    }
    if (order <= 0) i += RECORD_LENGTH;
    if (order >= 0) j += RECORD_LENGTH;
  }
  return changes;
}

export class ChangeDetector {
  /** The records of the last scan, and how much of the list they have filled so far. */
  private readonly current: number[] = [];
  private length = 0;

  constructor(
    private readonly world: World,
    private readonly obstacles: Obstacles,
    private readonly islands: Islands,
  ) {}

  /** Wakes whatever has been changed since `remember`, and what it touched or touches. Returns whether any has. */
  wakeChanged(): boolean {
    const changed = this.compare();
    const { removed } = this.world.resource(AtRest);
    if (removed.length === 0) return changed;
    for (let at = 0; at < removed.length; at += 4) {
      this.islands.wakeWithin(removed[at], removed[at + 1], removed[at + 2], removed[at + 3]);
    }
    removed.length = 0;
    return changed;
  }

  /** Has the next tick wake whatever touches an area. */
  noteRemoval(left: number, top: number, right: number, bottom: number): void {
    this.world.resource(AtRest).removed.push(left, top, right, bottom);
  }

  private compare(): boolean {
    const changes = differences(this.world.resource(AtRest).records, this.scan());
    if (changes.length === 0) return false;
    // A body that has only just been put to sleep by the game is meant to rest where it is, among what is there.
    const justSlept = new Set(
      changes.flatMap(({ before, after }) => (!before && after?.[0] === SLEEPER ? [after[1]] : [])),
    );
    for (const { before, after } of changes) {
      if (before) this.wakeAround(before);
      if (!after || (!before && after[0] === SLEEPER)) continue;
      this.wakeAround(after);
      const [kind, row, , a, b] = after;
      if (kind === JOINT && this.isStrained(row)) for (const end of [a, b]) justSlept.delete(rowOf(end));
    }
    for (const row of justSlept) this.world.columns(RigidBody).asleep[row] = 1;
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
    this.length = 0;
    if (this.obstacles.rigidRows.length > 0) {
      this.scanPlatforms();
      this.scanSleepers();
      this.scanJoints();
    }
    this.current.length = this.length;
    return this.current;
  }

  private scanPlatforms(): void {
    const { position, platform, platformRows, bounds } = this.obstacles;
    const columns = [position.x, position.y, ...PLATFORM_FIELDS.map((name) => platform[name])];
    platformRows.forEach((row, index) => {
      // One that moves wakes what it touches in any case.
      if (platform.vx[row] !== 0 || platform.vy[row] !== 0) return;
      this.add(PLATFORM, row, mixRow(platform.thin[row], columns, row), bounds, 4 * index);
    });
  }

  private scanSleepers(): void {
    const { position, rigid, platformRows, rigidRows, bounds } = this.obstacles;
    const { x, y } = this.world.resource(RigidGravity);
    const gravity = mixNumber(mixNumber(0, x), y);
    const columns = [position.x, position.y, ...RIGID_FIELDS.map((name) => rigid[name])];
    for (let i = 0; i < rigidRows.length; i++) {
      const row = rigidRows[i];
      if (!rigid.asleep[row]) continue;
      const index = platformRows.length + i;
      let hash = mixInteger(gravity, this.hashTerrainAround(index));
      hash = mixInteger(hash, rigid.thin[row] + (rigid.shape[row] === 'circle' ? 2 : 0));
      if (geometryOf(rigid, row)) hash = mixText(hash, rigid.parts[row]);
      this.add(SLEEPER, row, mixRow(hash, columns, row), bounds, 4 * index);
    }
  }

  private scanJoints(): void {
    const { world } = this;
    const joint = world.columns(Joint);
    const ends = [NO_ENTITY, NO_ENTITY, NO_ENTITY, NO_ENTITY];
    const columns = JOINT_FIELDS.map((name) => joint[name]);
    for (const row of world.rows(Joint)) {
      const hash = mixRow(+world.has(world.entityAt(row), Rope), columns, row);
      ends[0] = joint.a[row];
      ends[1] = joint.b[row];
      this.add(JOINT, row, hash, ends, 0);
    }
  }

  /** The record ends with four numbers from `rest`, starting at `at`. */
  private add(kind: number, row: number, hash: number, rest: ArrayLike<number>, at: number): void {
    const { current } = this;
    current[this.length++] = kind;
    current[this.length++] = row;
    current[this.length++] = hash;
    for (let i = 0; i < 4; i++) current[this.length++] = rest[at + i];
  }

  /** The terrain may be changed or replaced, which can take a sleeper's floor away. */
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
        hash = (Math.imul(hash, 1021) + terrain.signatureAt(cell)) | 0;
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
