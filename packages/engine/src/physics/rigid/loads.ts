// The weight that characters put on the rigid bodies that they stand on.

import { NO_ENTITY, Position, type World } from '../../core';
import { Body, RigidBody } from '../components';
import type { Obstacles } from '../obstacles';
import { type Shape, ShapeList } from '../shape';
import { SweptBox } from '../swept-box';

/** A body weighs on whatever is this near under its feet, in pixels. */
const UNDERFOOT = 4;

/** As `RigidBody.load` and `loadMoment`. */
interface Load {
  load: number;
  moment: number;
}

export class Loads {
  private readonly box: SweptBox;
  private readonly nearby = new ShapeList();
  private readonly under: Shape[] = [];
  /** By row. */
  private readonly loads = new Map<number, Load>();

  constructor(
    private readonly world: World,
    private readonly obstacles: Obstacles,
  ) {
    this.box = new SweptBox(obstacles);
  }

  /** A body's weight is shared among all that is under its feet, so it passes smoothly from plank to plank. */
  measure(): ReadonlyMap<number, Load> {
    const { world, box, nearby, under, loads, obstacles } = this;
    const body = world.ownColumns(Body);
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
        weight.moment += share * ((from + to) / 2 - obstacles.position.x[shape.row]);
        loads.set(shape.row, weight);
      }
    }
    return loads;
  }
}
