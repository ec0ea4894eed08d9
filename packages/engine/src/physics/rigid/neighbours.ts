// What rigid bodies may meet during a tick: each other, platforms and characters (any `Body`), in one broad phase.

import { Position, TICK_SECONDS, type World } from '../../core';
import { BroadPhase } from '../broad-phase';
import { Body } from '../components';
import type { Obstacles } from '../obstacles';
import { boundingRadius, rigidHeight, rigidWidth, turnOf } from '../rigid-shape';
import type { Shape } from '../shape';

/** Bodies this near each other count as touching, in pixels. */
export const MARGIN = 1;
const RIGID = 1;
export const PLATFORMS = 2;
export const CHARACTERS = 4;

export class Neighbours {
  /** The rows that the last search found are at the start of this, in ascending order. */
  readonly found: number[] = [];
  private readonly broadPhase = new BroadPhase();
  /** By box: its row. */
  private readonly rows: number[] = [];
  /** By row: a rigid body's box. */
  private boxes = new Int32Array(0);
  private count = 0;
  private layers = 0;

  constructor(
    private readonly world: World,
    private readonly obstacles: Obstacles,
  ) {}

  /** Call it before any rigid body has moved. */
  refresh(): void {
    const { platformRows, rigidRows, position, bounds } = this.obstacles;
    const characters = this.world.rows(Position, Body);
    const lastRow = rigidRows[rigidRows.length - 1];
    if (lastRow >= this.boxes.length) this.boxes = new Int32Array(2 * lastRow + 1);
    this.broadPhase.refill(rigidRows.length + platformRows.length + characters.length);
    this.count = 0;
    this.layers = 0;
    for (const row of rigidRows) this.addRigid(row);
    for (let i = 0; i < platformRows.length; i++) {
      this.add(platformRows[i], bounds[4 * i], bounds[4 * i + 1], bounds[4 * i + 2], bounds[4 * i + 3], PLATFORMS);
    }
    const { width, height } = this.world.ownColumns(Body);
    for (const row of characters) {
      const x = position.x[row];
      const y = position.y[row];
      this.add(row, x - width[row] / 2, y - height[row] / 2, x + width[row] / 2, y + height[row] / 2, CHARACTERS);
    }
  }

  hasRigid(row: number): boolean {
    const box = this.boxes[row];
    return box < this.obstacles.rigidRows.length && this.rows[box] === row;
  }

  /** Finds the rigid bodies whose paths this tick may cross that of one, itself included. Returns how many. */
  findRigid(row: number): number {
    const { bounds } = this.broadPhase;
    const at = 4 * this.boxes[row];
    return this.find(bounds[at], bounds[at + 1], bounds[at + 2], bounds[at + 3], RIGID);
  }

  /** Finds the PLATFORMS or the CHARACTERS that may touch a shape. Returns how many. */
  findAround(shape: Shape, layer: number): number {
    return this.layers & layer ? this.find(shape.left, shape.top, shape.right, shape.bottom, layer) : 0;
  }

  private find(left: number, top: number, right: number, bottom: number, layer: number): number {
    const { found, rows } = this;
    const count = this.broadPhase.query(found, left, top, right, bottom, layer);
    for (let i = 0; i < count; i++) found[i] = rows[found[i]];
    return count;
  }

  /** Its box covers the move that it is about to make. */
  private addRigid(row: number): void {
    const { rigid, position } = this.obstacles;
    const radius = boundingRadius(rigid, row);
    const halfWidth = rigidWidth(rigid, row) / 2;
    const halfHeight = rigidHeight(rigid, row) / 2;
    const turn = turnOf(rigid, row);
    const cosine = Math.abs(turn.cosine);
    const sine = Math.abs(turn.sine);
    const swing = Math.abs(rigid.spin[row]) * radius * TICK_SECONDS;
    const across = Math.min(radius, halfWidth * cosine + halfHeight * sine + swing) + MARGIN / 2;
    const down = Math.min(radius, halfWidth * sine + halfHeight * cosine + swing) + MARGIN / 2;
    const dx = rigid.vx[row] * TICK_SECONDS;
    const dy = rigid.vy[row] * TICK_SECONDS;
    const x = position.x[row];
    const y = position.y[row];
    this.boxes[row] = this.count;
    this.add(
      row,
      x - across + Math.min(0, dx),
      y - down + Math.min(0, dy),
      x + across + Math.max(0, dx),
      y + down + Math.max(0, dy),
      RIGID,
    );
  }

  private add(row: number, left: number, top: number, right: number, bottom: number, layer: number): void {
    this.broadPhase.move(this.count, left, top, right, bottom, layer);
    this.rows[this.count++] = row;
    this.layers |= layer;
  }
}
