// A beam search for the route with the fewest strokes. Each state is reached by really playing its steps.
import type { WorldReader } from '@lostgame/engine';
import type { Mark } from '@lostgame/engine/solver';
import { CurrentLevel, Run } from '../../rules/state/run';
import { Formation } from '../../rules/things/formation-state';
import { Mirror } from '../../rules/things/mirror';
import { Ore } from '../../rules/things/ore';
import { hasMissed, shutDoors } from '../outcome';
import { cellName, entitiesWith, pointOf } from '../places';
import type { RouteStep } from '../route';
import { type Report, RouteRunner } from '../route-runner';
import type { LimitedPilot } from './limited-pilot';

/** Steps that are worth playing, and what they are expected to bring. */
export interface Idea {
  readonly steps: readonly RouteStep[];
  readonly strokes: number;
  readonly counts: number;
  /** What it gains besides, as a share of a formation. */
  readonly gain: number;
}

export interface BeamOptions {
  /** The ideas for the present state. `isFirst` is true at the start of the level. */
  ideas(isFirst: boolean): Idea[];
  /** In ticks. With no win by then, it goes on for `grace` more. */
  readonly effort: number;
  readonly grace: number;
  /** No route takes more strokes than `most`, and one of `enough` ends the search. */
  readonly most: number;
  readonly enough: number;
  readonly report: Report;
}

export interface FoundRoute {
  readonly steps: readonly RouteStep[];
  readonly strokes: number;
  /** Where the steps end. */
  readonly mark: Mark;
}

interface State extends FoundRoute {
  readonly left: number;
  readonly gain: number;
  readonly key: string;
  readonly children: State[];
  /** Those not yet played, the best first. */
  ideas?: Idea[];
}

/** A narrow beam finds a win soon, and wider ones then look for a better. */
const WIDTHS = [1, 2, 4, 8];
/** Ticks that playing one step may take. */
const STEP_EFFORT = 25_000;

function keyOf(world: WorldReader): string {
  const formations = entitiesWith(world, Formation).map((entity) =>
    world.get(entity, Formation).state === 'counted' ? '' : cellName(pointOf(world, entity)),
  );
  const mirrors = entitiesWith(world, Mirror).map((entity) => world.get(entity, Mirror).eighths);
  return [formations, mirrors, shutDoors(world), world.rows(Ore).length].join('|');
}

function worthOf({ counts, gain, strokes }: Idea): number {
  return counts + gain - strokes;
}

class Beam {
  best: State | undefined;
  private readonly runner: RouteRunner;

  constructor(
    private readonly pilot: LimitedPilot,
    private readonly options: BeamOptions,
  ) {
    this.runner = new RouteRunner(pilot.world, () => {}, undefined, pilot);
  }

  stateAfter(steps: readonly RouteStep[], gain: number): State {
    const { world } = this.pilot;
    const { strokes, counted } = world.resource(Run);
    const left = world.resource(CurrentLevel).total - counted;
    return { steps, strokes, left, gain, key: keyOf(world), mark: this.pilot.mark(), children: [] };
  }

  /** Where a beam comes to a dead end with no win known, it goes back to the best state that it passed over. */
  sweep(start: State, width: number): void {
    const seen = new Set([start.key]);
    const cost = ({ strokes, left, gain }: State): number => strokes + 1.01 * left - gain;
    const passed: State[] = [];
    for (let beam = [start]; beam.length > 0 && !this.isOver(); ) {
      const next = beam
        .flatMap((state) => this.childrenOf(state, width))
        .filter(({ left, strokes }) => left > 0 && strokes < this.most())
        .sort((a, b) => cost(a) - cost(b))
        .filter(({ key }) => seen.size < seen.add(key).size);
      passed.push(...next.slice(width));
      beam = next.length > 0 || this.best ? next.slice(0, width) : passed.splice(-1);
    }
  }

  isOver(): boolean {
    const { effort, grace, enough } = this.options;
    return this.best ? this.best.strokes <= enough || this.pilot.spent > effort : this.pilot.spent > effort + grace;
  }

  /** The most strokes that a route may take and still be of use. */
  private most(): number {
    return this.best ? this.best.strokes - 1 : this.options.most;
  }

  private childrenOf(state: State, wanted: number): State[] {
    if (this.isOver()) return [];
    this.pilot.backTo(state.mark);
    state.ideas ??= this.options.ideas(state.steps.length === 0).sort((a, b) => worthOf(b) - worthOf(a));
    while (state.children.length < wanted && !this.isOver()) {
      const idea = state.ideas.shift();
      if (!idea) break;
      const fewest = state.strokes + idea.strokes + Number(idea.counts < state.left);
      const child = fewest <= this.most() ? this.play(state, idea) : undefined;
      if (child) state.children.push(child);
    }
    return state.children;
  }

  private play(from: State, { steps, counts, gain }: Idea): State | undefined {
    const { pilot, runner, options } = this;
    pilot.backTo(from.mark);
    const follows = (step: RouteStep): boolean => {
      let error: Error | undefined;
      const isInTime = pilot.within(STEP_EFFORT, () => {
        error = runner.errorOf(() => runner.follow(step));
      });
      return isInTime && !error;
    };
    if (!steps.every(follows)) return undefined;
    const state = this.stateAfter([...from.steps, ...steps], gain);
    if (hasMissed(pilot.world) || state.key === from.key || (counts > 0 && state.left === from.left)) return undefined;
    if (state.left === 0 && state.strokes <= this.most()) this.best = state;
    const share = Math.min(99, Math.floor((100 * pilot.spent) / (options.effort + (this.best ? 0 : options.grace))));
    const best = this.best ? `the best win takes ${this.best.strokes}` : 'no win yet';
    options.report(`${share} %: ${state.left} left after stroke ${state.strokes}; ${best}`);
    return state;
  }
}

/** The route with the fewest strokes that it finds, which counts every formation. It leaves the pilot where it was. */
export function beamSearch(pilot: LimitedPilot, options: BeamOptions): FoundRoute | undefined {
  const beam = new Beam(pilot, options);
  const start = beam.stateAfter([], 0);
  for (const width of WIDTHS) beam.sweep(start, width);
  pilot.backTo(start.mark);
  return beam.best;
}
