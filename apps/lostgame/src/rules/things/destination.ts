// Where a ball goes, and where it ends. The rules, the aim line and the solver all ask here, so they cannot disagree.
import {
  Ball,
  type BallTrace,
  cos,
  type Entity,
  NO_ENTITY,
  Platform,
  Position,
  sin,
  Terrain,
  traceBall,
  type WorldReader,
} from '@lostgame/engine';
import { metAt, zonesFor } from '../state/ball-play';
import { partAt } from '../state/boss';
import { isOverEdge } from '../state/edge';
import { Health } from '../state/health';
import { CurrentLevel } from '../state/run';
import { AIM, FORMATION, POWERS } from '../tuning';
import type { Destination } from './formation-state';
import { starCatching } from './star-state';
import { switchInTouch } from './switch';

export function destinationAt(world: WorldReader, x: number, y: number, banks = 0): Destination | undefined {
  if (starCatching(world, x, y, banks) !== NO_ENTITY) return 'star';
  return isOverEdge(world, x, y) ? 'edge' : undefined;
}

export function counts(world: WorldReader, destination: Destination): boolean {
  const { rule } = world.resource(CurrentLevel);
  return rule === 'either' || rule === destination;
}

/** Whether a box, or a point, lies in rock or in a shut gate. */
export function isBlocked(world: WorldReader, x: number, y: number, across = 0, down = across): boolean {
  const terrain = world.resource(Terrain);
  if (across > 0 ? terrain.overlapsSolid(x, y, across, down) : terrain.isSolidAt(x, y)) return true;
  const position = world.columns(Position);
  const { width, height, thin } = world.columns(Platform);
  const covers = (row: number): boolean =>
    Math.abs(position.x[row] - x) < (width[row] + across) / 2 &&
    Math.abs(position.y[row] - y) < (height[row] + down) / 2;
  return world.rows(Platform).some((row) => !thin[row] && covers(row));
}

/** `direction` is in steps of `AIM.steps` to the turn, clockwise from the right, and `power` is 1 to 3. */
export function shotVelocity(
  world: WorldReader,
  ball: Entity,
  direction: number,
  power: number,
): { vx: number; vy: number } {
  const angle = (direction / AIM.steps) * 2 * Math.PI;
  const speed = POWERS[power - 1] * Math.sqrt(world.get(ball, Ball).drag / FORMATION.drag);
  return { vx: cos(angle) * speed, vy: sin(angle) * speed };
}

export interface ShotTrace extends BallTrace {
  /** Set when the path ends in a star or over the edge. */
  readonly into: Destination | undefined;
}

/** Ends a trace where a ball that has banked hits a shell. That cracks it, so nothing can rely on it afterwards. */
function cutAtShell(world: WorldReader, trace: BallTrace, banks: number): BallTrace {
  const index = trace.bounces.findIndex(({ other }, index) => banks + index > 0 && world.has(other, Health));
  if (index < 0) return trace;
  const { tick, x, y, other } = trace.bounces[index];
  const points = [...trace.points.slice(0, 2 * tick), x, y];
  const jumps = trace.jumps.filter((jump) => jump.tick <= tick);
  return { points, jumps, bounces: trace.bounces.slice(0, index), end: 'obstacle', other };
}

/**
 * The path of a shot, exact up to `maxBounces` bounces or the first moving thing. A switch is one, since it moves gates,
 * and so is a boss, or an enemy that will play the ball.
 * `banks` are those that the ball starts with, as in a volley.
 */
export function traceShot(
  world: WorldReader,
  ball: Entity,
  direction: number,
  power: number,
  maxBounces: number,
  banks = 0,
): ShotTrace {
  const { vx, vy } = shotVelocity(world, ball, direction, power);
  const { radius } = world.get(ball, Ball);
  const zones = zonesFor(world, ball);
  let lastX = world.get(ball, Position).x;
  let other = NO_ENTITY;
  const stopAt = (x: number, y: number, bounces: number): boolean => {
    other = switchInTouch(world, x, y, radius) || metAt(zones, x, y, x - lastX) || partAt(world, x, y, radius);
    lastX = x;
    return other !== NO_ENTITY || destinationAt(world, x, y, bounces) !== undefined;
  };
  const trace = cutAtShell(world, traceBall(world, ball, vx, vy, { maxBounces, stopAt, bounces: banks }), banks);
  const [x, y] = trace.points.slice(-2);
  if (trace.end !== 'stopped') return { ...trace, into: undefined };
  const into = destinationAt(world, x, y, banks + trace.bounces.length);
  return into ? { ...trace, into } : { ...trace, end: 'obstacle', other, into };
}
