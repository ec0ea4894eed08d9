// Getting the hero to a place, or saying why not.
import { Body, type Entity, type Point, Position } from '@lostgame/engine';
import type { SearchResult } from '@lostgame/engine/solver';
import { RunDeeds } from '../rules/run/deeds';
import { Health } from '../rules/state/health';
import { heroOf } from '../rules/state/hero';
import { TILE } from '../rules/tuning';
import { BIT } from './moves';
import { NavGrid, type Stance } from './nav-grid';
import { isAtRest, isStill, LONGEST_FLIGHT } from './outcome';
import { type GamePilot, type Move, Stuck } from './pilot';
import { cellName, distance, pointOf } from './places';
import { isCleared, isSettled, type Leg, travel } from './travel';

const LANDING_EFFORT = 30_000;
/** Ticks of a key that are tried to shuffle into place, and the pixels that are near enough. */
const SHUFFLE = { ticks: [1, 2, 3, 4, 6, 8], near: 1 };

/** Goes to where a search ended, and throws if that is not its goal. */
export function arrive(pilot: GamePilot, { found, closest }: SearchResult): void {
  const { world } = pilot;
  const here = (): string => cellName(pointOf(world, heroOf(world)));
  const from = here();
  pilot.backTo(closest);
  const { points } = world.get(heroOf(world), Health);
  if (!found) throw new Stuck(`from ${from} she got as far as ${here()}, with ${points} health`);
}

export function walk(
  pilot: GamePilot,
  isTarget: (at: Stance) => boolean,
  leg: Omit<Leg, 'heuristic'>,
  grid = new NavGrid(pilot.world),
): void {
  const heuristic = grid.heuristicTo(grid.stances.filter(isTarget));
  if (heuristic() === Infinity) throw new Stuck('rock or a shut gate closes every way there');
  arrive(pilot, travel(pilot, { ...leg, heuristic }));
}

function isGround(grid: NavGrid, place: Point): boolean {
  return grid.stances.some((at) => at.standing && distance(at, place) <= 0.6 * TILE);
}

/** Passes through a place, and lands there if it has ground. */
export function goTo(pilot: GamePilot, place: Point, grid = new NavGrid(pilot.world)): void {
  const { world } = pilot;
  const standing = isGround(grid, place);
  const done = (): boolean => distance(pointOf(world, heroOf(world)), place) <= TILE && (!standing || isSettled(world));
  walk(pilot, (at) => distance(at, place) <= 0.75 * TILE, { done }, grid);
}

/** Like `goTo`, but on ground she stops within a pixel or two, since Pip's line starts from where she stands. */
export function standAt(pilot: GamePilot, place: Point): void {
  const { world } = pilot;
  const grid = new NavGrid(world);
  goTo(pilot, place, grid);
  if (!isGround(grid, place)) return;
  const [at, body] = [world.get(heroOf(world), Position), world.get(heroOf(world), Body)];
  const gap = (): number => (body.grounded && Math.abs(at.y - place.y) < TILE ? Math.abs(at.x - place.x) : Infinity);
  const shuffle = (key: number, ticks: number): number => {
    pilot.hold(key, ticks);
    pilot.holdUntil(0, 90, () => body.vx === 0);
    return gap();
  };
  const tries = [BIT.left, BIT.right].flatMap((key) => [0, ...SHUFFLE.ticks].map((ticks) => ({ key, ticks })));
  for (let least = Infinity; least > SHUFFLE.near; ) {
    const gaps = tries.map(({ key, ticks }) => pilot.whatIf(() => shuffle(key, ticks)));
    if (Math.min(...gaps) >= least) return;
    least = Math.min(...gaps);
    const { key, ticks } = tries[gaps.indexOf(least)];
    shuffle(key, ticks);
  }
}

/** Waits on firm ground until `isOver`, and moves only if she would be hurt where she is. */
export function waitSafely(pilot: GamePilot, isOver: () => boolean = () => isAtRest(pilot.world)): boolean {
  const { world } = pilot;
  const health = world.get(heroOf(world), Health);
  const before = health.points;
  const done = (): boolean => isOver() && (isSettled(world) || isCleared(world));
  pilot.hold(0);
  const start = pilot.mark();
  if (pilot.holdUntil(0, LONGEST_FLIGHT, () => done() || health.points < before) && health.points >= before)
    return true;
  pilot.backTo(start);
  const due = pilot.whatIf(() => (pilot.holdUntil(0, LONGEST_FLIGHT, isOver) ? world.time : 0));
  const grid = new NavGrid(world);
  const toGround = grid.heuristicTo(grid.stances.filter(({ standing }) => standing));
  const heuristic = (): number => toGround() + Math.max(0, due - world.time);
  const watch = (): Move[] => [(): number => (pilot.holdUntil(0, LONGEST_FLIGHT, done) ? 0 : Infinity)];
  return travel(pilot, { heuristic, done, attempts: watch, effort: LANDING_EFFORT }).found;
}

/** Bounces off a ball, where it is going to stop, and goes on to `to`. Without that she is left on her way up. */
export function pogo(pilot: GamePilot, ball: Entity, to: Point | undefined): void {
  const { world } = pilot;
  const stone = pilot.whatIf(() => {
    pilot.holdUntil(0, LONGEST_FLIGHT, () => isStill(world, ball));
    return pointOf(world, ball);
  });
  const { pogos } = world.resource(RunDeeds);
  const bounced = (): boolean => world.resource(RunDeeds).pogos > pogos;
  const grid = new NavGrid(world, stone);
  const above = { x: stone.x, y: stone.y - 2 * TILE };
  const toStone = grid.heuristicTo(grid.stances.filter((at) => distance(at, above) <= TILE));
  const onward = to && grid.heuristicTo(grid.stances.filter((at) => distance(at, to) <= 0.75 * TILE));
  const lands = to !== undefined && isGround(grid, to);
  const isThere = (): boolean => !to || distance(pointOf(world, heroOf(world)), to) <= TILE;
  const rest = to ? distance(stone, to) : 0;
  const result = travel(pilot, {
    heuristic: () => (bounced() ? (onward?.() ?? 0) : toStone() + rest),
    done: () => bounced() && isThere() && (!lands || isSettled(world)),
    timed: true,
  });
  arrive(pilot, result);
}
