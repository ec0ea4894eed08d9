// Carries out route steps one after another, and says in an author's words which one could not be done.

import { type PlayerInput, type Point, TICK_SECONDS, type World } from '@lostgame/engine';
import { Pilot } from '@lostgame/engine/solver';
import { Controls } from '../rules/controls';
import { Aim } from '../rules/hero/aim-steering';
import type { Feat } from '../rules/level/feat';
import { Health } from '../rules/state/health';
import { heroOf } from '../rules/state/hero';
import { CurrentLevel, isOver, Run } from '../rules/state/run';
import { Formation } from '../rules/things/formation-state';
import { Star } from '../rules/things/star-state';
import { describeOutcome } from './describe';
import { gateOpenings, keyStars } from './doors';
import { runErrand } from './errands';
import { catchBall, degreesOf, lineUpExactly, takeBall } from './exact-shot';
import { enterLift, flipSwitch, nearLift, takeRelic } from './gallery-steps';
import { hasMissed, watchShot } from './outcome';
import { type GamePilot, Stuck } from './pilot';
import { cellName, centreOf } from './places';
import type { RouteStep } from './route';
import { type ScoreHints, scoreFormation, strike } from './scoring';
import { placeGoal } from './shot-goals';
import { fireBolt, holdMagnet, swapAt } from './skill-steps';
import { ballNamed, enemyErrand, mirrorErrand, oreErrand, thingAt } from './targets';
import { isCleared } from './travel';
import { goTo, pogo, standAt, waitSafely } from './walking';

export type Report = (line: string) => void;
type AimedStep = Extract<RouteStep, { shoot: unknown } | { volley: unknown }>;

export class RouteRunner {
  constructor(
    private readonly world: World,
    private readonly report: Report,
    /** A feat to try for with each formation, until it is done. */
    private readonly feat?: Feat,
    readonly pilot: GamePilot = new Pilot<PlayerInput>(world),
  ) {}

  follow(step: RouteStep): void {
    if (isCleared(this.world)) return;
    if ('score' in step) {
      const isGallery = this.world.resource(CurrentLevel).kind === 'gallery';
      const last = isGallery ? Math.min(step.score, step.strike ?? Infinity) : 0;
      for (let number = 1; number < last; number++) this.score(number);
      this.score(step.score, step);
    } else if ('go' in step) this.goTo(centreOf(step.go));
    else if ('relic' in step) this.takeRelic(step.relic);
    else if ('knock' in step) {
      this.attempt(`knock formation ${step.knock} to [${step.to}]`, () => {
        const goal = placeGoal(this.world, ballNamed(this.world, step.knock), centreOf(step.to));
        strike(this.pilot, { ...goal, power: step.power }, step.by);
      });
    } else if ('switch' in step) {
      const place = centreOf(step.switch);
      this.attempt(`flip the switch at ${cellName(place)}`, () => flipSwitch(this.pilot, place, step.strike, step.by));
    } else this.attempt(`do ${JSON.stringify(step)}`, () => this.perform(step));
  }

  score(number: number, hints: Omit<ScoreHints, 'star'> & { readonly star?: [number, number] } = {}): void {
    const { world, pilot, feat } = this;
    const formation = this.naming(`score formation ${number}`, () => ballNamed(world, number));
    const { homeX: x, homeY: y, state } = world.get(formation, Formation);
    if (state === 'counted') return;
    this.attempt(`score formation ${number} at ${cellName({ x, y })}`, () => {
      const star = hints.star && thingAt(world, Star, centreOf(hints.star));
      scoreFormation(pilot, formation, { ...hints, star }, feat);
    });
  }

  /**
   * Scores what is left in the order of the source, but for `spare` of them at most. One that fails is tried again once
   * the others have lit their stars.
   */
  scoreRest(spare = 0): void {
    let pending = Array.from({ length: this.world.resource(CurrentLevel).total }, (_, index) => index + 1);
    while (pending.length > 0) {
      const errors: Error[] = [];
      const failed = pending.filter((number) => {
        const error = this.errorOf(() => this.throughGates(() => this.score(number)));
        if (error && errors.length >= spare && keyStars(this.world).length === 0) throw error;
        return error && errors.push(error);
      });
      if (failed.length <= spare && (failed.length === pending.length || keyStars(this.world).length === 0)) return;
      if (failed.length === pending.length) throw errors[0];
      pending = failed;
    }
  }

  goTo(place: Point): void {
    this.attempt(`go to ${cellName(place)}`, () => goTo(this.pilot, place));
  }

  takeRelic(number: number): void {
    this.attempt(`take relic ${number}`, () => takeRelic(this.pilot, number));
  }

  /** Goes to the lift's door, but not in. */
  nearLift(): void {
    if (this.world.resource(CurrentLevel).kind === 'gallery')
      this.throughGates(() => this.attempt('reach the lift', () => nearLift(this.pilot)));
  }

  enterLift(): void {
    if (this.world.resource(CurrentLevel).kind === 'gallery')
      this.attempt('enter the lift', () => enterLift(this.pilot));
    this.pilot.holdUntil(0, 600, () => isOver(this.world));
  }

  /** Ends the run, by the lift if some formations are left in a chamber. */
  leave(): void {
    const { world, pilot } = this;
    const { kind, total } = world.resource(CurrentLevel);
    if (kind === 'gallery' || world.resource(Run).counted < total) {
      this.throughGates(() => this.attempt('enter the lift', () => enterLift(pilot)));
    }
    pilot.holdUntil(0, 600, () => isOver(world));
  }

  /** Does some steps. If one cannot be done, it takes them all back and gives the reason. */
  errorOf(steps: () => void): Error | undefined {
    const before = this.pilot.mark();
    try {
      steps();
      return undefined;
    } catch (error) {
      if (!(error instanceof Error && error.cause instanceof Stuck)) throw error;
      this.pilot.backTo(before);
      return error;
    }
  }

  /** While a step cannot be done, she opens another gate and tries again. Each way of opening one is used once. */
  private throughGates(step: () => void): void {
    const used = new Set<string>();
    const opens = (steps: RouteStep[]): boolean => {
      const followAll = (): void => {
        for (const one of steps) this.follow(one);
      };
      if (used.has(JSON.stringify(steps)) || this.errorOf(followAll)) return false;
      used.add(JSON.stringify(steps));
      return true;
    };
    for (let error = this.errorOf(step); error; error = this.errorOf(step)) {
      if (!gateOpenings(this.world).some(opens)) throw error;
    }
  }

  /** The steps that say just what to do. It gives what came of a shot. */
  private perform(step: RouteStep): string | undefined {
    const { world, pilot } = this;
    if ('shoot' in step || 'volley' in step) return this.shoot(step);
    if ('stand' in step) standAt(pilot, centreOf(step.stand));
    else if ('ore' in step) runErrand(pilot, oreErrand(world, centreOf(step.ore)), step.by);
    else if ('mirror' in step) runErrand(pilot, mirrorErrand(world, centreOf(step.mirror), step.angle), step.by);
    else if ('defeat' in step) runErrand(pilot, enemyErrand(world, centreOf(step.defeat)), step.by);
    else if ('pogo' in step) pogo(pilot, ballNamed(world, step.pogo), step.to && centreOf(step.to));
    else if ('hold' in step) pilot.hold(Controls.pack(...step.hold), step.ticks);
    else if ('wait' in step && step.wait !== 'rest') pilot.hold(0, step.wait);
    else {
      const outcome = watchShot(world, ballNamed(world, 'pip'));
      if ('swap' in step) swapAt(pilot, centreOf(step.swap));
      if ('magnet' in step) holdMagnet(pilot, step.magnet);
      if ('bolt' in step) fireBolt(pilot, step.bolt);
      if ('chase' in step && step.chase) return undefined;
      this.awaitRest();
      return describeOutcome(outcome(hasMissed(world)));
    }
    return undefined;
  }

  private shoot(step: AimedStep): string {
    const { world, pilot } = this;
    const ball = ballNamed(world, 'shoot' in step ? step.shoot : step.volley);
    ('shoot' in step ? takeBall : catchBall)(pilot, ball, step.from && centreOf(step.from));
    // What a chased shot is good for depends on the steps after it, so it has no fan to be centred in.
    lineUpExactly(pilot, { ...step, exact: step.exact ?? step.chase });
    const angle = `at ${degreesOf(world.get(heroOf(world), Aim).direction)}°`;
    const outcome = watchShot(world, ball);
    pilot.hold(0);
    if (step.chase) return angle;
    this.awaitRest();
    return `${angle}, ${describeOutcome(outcome(hasMissed(world)))}`;
  }

  private awaitRest(): void {
    if (!waitSafely(this.pilot)) throw new Stuck('she finds nowhere safe to wait for the ball');
  }

  private attempt(what: string, work: () => unknown): void {
    const { world } = this;
    const result = this.naming(what, work);
    const { points } = world.get(heroOf(world), Health);
    const state = `${(world.tick * TICK_SECONDS).toFixed(1)} s, ${points} health, stroke ${world.resource(Run).strokes}`;
    this.report(`${state}: ${what}${result ? `: ${result}` : ''}`);
  }

  private naming<Result>(what: string, work: () => Result): Result {
    try {
      return work();
    } catch (cause) {
      if (!(cause instanceof Stuck)) throw cause;
      const { file, difficulty } = this.world.resource(CurrentLevel);
      throw new Error(`${file}: ${difficulty}: could not ${what}: ${cause.message}.`, { cause });
    }
  }
}
