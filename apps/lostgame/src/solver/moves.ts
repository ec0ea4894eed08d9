import { Ball, Body, type Entity, NO_ENTITY, Platformer, Position, Terrain, type WorldReader } from '@lostgame/engine';
import { type ControlName, Controls } from '../rules/controls';
import { Enemy } from '../rules/enemies/enemy';
import { Flight } from '../rules/state/flight';
import { Health } from '../rules/state/health';
import { heroOf, nearHero } from '../rules/state/hero';
import { TILE } from '../rules/tuning';
import { type GamePilot, heldBy, type Move } from './pilot';
import { FACTS } from './things';

export const BIT = Object.fromEntries(Controls.names.map((name) => [name, Controls.bit(name)])) as Record<
  ControlName,
  number
>;

/** Ticks that each input is held. */
const HOLD_TICKS = 5;
/** Added costs in ticks, which keep needless presses out of a run. */
const EXTRA_COST = { change: 1, jump: 5, dash: 14, swing: 8 };
const FIGHT = { range: 56, reach: 30, ticks: 150 };

/** Hit-stop does not count toward the ticks, or a move could end with nothing changed. */
function holdFor(pilot: GamePilot, input: number, ticks: number): void {
  const end = pilot.world.time + ticks;
  while (pilot.world.time < end) pilot.hold(input, end - pilot.world.time);
}

function hold(input: number, ticks = HOLD_TICKS): Move {
  return (pilot: GamePilot): number => {
    const extraCost = input === heldBy(pilot) ? 0 : EXTRA_COST.change;
    holdFor(pilot, input, ticks);
    return extraCost;
  };
}

/** Like `hold`, but `button` is let go first if need be, so that it is pressed anew. */
function press(button: number, others: number, extraCost: number, ticks = HOLD_TICKS): Move {
  return (pilot: GamePilot): number => {
    if (heldBy(pilot) & button) pilot.hold(others);
    holdFor(pilot, button | others, ticks);
    return extraCost;
  };
}

/** A wait costs less than its ticks, or every hop on the spot would be tried first. */
function wait(ticks: number, cost = 0.2 * ticks): Move {
  return (pilot: GamePilot): number => {
    pilot.hold(0, ticks);
    return cost - ticks;
  };
}

/** Closes in and swings until the enemy is beaten. A won fight costs nothing, so she clears what is in her way. */
function fight(enemy: Entity): Move {
  return (pilot: GamePilot): number => {
    const { world } = pilot;
    const hero = world.get(heroOf(world), Position);
    const began = world.tick;
    while (world.isAlive(enemy) && world.get(enemy, Health).points > 0) {
      if (world.tick - began > FIGHT.ticks) return Infinity;
      const gap = world.get(enemy, Position).x - hero.x;
      const turning = gap * world.get(heroOf(world), Platformer).facing < 0;
      const toward = Math.abs(gap) > FIGHT.reach - 6 || turning ? (gap < 0 ? BIT.left : BIT.right) : 0;
      const swinging = Math.abs(gap) < FIGHT.reach + 8 && (heldBy(pilot) & BIT.attack) === 0;
      pilot.hold(toward | (swinging ? BIT.attack : 0), 3);
    }
    return began - world.tick - 40;
  };
}

function* blows(world: WorldReader, grounded: boolean): Iterable<Move> {
  const { x, y } = world.get(heroOf(world), Position);
  const enemy = nearHero(world, Enemy, FIGHT.range);
  const living = enemy !== NO_ENTITY && world.get(enemy, Health).points > 0;
  if (living && grounded) yield fight(enemy);
  const target = living ? enemy : FACTS.map((facts) => facts.target?.(world)).findLast(Boolean);
  if (target) {
    const at = world.get(target, Position);
    yield press(BIT.attack, at.x < x ? BIT.left : BIT.right, EXTRA_COST.swing, 2 * HOLD_TICKS);
    if (at.y < y - TILE) yield press(BIT.attack, BIT.up, EXTRA_COST.swing, 2 * HOLD_TICKS);
    if (at.y > y + TILE && !grounded && !living) yield press(BIT.attack, BIT.down, EXTRA_COST.swing, 2 * HOLD_TICKS);
  }
  const overSpikes = [28, 44].some((below) => world.resource(Terrain).kindAt(x, y + below) === 'spikes');
  if (!grounded && (living || overSpikes)) {
    yield press(BIT.attack, BIT.down | (world.input(Controls).held('left') ? BIT.left : BIT.right), EXTRA_COST.swing);
  }
}

/** Every way of moving that could matter from here. */
export function* movesFrom(pilot: GamePilot): Iterable<Move> {
  const { world } = pilot;
  const hero = heroOf(world);
  const { x, y } = world.get(hero, Position);
  const { grounded, vy, height } = world.get(hero, Body);
  const control = world.get(hero, Platformer);
  const rising = !grounded && vy < control.apexSpeed ? heldBy(pilot) & BIT.jump : 0;
  for (const side of [BIT.right, BIT.left, 0]) {
    if (rising) yield hold(side | BIT.jump);
    yield hold(side);
    if (grounded || control.coyoteLeft > 0 || control.wallLeft > 0) yield press(BIT.jump, side, EXTRA_COST.jump);
    if (side && control.canDash && control.dashReady && control.cooldownLeft === 0) {
      yield press(BIT.dash, side, EXTRA_COST.dash, control.dashLength);
    }
  }
  yield* blows(world, grounded);
  if (!grounded) return;
  if (!world.resource(Terrain).isSolidAt(x, y + height / 2 + 2))
    yield press(BIT.jump, BIT.down, EXTRA_COST.jump, 2 * HOLD_TICKS);
  for (const facts of FACTS) for (const { ticks, cost } of facts.waits?.(world) ?? []) yield wait(ticks, cost);
}

/** For meeting a ball: a wait on the ground, and a downward strike above one. */
export function* timedMoves(world: WorldReader): Iterable<Move> {
  const hero = world.get(heroOf(world), Position);
  const { x, y } = world.columns(Position);
  const isBelow = (row: number): boolean =>
    !world.columns(Ball).ghost[row] &&
    Math.abs(x[row] - hero.x) < 3 * TILE &&
    y[row] > hero.y &&
    y[row] < hero.y + 4 * TILE;
  if (world.get(heroOf(world), Body).grounded) yield wait(16);
  else if (world.rows(Flight).some(isBelow))
    for (const side of [BIT.right, BIT.left, 0]) yield press(BIT.attack, BIT.down | side, 0, 2 * HOLD_TICKS);
}
