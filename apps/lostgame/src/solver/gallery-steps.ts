// The errands of a long level: its switches, its relics and its lift.
import type { Point } from '@lostgame/engine';
import { heroOf } from '../rules/state/hero';
import { Run } from '../rules/state/run';
import { Lift } from '../rules/things/lift';
import { Pickup } from '../rules/things/pickups';
import { Switch } from '../rules/things/switch';
import { TILE } from '../rules/tuning';
import { runErrand } from './errands';
import { NavGrid } from './nav-grid';
import { type GamePilot, type Move, Stuck } from './pilot';
import { distance, pointOf } from './places';
import type { Technique } from './route';
import { strike } from './scoring';
import { switchGoal } from './shot-goals';
import { ballNamed, thingAt } from './targets';
import { boltWay, castBolt, hasSkill } from './techniques';
import { isSettled, travel } from './travel';
import { arrive, walk } from './walking';

/** `formation` is the number of one to shoot through it. */
export function flipSwitch(pilot: GamePilot, place: Point, formation?: number, by?: Technique): void {
  const { world } = pilot;
  const lever = thingAt(world, Switch, place);
  // A timed switch that is already on is struck again, for its full time.
  const state = world.get(lever, Switch);
  const { offAt } = state;
  const done = (): boolean => state.on && (state.ticks === 0 || state.offAt > offAt);
  if (formation) strike(pilot, switchGoal(world, ballNamed(world, formation), lever), by);
  else if (by === 'pip') runErrand(pilot, { place: () => place, left: () => Number(!done()) }, by);
  else if (by === 'bolt' && hasSkill(world, 'bolt')) {
    const bolt: Move = () => (castBolt(pilot, lever) && pilot.holdUntil(0, 45, done) ? -45 : Infinity);
    const attempts = (): Move[] =>
      boltWay(world, pointOf(world, heroOf(world)), place) && isSettled(world) ? [bolt] : [];
    walk(pilot, (at) => at.standing && boltWay(world, at, place) !== undefined, { done, attempts });
  } else walk(pilot, (at) => distance(at, place) <= 1.5 * TILE, { done });
}

export function takeRelic(pilot: GamePilot, number: number): void {
  const { world } = pilot;
  const taken = (): boolean => (world.resource(Run).relics & (1 << (number - 1))) !== 0;
  if (taken()) return;
  const { kind, index } = world.columns(Pickup);
  const row = world.rows(Pickup).find((found) => kind[found] === 'relic' && index[found] === number - 1);
  if (row === undefined) throw new Stuck('there is none');
  const place = pointOf(world, world.entityAt(row));
  const grid = new NavGrid(world);
  const toRelic = grid.heuristicTo(grid.stances.filter((at) => distance(at, place) <= TILE));
  const toGround = grid.heuristicTo(grid.stances.filter(({ standing }) => standing));
  const heuristic = (): number => (taken() ? toGround() : toRelic() + 60);
  arrive(pilot, travel(pilot, { heuristic, done: () => taken() && isSettled(world) }));
}

export function nearLift(pilot: GamePilot): void {
  const { world } = pilot;
  const lift = pointOf(world, world.first(Lift));
  const isNear = (at: Point): boolean => distance(at, lift) <= 3 * TILE && Math.abs(at.y - lift.y) < 1.5 * TILE;
  const done = (): boolean =>
    isNear(pointOf(world, heroOf(world))) && isSettled(world) && world.resource(Run).phase === 'playing';
  walk(pilot, (at) => at.standing && isNear(at), { done });
}

export function enterLift(pilot: GamePilot): void {
  const { world } = pilot;
  const lift = pointOf(world, world.first(Lift));
  const done = (): boolean => world.resource(Run).phase === 'cleared';
  walk(pilot, (at) => at.standing && distance(at, lift) <= TILE, { done });
}
