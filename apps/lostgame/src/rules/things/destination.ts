// Where a formation ends. The rules, the aim line and the solver all ask here, so they cannot disagree.
import { type BallTrace, cos, type Entity, NO_ENTITY, sin, traceBall, type WorldReader } from '@lostgame/engine';
import { isOverEdge } from '../state/edge';
import { CurrentLevel } from '../state/run';
import { AIM, FORMATION } from '../tuning';
import type { Destination } from './formation-state';
import { starCatching } from './star-state';
import { switchInTouch } from './switch';

export function destinationAt(world: WorldReader, x: number, y: number): Destination | undefined {
  if (starCatching(world, x, y) !== NO_ENTITY) return 'star';
  return isOverEdge(world, x, y) ? 'edge' : undefined;
}

export function counts(world: WorldReader, destination: Destination): boolean {
  const { rule } = world.resource(CurrentLevel);
  return rule === 'either' || rule === destination;
}

/** `aim` is in steps of `AIM.steps` to the turn, clockwise from the right. */
export function shotVelocity(aim: number): { vx: number; vy: number } {
  const angle = (aim / AIM.steps) * 2 * Math.PI;
  return { vx: cos(angle) * FORMATION.shotSpeed, vy: sin(angle) * FORMATION.shotSpeed };
}

export interface ShotTrace extends BallTrace {
  /** Set when the path ends in a star or over the edge. */
  readonly into: Destination | undefined;
}

/** The path of a shot, exact up to `maxBounces` bounces or the first moving thing. A switch is one: it moves gates. */
export function traceShot(world: WorldReader, formation: Entity, aim: number, maxBounces: number): ShotTrace {
  const { vx, vy } = shotVelocity(aim);
  const stopAt = (x: number, y: number): boolean =>
    destinationAt(world, x, y) !== undefined || switchInTouch(world, x, y, FORMATION.radius) !== NO_ENTITY;
  const trace = traceBall(world, formation, vx, vy, { maxBounces, stopAt });
  const [x, y] = trace.points.slice(-2);
  if (trace.end !== 'stopped') return { ...trace, into: undefined };
  const into = destinationAt(world, x, y);
  return into
    ? { ...trace, into }
    : { ...trace, end: 'obstacle', other: switchInTouch(world, x, y, FORMATION.radius), into };
}
