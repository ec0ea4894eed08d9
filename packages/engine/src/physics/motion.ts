// Where things have been during this tick, so that sensors and hit boxes can test a whole move and not only its end.
// A move that physics makes counts at any speed. One that the game makes counts unless it is a teleport, which is
// what a view does not draw as a slide: a long jump, or a `Position` that is added anew.

import { lerp, Position, type WorldReader } from '../core';
import { MAX_SLIDE } from '../core/view';
import type { Coverage } from './coverage';
import type { PositionColumns } from './obstacles';
import { perWorld } from './per-world';

/** A bounce, at a fraction of the tick. */
export interface Turn {
  readonly time: number;
  readonly x: number;
  readonly y: number;
}

const NO_TURNS: readonly Turn[] = [];

/** One entity's way through the tick: from (startX, startY), by way of its turns, to (x, y). */
export class Path {
  startX = 0;
  startY = 0;
  x = 0;
  y = 0;
  turns = NO_TURNS;
  /** The bounds of the whole way. */
  left = 0;
  top = 0;
  right = 0;
  bottom = 0;

  /** One coordinate at a fraction of the tick. */
  at(axis: 'x' | 'y', time: number): number {
    let from = axis === 'x' ? this.startX : this.startY;
    let since = 0;
    for (const turn of this.turns) {
      if (time < turn.time) return lerp(from, turn[axis], (time - since) / (turn.time - since));
      from = turn[axis];
      since = turn.time;
    }
    return time < 1 ? lerp(from, this[axis], (time - since) / (1 - since)) : this[axis];
  }
}

export class Motion {
  private readonly position: PositionColumns;
  /** By row, where each path starts, and where physics last left the entity. They are empty in a world without sensors. */
  private startX = new Float64Array(0);
  private startY = new Float64Array(0);
  private lastX = new Float64Array(0);
  private lastY = new Float64Array(0);
  private readonly turns = new Map<number, Turn[]>();

  constructor(world: WorldReader) {
    this.position = world.ownColumns(Position);
  }

  beginTick(): void {
    const { x, y } = this.position;
    this.reserve();
    this.startX.set(x);
    this.startY.set(y);
    this.lastX.set(x);
    this.lastY.set(y);
    if (this.turns.size > 0) this.turns.clear();
  }

  /** Starts a row's path afresh from where it is. */
  restart(row: number): void {
    this.reserve();
    this.startX[row] = this.lastX[row] = this.position.x[row];
    this.startY[row] = this.lastY[row] = this.position.y[row];
    this.turns.delete(row);
  }

  /** Call it before physics writes (x, y) to a row's position. */
  record(row: number, x: number, y: number): void {
    if (row >= this.lastX.length) return;
    if (this.hasTeleported(row)) this.restart(row);
    this.lastX[row] = x;
    this.lastY[row] = y;
  }

  /** Adds its bounces to a move that has been recorded. */
  recordTurns(row: number, turns: Turn[]): void {
    if (row < this.lastX.length) this.turns.set(row, turns);
  }

  /** True only if a box that goes along a row's path meets nothing in `coverage`. It is cheaper than reading the path. */
  staysClear(row: number, across: number, down: number, coverage: Coverage): boolean {
    if (this.turns.size > 0 && this.turns.has(row)) return false;
    const x = this.position.x[row];
    const y = this.position.y[row];
    const halfX = (this.startX[row] - x) / 2;
    const halfY = (this.startY[row] - y) / 2;
    return coverage.isClear(x + halfX, y + halfY, across + Math.abs(halfX), down + Math.abs(halfY));
  }

  read(path: Path, row: number): void {
    const x = this.position.x[row];
    const y = this.position.y[row];
    if (this.hasTeleported(row)) this.restart(row);
    const startX = this.startX[row];
    const startY = this.startY[row];
    path.x = x;
    path.y = y;
    path.startX = startX;
    path.startY = startY;
    path.left = Math.min(x, startX);
    path.top = Math.min(y, startY);
    path.right = Math.max(x, startX);
    path.bottom = Math.max(y, startY);
    path.turns = NO_TURNS;
    if (this.turns.size > 0) this.readTurns(path, row);
  }

  private readTurns(path: Path, row: number): void {
    path.turns = this.turns.get(row) ?? NO_TURNS;
    for (const { x, y } of path.turns) {
      path.left = Math.min(path.left, x);
      path.top = Math.min(path.top, y);
      path.right = Math.max(path.right, x);
      path.bottom = Math.max(path.bottom, y);
    }
  }

  private hasTeleported(row: number): boolean {
    const { x, y } = this.position;
    return !(Math.abs(x[row] - this.lastX[row]) <= MAX_SLIDE && Math.abs(y[row] - this.lastY[row]) <= MAX_SLIDE);
  }

  private reserve(): void {
    const { length } = this.position.x;
    if (this.lastX.length === length) return;
    for (const name of ['startX', 'startY', 'lastX', 'lastY'] as const) {
      const column = new Float64Array(length);
      column.set(this[name]);
      this[name] = column;
    }
  }
}

export const motionOf: (world: WorldReader) => Motion = /* @__PURE__ */ perWorld((world) => new Motion(world));
