// Most bodies, most of the time, have only whole tiles round them. This loop moves those straight on the grid, and
// hands the rest to the general mover, which gives the same results more slowly.

import { NO_ENTITY, Position, TICK_SECONDS, type World } from '../core';
import type { BodyMover } from './body-mover';
import { Body } from './components';
import { SKIN } from './shape';
import { BLOCK, type Grid, INTRICATE, LEDGE, PLAIN_REACH } from './terrain';

/** How near a platform or rigid body must be, beyond a body's own move, to matter to it. In pixels. */
const NEARBY = 8;
/** How far a weightless body feels for the floor that it was on. In pixels. */
const FEEL = 0.01;

const NO_GRID: Grid = {
  x: 0,
  y: 0,
  columns: 0,
  rows: 0,
  cells: /* @__PURE__ */ new Uint32Array(0),
  types: [],
  grips: /* @__PURE__ */ new Float64Array(0),
  codes: /* @__PURE__ */ new Uint8Array(0),
};

export function moveBodiesOnGrid(world: World, mover: BodyMover): void {
  const { obstacles } = mover;
  const { x: xs, y: ys } = world.columns(Position);
  const body = world.columns(Body);
  const { width, height, vx: vxs, vy: vys, gravity, maxFall, bounce, dropThrough, cornerCorrection } = body;
  const { grounded, ground, grip, wall, ceiling, crushed, footGap } = body;
  const { x: originX, y: originY, columns, rows: gridRows, codes, cells, grips } = obstacles.terrain?.grid ?? NO_GRID;
  const tileWidth = obstacles.terrain?.tileWidth ?? 1;
  const tileHeight = obstacles.terrain?.tileHeight ?? 1;
  const perX = 1 / tileWidth;
  const perY = 1 / tileHeight;
  const hasObstacles = obstacles.count > 0;
  const rows = world.rows(Position, Body);

  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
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
      !(hasObstacles && isNearObstacle(mover, xs[row], ys[row], width[row], height[row], vxs[row], vy));
    if (!plain) {
      mover.move(row, vy);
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
      mover.move(row, vy);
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
}

function isNearObstacle(
  { obstacles }: BodyMover,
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
