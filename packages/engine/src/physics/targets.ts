// What sensors, hit boxes and queries can find: a world's bodies, balls and rigid bodies, in a broad phase.

import { type AnyComponent, type Entity, Position, type ReadonlyColumns, type WorldReader } from '../core';
import { BroadPhase } from './broad-phase';
import { Ball, Body, Platform, RigidBody } from './components';
import { type Motion, Path } from './motion';
import type { PositionColumns } from './obstacles';
import { appendRigid } from './rigid-shape';
import { NO_ROW, type Normal, ShapeList, SKIN } from './shape';

/** In the order in which they are reported. An entity with several counts as the first. */
export const TARGET_KINDS: readonly AnyComponent[] = [Body, Ball, RigidBody];

const normal: Normal = { normalX: 0, normalY: 0 };

export class Targets {
  readonly broadPhase = new BroadPhase();
  /** The row and the component of each box in the broad phase. */
  readonly rows: number[] = [];
  readonly kinds: AnyComponent[] = [];
  /** By row. An index holds only while `rows` points back at that row. */
  private indices = new Int32Array(0);
  /** By box: the position from which it was read, as x and y. */
  private places = new Float64Array(0);
  private readonly position: PositionColumns;
  private readonly body: ReadonlyColumns<typeof Body.defaults>;
  private readonly ball: ReadonlyColumns<typeof Ball.defaults>;
  private readonly rigid: ReadonlyColumns<typeof RigidBody.defaults>;
  private readonly platform: ReadonlyColumns<typeof Platform.defaults>;
  private readonly shapes = new ShapeList();
  private readonly path = new Path();

  /** Given a `motion`, each box covers its entity's whole path through the tick. */
  constructor(
    private readonly world: WorldReader,
    readonly components: readonly AnyComponent[],
    private readonly motion?: Motion,
  ) {
    this.position = world.ownColumns(Position);
    this.body = world.ownColumns(Body);
    this.ball = world.ownColumns(Ball);
    this.rigid = world.ownColumns(RigidBody);
    this.platform = world.ownColumns(Platform);
  }

  /** Starts again, with the entities on the layers of `mask`, or with all of them. */
  collect(mask?: number): void {
    this.broadPhase.clear();
    for (const kind of this.components) {
      const rows = this.world.rows(Position, kind);
      for (let i = 0; i < rows.length; i++) {
        const isWanted = mask === undefined || (this.layerOf(rows[i], kind) & mask) !== 0;
        if (isWanted && this.indexOf(rows[i]) < 0) this.add(rows[i], kind);
      }
    }
  }

  indexOf(row: number): number {
    const index = row < this.indices.length ? this.indices[row] : -1;
    return index >= 0 && index < this.broadPhase.count && this.rows[index] === row ? index : -1;
  }

  entityOf(index: number): Entity {
    return this.world.entityAt(this.rows[index]);
  }

  add(row: number, kind: AnyComponent): void {
    if (row >= this.indices.length) {
      const { indices } = this;
      this.indices = new Int32Array(this.position.x.length);
      this.indices.set(indices);
    }
    const index = this.broadPhase.add(0, 0, 0, 0, 0);
    if (2 * index === this.places.length) {
      const { places } = this;
      this.places = new Float64Array(4 * index + 2);
      this.places.set(places);
    }
    this.indices[row] = index;
    this.rows[index] = row;
    this.kinds[index] = kind;
    this.update(index);
  }

  remove(index: number): void {
    this.rows[index] = NO_ROW;
    this.broadPhase.move(index, 0, 0, 0, 0, 0);
  }

  /** Reads a box from its components again, and returns whether it has changed. */
  update(index: number): boolean {
    const { body, motion, path } = this;
    const row = this.rows[index];
    if (row === NO_ROW) return false;
    const kind = this.kinds[index];
    const layer = this.layerOf(row, kind);
    const x = this.position.x[row];
    const y = this.position.y[row];
    this.places[2 * index] = x;
    this.places[2 * index + 1] = y;
    if (layer === 0) return this.broadPhase.move(index, 0, 0, 0, 0, 0);
    let left = x;
    let top = y;
    let right = x;
    let bottom = y;
    if (kind === Body || kind === Ball) {
      const across = kind === Body ? body.width[row] / 2 : this.ball.radius[row];
      const down = kind === Body ? body.height[row] / 2 : across;
      left -= across;
      right += across;
      top -= down;
      bottom += down;
    } else {
      const { items, count } = this.shapesOf(index);
      for (let i = 0; i < count; i++) {
        left = Math.min(left, items[i].left);
        top = Math.min(top, items[i].top);
        right = Math.max(right, items[i].right);
        bottom = Math.max(bottom, items[i].bottom);
      }
    }
    if (motion) {
      motion.read(path, row);
      left += path.left - x;
      top += path.top - y;
      right += path.right - x;
      bottom += path.bottom - y;
    }
    return this.broadPhase.move(index, left, top, right, bottom, layer);
  }

  /** Reads again every box whose entity has moved. */
  updateMoved(): void {
    const { rows, places } = this;
    const { x, y } = this.position;
    const { count } = this.broadPhase;
    for (let index = 0; index < count; index++) {
      const row = rows[index];
      if (row !== NO_ROW && (x[row] !== places[2 * index] || y[row] !== places[2 * index + 1])) this.update(index);
    }
  }

  /** Reads again every box of one component. */
  updateAll(kind: AnyComponent): void {
    for (let index = 0; index < this.broadPhase.count; index++) if (this.kinds[index] === kind) this.update(index);
  }

  /** A target's convex parts, where it is now. The next call reuses the list. */
  shapesOf(index: number): ShapeList {
    const { shapes, position } = this;
    const row = this.rows[index];
    const kind = this.kinds[index];
    shapes.count = 0;
    if (kind === RigidBody) appendRigid(shapes, position, this.rigid, row);
    else if (kind === Ball) {
      shapes.add('ball', row, false, 1).setCircle(position.x[row], position.y[row], this.ball.radius[row]);
    } else {
      const { width, height } = kind === Body ? this.body : this.platform;
      const box = shapes.add('platform', row, false, 1);
      // A side of no length would have no normal.
      box.setBox(
        position.x[row],
        position.y[row],
        Math.max(width[row] / 2, SKIN),
        Math.max(height[row] / 2, SKIN),
        1,
        0,
      );
    }
    return shapes;
  }

  /** Whether a target, where it is now, reaches into a box. */
  overlaps(index: number, x: number, y: number, halfWidth: number, halfHeight: number): boolean {
    const row = this.rows[index];
    const kind = this.kinds[index];
    const apartX = Math.abs(this.position.x[row] - x) - halfWidth;
    const apartY = Math.abs(this.position.y[row] - y) - halfHeight;
    if (kind === Body) return apartX < this.body.width[row] / 2 && apartY < this.body.height[row] / 2;
    if (kind === Ball) {
      const [outX, outY, radius] = [Math.max(0, apartX), Math.max(0, apartY), this.ball.radius[row]];
      return outX * outX + outY * outY < radius * radius;
    }
    const { items, count } = this.shapesOf(index);
    for (let i = 0; i < count; i++) {
      if (items[i].overlaps(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight, normal)) return true;
    }
    return false;
  }

  /** A ghost is on no layer. A solid platform is on all of them, and a thin one on none. */
  private layerOf(row: number, kind: AnyComponent): number {
    if (kind === Body) return this.body.layer[row] | 0;
    if (kind === Ball) return this.ball.ghost[row] ? 0 : this.ball.layer[row] | 0;
    if (kind === RigidBody) return this.rigid.layer[row] | 0;
    return this.platform.thin[row] ? 0 : -1;
  }
}
