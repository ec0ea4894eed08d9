// Everything that bodies and balls collide with: terrain, platforms and rigid bodies. Each system calls `refresh`
// before it queries, so nothing here is state that a snapshot would need.

import { Position, type ReadonlyColumns, TICK_SECONDS, type WorldReader } from '../core';
import { BroadPhase } from './broad-phase';
import { Platform, RigidBody } from './components';
import { appendRigid, rigidHeight, rigidWidth } from './rigid-shape';
import type { Shape, ShapeList } from './shape';
import { Terrain, type TerrainData } from './terrain';

export type PositionColumns = ReadonlyColumns<typeof Position.defaults>;

/** The world's terrain, as something on a collision layer meets it. */
export function terrainOf(world: WorldReader, layer = 0): TerrainData | undefined {
  const terrain = world.hasResource(Terrain) ? (world.resource(Terrain) as TerrainData) : undefined;
  return terrain?.hasMasks ? terrain.forLayer(layer) : terrain;
}

/** Where a row is in an ascending list, or -1. */
export function indexOfRow(rows: readonly number[], row: number): number {
  let low = 0;
  for (let high = rows.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (rows[middle] < row) low = middle + 1;
    else high = middle;
  }
  return low < rows.length && rows[low] === row ? low : -1;
}

export class Obstacles {
  terrain: TerrainData | undefined;
  readonly position: PositionColumns;
  readonly platform: ReadonlyColumns<typeof Platform.defaults>;
  readonly rigid: ReadonlyColumns<typeof RigidBody.defaults>;
  platformRows: readonly number[] = [];
  rigidRows: readonly number[] = [];
  /**
   * The bounds of each platform, then of each rigid body. Those of platforms and planks cover their
   * last move too, so that a body finds one that has passed it within a tick.
   */
  readonly broadPhase = new BroadPhase();
  /** Whether any platform or rigid body is thin. */
  hasThin = false;
  /** The world's terrain, if some of its tiles stop only some layers. */
  private maskedTerrain: TerrainData | undefined;
  private readonly found: number[] = [];

  constructor(readonly world: WorldReader) {
    this.position = world.ownColumns(Position);
    this.platform = world.ownColumns(Platform);
    this.rigid = world.ownColumns(RigidBody);
  }

  get count(): number {
    return this.broadPhase.count;
  }

  get bounds(): Float64Array {
    return this.broadPhase.bounds;
  }

  refresh(): void {
    const { world, platform, rigid } = this;
    this.terrain = terrainOf(world);
    this.maskedTerrain = this.terrain?.hasMasks ? this.terrain : undefined;
    this.platformRows = world.rows(Position, Platform);
    this.rigidRows = world.rows(Position, RigidBody);
    this.broadPhase.refill(this.platformRows.length + this.rigidRows.length);
    let index = 0;
    this.hasThin = false;
    for (const row of this.platformRows) {
      const dx = platform.vx[row] * TICK_SECONDS;
      const dy = platform.vy[row] * TICK_SECONDS;
      this.setBounds(index++, row, platform.width[row] / 2, platform.height[row] / 2, dx, dy);
      this.hasThin ||= platform.thin[row] === 1;
    }
    for (const row of this.rigidRows) {
      // An angle is never smaller than its sine, so this bounds a rotated box without trigonometry.
      const sine = Math.min(1, Math.abs(rigid.angle[row]));
      const width = rigidWidth(rigid, row);
      const height = rigidHeight(rigid, row);
      const dy = rigid.thin[row] ? rigid.vy[row] * TICK_SECONDS : 0;
      if (rigid.shape[row] === 'circle') this.setBounds(index++, row, rigid.radius[row], rigid.radius[row], 0, dy);
      else this.setBounds(index++, row, (width + height * sine) / 2, (height + width * sine) / 2, 0, dy);
      this.hasThin ||= rigid.thin[row] === 1;
    }
  }

  /** Makes `terrain` the one that a collision layer meets, until the next call or `refresh`. */
  useLayer(layer: number): void {
    if (this.maskedTerrain) this.terrain = this.maskedTerrain.forLayer(layer);
  }

  /** The index of the first platform or rigid body, from `start` on, that may touch an area; -1 if there is none. */
  find(start: number, left: number, top: number, right: number, bottom: number): number {
    const count = this.broadPhase.query(this.found, left, top, right, bottom);
    for (let i = 0; i < count; i++) if (this.found[i] >= start) return this.found[i];
    return -1;
  }

  /** Appends everything that may touch the list's area, terrain first. `codes` picks among the terrain's cells. */
  query(list: ShapeList, codes?: number): void {
    const { left, top, right, bottom } = list;
    this.terrain?.query(list, codes);
    if (this.count === 0) return;
    const count = this.broadPhase.query(this.found, left, top, right, bottom);
    for (let i = 0; i < count; i++) this.append(list, this.found[i]);
  }

  /** The index of the platform or rigid body in a row, or -1. */
  indexOf(row: number): number {
    const rigid = indexOfRow(this.rigidRows, row);
    return rigid >= 0 ? this.platformRows.length + rigid : indexOfRow(this.platformRows, row);
  }

  /** Appends the shapes of a platform or rigid body, and returns the last. Only a compound has several. */
  append(list: ShapeList, index: number): Shape {
    const { position, platform, rigid, platformRows } = this;
    if (index < platformRows.length) {
      const row = platformRows[index];
      const shape = list.add('platform', row, platform.thin[row] === 1, platform.grip[row]);
      shape.setBox(position.x[row], position.y[row], platform.width[row] / 2, platform.height[row] / 2, 1, 0);
      return shape;
    }
    appendRigid(list, position, rigid, this.rigidRows[index - platformRows.length]);
    return list.items[list.count - 1];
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

  /** Sets the bounds of an entity that has come to its position by the move (dx, dy), over the whole of that move. */
  private setBounds(index: number, row: number, halfWidth: number, halfHeight: number, dx: number, dy: number): void {
    const { x, y } = this.position;
    this.broadPhase.move(
      index,
      x[row] - halfWidth - Math.max(0, dx),
      y[row] - halfHeight - Math.max(0, dy),
      x[row] + halfWidth - Math.min(0, dx),
      y[row] + halfHeight - Math.min(0, dy),
    );
  }
}
