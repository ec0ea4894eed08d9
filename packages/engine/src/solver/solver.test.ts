import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createWorld, defineActions, defineResource, Position, runReplay } from '../core';
import { MinHeap } from '../core/min-heap';
import { Body, Platformer } from '../physics';
import { arena } from '../physics/arena.fixture';
import { createJumpField, Pilot, search } from '.';

const Keys = defineActions(['left', 'right', 'jump']);

/** The goal is straight above the start, and the only way up is at the far end. */
const STAIRS = [
  '####################',
  '#..................#',
  '#..................#',
  '#G.................#',
  '#############......#',
  '#..................#',
  '#.............==...#',
  '#..................#',
  '#................==#',
  '#S.................#',
  '####################',
];
const NO_STAIRS = STAIRS.map((row) => row.replaceAll('=', '.'));

function game(rows) {
  const world = arena(rows.map((row) => row.replace(/[SG]/, '.')));
  const hero = world.spawn(Position({ x: 24, y: 153 }), Body({ width: 10, height: 14 }), Platformer());
  world.system('think', () => {
    const keys = world.input(Keys);
    const intent = { move: keys.axis('left', 'right'), jump: keys.held('jump'), jumpPressed: keys.pressed('jump') };
    Object.assign(world.get(hero, Platformer), intent);
  });
  return { world, at: world.get(hero, Position), body: world.get(hero, Body) };
}

function fieldOf(rows) {
  const cellAt = (column, row) =>
    rows[row][column] === '#' ? 'blocked' : '#='.includes(rows[row + 1][column]) ? 'footing' : 'air';
  return createJumpField({ columns: 20, rows: rows.length, cellAt, rise: 3, glide: 2 }, [{ column: 1, row: 3 }]);
}

function climb(rows, effort) {
  const { world, at, body } = game(rows);
  const pilot = new Pilot(world);
  const field = fieldOf(rows);
  const hold = (input) => () => {
    pilot.hold(input, 6);
    return 0;
  };
  const goal = {
    reached: () => at.x < 32 && at.y < 64,
    estimate: () => 6 * field(Math.floor(at.x / 16), Math.floor(at.y / 16), body.vy < 0 ? 5 : 2),
    moves: () => [0, 1, 2, 4, 5, 6].map(hold),
    key: () => [at.x / 8, at.y / 8, body.vy / 100, pilot.input >> 2].map(Math.round).join(),
  };
  return { world, pilot, result: search(pilot, goal, { effort }) };
}

test('the inputs that a search finds reach the goal in a fresh world', () => {
  const { world, pilot, result } = climb(STAIRS, 20_000);
  expect(result.found).toBe(true);
  const fresh = game(STAIRS);
  runReplay(fresh.world, { inputs: pilot.inputs() });
  expect(fresh.world.hash()).toBe(world.hash());
  expect(fresh.at.y).toBeLessThan(64);
});

test('a search that fails leaves the world as it was, and shows how far it got', () => {
  const { world, pilot, result } = climb(NO_STAIRS, 500_000);
  expect(result.found).toBe(false);
  expect(world.hash()).toBe(game(NO_STAIRS).world.hash());
  pilot.backTo(result.closest);
  expect(world.get(world.first(Body), Position).x).toBeGreaterThan(12 * 16);
});

test('a search stops at its effort', () => {
  const { pilot, result } = climb(STAIRS, 100);
  expect(result.found).toBe(false);
  expect(pilot.effort).toBeLessThanOrEqual(100 + 36);
});

test('the jump field leads round by the stairs, and charges for a jump that is too high', () => {
  const field = fieldOf(STAIRS);
  expect(field(10, 9, 5)).toBeLessThan(field(1, 9, 5));
  expect(field(0, 0, 5)).toBe(Infinity);
  expect(fieldOf(NO_STAIRS)(1, 9, 5)).toBeGreaterThan(field(1, 9, 5) + 80);
});

test('an experiment leaves no trace, even if it throws', () => {
  const { world } = game(STAIRS);
  const pilot = new Pilot(world);
  pilot.hold(2, 3);
  const before = world.hash();
  const experiment = () => {
    pilot.hold(4, 9);
    throw new Error('No good');
  };
  expect(() => pilot.whatIf(experiment)).toThrow('No good');
  expect([world.hash(), pilot.inputs(), pilot.effort]).toEqual([before, [2, 2, 2], 12]);
});

test('the heap sorts', () => {
  const sorts = fc.property(fc.array(fc.integer(), { maxLength: 60, size: 'max' }), (numbers) => {
    const heap = new MinHeap();
    for (const number of numbers) heap.push(number, number);
    expect(numbers.map(() => heap.pop())).toEqual([...numbers].sort((a, b) => a - b));
    expect(heap.pop()).toBeUndefined();
  });
  fc.assert(sorts, { seed: 7 });
});

test('a search over two players’ pointers finds frames that replay', () => {
  const Controls = defineActions(['grab'], { pointer: true });
  const Lock = defineResource('Lock', () => ({ turns: 0 }));
  const make = () => {
    const world = createWorld();
    world.system('think', () => {
      const lock = world.resource(Lock);
      const input = world.input(Controls, 1);
      if (input.pressed('grab') && input.pointer()?.x === [30, 10, 20][lock.turns]) lock.turns++;
    });
    return world;
  };
  const [world, fresh] = [make(), make()];
  const pilot = new Pilot(world);
  const click = (x: number) => () => {
    pilot.hold([0, Controls.frame({ buttons: Controls.pack('grab'), pointer: { x, y: 0 } })]);
    pilot.hold(0);
    return 0;
  };
  const turns = () => world.resource(Lock).turns;
  search(pilot, {
    reached: () => turns() === 3,
    estimate: () => 3 - turns(),
    moves: () => [10, 20, 30].map(click),
    key: turns,
  });
  runReplay(fresh, { inputs: pilot.inputs() });
  expect([fresh.resource(Lock).turns, fresh.hash()]).toEqual([3, world.hash()]);
});

test('a search reads values that it took at its start, though some moves despawn their entity', () => {
  const world = createWorld();
  const hero = world.spawn(Position());
  const at = world.get(hero, Position);
  world.system('think', () => {
    if (world.input(Keys).held('jump')) world.despawn(hero);
    else if (world.isAlive(hero)) world.get(hero, Position).x += world.input(Keys).axis('left', 'right');
  });
  const pilot = new Pilot(world);
  const hold = (key) => () => {
    pilot.hold(Keys.pack(key), 6);
    return 0;
  };
  const { found } = search(pilot, {
    reached: () => at.x >= 30,
    estimate: () => (world.isAlive(hero) ? 30 - at.x : Infinity),
    moves: () => ['jump', 'left', 'right'].map(hold),
    key: () => `${at.x},${pilot.input}`,
  });
  expect([found, at.x, pilot.inputs().length]).toEqual([true, 30, 30]);
});
