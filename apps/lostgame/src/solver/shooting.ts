import { Body, Position, type WorldReader } from '@lostgame/engine';
import type { SearchResult } from '@lostgame/engine/solver';
import { bolt } from '../rules/skills/bolt';
import { heroOf } from '../rules/state/hero';
import { Formation } from '../rules/things/formation-state';
import { Shuttle } from '../rules/things/platforms';
import { POWERS, TILE } from '../rules/tuning';
import { awaitMoment, lineUp, type Prediction, predictions, runsOf } from './aiming';
import { type Heuristic, NavGrid, type Stance } from './nav-grid';
import { isStill } from './outcome';
import type { GamePilot, Move } from './pilot';
import { lineUpPip } from './pip-shot';
import { distance, pointOf } from './places';
import { TECHNIQUES, type Technique } from './route';
import { type ShotGoal, shotSucceeds } from './shot-goals';
import { canBegin, castBolt, isBoltTimed, pullIn, ready, stancesFor, takeAim } from './techniques';
import { isSettled, travel } from './travel';
import { waitSafely } from './walking';

/** The cost of each technique in ticks of walking, so that a plain standing shot is preferred. */
const TECHNIQUE_COST: Record<Technique, number> = { aim: 0, air: 60, bolt: 150, magnet: 200, pip: 900 };
/** Degrees. With a narrower fan at full power, a softer shot that has more room is tried first. */
const ROOMY_FAN = 6;
const MAX_ATTEMPTS = 60;

class Shooter {
  private readonly grid: NavGrid;
  private readonly known = new Map<string, Prediction[]>();

  constructor(
    private readonly pilot: GamePilot,
    private readonly goal: ShotGoal,
  ) {
    this.grid = new NavGrid(pilot.world);
  }

  /** Undefined if no technique is even worth a try. */
  shoot(techniques: readonly Technique[]): SearchResult | undefined {
    const plans = techniques
      .map((technique) => ({ technique, stances: this.stancesFor(technique) }))
      .filter(({ stances }) => stances.length > 0)
      .map(({ technique, stances }) => ({ technique, heuristic: this.grid.heuristicTo(stances) }))
      .sort((a, b) => a.heuristic() + TECHNIQUE_COST[a.technique] - b.heuristic() - TECHNIQUE_COST[b.technique]);
    let first: SearchResult | undefined;
    for (const { technique, heuristic } of plans) {
      const result = this.approach(technique, heuristic);
      if (result.found) return result;
      first ??= result;
    }
    return first;
  }

  private stancesFor(technique: Technique): Stance[] {
    const { world } = this.pilot;
    const stances = stancesFor(technique, world, this.goal, this.grid.stances);
    if (technique !== 'aim' && technique !== 'air') return stances;
    return this.predictions().some((prediction) => prediction !== 'bad') ? stances : [];
  }

  private predictions(): Prediction[] {
    const { x, y } = this.pilot.world.get(this.goal.cue, Position);
    const found = this.known.get(`${x},${y}`) ?? predictions(this.pilot.world, this.goal);
    this.known.set(`${x},${y}`, found);
    return found;
  }

  private approach(technique: Technique, heuristic: Heuristic): SearchResult {
    const { pilot, goal } = this;
    const { world } = pilot;
    const home = pointOf(world, goal.cue);
    const tried = new Set<string>();
    return travel(pilot, {
      heuristic,
      done: () => goal.isMet() && isSettled(world),
      failed: () => tried.size > MAX_ATTEMPTS || (!goal.isMet() && distance(home, pointOf(world, goal.cue)) > 0),
      attempts: (): Move[] => {
        // Being in place, and not merely in range, puts the shot where the measured room for it is.
        if (!canBegin(technique, world, goal.cue) || (technique !== 'air' && heuristic() > 4)) return [];
        const { x, y } = pointOf(world, heroOf(world));
        const moment = technique === 'magnet' || technique === 'pip' ? '' : Math.floor(world.time / 40);
        const key = [Math.floor(x / TILE), Math.floor(y / (TILE / 2)), moment].join();
        return tried.size === tried.add(key).size ? [] : [(): number => this.attempt(technique)];
      },
    });
  }

  private attempt(technique: Technique): number {
    const { pilot, goal } = this;
    const began = pilot.world.tick;
    // A pull that crosses a star's ring needs no shot after it.
    if (technique === 'magnet') this.pull();
    const struck =
      technique === 'bolt'
        ? this.bolt()
        : technique === 'pip'
          ? lineUpPip(pilot, goal)
          : goal.isMet() || (takeAim(pilot, goal.cue) && lineUp(pilot, goal, this.predictions()));
    // The time that a shot takes is the same from anywhere, so it is not held against this attempt.
    return struck && waitSafely(pilot, goal.isMet) ? began - pilot.world.tick : Infinity;
  }

  /** On a moving platform she rides to the middle of the stretch from which the pull alone scores, if there is one. */
  private pull(): void {
    const { pilot, goal } = this;
    const { world } = pilot;
    const { ground } = world.get(heroOf(world), Body);
    const scores = (): boolean =>
      pilot.whatIf(() => {
        pullIn(pilot);
        return goal.isMet();
      });
    if (world.has(ground, Shuttle)) awaitMoment(pilot, 0, scores, 1, world.get(ground, Shuttle).period / 3);
    pullIn(pilot);
  }

  private bolt(): boolean {
    const { pilot, goal } = this;
    if (isBoltTimed(pilot.world, goal.cue)) {
      ready(pilot, bolt);
      const works = (): boolean => pilot.whatIf(() => castBolt(pilot, goal.cue) && shotSucceeds(pilot, goal));
      if (!awaitMoment(pilot, 0, works, 1)) return false;
    }
    return castBolt(pilot, goal.cue) && pilot.whatIf(() => shotSucceeds(pilot, goal));
  }
}

/** The powers that are worth a try, the most promising first. */
function powersFor(world: WorldReader, goal: ShotGoal): number[] {
  if (goal.power) return [goal.power];
  const widthAt = (power: number): number => {
    const found = predictions(world, { ...goal, power });
    const [widest] = runsOf(
      found.map((prediction) => prediction === 'good'),
      true,
    );
    return Math.max(widest?.length ?? 0, found.includes('timed') && power === POWERS.length ? ROOMY_FAN : 0);
  };
  const full = widthAt(POWERS.length);
  if (full >= ROOMY_FAN) return [POWERS.length];
  const softer = [2, 1].map((power) => ({ power, width: widthAt(power) })).filter(({ width }) => width > 0);
  return [{ power: POWERS.length, width: full }, ...softer].sort((a, b) => b.width - a.width).map(({ power }) => power);
}

/** Undefined when no direction of any technique looks as if it could work. */
export function shoot(pilot: GamePilot, goal: ShotGoal, by: Technique | undefined): SearchResult | undefined {
  const { world } = pilot;
  const cue = world.get(goal.cue, Formation);
  const isReady = (): boolean => cue.state === 'loose' && isStill(world, goal.cue);
  const isHome = (): boolean => distance(pointOf(world, goal.cue), { x: cue.homeX, y: cue.homeY }) === 0;
  const tryAll = (): SearchResult | undefined => {
    let result: SearchResult | undefined;
    for (const power of by === 'bolt' || by === 'pip' ? [goal.power] : powersFor(world, goal)) {
      result = new Shooter(pilot, { ...goal, power }).shoot(by ? [by] : TECHNIQUES) ?? result;
      if (result?.found) break;
    }
    return result;
  };
  pilot.holdUntil(0, 600, () => isReady() || goal.isMet());
  if (goal.isMet()) return { found: true, closest: pilot.mark() };
  const result = tryAll();
  if (result?.found || isHome()) return result;
  // One that was knocked astray goes home in the end.
  return pilot.holdUntil(0, 900, () => isReady() && isHome()) ? tryAll() : result;
}
