// Best-first search over the real simulation. It looks for a good run quickly, not for the shortest one.
import type { InputFrame } from '../core';
import { MinHeap } from '../core/min-heap';
import type { Mark, Pilot } from './pilot';

/** One step of a search, which advances the pilot. It returns an extra cost in ticks, or Infinity to drop the result. */
export type Move<Frame extends InputFrame = number> = (pilot: Pilot<Frame>) => number;

/** What to search for. Each function is asked about the present state of the pilot's world. */
export interface Goal<Frame extends InputFrame = number> {
  reached(): boolean;
  /** Roughly how many ticks remain. Infinity marks a dead end. */
  estimate(): number;
  /** What is worth trying from here. */
  moves(): Iterable<Move<Frame>>;
  /** Of states with the same key only the first is explored. Round positions and speeds into it. */
  key(): string | number;
  /** A much coarser key. States in an area that has been tried often are put off, to get out of corners. */
  area?(): string | number;
  /** How much worse than time alone this state is, in ticks: for health lost, say. */
  penalty?(): number;
}

/** How hard `search` tries. */
export interface SearchOptions {
  /** It gives up after stepping this many ticks. 500,000 by default. */
  readonly effort?: number;
  /** How much more the estimate weighs than the time spent: 1 is thorough, and the default of 3 is quick. */
  readonly greed?: number;
}

/** How a search ended. */
export interface SearchResult {
  readonly found: boolean;
  /** The state with the lowest estimate, which shows where a failed search stuck. */
  readonly closest: Mark;
}

interface Node {
  readonly mark: Mark;
  readonly cost: number;
  readonly reached: boolean;
}

/** Ticks added to a state for each earlier one in its area. */
const REVISIT_COST = 1.5;

/** Leaves the pilot at the goal if it finds a way there, and where it was if not. */
export function search<Frame extends InputFrame = number>(
  pilot: Pilot<Frame>,
  goal: Goal<NoInfer<Frame>>,
  { effort = 500_000, greed = 3 }: SearchOptions = {},
): SearchResult {
  const start = pilot.mark();
  const limit = pilot.effort + effort;
  const open = new MinHeap<Node>();
  const seen = new Set([goal.key()]);
  const crowds = new Map<string | number, number>();
  let closest = { mark: start, estimate: goal.estimate() };

  const consider = (cost: number): void => {
    const estimate = cost === Infinity ? Infinity : goal.estimate();
    if (estimate === Infinity) return;
    const reached = goal.reached();
    if (!reached && seen.size === seen.add(goal.key()).size) return;
    const area = goal.area?.();
    const crowd = area === undefined ? 0 : (crowds.get(area) ?? 0);
    if (area !== undefined) crowds.set(area, crowd + 1);
    const mark = pilot.mark();
    if (estimate < closest.estimate) closest = { mark, estimate };
    const ahead = reached ? 0 : greed * estimate + REVISIT_COST * crowd;
    open.push({ mark, cost, reached }, cost + (goal.penalty?.() ?? 0) + ahead);
  };

  for (let node: Node | undefined = { mark: start, cost: 0, reached: goal.reached() }; node; node = open.pop()) {
    if (!node.reached && pilot.effort >= limit) continue;
    pilot.backTo(node.mark);
    if (node.reached) return { found: true, closest: node.mark };
    for (const [index, move] of [...goal.moves()].entries()) {
      if (index > 0) pilot.backTo(node.mark);
      const extra = move(pilot);
      consider(node.cost + extra + pilot.world.tick - node.mark.snapshot.tick);
    }
  }
  pilot.backTo(start);
  return { found: false, closest: closest.mark };
}
