// Gets balls and rigid bodies out of a tile that has been placed on them. A `Body` leaves a wall by itself as it moves.

import { Position, type World } from '../core';
import { Ball, RigidBody } from './components';
import { terrainOf } from './obstacles';
import { appendRigid } from './rigid-shape';
import { ShapeList } from './shape';
import type { TerrainData } from './terrain';

/** The farthest that anything is moved, in tiles, and the steps in which room is looked for, in pixels. */
const MAX_TILES = 4;
const STEP = 0.5;
/** Up, left, right and down: the order in which equally short ways are preferred. */
const WAYS = [
  [0, -1],
  [-1, 0],
  [1, 0],
  [0, 1],
];
/** How far a ball, and a rigid body, may reach into the ground that it rests on, in pixels. */
const BALL_SLOP = 1e-3;
const RIGID_SLOP = 0.5;

function circleIsFree(terrain: TerrainData, x: number, y: number, radius: number): boolean {
  const near = new ShapeList();
  const normal = { normalX: 0, normalY: 0 };
  near.reset(x - radius, y - radius, x + radius, y + radius);
  terrain.query(near);
  return near.items
    .slice(0, near.count)
    .every((shape) => shape.thin || shape.distanceTo(x, y, normal) >= radius - BALL_SLOP);
}

/** The shortest straight move to a free place, or no move if there is none. */
export function wayOut(terrain: TerrainData, isFree: (dx: number, dy: number) => boolean): number[] {
  for (let distance = 0; distance <= MAX_TILES * terrain.tileHeight; distance += STEP) {
    for (const [x, y] of WAYS) if (isFree(x * distance, y * distance)) return [x * distance, y * distance];
  }
  return [0, 0];
}

/** (left, top) is the corner of a cell of the grid that has gained something solid. */
export function liftOutOf(world: World, terrain: TerrainData, left: number, top: number): void {
  const { x, y } = world.columns(Position);
  const isWithin = (row: number, reach: number): boolean =>
    x[row] >= left - reach &&
    x[row] <= left + terrain.tileWidth + reach &&
    y[row] >= top - reach &&
    y[row] <= top + terrain.tileHeight + reach;
  const lift = (row: number, isFree: (dx: number, dy: number) => boolean): void => {
    const [dx, dy] = wayOut(terrain, isFree);
    x[row] += dx;
    y[row] += dy;
  };
  const metBy = (layer: number): TerrainData => terrainOf(world, layer) ?? terrain;

  const { radius, ghost, layer } = world.columns(Ball);
  for (const row of world.rows(Position, Ball)) {
    if (ghost[row] || !isWithin(row, radius[row])) continue;
    lift(row, (dx, dy) => circleIsFree(metBy(layer[row]), x[row] + dx, y[row] + dy, radius[row]));
  }

  // A rigid body whose centre is still in the open is pushed out by its contacts.
  for (const row of world.rows(Position, RigidBody)) {
    const ground = metBy(world.columns(RigidBody).layer[row]);
    if (!isWithin(row, 0) || !ground.isSolidAt(x[row], y[row])) continue;
    const parts = new ShapeList();
    appendRigid(parts, world.columns(Position), world.columns(RigidBody), row);
    lift(row, (dx, dy) =>
      parts.items.every((part) => {
        const [width, height] = [part.right - part.left - 2 * RIGID_SLOP, part.bottom - part.top - 2 * RIGID_SLOP];
        return !ground.overlapsSolid(
          (part.left + part.right) / 2 + dx,
          (part.top + part.bottom) / 2 + dy,
          width,
          height,
        );
      }),
    );
  }
}
