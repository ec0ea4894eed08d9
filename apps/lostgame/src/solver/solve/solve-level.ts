import { Platformer, type World } from '@lostgame/engine';
import type { Feat } from '../../rules/level/feat';
import type { Level } from '../../rules/level/level';
import { createRun } from '../../rules/run/create-run';
import { hasFeat } from '../../rules/run/deeds';
import { replayOf } from '../../rules/run/recording';
import type { RunReplay } from '../../rules/run/run-replay';
import { heroOf } from '../../rules/state/hero';
import { RELICS } from '../../rules/things/pickups';
import { solveBoss } from '../bosses/solve-boss';
import { BIT } from '../moves';
import { pointOf } from '../places';
import { readRoute } from '../route';
import { type Report, RouteRunner } from '../route-runner';
import { type SearchOptions, searchFewestStrokes } from '../search/fewest-strokes';

/** The share of her reach that a Serene level may ask for. */
export const FAIR_REACH = 0.8;

/** A run whose hero jumps and dashes only `FAIR_REACH` as high and as far. */
export function createShortRun(level: Level): World {
  const world = createRun(level);
  const control = world.get(heroOf(world), Platformer);
  // Height goes with the square of the take-off speed, and length with that speed times the running speed.
  for (const speed of ['jumpSpeed', 'apexSpeed', 'runSpeed', 'wallJumpSpeedY'] as const)
    control[speed] *= Math.sqrt(FAIR_REACH);
  control.dashSpeed *= FAIR_REACH;
  return world;
}

/** Whether a run jumps or dashes at all. */
export function needsJump({ inputs }: RunReplay): boolean {
  return inputs.some((input) => (typeof input === 'number' ? input : input.buttons) & (BIT.jump | BIT.dash));
}

function scoreAll(level: Level, route: Level['route'], world: World, report: Report, feat?: Feat): RouteRunner {
  const runner = new RouteRunner(world, report, feat);
  for (const step of readRoute(route, level.file)) runner.follow(step);
  runner.scoreRest();
  runner.nearLift();
  return runner;
}

function recorded({ pilot }: RouteRunner): RunReplay {
  return replayOf(pilot.world, pilot.inputs());
}

/** Cells: two screens each way. */
const SEARCHABLE_AREA = 80 * 46;

export function isSearchable({ rows }: Level): boolean {
  return rows.length * rows[0].length <= SEARCHABLE_AREA;
}

/** With no route, a small level is searched for few strokes. If that fails, the plain solver says where it sticks. */
function scoreAtPar(level: Level, world: World, report: Report, options: SearchOptions): RouteRunner {
  const plainly = (): RouteRunner => scoreAll(level, level.route, world, report);
  if (level.route.length > 0 || !isSearchable(level)) return plainly();
  const runner = searchFewestStrokes(level, report, options)?.runner;
  // The fewest strokes may leave her where there is no way to the lift.
  return runner && !runner.errorOf(() => runner.nearLift()) ? runner : plainly();
}

/** A perfect run, and a function that goes on from the lift's door to take every relic and return to the start. */
export function solveLevel(
  level: Level,
  report: Report,
  options: SearchOptions = {},
): { perfect: RunReplay; tour(): RunReplay } {
  const world = createRun(level);
  const fight = solveBoss(world, report);
  if (fight) return { perfect: fight, tour: () => fight };
  const start = pointOf(world, heroOf(world));
  const runner = scoreAtPar(level, world, report, options);
  const atDoor = runner.pilot.mark();
  runner.enterLift();
  const tour = (): RunReplay => {
    runner.pilot.backTo(atDoor);
    for (const step of readRoute(level.back, level.file)) runner.follow(step);
    for (let number = RELICS; number >= 1; number--) runner.takeRelic(number);
    runner.goTo(start);
    return recorded(runner);
  };
  return { perfect: recorded(runner), tour };
}

/** A perfect run in the world of `createShortRun`. It need not make par, so it takes the plain way if there is one. */
export function solveShort(level: Level, report: Report): RunReplay {
  const world = createShortRun(level);
  const fight = solveBoss(world, report);
  if (fight) return fight;
  const route = level.plainRoute.length > 0 ? level.plainRoute : level.route;
  const runner = scoreAll(level, route, world, report);
  runner.enterLift();
  return recorded(runner);
}

/** A perfect run by the obvious way, in however many strokes. */
export function solvePlain(level: Level, report: Report): RunReplay {
  const runner = scoreAll(level, level.plainRoute, createRun(level), report);
  runner.enterLift();
  return recorded(runner);
}

/** A win that does the level's feat. */
export function solveFeat(level: Level, report: Report): RunReplay {
  const world = createRun(level);
  const runner = scoreAll(level, level.featRoute.length > 0 ? level.featRoute : level.route, world, report, level.feat);
  runner.enterLift();
  if (!hasFeat(world)) throw new Error(`${level.file}: ${level.difficulty}: no run was found that does the feat.`);
  return recorded(runner);
}
