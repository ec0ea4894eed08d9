// Every way that the solver has to win a level of which nothing is known. Each can be stopped.
import type { World, WorldReader } from '@lostgame/engine';
import { bossKindOf } from '../../rules/bosses/boss';
import type { Level } from '../../rules/level/level';
import { createRun } from '../../rules/run/create-run';
import { replayOf } from '../../rules/run/recording';
import type { RunReplay } from '../../rules/run/run-replay';
import { CurrentLevel, Run } from '../../rules/state/run';
import { solveBoss } from '../bosses/solve-boss';
import { readRoute } from '../route';
import { RouteRunner } from '../route-runner';
import { searchFewestStrokes } from '../search/fewest-strokes';
import { isSearchable } from './solve-level';

export interface AttemptControl {
  /** Asked all the while. True asks the attempt to finish with what it has; a throw ends it. */
  isLate(): boolean;
  /** Hears roughly how much is done, from 0 to 1. */
  advance(share: number): void;
}

/** Gives a run that may win, or undefined. It throws if it gets stuck. */
export type Attempt = (control: AttemptControl) => RunReplay | undefined;

const quiet = (): void => {};

function watchedRun(level: Level, { isLate, advance }: AttemptControl): World {
  const world = createRun(level);
  world.system('begin', function watchAttempt(): void {
    isLate();
    advance(world.resource(Run).counted / (level.total + 1));
  });
  return world;
}

function finish(runner: RouteRunner): RunReplay {
  runner.leave();
  return replayOf(runner.pilot.world, runner.pilot.inputs());
}

function byRoute(level: Level, route: Level['route']): Attempt {
  return (control) => {
    const runner = new RouteRunner(watchedRun(level, control), quiet);
    for (const step of readRoute(route, level.file)) runner.follow(step);
    runner.scoreRest(level.total - level.pass);
    return finish(runner);
  };
}

function bySearch(level: Level): Attempt {
  return ({ isLate, advance }) => {
    // Few searches need all of their effort, so the start counts for more.
    const found = searchFewestStrokes(level, quiet, { isLate, onProgress: (share) => advance(Math.sqrt(share)) });
    return found && finish(found.runner);
  };
}

/** Those `forStrokes` are all worth making. Those `forAnyWin` are for when none of them has won. */
export function attemptsAt(start: WorldReader): { forStrokes: Attempt[]; forAnyWin: Attempt[] } {
  const level = start.resource(CurrentLevel);
  if (bossKindOf(start))
    return { forStrokes: [(control) => solveBoss(watchedRun(level, control), quiet)], forAnyWin: [] };
  const written = (route: Level['route']): Attempt[] => (route.length > 0 ? [byRoute(level, route)] : []);
  return {
    forStrokes: [...written(level.route), ...(isSearchable(level) ? [bySearch(level)] : [])],
    forAnyWin: [...written(level.plainRoute), byRoute(level, [])],
  };
}
