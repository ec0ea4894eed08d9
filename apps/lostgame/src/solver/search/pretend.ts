// Shots tried without walking to them, to tell which are worth the walk.
import { type Entity, Platformer, type Point, Position, type WorldReader } from '@lostgame/engine';
import { setPip } from '../../rules/hero/pip';
import { knock } from '../../rules/state/flight';
import { heroOf } from '../../rules/state/hero';
import { setPipState } from '../../rules/state/pip';
import { counts, type ShotTrace, shotVelocity, traceShot } from '../../rules/things/destination';
import { Formation } from '../../rules/things/formation-state';
import { AIM } from '../../rules/tuning';
import { AIM_STEP, runsOf } from '../aiming';
import { NavGrid, type Stance } from '../nav-grid';
import { type Outcome, seeOut } from '../outcome';
import type { GamePilot } from '../pilot';
import { distance, entitiesWith } from '../places';
import { sees } from '../techniques';

/** Lines are traced this many degrees apart, and followed for this many banks. */
export const TRACE_DEGREES = 2;
const MAX_BANKS = 10;
/** The ticks of effort that a trace costs. */
export const TRACE_COST = 2;

export interface LooseFormation {
  readonly entity: Entity;
  readonly number: number;
}

export interface Line {
  readonly direction: number;
  readonly power: number;
  readonly trace: ShotTrace;
}

export function looseFormations(world: WorldReader): LooseFormation[] {
  return entitiesWith(world, Formation)
    .map((entity, index) => ({ entity, number: index + 1 }))
    .filter(({ entity }) => world.get(entity, Formation).state === 'loose');
}

/** The places that she can get to from where she is, by the grid's rough account. */
export function openStances(world: WorldReader): Stance[] {
  return new NavGrid(world).openStances();
}

export function canStrike(world: WorldReader, stances: readonly Stance[], place: Point): boolean {
  return stances.some((at) => distance(at, place) <= AIM.reach - 2 && sees(world, at, place));
}

export function linesOf(world: WorldReader, ball: Entity, power: number, degrees = TRACE_DEGREES): Line[] {
  return Array.from({ length: 360 / degrees }, (_, index) => {
    const direction = index * degrees * AIM_STEP;
    return { direction, power, trace: traceShot(world, ball, direction, power, MAX_BANKS) };
  });
}

/** The middle line of each fan that counts its ball, with its width in degrees, the widest first. */
export function sinkingFans(world: WorldReader, lines: readonly Line[]): (Line & { readonly width: number })[] {
  const sinks = lines.map(({ trace }) => trace.into !== undefined && counts(world, trace.into));
  return runsOf(sinks, true).map(({ middle, length }) => ({
    ...lines[middle % lines.length],
    width: (length * 360) / lines.length,
  }));
}

/** Puts her in a place, with Pip loose before her. Call it inside `whatIf`. */
export function pretendPipSet({ world }: GamePilot, { x, y }: Point, facing: number): void {
  world.add(heroOf(world), Position({ x, y }));
  world.get(heroOf(world), Platformer).facing = facing;
  setPip(world);
  setPipState(world, 'loose');
}

export function pretendShot(pilot: GamePilot, ball: Entity, direction: number, power: number): Outcome {
  return pilot.whatIf(() => {
    const { vx, vy } = shotVelocity(pilot.world, ball, direction, power);
    knock(pilot.world, ball, vx, vy, 'shot');
    return seeOut(pilot, ball);
  });
}
