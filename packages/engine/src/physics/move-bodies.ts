// Most bodies, most of the time, have only whole tiles round them, and most of those are walking on the flat. So there
// are three movers, each more general and slower than the last, with the same results: `stroll` for walking on the
// flat, `moveOnGrid` among whole tiles, and `BodyMover` for everything else.

import { NO_ENTITY, Position, TICK_SECONDS, type World } from '../core';
import type { BodyMover } from './body-mover';
import { Body } from './components';
import type { Obstacles } from './obstacles';
import { SKIN } from './shape';
import { BLOCK, INTRICATE, LEDGE, PLAIN_REACH, type TerrainData } from './terrain';

/** How near a platform or rigid body must be, beyond a body's own move, to matter to it. In pixels. */
const NEARBY = 8;
/** How far a weightless body feels for the floor that it was on. In pixels. */
const FEEL = 0.01;

export class BodyTraffic {
  /** The rows still to be moved. Each mover takes what it can and leaves the rest here. */
  private waiting = new Int32Array(0);

  constructor(
    private readonly world: World,
    private readonly mover: BodyMover,
  ) {}

  moveAll(): void {
    const { world, mover } = this;
    const { obstacles } = mover;
    obstacles.refresh();
    const rows = world.rows(Position, Body);
    if (this.waiting.length < rows.length) this.waiting = new Int32Array(2 * rows.length);
    const { waiting } = this;
    const { terrain } = obstacles;
    let count = rows.length;
    if (terrain)
      count = moveOnGrid(world, terrain, obstacles, waiting, stroll(world, terrain, obstacles, rows, waiting));
    else waiting.set(rows);
    for (let i = 0; i < count; i++) mover.move(waiting[i]);
    mover.outbox.send();
  }
}

function stroll(
  world: World,
  terrain: TerrainData,
  obstacles: Obstacles,
  rows: readonly number[],
  waiting: Int32Array,
): number {
  const { x: xs, y: ys } = world.columns(Position);
  const { width, height, vx, vy, gravity, grounded, ground, grip, wall, crushed, footGap } = world.columns(Body);
  const { x: originX, y: originY, columns, codes, cells, grips } = terrain.grid;
  // Locals, since a bundler turns imported constants into variables that the loop would have to check every time.
  const seconds = +TICK_SECONDS;
  const block = BLOCK | 0;
  const perX = 1 / terrain.tileWidth;
  const perY = 1 / terrain.tileHeight;
  const skin = SKIN * perX;
  const hasObstacles = obstacles.count > 0;
  let count = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    if (grounded[row] === 1 && vy[row] === 0 && gravity[row] > 0 && ground[row] === 0) {
      const step = vx[row] * seconds;
      const nextX = xs[row] + step;
      const x = (nextX - originX) * perX;
      const feet = (ys[row] + height[row] * 0.5 - originY) * perY;
      const front = x + Math.sign(step) * (width[row] * 0.5 * perX - skin);
      const under = (feet | 0) * columns + (x | 0);
      if (
        feet === (feet | 0) &&
        x > 0 &&
        x < columns &&
        codes[under] === block &&
        (front | 0) === ((front - step * perX) | 0) &&
        codes[under - columns] === 0 &&
        width[row] * perX <= 2 &&
        height[row] * perY <= 2 &&
        !(hasObstacles && isNearObstacle(obstacles, xs[row], ys[row], width[row], height[row], vx[row], 0))
      ) {
        xs[row] = nextX;
        grip[row] = grips[cells[under]];
        wall[row] = 0;
        crushed[row] = 0;
        footGap[row] = 0;
        continue;
      }
    }
    waiting[count++] = row;
  }
  return count;
}

function moveOnGrid(
  world: World,
  terrain: TerrainData,
  obstacles: Obstacles,
  waiting: Int32Array,
  total: number,
): number {
  const { x: xs, y: ys } = world.columns(Position);
  const body = world.columns(Body);
  const { width, height, vx: vxs, vy: vys, gravity, maxFall, bounce, dropThrough, cornerCorrection } = body;
  const { grounded, ground, grip, wall, ceiling, crushed, footGap } = body;
  const { x: originX, y: originY, columns, rows: gridRows, codes, cells, grips } = terrain.grid;
  const { tileWidth, tileHeight } = terrain;
  const perX = 1 / tileWidth;
  const perY = 1 / tileHeight;
  const hasObstacles = obstacles.count > 0;
  let count = 0;

  for (let i = 0; i < total; i++) {
    const row = waiting[i];
    const pull = gravity[row];
    let vy = vys[row] + pull * TICK_SECONDS;
    if (pull > 0 && vy > maxFall[row]) vy = maxFall[row];
    // From here on, lengths are in cells, from the grid's corner.
    let x = (xs[row] - originX) * perX;
    const y = (ys[row] - originY) * perY;
    const halfWidth = width[row] * 0.5 * perX;
    const halfHeight = height[row] * 0.5 * perY;
    const dx = vxs[row] * TICK_SECONDS * perX;
    const dy = vy * TICK_SECONDS * perY;
    const plain =
      x >= PLAIN_REACH &&
      y >= PLAIN_REACH &&
      x < columns - PLAIN_REACH &&
      y < gridRows - PLAIN_REACH &&
      halfWidth <= PLAIN_REACH - 0.75 &&
      halfHeight <= PLAIN_REACH - 0.75 &&
      Math.abs(dx) < 0.5 &&
      Math.abs(dy) < 0.5 &&
      (codes[(y | 0) * columns + (x | 0)] & (INTRICATE | BLOCK)) === 0 &&
      ground[row] === NO_ENTITY &&
      !(hasObstacles && isNearObstacle(obstacles, xs[row], ys[row], width[row], height[row], vxs[row], vy));
    if (!plain) {
      waiting[count++] = row;
      continue;
    }

    let nextX = xs[row] + vxs[row] * TICK_SECONDS;
    let side = 0;
    const front = dx > 0 ? x + halfWidth - SKIN * perX : x - halfWidth + SKIN * perX;
    const column = (front + dx) | 0;
    if (column !== (front | 0)) {
      const last = (y + halfHeight - SKIN * perY) | 0;
      for (let line = (y - halfHeight + SKIN * perY) | 0; line <= last; line++) {
        if (codes[line * columns + column] & BLOCK) side = dx > 0 ? 1 : -1;
      }
      if (side !== 0) nextX = originX + (side > 0 ? column : column + 1) * tileWidth - side * width[row] * 0.5;
    }
    x = (nextX - originX) * perX;

    const edge = dy >= 0 ? y + halfHeight - SKIN * perY : y - halfHeight + SKIN * perY;
    const line = (edge + (dy === 0 && grounded[row] ? FEEL * perY : dy)) | 0;
    const crossing = line !== (edge | 0);
    const stops = crossing && dy >= 0 && !dropThrough[row] ? BLOCK | LEDGE : BLOCK;
    const last = line * columns + ((x + halfWidth - SKIN * perX) | 0);
    let hit = -1;
    for (let cell = line * columns + ((x - halfWidth + SKIN * perX) | 0); cell <= last; cell++) {
      if (codes[cell] & stops) hit = cell;
    }

    const buried = hit >= 0 && !crossing;
    if (buried || ((side !== 0 || (hit >= 0 && dy < 0)) && cornerCorrection[row] > 0)) {
      waiting[count++] = row;
      continue;
    }
    const landed = hit >= 0 && dy >= 0;
    xs[row] = nextX;
    if (side !== 0) vxs[row] = 0 - vxs[row] * bounce[row];
    if (hit < 0) {
      ys[row] += vy * TICK_SECONDS;
      vys[row] = vy;
    } else {
      ys[row] =
        originY + (landed ? line * tileHeight - height[row] * 0.5 : (line + 1) * tileHeight + height[row] * 0.5);
      vys[row] = pull === 0 ? 0 - vy * bounce[row] : 0;
    }
    const middle = line * columns + (x | 0);
    grip[row] = landed ? grips[cells[codes[middle] & stops ? middle : hit]] : 1;
    grounded[row] = landed ? 1 : 0;
    ceiling[row] = hit >= 0 && !landed ? 1 : 0;
    wall[row] = side;
    crushed[row] = 0;
    footGap[row] = 0;
  }
  return count;
}

function isNearObstacle(
  obstacles: Obstacles,
  x: number,
  y: number,
  width: number,
  height: number,
  vx: number,
  vy: number,
): boolean {
  const across = width / 2 + Math.abs(vx) * TICK_SECONDS + NEARBY;
  const down = height / 2 + Math.abs(vy) * TICK_SECONDS + NEARBY;
  return obstacles.find(0, x - across, y - down, x + across, y + down) >= 0;
}
