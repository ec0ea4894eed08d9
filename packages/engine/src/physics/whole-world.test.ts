// Seeded random play in a level that has everything at once.

import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { defineActions, Position, type World } from '../core';
import { arena } from './arena.fixture';
import { Ball, Body, Bumper, Platform, RigidBody } from './components';
import { applyImpulse } from './mass';
import { Platformer } from './platformer-fields';
import { spawnBridge, spawnSeeSaw } from './rigid/assemblies';
import { Sensor } from './sensors';
import { Terrain } from './terrain';

const Controls = defineActions(['left', 'right', 'jump', 'down', 'dash']);

function playground(): World {
  const world = arena([
    '########################',
    '#......................#',
    '#......................#',
    '#......................#',
    '#L.....................#',
    '####......##...===.....#',
    '#......................#',
    '#.................#....#',
    '#......./L............/#',
    '#....../##L........../##',
    '############IIII########',
  ]);
  for (let i = 0; i < 3; i++) world.spawn(Position({ x: 60, y: 150 - 20 * i }), RigidBody({ asleep: true }));
  world.spawn(Position({ x: 34, y: 50 }), RigidBody({ shape: 'circle', radius: 14 }));
  spawnBridge(world, { x0: 64, y0: 80, x1: 160, y1: 80, planks: 6 });
  spawnSeeSaw(world, { x: 232, y: 140 });
  world.spawn(Position({ x: 200, y: 50 }), Bumper(), Sensor({ width: 90, height: 60 }));
  const lift = world.spawn(Position({ x: 330, y: 100 }), Platform({ width: 32, height: 16 }));
  for (const x of [90, 260, 320]) {
    world.spawn(Position({ x, y: 40 }), Ball());
    world.spawn(Position({ x, y: 120 }), Body({ width: 24, vx: 50, bounce: 1 }));
    world.spawn(
      Position({ x, y: 40 }),
      Body({ width: 10, height: 22 }),
      Platformer({ canDash: true, canWallJump: true }),
    );
  }
  world.system('think', () => {
    const input = world.input(Controls);
    const buttons = { jump: input.held('jump'), jumpPressed: input.pressed('jump'), drop: input.held('down') };
    world.each([Platformer], (hero) =>
      Object.assign(hero, buttons, { move: input.axis('left', 'right'), dashPressed: input.pressed('dash') }),
    );
    const phase = world.time % 160 < 80 ? 1 : -1;
    Object.assign(world.get(lift, Platform), { vx: 25 * phase, vy: 40 * phase });
    if (world.time % 10 > 0) return;
    const rows = [...world.rows(RigidBody), ...world.rows(Ball)];
    const kick = () => (world.random.next() - 0.5) * 3e5;
    applyImpulse(world, world.entityAt(rows[Math.floor(world.random.next() * rows.length)]), kick(), kick());
  });
  return world;
}

const play = fc
  .array(fc.integer({ min: 0, max: 31 }), { minLength: 25, maxLength: 25 })
  .map((inputs) => inputs.flatMap((input) => Array<number>(12).fill(input)));

function faultsOf(world: World): string[] {
  const terrain = world.resource(Terrain);
  const faults: string[] = [];
  const check = (name: string, { x, y }: { x: number; y: number }, width: number, height: number) => {
    const inside = x > 16 && x < 368 && y > 16 && y < 160;
    if (!inside || terrain.overlapsSolid(x, y, width, height)) faults.push(`${name} at ${x}, ${y} on ${world.tick}`);
  };
  world.each([Position, Body], (at, body) => check('body', at, body.width, body.height));
  world.each([Position, Ball], (at) => check('ball', at, 14, 14));
  world.each([Position, RigidBody], (at, rigid) => rigid.thin || check('rigid body', at, 1, 1));
  return faults;
}

describe('random play', () => {
  it('puts nothing in a wall or outside the level, and makes no NaN', () => {
    const property = fc.property(play, fc.nat(99), (inputs, skip) => {
      const world = playground();
      for (let i = 0; i < skip; i++) world.random.next();
      const faults = inputs.flatMap((input) => {
        world.step(input);
        return faultsOf(world);
      });
      expect(faults.slice(0, 3)).toEqual([]);
    });
    fc.assert(property, { seed: 4, numRuns: 12, endOnFailure: true });
  });

  it('runs on from a snapshot, in the same world or a new one, as if never interrupted', () => {
    const property = fc.property(play, fc.integer({ min: 1, max: 200 }), (inputs, at) => {
      const world = playground();
      for (const input of inputs.slice(0, at)) world.step(input);
      const snapshot = world.snapshot();
      const finish = (each: World) => {
        for (const input of inputs.slice(at, at + 60)) each.step(input);
        return each.hash();
      };
      const expected = finish(world);
      for (const each of [world, playground()]) {
        each.restore(snapshot);
        expect(finish(each)).toBe(expected);
      }
    });
    fc.assert(property, { seed: 5, numRuns: 10, endOnFailure: true });
  });

  it('calls no maths that differs between JavaScript engines, in matter-js either', () => {
    const names = ['sin', 'cos', 'tan', 'atan2', 'pow', 'exp', 'hypot', 'random'] as const;
    const spies = names.map((name) => vi.spyOn(Math, name));
    const world = playground();
    for (let tick = 0; tick < 200; tick++) world.step(tick >> 3);
    const called = names.filter((_, index) => spies[index].mock.calls.length > 0);
    vi.restoreAllMocks();
    expect(called).toEqual([]);
  });
});
