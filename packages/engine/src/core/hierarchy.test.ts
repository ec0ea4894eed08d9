import { expect, test } from 'vitest';
import { ChildOf, createWorld, NO_ENTITY, Position } from '.';

function family() {
  const world = createWorld();
  const ship = world.spawn(Position());
  const [gun, mast] = [0, 1].map(() => world.spawn(Position(), ChildOf({ parent: ship })));
  const flag = world.spawn(Position(), ChildOf({ parent: mast }));
  return { world, ship, gun, mast, flag };
}

test('descendants are despawned with their ancestor, at once, and come back with a restore', () => {
  const { world, ship, gun, mast, flag } = family();
  const snapshot = world.snapshot();
  const removed = [];
  world.onRemove(Position, (entity) => removed.push(entity));
  world.system('think', () => {
    world.despawn(ship);
    expect([world.isAlive(flag), world.rows(Position), world.childrenOf(ship)]).toEqual([false, [], []]);
  });
  world.step();
  expect(removed).toEqual([ship, gun, mast, flag]);
  world.restore(snapshot);
  expect([world.childrenOf(ship), world.parentOf(flag), world.parentOf(ship)]).toEqual([[gun, mast], mast, NO_ENTITY]);
});

test('a child changes parent by add, by a write, or by losing the component', () => {
  const { world, ship, gun, mast, flag } = family();
  world.add(flag, ChildOf({ parent: ship }));
  world.get(gun, ChildOf).parent = mast;
  world.remove(mast, ChildOf);
  expect([world.childrenOf(ship), world.childrenOf(mast)]).toEqual([[flag], [gun]]);
  world.despawn(ship);
  expect(world.entities()).toEqual([gun, mast]);
});

test("a row's next owner inherits no children, and the child of a dead parent is dead", () => {
  const { world, ship } = family();
  world.despawn(ship);
  const next = Array.from({ length: 4 }, () => world.spawn());
  expect(next.flatMap((entity) => world.childrenOf(entity))).toEqual([]);
  expect(world.isAlive(world.spawn(ChildOf({ parent: ship })))).toBe(false);
  expect(world.entities()).toHaveLength(4);
});

test('a cycle is refused', () => {
  const { world, ship, flag } = family();
  for (const parent of [ship, flag]) expect(() => world.add(ship, ChildOf({ parent }))).toThrow('its own ancestor');
  expect(world.has(ship, ChildOf)).toBe(false);
});

test('a chain deeper than the call stack is despawned whole', () => {
  const world = createWorld();
  const root = world.spawn();
  for (let parent = root, depth = 0; depth < 15_000; depth++) parent = world.spawn(ChildOf({ parent }));
  world.despawn(root);
  expect(world.entities()).toEqual([]);
});
