import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Position } from '../core';
import { Body, removeTile, Terrain } from '../physics';
import { arena, terrainFrom } from '../physics/arena.fixture';
import { createFlowField, createNavGrid, findPath } from '.';

const at = (column, row) => ({ x: column * 16 + 8, y: row * 16 + 8 });
const cells = (path) => path?.map(({ x, y }) => `${(x - 8) / 16},${(y - 8) / 16}`).join(' ');

test('a path goes round walls and cuts no corner', () => {
  const terrain = terrainFrom(['.#..', '.#..', '....']);
  expect(cells(findPath(createNavGrid(terrain), at(0, 0), at(3, 1)))).toBe('0,0 0,1 0,2 1,2 2,2 3,1');
  expect(findPath(createNavGrid(terrain, { diagonal: false }), at(0, 0), at(3, 1))).toHaveLength(7);
});

test('there is none into a wall, off the map or through a diagonal crack', () => {
  const grid = createNavGrid(terrainFrom(['.#', '#.']));
  for (const to of [at(1, 1), at(1, 0), at(9, 9)]) expect(findPath(grid, at(0, 0), to)).toBeUndefined();
});

test('a large walker takes the gap that it fits', () => {
  const terrain = terrainFrom(['.....', '..#..', '..#..', '.....', '.....']);
  const path = findPath(createNavGrid(terrain, { width: 24, height: 24 }), { x: 16, y: 16 }, { x: 64, y: 16 });
  expect(path).toContainEqual({ x: 48, y: 64 });
  expect(findPath(createNavGrid(terrain, { width: 40, height: 8 }), at(1, 0), at(1, 4))).toBeUndefined();
});

test('a costly kind is crossed only when that is cheaper', () => {
  const terrain = terrainFrom(['.^.', '...']);
  const way = (cost) =>
    cells(findPath(createNavGrid(terrain, { diagonal: false, costs: { spikes: cost } }), at(0, 0), at(2, 0)));
  expect([way(2), way(4), way(Infinity)]).toEqual(['0,0 1,0 2,0', ...Array(2).fill('0,0 0,1 1,1 2,1 2,0')]);
  expect(() => way(0.5)).toThrow('The cost of "spikes" must be 1 or more');
});

test('a field follows tiles that change, and a restore', () => {
  const world = arena(['.#.']);
  const field = createFlowField(createNavGrid(world.resource(Terrain)));
  const before = world.snapshot();
  field.aim(at(2, 0));
  expect(field.directionAt(at(0, 0))).toEqual({ x: 0, y: 0 });
  removeTile(world, { column: 1, row: 0 });
  expect([field.directionAt(at(0, 0)), field.costAt(at(0, 0))]).toEqual([{ x: 1, y: 0 }, 32]);
  world.restore(before);
  expect(field.costAt(at(0, 0))).toBe(Infinity);
});

test('a field leads to the nearest of its goals', () => {
  const field = createFlowField(createNavGrid(terrainFrom(['.......'])));
  field.aim(at(0, 0), at(6, 0));
  expect([field.directionAt(at(2, 0)).x, field.directionAt(at(4, 0)).x]).toEqual([-1, 1]);
});

test('in any maze a path is as short as the field says, and a body that follows the field arrives', () => {
  const row = fc
    .array(fc.constantFrom('.', '.', '.', '#'), { minLength: 8, maxLength: 8 })
    .map((marks) => marks.join(''));
  let walked = 0;
  const property = fc.property(fc.array(row, { minLength: 6, maxLength: 6 }), (rows) => {
    const wall = '#'.repeat(10);
    const world = arena([wall, '#........#', ...rows.map((marks) => `#${marks}#`), '#........#', wall]);
    const grid = createNavGrid(world.resource(Terrain), { width: 12, height: 12 });
    const field = createFlowField(grid);
    field.aim(at(8, 8));
    const path = findPath(grid, at(1, 1), at(8, 8));
    const length = path
      ?.slice(1)
      .reduce((sum, { x, y }, index) => sum + Math.hypot(x - path[index].x, y - path[index].y), 0);
    expect(field.costAt(at(1, 1))).toBeCloseTo(length ?? Infinity);
    if (!path) return;
    const walker = world.spawn(Position(at(1, 1)), Body({ width: 12, height: 12, gravity: 0 }));
    for (let tick = 0; tick < length; tick++) {
      const { x, y } = field.directionAt(world.get(walker, Position));
      Object.assign(world.get(walker, Body), { vx: 90 * x, vy: 90 * y });
      world.step();
    }
    expect(field.costAt(world.get(walker, Position))).toBe(0);
    walked++;
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
  expect(walked).toBeGreaterThan(10);
});
