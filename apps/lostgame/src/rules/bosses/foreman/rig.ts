// The Foreman's drilling rig: its state, and its shape. Lengths are pixels from the floor under its middle, facing right.
import { defineComponent, defineEvent, type Point, Position, type World, type WorldReader } from '@lostgame/engine';
import { BossPart, bossOf } from '../../state/boss';
import type { Fight } from '../fight';

export type Act =
  | 'lurk'
  | 'arrive'
  | 'gloat'
  | 'rev'
  | 'charge'
  | 'stuck'
  | 'reverse'
  | 'turn'
  | 'pound'
  | 'reel'
  | 'guard'
  | 'toss'
  | 'swat'
  | 'sulk'
  | 'wreck';

export interface RigFields {
  act: Act;
  /** Ticks since the act began. */
  ticks: number;
  facing: number;
  /** px/s, forward. */
  speed: number;
  /** Charges since he was last stuck. */
  charges: number;
  /** The arena: the x of each wall, and the y of the floor. */
  left: number;
  right: number;
  floor: number;
}

export const Rig = defineComponent<RigFields>('Rig', {
  act: 'lurk',
  ticks: 0,
  facing: -1,
  speed: 0,
  charges: 0,
  left: 0,
  right: 0,
  floor: 0,
});

/** `x` is along the rig, and `up` above the floor. */
export const PARTS = {
  boiler: { x: -38, up: 39, width: 0, height: 30, radius: 25 },
  hull: { x: 10, up: 36, width: 16, height: 72, radius: 14 },
  drill: { x: 48, up: 26, width: 28, height: 10, radius: 12 },
};
export const RigPart = defineComponent<{ name: keyof typeof PARTS }>('RigPart', { name: 'hull' });

export const RIG = {
  back: -62,
  tip: 76,
  /** Of the boss's Position above the floor. */
  up: 44,
  /** From a wall to its middle: when its drill is stuck in that wall, and when it is parked by it. */
  stuck: 56,
  parked: 88,
};

/** The rig has begun an act. */
export const RigActed = defineEvent<Point & { readonly act: Act }>('RigActed');

/** The fight, with the rig's own state to hand. */
export interface Duel extends Fight {
  readonly rig: RigFields;
  readonly at: { x: number; y: number };
}

export function duelOf(fight: Fight): Duel {
  return { ...fight, rig: fight.world.get(fight.entity, Rig), at: fight.world.get(fight.entity, Position) };
}

export function beginAct({ world, rig, at }: Duel, act: Act): void {
  Object.assign(rig, { act, ticks: 0 });
  world.emit(RigActed, { act, x: at.x, y: at.y });
}

/** The x of the wall that it faces. */
export function wallAhead({ facing, left, right }: Readonly<RigFields>): number {
  return facing > 0 ? right : left;
}

/** A place on the rig, in the world. */
export function placeOn(world: WorldReader, along: number, up: number): Point {
  const { facing, floor } = world.get(bossOf(world), Rig);
  return { x: world.get(bossOf(world), Position).x + facing * along, y: floor - up };
}

/** Whether a ball in the boiler would wound: while he is stuck, and in the second phase while he is parked. */
export function isBoilerOpen({ act }: Readonly<RigFields>, { state, phase }: Readonly<Fight['boss']>): boolean {
  return state === 'fight' && (act === 'stuck' || (phase === 1 && (act === 'pound' || act === 'gloat')));
}

/** Whether he would bat a ball back. */
export function isBatting({ act }: Readonly<RigFields>, { state, phase }: Readonly<Fight['boss']>): boolean {
  return state === 'fight' && phase === 2 && (act === 'guard' || act === 'swat' || act === 'pound');
}

export function spawnParts(world: World): void {
  for (const name of ['boiler', 'hull', 'drill'] as const) {
    const { width, height, radius } = PARTS[name];
    world.spawn(Position(), BossPart({ width, height, radius, solid: false }), RigPart({ name }));
  }
}

export function placeParts({ world, rig, boss }: Duel): void {
  world.each([RigPart, BossPart, Position], ({ name }, part, position) => {
    Object.assign(position, placeOn(world, PARTS[name].x, PARTS[name].up));
    part.solid = rig.act !== 'wreck';
    // The hull is marked only so that an aim starts toward it: the rally takes every ball first.
    part.weak = name === 'boiler' ? isBoilerOpen(rig, boss) : name === 'hull' && isBatting(rig, boss);
  });
}
