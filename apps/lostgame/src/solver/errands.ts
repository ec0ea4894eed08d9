// Hitting something that is not a formation: ore, a mirror, a switch or an enemy, with Pip or with the pickaxe.
import type { Point } from '@lostgame/engine';
import { Aim, wrapped } from '../rules/hero/aim-steering';
import { isPipAtHand } from '../rules/hero/pip';
import { Hero, heroOf } from '../rules/state/hero';
import { pipOf } from '../rules/state/pip';
import { Run } from '../rules/state/run';
import { traceShot } from '../rules/things/destination';
import { AIM, POWERS, TILE } from '../rules/tuning';
import { runsOf, turnTo } from './aiming';
import { BIT } from './moves';
import { NavGrid, type Stance } from './nav-grid';
import { isAtRest, seeOut } from './outcome';
import { type GamePilot, type Move, Stuck } from './pilot';
import { distance, pointOf } from './places';
import type { Tool } from './route';
import { pointsOf } from './shot-goals';
import { sees, takeAim } from './techniques';
import { isSettled, travel } from './travel';
import { waitSafely, walk } from './walking';

/** Pixels from its target within which Pip is tried, and within which his line must pass it. */
const PIP_RANGE = 11 * TILE;
const NEAR_MISS = 3 * TILE;
/** Directions are tried this many steps (3°) apart. */
const SCAN_STEP = 6;
const MAX_STANCES = 10;
const MAX_HITS = 8;

export interface Errand {
  place(): Point;
  /** How much is still to do: 0 when it is done. */
  left(): number;
}

/** From the start of an aim, shoots Pip down the middle of the widest fan that leaves least to do, at no stroke. */
function shootPipAt(pilot: GamePilot, errand: Errand): boolean {
  const { world } = pilot;
  const pip = pipOf(world);
  const [before, { strokes }] = [errand.left(), world.resource(Run)];
  const leftAfter = (direction: number): number =>
    pilot.whatIf(() => {
      world.get(heroOf(world), Aim).direction = direction;
      pilot.hold(BIT.attack);
      const line = pointsOf(traceShot(world, pip, direction, POWERS.length, 3));
      if (!line.some((point) => distance(point, errand.place()) <= NEAR_MISS)) return before;
      seeOut(pilot, pip);
      return world.resource(Run).strokes > strokes ? before : errand.left();
    });
  const lefts = Array.from({ length: AIM.steps / SCAN_STEP }, (_, index) => leftAfter(index * SCAN_STEP));
  const start = pilot.mark();
  const fans = [...new Set(lefts)]
    .filter((left) => left < before)
    .sort((a, b) => a - b)
    .flatMap((best) =>
      runsOf(
        lefts.map((left) => left <= best),
        true,
      ).slice(0, 2),
    );
  return fans.some(({ middle }) => {
    pilot.backTo(start);
    const direction = wrapped(middle * SCAN_STEP);
    if (!turnTo(pilot, direction) || leftAfter(direction) >= before) return false;
    return waitSafely(pilot, () => errand.left() === 0 || isAtRest(world)) && errand.left() < before;
  });
}

function hitWithPip(pilot: GamePilot, errand: Errand): boolean {
  const { world } = pilot;
  const hero = heroOf(world);
  const [before, place] = [errand.left(), errand.place()];
  const grid = new NavGrid(world);
  const inRange = grid.stances.filter((at) => at.standing && distance(at, place) <= PIP_RANGE);
  const inSight = inRange.filter((at) => sees(world, at, place));
  const tried = new Set<string>();
  const attempt: Move = () => {
    const began = world.tick;
    pilot.holdUntil(0, 120, () => isPipAtHand(world));
    return takeAim(pilot, pipOf(world)) && shootPipAt(pilot, errand) ? began - world.tick - 60 : Infinity;
  };
  const attempts = (): Move[] => {
    const at = pointOf(world, hero);
    const isReady = isSettled(world) && world.get(hero, Hero).action === 'free';
    if (!isReady || distance(at, errand.place()) > PIP_RANGE + TILE) return [];
    return tried.size === tried.add(`${Math.floor(at.x / (2 * TILE))},${Math.floor(at.y / TILE)}`).size
      ? []
      : [attempt];
  };
  const heuristic = grid.heuristicTo(inSight.length > 0 ? inSight : inRange);
  const failed = (): boolean => tried.size > MAX_STANCES;
  return travel(pilot, { heuristic, done: () => errand.left() < before, attempts, failed }).found;
}

function hitWithPickaxe(pilot: GamePilot, errand: Errand): void {
  const { world } = pilot;
  const [before, place] = [errand.left(), errand.place()];
  const isNear = (at: Stance): boolean => distance(at, place) <= 1.75 * TILE;
  walk(pilot, isNear, { done: () => errand.left() < before });
  waitSafely(pilot, () => world.get(heroOf(world), Hero).action !== 'swing');
}

/** Hits the thing until nothing is left to do. With no tool named, she uses the pickaxe where Pip will not do. */
export function runErrand(pilot: GamePilot, errand: Errand, tool: Tool): void {
  for (let hits = 0; errand.left() > 0; hits++) {
    if (hits >= MAX_HITS) throw new Stuck(`${MAX_HITS} hits did not do it`);
    if (tool !== 'swing' && hitWithPip(pilot, errand)) continue;
    if (tool === 'pip') throw new Stuck('no shot of Pip from nearby does it');
    hitWithPickaxe(pilot, errand);
  }
}
