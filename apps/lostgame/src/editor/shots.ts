// The paths that a ball would take from where it is placed, traced as the game traces its aim line.

import { type Entity, hypot, Position, type WorldReader } from '@lostgame/engine';
import { type ShotTrace, traceShot } from '../rules/things/destination';
import { Formation } from '../rules/things/formation-state';
import { THINGS } from '../rules/things/list';
import { POWERS, TILE } from '../rules/tuning';
import type { PlanThing } from './plan';
import { centreOf } from './things';

/** More than a shot has the speed for, unless bumpers keep it going. */
const MAX_BOUNCES = 24;

export interface ShotPreview extends ShotTrace {
  readonly power: number;
  readonly from: { readonly x: number; readonly y: number };
}

/** An iron ball on a floor stands a little above the centre of its cell. */
function ballOf(world: WorldReader, thing: PlanThing): Entity | undefined {
  const [column, row] = centreOf(thing);
  const { x, y } = world.columns(Position);
  const found = world.rows(Formation).find((ball) => hypot(x[ball] - column * TILE, y[ball] - row * TILE) < TILE / 4);
  return found === undefined ? undefined : world.entityAt(found);
}

/** One for each power, the weakest first, or none if the ball is not in the world. `direction` is in steps of aim. */
export function previewShots(world: WorldReader, thing: PlanThing, direction: number): ShotPreview[] {
  const ball = ballOf(world, thing);
  if (ball === undefined) return [];
  const { x, y } = world.get(ball, Position);
  return POWERS.map((_, index) => {
    const trace = traceShot(world, ball, direction, index + 1, MAX_BOUNCES);
    const exact = Math.min(...THINGS.map(({ exactTicks }) => exactTicks?.(world, ball, trace) ?? Infinity));
    const points = trace.points.slice(0, 2 * exact);
    return {
      ...trace,
      points,
      into: points.length < trace.points.length ? undefined : trace.into,
      power: index + 1,
      from: { x, y },
    };
  });
}
