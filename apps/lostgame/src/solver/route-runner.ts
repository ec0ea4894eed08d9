// Carries out route steps one after another, and says in an author's words which one could not be done.

import type { PlayerInput } from '@lostgame/engine';
import { type Entity, Position, type World } from '@lostgame/engine';
import { Pilot, type SearchResult } from '@lostgame/engine/solver';
import type { Feat } from '../rules/level/feat';
import { hasFeat } from '../rules/run/deeds';
import { Health } from '../rules/state/health';
import { heroOf } from '../rules/state/hero';
import { CurrentLevel, isOver, Run } from '../rules/state/run';
import { Formation } from '../rules/things/formation-state';
import { Lift } from '../rules/things/lift';
import { Pickup } from '../rules/things/pickups';
import { Switch } from '../rules/things/switch';
import { TILE } from '../rules/tuning';
import { NavGrid, type Point, type Stance } from './nav-grid';
import type { GamePilot, Move } from './pilot';
import type { RouteStep, Technique } from './route';
import { shoot } from './shooting';
import { distance, placeGoal, pointOf, type ShotGoal, scoreGoal, switchGoal, withFlight } from './shot-goals';
import { boltWay, castBolt, hasSkill } from './techniques';
import { isSettled, type Leg, travel } from './travel';

function centreOf([column, row]: readonly [number, number]): Point {
  return { x: (column + 0.5) * TILE, y: (row + 0.5) * TILE };
}

export function cellName({ x, y }: Point): string {
  return `[${Math.floor(x / TILE)}, ${Math.floor(y / TILE)}]`;
}

export class RouteRunner {
  readonly pilot: GamePilot;
  private readonly formations: Entity[];

  constructor(
    private readonly world: World,
    private readonly report: (line: string) => void,
    /** A feat to try for with each formation, until it is done. */
    private readonly feat?: Feat,
  ) {
    this.pilot = new Pilot<PlayerInput>(world);
    this.formations = world.rows(Formation).map((row) => world.entityAt(row));
  }

  follow(step: RouteStep): void {
    if ('go' in step) this.goTo(centreOf(step.go));
    else if ('relic' in step) this.takeRelic(step.relic);
    else if ('switch' in step) this.flip(centreOf(step.switch), step.strike, step.by);
    else if ('knock' in step) {
      const goal = placeGoal(this.world, this.formation(step.knock), centreOf(step.to));
      this.strike(`knock formation ${step.knock} to [${step.to}]`, goal, step.by);
    } else {
      for (let number = 1; number < Math.min(step.score, step.strike ?? Infinity); number++) this.score(number);
      this.score(step.score, step.strike, step.by);
    }
  }

  score(number: number, strike = number, by?: Technique): void {
    const { homeX: x, homeY: y } = this.world.get(this.formation(number), Formation);
    const goal = scoreGoal(this.world, this.formation(number), this.formation(strike));
    if (!goal.isMet() && strike === number) this.tryFeat(goal);
    if (!goal.isMet()) this.strike(`score formation ${number} at ${cellName({ x, y })}`, goal, by);
  }

  /** Scores the formation in a way that counts toward the feat, or else leaves the world as it was. */
  private tryFeat(goal: ShotGoal): void {
    const { world, pilot, feat } = this;
    if (!feat || hasFeat(world)) return;
    const ways: Partial<Record<Feat['kind'], [ShotGoal, Technique]>> = {
      banks: [withFlight(world, goal, ({ banks }) => banks >= feat.count, feat.count), 'aim'],
      air: [withFlight(world, goal, ({ fromAir }) => fromAir), 'air'],
      cue: [goal, 'pip'],
    };
    const way = ways[feat.kind];
    if (!way) return;
    const before = pilot.mark();
    const result = shoot(pilot, ...way);
    pilot.backTo(result?.found ? result.closest : before);
  }

  goTo(place: Point): void {
    const there = (): boolean => distance(this.hero(), place) <= TILE;
    const standing = new NavGrid(this.world).stances.some((at) => at.standing && distance(at, place) <= TILE / 2);
    const done = (): boolean => there() && (!standing || isSettled(this.world));
    this.walk(`go to ${cellName(place)}`, (at) => distance(at, place) <= 0.75 * TILE, { done });
  }

  takeRelic(number: number): void {
    const { world } = this;
    const taken = (): boolean => (world.resource(Run).relics & (1 << (number - 1))) !== 0;
    if (taken()) return;
    const { kind, index } = world.columns(Pickup);
    const row = world.rows(Pickup).find((found) => kind[found] === 'relic' && index[found] === number - 1);
    if (row === undefined) throw this.error(`there is no relic ${number}`);
    const place = pointOf(world, world.entityAt(row));
    const grid = new NavGrid(world);
    const toRelic = grid.heuristicTo(grid.stances.filter((at) => distance(at, place) <= TILE));
    const toGround = grid.heuristicTo(grid.stances.filter(({ standing }) => standing));
    const heuristic = (): number => (taken() ? toGround() : toRelic() + 60);
    const result = travel(this.pilot, { heuristic, done: () => taken() && isSettled(world) });
    this.check(`take relic ${number} at ${cellName(place)}`, result);
  }

  /** Goes to the lift's door, but not in. */
  nearLift(): void {
    if (this.world.resource(CurrentLevel).kind !== 'gallery') return;
    const lift = pointOf(this.world, this.world.first(Lift));
    const isNear = (at: Point): boolean => distance(at, lift) <= 3 * TILE && Math.abs(at.y - lift.y) < 1.5 * TILE;
    const done = (): boolean =>
      isNear(this.hero()) && isSettled(this.world) && this.world.resource(Run).phase === 'playing';
    this.walk('reach the lift', (at) => at.standing && isNear(at), { done });
  }

  enterLift(): void {
    if (this.world.resource(CurrentLevel).kind === 'gallery') {
      const lift = pointOf(this.world, this.world.first(Lift));
      const done = (): boolean => this.world.resource(Run).phase === 'cleared';
      this.walk('enter the lift', (at) => at.standing && distance(at, lift) <= TILE, { done });
    }
    this.pilot.holdUntil(0, 600, () => isOver(this.world));
  }

  private flip(place: Point, strike: number | undefined, by: Technique | undefined): void {
    const { world, pilot } = this;
    const levers = world.rows(Switch).map((row) => world.entityAt(row));
    const lever = levers.find((found) => distance(world.get(found, Position), place) < TILE);
    const what = `flip the switch at ${cellName(place)}`;
    if (!lever) throw this.error(`there is no switch at ${cellName(place)}`);
    if (strike) {
      this.strike(what, switchGoal(world, this.formation(strike), lever), by);
      return;
    }
    // A timed switch that is already on is struck again, for its full time.
    const state = world.get(lever, Switch);
    const { offAt } = state;
    const done = (): boolean => state.on && (state.ticks === 0 || state.offAt > offAt);
    if (by !== 'bolt' || !hasSkill(world, 'bolt')) {
      this.walk(what, (at) => distance(at, place) <= 1.5 * TILE, { done });
      return;
    }
    const bolt: Move = () => (castBolt(pilot, lever) && pilot.holdUntil(0, 45, done) ? -45 : Infinity);
    const attempts = (): Move[] => (boltWay(world, this.hero(), place) && isSettled(world) ? [bolt] : []);
    this.walk(what, (at) => at.standing && boltWay(world, at, place) !== undefined, { done, attempts });
  }

  private strike(what: string, goal: ShotGoal, by: Technique | undefined): void {
    const result = shoot(this.pilot, goal, by);
    if (!result) throw this.error(`could not ${what}: no shot does it, or there is nowhere to shoot from`);
    this.check(what, result);
  }

  private walk(what: string, isTarget: (at: Stance) => boolean, leg: Omit<Leg, 'heuristic'>): void {
    const grid = new NavGrid(this.world);
    const heuristic = grid.heuristicTo(grid.stances.filter(isTarget));
    if (heuristic() === Infinity) throw this.error(`could not ${what}: rock or a shut gate closes every way there`);
    this.check(what, travel(this.pilot, { ...leg, heuristic }));
  }

  private check(what: string, { found, closest }: SearchResult): void {
    const from = cellName(this.hero());
    this.pilot.backTo(closest);
    const health = `${this.world.get(heroOf(this.world), Health).points} health`;
    if (!found)
      throw this.error(`could not ${what}: from ${from} she got as far as ${cellName(this.hero())}, with ${health}`);
    this.report(`${(this.world.tick / 60).toFixed(1)} s, ${health}: ${what}`);
  }

  private formation(number: number): Entity {
    if (number > this.formations.length) throw this.error(`the route names formation ${number}, but there is none`);
    return this.formations[number - 1];
  }

  private hero(): Point {
    return pointOf(this.world, heroOf(this.world));
  }

  private error(cause: string): Error {
    const { file, difficulty } = this.world.resource(CurrentLevel);
    return new Error(`${file}: ${difficulty}: ${cause}.`);
  }
}
