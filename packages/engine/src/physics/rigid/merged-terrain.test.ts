import { expect, it } from 'vitest';
import { Position } from '../../core';
import { arena, room, run } from '../arena.fixture';
import { RigidBody } from '../components';
import { removeTile, setTile } from '../set-tile';

it('lets a crate slide over the joins between blocks as it does within one', () => {
  const travel = (x: number) => {
    const world = arena(room(70, 4));
    const crate = world.spawn(Position({ x, y: 38 }), RigidBody({ vx: 400, friction: 0.2 }));
    run(world, 150, () => expect(Math.abs(world.get(crate, RigidBody).angle)).toBeLessThan(0.02));
    return world.get(crate, Position).x - x;
  };
  for (const x of [40, 103.3, 211.7]) expect(Math.abs(travel(x) - (400 * 400) / (2 * 0.2 * 900))).toBeLessThan(5);
});

it('follows tiles that are broken, placed and restored', () => {
  const world = arena(['.', '.', '###', '.', '.', '.', '###']);
  const crate = world.spawn(Position({ x: 24, y: 20 }), RigidBody({ width: 12, height: 12 }));
  const heightAfter = (change: () => unknown) => {
    change();
    run(world, 60);
    return Math.round(world.get(crate, Position).y);
  };
  expect(heightAfter(() => {})).toBe(26);
  const snapshot = world.snapshot();
  expect(heightAfter(() => removeTile(world, { column: 1, row: 2 }))).toBe(90);
  world.get(crate, Position).y = 50;
  expect(heightAfter(() => setTile(world, { column: 1, row: 5 }, '#'))).toBe(74);
  world.restore(snapshot);
  expect(heightAfter(() => Object.assign(world.get(crate, RigidBody), { vy: -100 }))).toBe(26);
});
