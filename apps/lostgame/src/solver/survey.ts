// For an author: what every shot would do, from some point of a level's route.
import type { Entity } from '@lostgame/engine';
import type { Level } from '../rules/level/level';
import { createRun } from '../rules/run/create-run';
import { heroOf } from '../rules/state/hero';
import { Formation } from '../rules/things/formation-state';
import { describeOutcome } from './describe';
import { catchBall, takeBall } from './exact-shot';
import { ALL_POWERS, type Fan, fansOf } from './fans';
import { isStill, reshapes } from './outcome';
import { Stuck } from './pilot';
import { cellName, centreOf, entitiesWith, pointOf } from './places';
import { type BallName, type Cell, readRoute } from './route';
import { type Report, RouteRunner } from './route-runner';
import { ballNamed } from './targets';

export interface SurveyOptions {
  /** The steps to follow first. */
  readonly steps?: readonly unknown[];
  /** Every loose formation by default. */
  readonly ball?: BallName;
  readonly from?: Cell;
  readonly power?: number;
  /** Whether to list the shots that only move a ball, too. */
  readonly all?: boolean;
}

export interface SurveyedFan extends Omit<Fan, 'outcome'> {
  readonly counted: readonly number[];
  readonly banks: number;
  readonly does: string;
}

export interface BallSurvey {
  readonly ball: BallName;
  /** Where it and the hero are as she aims, or why she cannot. */
  readonly note: string;
  /** Those that count most first, and then the widest. */
  readonly fans: readonly SurveyedFan[];
}

/** A ball that is in flight after the steps is caught as a volley. */
export function surveyShots(level: Level, options: SurveyOptions, report: Report): BallSurvey[] {
  const world = createRun(level);
  const runner = new RouteRunner(world, report);
  const { pilot } = runner;
  for (const step of readRoute(options.steps ?? [], level.file)) runner.follow(step);
  const isLoose = (entity: Entity): boolean => world.get(entity, Formation).state === 'loose';
  const loose = entitiesWith(world, Formation).flatMap((entity, index) => (isLoose(entity) ? [index + 1] : []));
  const survey = (name: BallName): BallSurvey => {
    const ball = ballNamed(world, name);
    const takes = isStill(world, ball) || world.tick === 0 ? takeBall : catchBall;
    takes(pilot, ball, options.from && centreOf(options.from));
    const note = `at ${cellName(pointOf(world, ball))}, from ${cellName(pointOf(world, heroOf(world)))}`;
    const fans = (options.power ? [options.power] : ALL_POWERS)
      .flatMap((power) => fansOf(pilot, power))
      .filter(({ outcome }) => options.all || outcome.counted.length > 0 || reshapes(outcome))
      .map(({ outcome, ...fan }) => ({
        ...fan,
        counted: outcome.counted,
        banks: outcome.banks,
        does: describeOutcome(outcome),
      }))
      .sort((a, b) => b.counted.length - a.counted.length || b.width - a.width);
    return { ball: name, note, fans };
  };
  return (options.ball ? [options.ball] : loose).map((ball) => {
    report(`trying every shot of ${ball === 'pip' ? 'Pip' : `formation ${ball}`}`);
    try {
      return pilot.whatIf(() => survey(ball));
    } catch (error) {
      if (error instanceof Stuck) return { ball, note: `cannot be aimed: ${error.message}`, fans: [] };
      throw error;
    }
  });
}
