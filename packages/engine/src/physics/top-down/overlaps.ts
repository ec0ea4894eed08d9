// Gets a floating body out of what has been put on it, or has moved into it.

import { clamp, type Entity, hypot, NO_ENTITY, TICK_SECONDS } from '../../core';
import { wayOut } from '../lift-out';
import { SKIN } from '../shape';
import { AXES, type Barrier } from './barrier';
import type { Slider } from './slider';
import { SlidingBox } from './sliding-box';
import type { Surroundings } from './surroundings';

/** How fast a body leaves other bodies, in px/s. */
const SEPARATION_SPEED = 60;
/** The farthest that a moving platform pushes a body aside, beyond its own travel, in pixels. Any deeper is a crush. */
const MAX_PUSH_OUT = 6;

export class Overlaps {
  private readonly box = new SlidingBox();

  constructor(
    private readonly surroundings: Surroundings,
    private readonly slider: Slider,
  ) {}

  /** Returns the platform that has the body trapped, or NO_ENTITY. */
  resolve(row: number): Entity {
    const { box, surroundings } = this;
    surroundings.load(box, row, 0);
    const inside: Barrier[] = [];
    for (let i = 0; i < box.count; i++) if (box.barriers[i].depthAt(box.x, box.y) > SKIN) inside.push(box.barriers[i]);
    if (inside.length === 0) return NO_ENTITY;
    if (inside.some(({ role }) => role === 'terrain')) this.leaveTerrain(row);
    let crusher = NO_ENTITY;
    for (const barrier of inside) {
      if (barrier.role !== 'platform' && barrier.role !== 'rigid') continue;
      const isFree = this.leaveObstacle(row, barrier);
      if (!isFree && barrier.role === 'platform') crusher = surroundings.world.entityAt(barrier.row);
    }
    const other = inside.find(({ role }) => role === 'body');
    if (other && surroundings.floating.pushable[row]) this.leaveBody(row, other);
    return crusher;
  }

  private leaveTerrain(row: number): void {
    const { box, surroundings } = this;
    const { terrain } = surroundings.obstacles;
    const { width, height } = surroundings.body;
    if (!terrain) return;
    const [dx, dy] = wayOut(
      terrain,
      (dx, dy) => !terrain.overlapsSolid(box.x + dx, box.y + dy, width[row], height[row]),
    );
    surroundings.place(row, box.x + dx, box.y + dy);
  }

  /** Tries each side of a platform or rigid body, starting with the one that the body was outside before that moved. */
  private leaveObstacle(row: number, barrier: Barrier): boolean {
    const { surroundings } = this;
    const { position, body, obstacles } = surroundings;
    const [x, y] = [position.x[row], position.y[row]];
    if (barrier.depthAt(x, y) <= SKIN) return true;
    const { vx, vy } = barrier.role === 'platform' ? obstacles.platform : obstacles.rigid;
    const [dx, dy] = [vx[barrier.row] * TICK_SECONDS, vy[barrier.row] * TICK_SECONDS];
    // One at rest has appeared round the body, as a gate does, and may put it out on any side.
    const limit = dx === 0 && dy === 0 ? Math.max(body.width[row], body.height[row]) : MAX_PUSH_OUT + hypot(dx, dy);
    const exits = barrier.sides
      .slice(0, barrier.count)
      .filter((side) => -side.gap(x, y) < limit)
      .sort((a, b) => b.gap(x + dx, y + dy) - a.gap(x + dx, y + dy));
    // Nothing slows a platform, so the bodies behind this one are pushed the whole way.
    const options = { mass: Infinity, pushSpeed: Infinity, leaving: barrier };
    for (const side of exits) {
      const depth = -side.gap(x, y);
      this.slider.slide(row, side.normalX * depth, side.normalY * depth, options);
      if (barrier.depthAt(position.x[row], position.y[row]) <= SKIN) return true;
      surroundings.place(row, x, y);
      // A rigid body that merely leans on it is held off by it.
      if (barrier.role === 'rigid') break;
    }
    return false;
  }

  /** Takes a step toward the nearest side that is open. It goes no deeper into any other body, so a heap only loosens. */
  private leaveBody(row: number, barrier: Barrier): void {
    const { position } = this.surroundings;
    const [x, y] = [position.x[row], position.y[row]];
    // Starting at a side that depends on the row sends bodies on the very same spot in different directions.
    const sides = AXES.map((_, i) => barrier.sides[(row + i) % 4]);
    // The farther of two opposite sides lies through the other body.
    const exits = sides
      .filter((side, i) => side.gap(x, y) >= sides[(i + 2) % 4].gap(x, y) - SKIN)
      .sort((a, b) => b.gap(x, y) - a.gap(x, y));
    const options = { mass: Infinity, pushSpeed: SEPARATION_SPEED, leaving: barrier };
    for (const side of exits) {
      const step = clamp(-side.gap(x, y), 0, SEPARATION_SPEED * TICK_SECONDS);
      this.slider.slide(row, side.normalX * step, side.normalY * step, options);
      if (side.closing(x - position.x[row], y - position.y[row]) >= step / 2) return;
    }
  }
}
