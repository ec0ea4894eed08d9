import { expect, test } from 'vitest';
import { createRandom, decodeSnapshot, encodeSnapshot, Position, type World } from '../core';
import { RigidBody, removeTile, setTile, Terrain } from '.';
import { arena, room, run, terrainFrom } from './arena.fixture';

const SHELF = ['#.......#', '#.......#', '#.#####.#', '#.......#', '#.......#', '#########'];
const crateAt = (world: World, x: number, y: number) =>
  world.spawn(Position({ x, y }), RigidBody({ width: 12, height: 12 }));

test('a sleeper falls when its floor is dug away, and not in another world on the same terrain', () => {
  const terrain = terrainFrom(SHELF);
  const [dug, other] = [0, 1].map(() => {
    const world = arena(SHELF);
    world.share(Terrain, terrain);
    const [near, far] = [crateAt(world, 56, 26), crateAt(world, 104, 26)];
    run(world, 60);
    return { world, near, far };
  });
  expect(dug.world.get(dug.near, RigidBody).asleep).toBe(true);
  const before = dug.world.snapshot();
  removeTile(dug.world, { column: 3, row: 2 });
  dug.world.step();
  expect([dug.near, dug.far].map((crate) => dug.world.get(crate, RigidBody).asleep)).toEqual([false, true]);
  const heights = () =>
    [dug, other].map(({ world, near }) => {
      world.get(near, RigidBody).vy += 20;
      run(world, 90);
      return Math.round(world.get(near, Position).y);
    });
  expect(heights()).toEqual([74, 26]);
  dug.world.restore(before);
  expect(heights()).toEqual([26, 26]);
});

test.each([56, 63, 66])('a crate at x = %i comes out of a tile placed on it, and is not thrown', (x) => {
  const world = arena(room(7, 6));
  const crate = crateAt(world, x, 74);
  run(world, 40);
  setTile(world, { column: 3, row: 4 }, '#');
  run(world, 90);
  const at = world.get(crate, Position);
  expect(world.resource(Terrain).overlapsSolid(at.x, at.y, 11, 11)).toBe(false);
  expect(Math.hypot(at.x - x, at.y - 74)).toBeLessThan(20);
});

test('crates meet changed terrain as they meet that map when it is loaded, and a stored run goes on exactly', () => {
  const random = createRandom(8);
  const below = (count: number) => Math.floor(random.next() * count);
  const rows = room(24, 9).map((row) => [...row]);
  const changed = arena(room(24, 9));
  const empty = changed.snapshot();
  // These make the world merge its terrain before the changes.
  for (let x = 30; x < 360; x += 50) crateAt(changed, x, 120);
  run(changed, 3);
  changed.restore(empty);
  for (let count = 0; count < 50; count++) {
    const [column, row, character] = [1 + below(22), 5 + below(3), '##I/L='[below(6)]];
    rows[row][column] = character;
    setTile(changed, { column, row }, character);
  }
  const [seen, expected] = [changed, arena(rows.map((row) => row.join('')))].map((world) => {
    const crates = [40, 130, 235, 250, 330].map((x) => crateAt(world, x, 50));
    run(world, 50);
    return crates.map((crate) => ({ ...world.get(crate, Position) }));
  });
  expect(seen).toEqual(expected);

  const resumed = arena(room(24, 9));
  resumed.restore(decodeSnapshot(encodeSnapshot(changed.snapshot()), resumed));
  for (let tick = 0; tick < 40; tick++) {
    const cell = { column: 1 + below(22), row: 5 + below(3) };
    for (const world of [changed, resumed]) {
      setTile(world, cell, tick % 4 ? 0 : '#');
      world.step();
    }
  }
  expect(resumed.hash()).toBe(changed.hash());
});
