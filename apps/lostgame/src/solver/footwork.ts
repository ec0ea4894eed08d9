// What the solver may do with the controls to get about: short holds, as a player would make.

import type { AnyComponent } from '@lostgame/engine';
import { Body, type Entity, hypot, NO_ENTITY, Platformer, Position, Terrain, type WorldReader } from '@lostgame/engine';
import type { Move, Pilot } from '@lostgame/engine/solver';
import { type ControlName, Controls } from '../rules/controls';
import { Enemy } from '../rules/enemies/enemy';
import { Health } from '../rules/state/health';
import { heroOf } from '../rules/state/hero';
import { Crumbling } from '../rules/things/platforms';
import { Prop } from '../rules/things/props';
import { Switch } from '../rules/things/switch';
import { TILE } from '../rules/tuning';
import { tracksNear, wait, waitsForPlatforms } from './waiting';

export const BIT = Object.fromEntries(Controls.names.map((name) => [name, Controls.bit(name)])) as Record<
  ControlName,
  number
>;

/** Ticks that each input is held. */
const STRIDE = 5;
/** Costs in ticks, which keep a run from hopping and twitching for no gain. */
const FUSS = { change: 1, jump: 5, dash: 14, swing: 8 };
const FIGHT = { range: 56, reach: 30, ticks: 150 };

/** The nearest entity with the component within `range` pixels of the hero, or NO_ENTITY. */
export function nearHero(world: WorldReader, component: AnyComponent, range: number): Entity {
  const from = world.get(heroOf(world), Position);
  const { x, y } = world.columns(Position);
  let nearest = NO_ENTITY;
  let least = range;
  for (const row of world.rows(component)) {
    const distance = hypot(x[row] - from.x, y[row] - from.y);
    if (distance >= least) continue;
    least = distance;
    nearest = world.entityAt(row);
  }
  return nearest;
}

/** Hit-stop does not count toward the ticks, or a move could end with nothing changed. */
function holdFor(pilot: Pilot, input: number, ticks: number): void {
  const end = pilot.world.time + ticks;
  while (pilot.world.time < end) pilot.hold(input, end - pilot.world.time);
}

function stride(input: number, ticks = STRIDE): Move {
  return (pilot: Pilot): number => {
    const fuss = input === pilot.input ? 0 : FUSS.change;
    holdFor(pilot, input, ticks);
    return fuss;
  };
}

/** Like a stride, but `button` is let go first if need be, so that it is pressed anew. */
function press(button: number, others: number, fuss: number, ticks = STRIDE): Move {
  return (pilot: Pilot): number => {
    if (pilot.input & button) pilot.hold(others);
    holdFor(pilot, button | others, ticks);
    return fuss;
  };
}

/** Closes in and swings until the enemy is beaten. A won fight costs nothing, so she clears what is in her way. */
function fight(enemy: Entity): Move {
  return (pilot: Pilot): number => {
    const { world } = pilot;
    const hero = world.get(heroOf(world), Position);
    const began = world.tick;
    while (world.isAlive(enemy) && world.get(enemy, Health).points > 0) {
      if (world.tick - began > FIGHT.ticks) return Infinity;
      const gap = world.get(enemy, Position).x - hero.x;
      const turning = gap * world.get(heroOf(world), Platformer).facing < 0;
      const toward = Math.abs(gap) > FIGHT.reach - 6 || turning ? (gap < 0 ? BIT.left : BIT.right) : 0;
      const swinging = Math.abs(gap) < FIGHT.reach + 8 && (pilot.input & BIT.attack) === 0;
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
  const target = [living ? enemy : NO_ENTITY, nearHero(world, Switch, 48), nearHero(world, Prop, 36)].find(Boolean);
  if (target) {
    const at = world.get(target, Position);
    yield press(BIT.attack, at.x < x ? BIT.left : BIT.right, FUSS.swing, 2 * STRIDE);
    if (at.y < y - TILE) yield press(BIT.attack, BIT.up, FUSS.swing, 2 * STRIDE);
  }
  const overSpikes = [28, 44].some((below) => world.resource(Terrain).kindAt(x, y + below) === 'spikes');
  if (!grounded && (living || overSpikes)) {
    yield press(BIT.attack, BIT.down | (world.input(Controls).held('left') ? BIT.left : BIT.right), FUSS.swing);
  }
}

/** Every way of moving that could matter from here. */
export function* footwork(pilot: Pilot): Iterable<Move> {
  const { world } = pilot;
  const hero = heroOf(world);
  const { x, y } = world.get(hero, Position);
  const { grounded, vy, height } = world.get(hero, Body);
  const control = world.get(hero, Platformer);
  const rising = !grounded && vy < control.apexSpeed ? pilot.input & BIT.jump : 0;
  for (const side of [BIT.right, BIT.left, 0]) {
    if (rising) yield stride(side | BIT.jump);
    yield stride(side);
    if (grounded || control.coyoteLeft > 0 || control.wallLeft > 0) yield press(BIT.jump, side, FUSS.jump);
    if (side && control.canDash && control.dashReady && control.cooldownLeft === 0) {
      yield press(BIT.dash, side, FUSS.dash, control.dashLength);
    }
  }
  yield* blows(world, grounded);
  if (!grounded) return;
  if (!world.resource(Terrain).isSolidAt(x, y + height / 2 + 2)) yield press(BIT.jump, BIT.down, FUSS.jump, 2 * STRIDE);
  yield* waitsForPlatforms(world);
  if (nearHero(world, Crumbling, 8 * TILE)) yield* [wait(30), wait(70), wait(150)];
  else if (tracksNear(world).length > 0) yield wait(30);
}
