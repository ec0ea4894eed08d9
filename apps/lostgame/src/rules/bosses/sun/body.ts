// The Hollow Sun itself: its state and its size. It never moves, so its pull on a shot is the same all through the fight.
import { defineComponent, defineEvent, type Entity, NO_ENTITY, type Point, Position } from '@lostgame/engine';
import { heroOf } from '../../state/hero';
import { pipOf, recallPip } from '../../state/pip';
import { sendHome } from '../../things/formation';
import type { Fight } from '../fight';

/** Pixels. */
export const SUN_RADIUS = 52;
/** A `GravityWell`: it carries Pip over the top and down the far side. One this wide gathers shots that a tight one would scatter. */
export const WELL = { radius: 300, bend: 0.0108 };

/** The phases, by what wins them. */
export const PHASE = { latches: 0, chain: 1, ride: 2 } as const;

interface SunFields {
  /** Ticks since the phase began or the last wound. */
  ticks: number;
  /** -1 or 1: the way from her to it at that time. */
  side: number;
  /** Its two parts. The target is the open latch, or the next star of the ride. */
  body: Entity;
  target: Entity;
}

export const Sun = defineComponent<SunFields>(
  'Sun',
  { ticks: 0, side: 1, body: NO_ENTITY, target: NO_ENTITY },
  { entities: ['body', 'target'] },
);

/** A ball has run into it. */
export const Gulped = defineEvent<Point>('Gulped');

/** The fight, with the Sun's own state to hand. */
export interface Duel extends Fight {
  readonly sun: SunFields;
  readonly at: Point;
}

export function duelOf(fight: Fight): Duel {
  return { ...fight, sun: fight.world.get(fight.entity, Sun), at: fight.world.get(fight.entity, Position) };
}

export function isFighting({ boss }: Pick<Fight, 'boss'>, phase: number): boolean {
  return boss.state === 'fight' && boss.phase === phase;
}

/** Pixels from the hero to the Sun, to the right. */
export function gapTo({ world, at }: Duel): number {
  return at.x - world.get(heroOf(world), Position).x;
}

/** Takes in a ball, and sends it back where it came from. */
export function gulp({ world }: Duel, ball: Entity): void {
  const { x, y } = world.get(ball, Position);
  if (ball === pipOf(world)) recallPip(world);
  else sendHome(world, ball);
  world.hold(3);
  world.emit(Gulped, { x, y });
}
