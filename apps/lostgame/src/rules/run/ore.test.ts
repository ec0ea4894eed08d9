import { Ball, Position, Terrain } from '@lostgame/engine';
import { expect, test } from 'vitest';
import { Aim } from '../hero/aim-steering';
import { Flight, knock } from '../state/flight';
import { Run } from '../state/run';
import { Formation } from '../things/formation-state';
import { Ore } from '../things/ore';
import { yard } from './yard.fixture';

const isSolid = (world, column, row) => world.resource(Terrain).isSolidAt(column * 16 + 8, row * 16 + 8);

test('a ball banks off ore and breaks the one cell, which pays, and a restore mends it', () => {
  const { world, until } = yard([
    { kind: 'formation', at: [20, 5] },
    { kind: 'ore', at: [25, 4], width: 2, height: 3, coins: 3 },
  ]);
  const ball = world.first(Formation);
  const before = world.snapshot();
  knock(world, ball, 300, 0, 'shot');
  until(() => world.get(ball, Ball).vx < 0);
  expect([4, 5, 6].map((row) => isSolid(world, 25, row))).toEqual([true, false, true]);
  expect([world.rows(Ore).length, world.resource(Run).coins, world.get(ball, Flight).banks]).toEqual([5, 3, 1]);
  world.restore(before);
  expect([isSolid(world, 25, 5), world.rows(Ore).length]).toEqual([true, 6]);
});

test('ore bars her way until she digs through it', () => {
  const { world, hero, hold } = yard([{ kind: 'ore', at: [13, 8], height: 4 }]);
  hold(60, 'right');
  expect(world.get(hero, Position).x).toBe(13 * 16 - 5);
  hold(3, 'attack');
  hold(60, 'right');
  expect(world.get(hero, Position).x).toBeGreaterThan(15 * 16);
  expect(isSolid(world, 13, 8)).toBe(true);
});

test('a swing spares the ore under her feet, and ore behind rock', () => {
  const things = [
    { kind: 'ore', at: [9, 12], width: 3 },
    { kind: 'ore', at: [12, 10], height: 2 },
  ];
  const patches = [{ at: [9, 12], cells: '   ' }, ...[9, 10, 11].map((row) => ({ at: [11, row], cells: '#' }))];
  const { world, hold } = yard(things, { patches });
  hold(10, 'right');
  for (const _swing of [1, 2, 3]) {
    hold(3, 'attack');
    hold(16);
  }
  expect(world.rows(Ore)).toHaveLength(5);
});

test('a Bolt breaks ore', () => {
  const { world, hold } = yard([{ kind: 'ore', at: [18, 9], height: 3 }]);
  hold(3, 'skill');
  hold(40);
  expect(world.rows(Ore)).toHaveLength(2);
});

test("Pip's aim starts toward ore in sight", () => {
  const { world, hero, hold } = yard([{ kind: 'ore', at: [16, 5] }]);
  hold(14, 'attack');
  hold(1);
  expect(world.get(hero, Aim).direction).not.toBe(0);
  hold(40);
  expect(world.rows(Ore)).toEqual([]);
});

test('ore fills only the empty cells of its rectangle', () => {
  expect(yard([{ kind: 'ore', at: [20, 10], height: 20 }]).world.rows(Ore)).toHaveLength(2);
});

test.each([
  [{ at: [10, 11] }, /something stands in column 10, row 11/],
  [{ at: [20, 2], width: 64, height: 64 }, /at most 2000 cells/],
])('ore that does not fit is refused: %o', (place, message) => {
  expect(() => yard([{ kind: 'ore', ...place }])).toThrow(message);
});
