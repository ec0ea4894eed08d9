// Ways for a test to put a ball where an enemy can play it.
import { Ball, type Entity, Position } from '@lostgame/engine';
import { Aim } from '../hero/aim-steering';
import { Hero } from '../state/hero';
import { pipOf, setPipState } from '../state/pip';
import type { Yard } from './yard.fixture';

/** Holds attack until she aims, then holds a direction in degrees for some ticks. The next tick without attack shoots. */
export function aim({ world, hero, until, hold }: Yard, degrees: number, ticks: number, power = 3): void {
  until(() => world.get(hero, Hero).action === 'aim', 'attack');
  Object.assign(world.get(hero, Aim), { direction: Math.round(720 + 2 * degrees) % 720, power });
  hold(ticks, 'attack');
}

/** Leaves a ball at rest in a cell, as a shot might have. */
export function strand({ world }: Yard, ball: Entity, column: number, row: number): void {
  if (ball === pipOf(world)) setPipState(world, 'loose');
  world.add(ball, Position({ x: (column + 0.5) * 16, y: (row + 0.5) * 16 }));
  Object.assign(world.get(ball, Ball), { vx: 0, vy: 0 });
}
