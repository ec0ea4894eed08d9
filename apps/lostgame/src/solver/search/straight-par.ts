// Whether a chamber's par falls to a player who only ever points at a star.
import type { Entity, WorldReader } from '@lostgame/engine';
import { directionOf } from '../../rules/hero/aim-steering';
import type { Level } from '../../rules/level/level';
import { createRun } from '../../rules/run/create-run';
import { counts, traceShot } from '../../rules/things/destination';
import { Star } from '../../rules/things/star-state';
import { degreesOf } from '../exact-shot';
import { ALL_POWERS } from '../fans';
import { entitiesWith, pointOf } from '../places';
import { beamSearch, type Idea } from './beam';
import { LimitedPilot } from './limited-pilot';
import { canStrike, looseFormations, openStances, pretendShot, TRACE_COST } from './pretend';

/** Ticks of effort: at least, and more for each stroke of par. */
const EFFORT = { least: 10_000, stroke: 5000 };

/** The directions from a ball to the stars, whatever lies between. */
export function straightDirections(world: WorldReader, ball: Entity): number[] {
  const from = pointOf(world, ball);
  const stars = entitiesWith(world, Star).map((star) => pointOf(world, star));
  return stars.map(({ x, y }) => directionOf(x - from.x, y - from.y));
}

function straightIdeas(pilot: LimitedPilot): Idea[] {
  const { world } = pilot;
  const stances = openStances(world);
  const inReach = looseFormations(world).filter(({ entity }) => canStrike(world, stances, pointOf(world, entity)));
  return inReach.flatMap(({ entity, number }) =>
    straightDirections(world, entity).flatMap((direction) => {
      const ideas: Idea[] = [];
      for (const power of ALL_POWERS.toReversed()) {
        const { end, into } = traceShot(world, entity, direction, power, Infinity);
        pilot.charge(TRACE_COST);
        if (into && (!counts(world, into) || ideas.some((idea) => idea.counts > 0))) continue;
        const sunk =
          end === 'obstacle' ? pretendShot(pilot, entity, direction, power).counted.length : Number(into !== undefined);
        const steps = [{ shoot: number, angle: degreesOf(direction), power, exact: true }];
        ideas.push({ steps, strokes: 1, counts: sunk, gain: 0 });
      }
      return ideas;
    }),
  );
}

/** She walks to each shot and plays it, with any power and in any order, but sets nothing up. */
export function reachesParStraight(level: Level): boolean {
  const pilot = new LimitedPilot(createRun(level));
  const effort = EFFORT.least + EFFORT.stroke * level.par;
  const options = { effort, grace: 0, most: level.par, enough: level.par, report: (): void => {} };
  return beamSearch(pilot, { ...options, ideas: () => straightIdeas(pilot) }) !== undefined;
}
