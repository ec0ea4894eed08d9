// Wakes sleeping rigid bodies when the game changes anything that their rest depends on. Writes to columns cannot be
// observed, so each tick compares a hash of every sleeper, resting platform and joint with the one from the last.

import { cos, defineResource, hypot, NO_ENTITY, Position, rowOf, sin, type World } from '../../core';
import { RigidBody } from '../components';
import { indexOfRow, type Obstacles } from '../obstacles';
import { geometryOf } from '../rigid-shape';
import { Joint, RigidGravity, Rope } from './components';
import { type Islands, wake } from './islands';
import { hashTerrainAround, mixInteger, mixNumber, mixText, RowHasher } from './rest-hashes';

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
  /** What `compare` scans into. */
  private readonly current: number[] = [];
  /** How much of its list a scan has filled so far. */
  private length = 0;
  /** The rows of the kind that is being scanned, with the hash of each and its index among the obstacles. */
  private readonly rows: number[] = [];
  private hashes = new Int32Array(0);
  private readonly indices: number[] = [];
  private readonly platforms = new RowHasher();
  private readonly sleepers = new RowHasher();
  private readonly joints = new RowHasher();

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
    const changes = differences(this.world.resource(AtRest).records, this.scan(this.current));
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
    for (const row of justSlept) this.world.ownColumns(RigidBody).asleep[row] = 1;
    return true;
  }

  /** Takes the present state as the one to compare with. */
  remember(): void {
    this.scan(this.world.resource(AtRest).records);
  }

  private wakeAround([kind, , , ...area]: number[]): void {
    if (kind !== JOINT) this.islands.wakeWithin(area[0], area[1], area[2], area[3]);
    else for (const end of area) if (this.world.has(end, RigidBody)) wake(this.world.ownColumns(RigidBody), rowOf(end));
  }

  /** Overwrites a list with the present records. */
  private scan(records: number[]): readonly number[] {
    const { platformRows, rigidRows } = this.obstacles;
    this.length = 0;
    if (rigidRows.length > 0) {
      const joints = this.world.rows(Joint);
      const most = Math.max(platformRows.length, rigidRows.length, joints.length);
      if (most > this.hashes.length) this.hashes = new Int32Array(2 * most);
      if (platformRows.length > 0) this.scanPlatforms(records);
      this.scanSleepers(records);
      if (joints.length > 0) this.scanJoints(records, joints);
    }
    if (records.length > this.length) records.length = this.length;
    return records;
  }

  private scanPlatforms(records: number[]): void {
    const { rows, hashes, indices } = this;
    const { position, platform, platformRows } = this.obstacles;
    let count = 0;
    for (let i = 0; i < platformRows.length; i++) {
      const row = platformRows[i];
      // One that moves wakes what it touches in any case.
      if (platform.vx[row] !== 0 || platform.vy[row] !== 0) continue;
      rows[count] = row;
      indices[count] = i;
      hashes[count++] = platform.thin[row];
    }
    const columns = [position.x, position.y, platform.width, platform.height, platform.grip] as Float64Array[];
    this.platforms.mix(hashes, columns, rows, count);
    this.addObstacles(records, PLATFORM, count);
  }

  private scanSleepers(records: number[]): void {
    const { rows, hashes, indices } = this;
    const { position, rigid, platformRows, rigidRows, bounds, terrain } = this.obstacles;
    const { x, y } = this.world.resource(RigidGravity);
    const gravity = mixNumber(mixNumber(0, x), y);
    let count = 0;
    for (let i = 0; i < rigidRows.length; i++) {
      if (!rigid.asleep[rigidRows[i]]) continue;
      rows[count] = rigidRows[i];
      indices[count++] = platformRows.length + i;
    }
    if (terrain) hashTerrainAround(hashes, terrain, bounds, indices, count, (i) => rigid.layer[rows[i]]);
    else hashes.fill(0, 0, count);
    for (let i = 0; i < count; i++) {
      const row = rows[i];
      const kind = rigid.thin[row] + (rigid.shape[row] === 'circle' ? 2 : 0);
      hashes[i] = mixInteger(mixInteger(gravity, hashes[i]), kind);
      if (geometryOf(rigid, row)) hashes[i] = mixText(hashes[i], rigid.parts[row]);
    }
    const { width, height, radius, angle, density, friction, group } = rigid;
    const columns = [position.x, position.y, width, height, radius, angle, density, friction, group] as Float64Array[];
    this.sleepers.mix(hashes, columns, rows, count);
    this.addObstacles(records, SLEEPER, count);
  }

  private scanJoints(records: number[], rows: readonly number[]): void {
    const { world, hashes } = this;
    const { a, b, ax, ay, bx, by, length, stiffness, minAngle, maxAngle } = world.ownColumns(Joint);
    hashes.fill(0, 0, rows.length);
    for (const rope of world.rows(Joint, Rope)) hashes[indexOfRow(rows, rope)] = 1;
    this.joints.mix(hashes, [a, b, ax, ay, bx, by, length, stiffness, minAngle, maxAngle], rows, rows.length);
    let at = this.length;
    for (let i = 0; i < rows.length; i++) {
      records[at++] = JOINT;
      records[at++] = rows[i];
      records[at++] = hashes[i];
      records[at++] = a[rows[i]];
      records[at++] = b[rows[i]];
      records[at++] = NO_ENTITY;
      records[at++] = NO_ENTITY;
    }
    this.length = at;
  }

  private addObstacles(records: number[], kind: number, count: number): void {
    const { rows, hashes, indices } = this;
    const { bounds } = this.obstacles;
    let at = this.length;
    for (let i = 0; i < count; i++) {
      records[at++] = kind;
      records[at++] = rows[i];
      records[at++] = hashes[i];
      // Adding 0 turns -0 into 0, since the broad phase keeps whichever it met first.
      for (let edge = 0; edge < 4; edge++) records[at++] = bounds[4 * indices[i] + edge] + 0;
    }
    this.length = at;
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
