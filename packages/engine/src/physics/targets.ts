// What sensors, hit boxes and `overlapping` can find: bodies, balls and rigid bodies, filtered by layer.

import { type Entity, Position, type WorldReader } from '../core';
import { Ball, Body, RigidBody } from './components';
import { placeRigid } from './obstacles';
import { type Normal, Shape } from './shape';

const RECORD_LENGTH = 6;

/** The bodies and balls on some layers, packed so that many boxes can be tested against them quickly. */
export class Targets {
  /** Entity, x, y, half width, half height, and 1 for a circle. */
  private packed = new Float64Array(0);
  private size = 0;

  collect(world: WorldReader, mask: number): void {
    const body = world.columns(Body);
    const ball = world.columns(Ball);
    const bodies = world.rows(Position, Body);
    const balls = world.rows(Position, Ball);
    const needed = RECORD_LENGTH * (bodies.length + balls.length);
    if (this.packed.length < needed) this.packed = new Float64Array(2 * needed);
    const { packed } = this;
    const { x, y } = world.columns(Position);
    let at = 0;
    for (let i = 0; i < bodies.length + balls.length; i++) {
      const round = i >= bodies.length;
      const row = round ? balls[i - bodies.length] : bodies[i];
      if (round ? !(ball.layer[row] & mask) || ball.ghost[row] : !(body.layer[row] & mask)) continue;
      packed[at++] = world.entityAt(row);
      packed[at++] = x[row];
      packed[at++] = y[row];
      packed[at++] = round ? ball.radius[row] : body.width[row] / 2;
      packed[at++] = round ? ball.radius[row] : body.height[row] / 2;
      packed[at++] = round ? 1 : 0;
    }
    this.size = at;
  }

  /** Appends those that overlap a box. */
  find(found: Entity[], x: number, y: number, halfWidth: number, halfHeight: number): void {
    const { packed, size } = this;
    for (let at = 0; at < size; at += RECORD_LENGTH) {
      const apartX = Math.abs(packed[at + 1] - x) - halfWidth;
      if (apartX >= packed[at + 3]) continue;
      const apartY = Math.abs(packed[at + 2] - y) - halfHeight;
      if (apartY >= packed[at + 4]) continue;
      const byCorner = packed[at + 5] === 1 && apartX > 0 && apartY > 0;
      if (!byCorner || apartX * apartX + apartY * apartY < packed[at + 3] * packed[at + 3]) found.push(packed[at]);
    }
  }
}

const targets = /* @__PURE__ */ new Targets();
const shape = /* @__PURE__ */ new Shape();
const normal: Normal = { normalX: 0, normalY: 0 };

/** The bodies, balls and rigid bodies on the layers of `mask` that overlap a box, given by its centre and size. */
export function overlapping(
  world: WorldReader,
  x: number,
  y: number,
  width: number,
  height: number,
  mask = -1,
): Entity[] {
  const found: Entity[] = [];
  targets.collect(world, mask);
  targets.find(found, x, y, width / 2, height / 2);
  const position = world.columns(Position);
  const rigid = world.columns(RigidBody);
  for (const row of world.rows(Position, RigidBody)) {
    const reach = Math.max(rigid.radius[row], (rigid.width[row] + rigid.height[row]) / 2);
    if (!(rigid.layer[row] & mask) || Math.abs(position.x[row] - x) > reach + width / 2) continue;
    placeRigid(shape, position, rigid, row);
    if (shape.overlaps(x - width / 2, y - height / 2, x + width / 2, y + height / 2, normal)) {
      found.push(world.entityAt(row));
    }
  }
  return found;
}
