// In most ticks, most bodies stand or walk on whole tiles with nothing in their way. The mover's sweeps would find only
// the floor that such a body is already on, so it skips them. Nothing here resolves a contact: a body that might meet
// anything is left to the sweeps, and steady-bodies.test.ts holds the rest to their results, bit for bit.

import { type Columns, NO_ENTITY, type Position, TICK_SECONDS } from '../core';
import { hasValidContactFields } from './body-ranges';
import type { Body } from './components';
import { motionOf } from './motion';
import type { Obstacles } from './obstacles';
import { SKIN } from './shape';
import { RIGID_TOLERANCE } from './swept-box';
import { BLOCK, type TerrainData } from './terrain';

/** A fall of at least this many px/s is far beyond rounding error, and so is sure to meet the floor. */
const MIN_FALL = 0.1;

const found: number[] = [];

/** Advances the steady bodies among `rows`. Writes the others to the start of `others`, and returns their number. */
export function advanceSteadyBodies(
  position: Columns<typeof Position.defaults>,
  body: Columns<typeof Body.defaults>,
  terrain: TerrainData,
  { broadPhase, world }: Obstacles,
  rows: readonly number[],
  others: number[],
): number {
  const { x: originX, y: originY, columns, rows: gridRows, codes, cells, grips } = terrain.grid;
  const { tileWidth, tileHeight } = terrain;
  const columnsPerPixel = 1 / tileWidth;
  const rowsPerPixel = 1 / tileHeight;
  const hasObstacles = broadPhase.count > 0;
  const motion = motionOf(world);
  const { x: xs, y: ys } = position;
  const { ceiling, crushed, footGap, gravity, grip, ground, grounded, height, maxFall, vx, vy, wall, width } = body;
  let count = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    others[count++] = row;
    if (grounded[row] === 0 || ground[row] !== NO_ENTITY || vy[row] !== 0) continue;
    // Each test fails for an invalid value, NaN included, so the mover gets to report it.
    const fall = gravity[row] * TICK_SECONDS;
    if (!(fall > MIN_FALL && fall < Infinity && maxFall[row] > MIN_FALL)) continue;
    if (!hasValidContactFields(body, row)) continue;

    // The area that it could reach, in cells. The sums are those of `SweptBox.isClear`, so that they round alike.
    const x = xs[row];
    const y = ys[row];
    const halfWidth = width[row] / 2;
    const halfHeight = height[row] / 2;
    const dx = vx[row] * TICK_SECONDS;
    const left = (x - halfWidth - Math.abs(dx) - originX) * columnsPerPixel;
    const right = (x + halfWidth + Math.abs(dx) - originX) * columnsPerPixel;
    const top = (y - halfHeight + SKIN - originY) * rowsPerPixel;
    const bottom = (y + halfHeight - SKIN - originY) * rowsPerPixel;
    if (!(left >= 0 && top >= 0 && right < columns && bottom < gridRows - 1)) continue;
    if (halfWidth < SKIN || halfHeight < SKIN) continue;

    // Its feet are exactly on a whole tile, which is under its middle after the move.
    const nextX = x + dx;
    const floorRow = (bottom | 0) + 1;
    const column = ((nextX - originX) * columnsPerPixel) | 0;
    const floor = floorRow * columns + column;
    if (codes[floor] !== BLOCK || originY + floorRow * tileHeight - halfHeight !== y) continue;
    if (nextX < originX + column * tileWidth || nextX >= originX + (column + 1) * tileWidth) continue;

    if (!isOpen(codes, columns, left | 0, top | 0, right | 0, bottom | 0)) continue;
    if (hasObstacles) {
      const across = halfWidth + Math.abs(dx) + RIGID_TOLERANCE;
      const down = halfHeight + RIGID_TOLERANCE;
      if (broadPhase.query(found, x - across, y - down, x + across, y + down) > 0) continue;
    }

    count--;
    motion.record(row, nextX, y);
    xs[row] = nextX;
    vy[row] = 0;
    grip[row] = grips[cells[floor]];
    wall[row] = 0;
    ceiling[row] = 0;
    crushed[row] = 0;
    footGap[row] = 0;
  }
  return count;
}

/** Whether a range of cells, both ends included, is empty. */
function isOpen(codes: Uint8Array, columns: number, left: number, top: number, right: number, bottom: number): boolean {
  const first = top * columns;
  const last = bottom * columns;
  if (codes[first + left] | codes[first + right] | codes[last + left] | codes[last + right]) return false;
  // Most bodies span two cells each way at most, and the corners are then all that there is.
  if (right - left < 2 && bottom - top < 2) return true;
  for (let start = first; start <= last; start += columns) {
    for (let column = left; column <= right; column++) if (codes[start + column]) return false;
  }
  return true;
}
