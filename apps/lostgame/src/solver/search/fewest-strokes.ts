// Solves a small level with no hints, in as few strokes as it can find. It needs nothing of Node or of a page.
import type { Level } from '../../rules/level/level';
import { createRun } from '../../rules/run/create-run';
import type { RouteStep } from '../route';
import { type Report, RouteRunner } from '../route-runner';
import { beamSearch } from './beam';
import { ideasFor } from './ideas';
import { LimitedPilot } from './limited-pilot';

/** Ticks: some seconds of work. */
export const DEFAULT_EFFORT = 300_000;
/** The shares of the effort that go to the chains of the first shot, and to those of each later one. */
const SHARES = { first: 1 / 4, later: 1 / 20 };

export interface SearchOptions {
  /** In ticks of the simulation. With no win by then, it goes on for as long again. */
  readonly effort?: number;
  /** Degrees. It takes no shot with a narrower fan. */
  readonly narrowest?: number;
  /** Asked all the while. Once it is true, the search throws. */
  readonly isCancelled?: () => boolean;
  /** Asked all the while. Once it is true, the search ends with the best that it has found. */
  readonly isLate?: () => boolean;
  /** Hears the effort spent, as a share of the most that it may spend. */
  readonly onProgress?: (share: number) => void;
}

export interface FewestStrokes {
  /** As a level's `route`, these play the same run. */
  readonly steps: readonly RouteStep[];
  readonly strokes: number;
  /** It has played them, and can go on from there. */
  readonly runner: RouteRunner;
}

/** Undefined if it finds no way to count every formation. Without `isLate`, a level always gets the same answer. */
export function searchFewestStrokes(
  level: Level,
  report: Report,
  options: SearchOptions = {},
): FewestStrokes | undefined {
  const { effort = DEFAULT_EFFORT, narrowest = 1, isCancelled, isLate, onProgress } = options;
  const pilot: LimitedPilot = new LimitedPilot(createRun(level), () => {
    if (isCancelled?.()) throw new Error(`${level.file}: the search was cancelled.`);
    onProgress?.(pilot.spent / (2 * effort));
    // Spending all of the effort ends every part of the search.
    return isLate?.() ? 2 * effort : 0;
  });
  const share = (isFirst: boolean): number => (pilot.spent > effort ? 0 : isFirst ? SHARES.first : SHARES.later);
  const found = beamSearch(pilot, {
    ideas: (isFirst) => ideasFor(pilot, effort * share(isFirst), narrowest),
    effort,
    grace: effort,
    most: 3 * level.total + 3,
    enough: 1,
    report,
  });
  if (!found) return undefined;
  pilot.backTo(found.mark);
  return { steps: found.steps, strokes: found.strokes, runner: new RouteRunner(pilot.world, report, undefined, pilot) };
}
