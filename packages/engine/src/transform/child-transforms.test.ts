import { expect, test } from 'vitest';
import { Sprite } from '../assets/sprite';
import { ChildOf, createWorld, Position } from '../core';
import { RigidBody } from '../physics/components';
import { rigidBodies } from '../physics/rigid';
import { childTransforms, LocalTransform } from './child-transforms';

test('a grandchild follows place, angle and flip in the same tick, whichever was spawned first', () => {
  const world = createWorld({ plugins: [childTransforms] });
  const sword = world.spawn(Sprite(), LocalTransform({ x: 5, rotation: 0.25 }));
  const hero = world.spawn(Position({ x: 100, y: 50 }), Sprite());
  const arm = world.spawn(ChildOf({ parent: hero }), LocalTransform({ x: 10, y: -2, rotation: Math.PI / 2 }));
  world.add(sword, ChildOf({ parent: arm }));
  const pose = () => {
    world.step();
    const [{ x, y }, { rotation, flipX }] = [world.get(sword, Position), world.get(sword, Sprite)];
    return [x, y, rotation, +flipX].map((value) => +value.toFixed(2));
  };
  expect(pose()).toEqual([110, 53, 1.82, 0]);
  world.get(hero, Sprite).flipX = true;
  expect(pose()).toEqual([90, 53, -1.82, 1]);
  world.get(hero, Sprite).rotation = Math.PI / 2;
  expect(pose()).toEqual([97, 40, -0.25, 1]);
  world.despawn(hero);
  world.step();
  expect(world.isAlive(sword)).toBe(false);
});

test('scale is passed down, to offsets and to sprites', () => {
  const world = createWorld({ plugins: [childTransforms] });
  const giant = world.spawn(Position({ x: 100 }), Sprite({ scale: 3 }));
  const arm = world.spawn(ChildOf({ parent: giant }), LocalTransform({ x: 10, scale: 0.5 }));
  const ring = world.spawn(ChildOf({ parent: arm }), LocalTransform({ y: 4 }), Sprite());
  for (let tick = 0; tick < 2; tick++) world.step();
  expect([{ ...world.get(ring, Position) }, world.get(ring, Sprite).scale]).toEqual([{ x: 130, y: 6 }, 1.5]);
});

test('a child rides a rigid body, and a restored run ends on the same hash', () => {
  const world = createWorld({ plugins: [rigidBodies, childTransforms] });
  const wheel = world.spawn(Position(), RigidBody({ spin: 3, vx: 20 }));
  const lamp = world.spawn(ChildOf({ parent: wheel }), LocalTransform({ x: 8 }));
  const start = world.snapshot();
  const run = () => {
    world.restore(start);
    for (let tick = 0; tick < 20; tick++) world.step();
    return world.hash();
  };
  expect(run()).toBe(run());
  expect(world.get(lamp, Position).y - world.get(wheel, Position).y).toBeCloseTo(8 * Math.sin(1), 1);
});
