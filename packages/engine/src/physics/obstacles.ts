// Everything that a mover can run into: terrain, platforms and rigid bodies. It is read from the columns afresh by
// each system that uses it, so it holds no state.

import { cos, Position, type ReadonlyColumns, sin, type WorldReader } from '../core';
import { Platform, RigidBody } from './components';
import type { Shape, ShapeList } from './shape';
import { Terrain, type TerrainData } from './terrain';

export type PositionColumns = ReadonlyColumns<typeof Position.defaults>;

export function terrainOf(world: WorldReader): TerrainData | undefined {
  return world.hasResource(Terrain) ? (world.resource(Terrain) as TerrainData) : undefined;
}

export function placeRigid(
  shape: Shape,
  position: PositionColumns,
  rigid: ReadonlyColumns<typeof RigidBody.defaults>,
  row: number,
): void {
  const angle = rigid.angle[row];
  const x = position.x[row];
  const y = position.y[row];
  if (rigid.shape[row] === 'circle') shape.setCircle(x, y, rigid.radius[row]);
  else shape.setBox(x, y, rigid.width[row] / 2, rigid.height[row] / 2, cos(angle), sin(angle));
}

export class Obstacles {
  terrain: TerrainData | undefined;
  readonly position: PositionColumns;
  readonly platform: ReadonlyColumns<typeof Platform.defaults>;
  readonly rigid: ReadonlyColumns<typeof RigidBody.defaults>;
  platformRows: readonly number[] = [];
  rigidRows: readonly number[] = [];
  /** Left, top, right and bottom of each platform, then of each rigid body. */
  bounds = new Float64Array(0);
  count = 0;

  constructor(readonly world: WorldReader) {
    this.position = world.columns(Position);
    this.platform = world.columns(Platform);
    this.rigid = world.columns(RigidBody);
  }

  refresh(): void {
    const { world, platform, rigid } = this;
    this.terrain = terrainOf(world);
    this.platformRows = world.rows(Position, Platform);
    this.rigidRows = world.rows(Position, RigidBody);
    const needed = 4 * (this.platformRows.length + this.rigidRows.length);
    if (this.bounds.length < needed) this.bounds = new Float64Array(2 * needed);
    this.count = 0;
    for (const row of this.platformRows) this.include(row, platform.width[row] / 2, platform.height[row] / 2);
    for (const row of this.rigidRows) {
      // An angle is never smaller than its sine, so this bounds a turned box without trigonometry.
      const lean = Math.min(1, Math.abs(rigid.angle[row]));
      const width = rigid.width[row];
      const height = rigid.height[row];
      if (rigid.shape[row] === 'circle') this.include(row, rigid.radius[row], rigid.radius[row]);
      else this.include(row, (width + height * lean) / 2, (height + width * lean) / 2);
    }
  }

  /** The index of the first platform or rigid body, from `start` on, that may touch an area; -1 if there is none. */
  find(start: number, left: number, top: number, right: number, bottom: number): number {
    const { bounds, count } = this;
    for (let i = start; i < count; i++) {
      const at = 4 * i;
      if (bounds[at] <= right && bounds[at + 2] >= left && bounds[at + 1] <= bottom && bounds[at + 3] >= top) return i;
    }
    return -1;
  }

  /** Fills a list with everything that may touch an area, terrain first. */
  gather(list: ShapeList, left: number, top: number, right: number, bottom: number): void {
    list.count = 0;
    this.terrain?.gather(list, left, top, right, bottom);
    for (let i = this.find(0, left, top, right, bottom); i >= 0; i = this.find(i + 1, left, top, right, bottom)) {
      this.append(list, i);
    }
  }

  /** The index of the platform or rigid body in a row, or -1. */
  indexOf(row: number): number {
    const rigid = this.rigidRows.indexOf(row);
    return rigid >= 0 ? this.platformRows.length + rigid : this.platformRows.indexOf(row);
  }

  append(list: ShapeList, index: number): Shape {
    const { position, platform, rigid, platformRows } = this;
    if (index < platformRows.length) {
      const row = platformRows[index];
      const shape = list.add('platform', row, platform.thin[row] === 1, platform.grip[row]);
      shape.setBox(position.x[row], position.y[row], platform.width[row] / 2, platform.height[row] / 2, 1, 0);
      return shape;
    }
    const row = this.rigidRows[index - platformRows.length];
    const shape = list.add('rigid', row, rigid.thin[row] === 1, 1);
    placeRigid(shape, position, rigid, row);
    return shape;
  }

  /** The horizontal speed of a shape's surface at height `y`. */
  velocityX({ role, row }: Shape, y: number): number {
    if (role === 'rigid') return this.rigid.vx[row] - this.rigid.spin[row] * (y - this.position.y[row]);
    return role === 'platform' ? this.platform.vx[row] : 0;
  }

  /** The vertical speed of a shape's surface at `x`. */
  velocityY({ role, row }: Shape, x: number): number {
    if (role === 'rigid') return this.rigid.vy[row] + this.rigid.spin[row] * (x - this.position.x[row]);
    return role === 'platform' ? this.platform.vy[row] : 0;
  }

  private include(row: number, halfWidth: number, halfHeight: number): void {
    const { bounds, position } = this;
    const at = 4 * this.count++;
    bounds[at] = position.x[row] - halfWidth;
    bounds[at + 1] = position.y[row] - halfHeight;
    bounds[at + 2] = position.x[row] + halfWidth;
    bounds[at + 3] = position.y[row] + halfHeight;
  }
}
