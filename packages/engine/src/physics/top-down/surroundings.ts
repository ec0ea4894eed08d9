// What a floating body can run into: terrain, platforms, rigid bodies and other floating bodies. It is read afresh each
// tick, so nothing here is state.

import { type Columns, Position, type World } from '../../core';
import { BroadPhase } from '../broad-phase';
import { Body } from '../components';
import { type Motion, motionOf } from '../motion';
import { indexOfRow, Obstacles } from '../obstacles';
import { type Normal, ShapeList, SKIN } from '../shape';
import { Floating } from './components';
import type { SlidingBox } from './sliding-box';

/** A body heeds no more than this many that overlap it, so a heap spawned on one spot stays cheap. */
const MAX_OVERLAPS = 8;

export class Surroundings {
  readonly obstacles: Obstacles;
  readonly position: Columns<typeof Position.defaults>;
  readonly body: Columns<typeof Body.defaults>;
  readonly floating: Columns<typeof Floating.defaults>;
  /** By row: the normals of the bodies that it has pushed in its own move this tick. */
  readonly pushes = new Map<number, readonly Normal[]>();
  private readonly motion: Motion;
  /** The bodies that have a mask, and their boxes. */
  private solidRows: readonly number[] = [];
  private readonly solids = new BroadPhase();
  private readonly shapes = new ShapeList();
  private readonly found: number[] = [];

  constructor(readonly world: World) {
    this.obstacles = new Obstacles(world);
    this.position = world.ownColumns(Position);
    this.body = world.ownColumns(Body);
    this.floating = world.ownColumns(Floating);
    this.motion = motionOf(world);
  }

  refresh(rows: readonly number[]): void {
    this.obstacles.refresh();
    this.pushes.clear();
    this.solidRows = rows.filter((row) => this.floating.mask[row] !== 0);
    this.solids.refill(this.solidRows.length);
    for (let i = 0; i < this.solidRows.length; i++) this.file(i);
  }

  place(row: number, x: number, y: number): void {
    this.motion.record(row, x, y);
    this.position.x[row] = x;
    this.position.y[row] = y;
    if (this.floating.mask[row] !== 0) this.file(indexOfRow(this.solidRows, row));
  }

  /** Puts a box where a body is, with the barriers that are within `reach` of it. */
  load(box: SlidingBox, row: number, reach: number): void {
    const { body, floating, position, obstacles, shapes, found } = this;
    const halfWidth = body.width[row] / 2;
    const halfHeight = body.height[row] / 2;
    const x = position.x[row];
    const y = position.y[row];
    box.x = x;
    box.y = y;
    box.count = 0;
    const across = halfWidth + reach + SKIN;
    const down = halfHeight + reach + SKIN;
    shapes.reset(x - across, y - down, x + across, y + down);
    obstacles.useLayer(body.layer[row]);
    obstacles.query(shapes);
    for (let i = 0; i < shapes.count; i++) {
      const shape = shapes.items[i];
      // Thin ground is a floor, and from above there are none.
      if (!shape.thin) box.add(shape.role, shape.row).setShape(shape, halfWidth, halfHeight);
    }
    if (floating.mask[row] === 0) return;
    const count = this.solids.query(found, shapes.left, shapes.top, shapes.right, shapes.bottom, floating.mask[row]);
    let overlaps = 0;
    for (let i = 0; i < count; i++) {
      const other = this.solidRows[found[i]];
      if (other === row || (floating.mask[other] & body.layer[row]) === 0) continue;
      const otherX = position.x[other];
      const otherY = position.y[other];
      const apartX = halfWidth + body.width[other] / 2;
      const apartY = halfHeight + body.height[other] / 2;
      const isOverlap = Math.abs(otherX - x) < apartX - SKIN && Math.abs(otherY - y) < apartY - SKIN;
      if (isOverlap && ++overlaps > MAX_OVERLAPS) continue;
      box.add('body', other).setBounds(otherX - apartX, otherY - apartY, otherX + apartX, otherY + apartY);
    }
  }

  private file(index: number): void {
    const { body, position } = this;
    const row = this.solidRows[index];
    const across = body.width[row] / 2;
    const down = body.height[row] / 2;
    const x = position.x[row];
    const y = position.y[row];
    this.solids.move(index, x - across, y - down, x + across, y + down, body.layer[row]);
  }
}
