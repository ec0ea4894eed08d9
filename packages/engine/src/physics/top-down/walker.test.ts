import { expect, test } from 'vitest';
import { Body, createWorld, Floating, knockBack, Position, playAnimation, Sprite, Walker, walkers } from '../..';

function walking(values = {}) {
  const world = createWorld({ plugins: [walkers] });
  const entity = world.spawn(Position(), Body(), Floating(), Walker(values), Sprite());
  const [walker, body, at] = [Walker, Body, Position].map((component) => world.get(entity, component));
  function go(moveX, moveY, ticks = 1) {
    Object.assign(walker, { moveX, moveY });
    for (let tick = 0; tick < ticks; tick++) world.step();
    return walker.facing;
  }
  return { world, entity, walker, body, at, go };
}

test('it moves in the tick that asks, is no faster on a diagonal, is slower on a half tilt, and stops dead', () => {
  const { body, at, go } = walking();
  go(1, 0);
  expect([body.vx, at.x]).toEqual([15, expect.closeTo(0.25)]);
  go(1, -1, 20);
  expect(Math.hypot(body.vx, body.vy)).toBeCloseTo(90);
  go(0, 0.5, 20);
  expect([body.vx, body.vy]).toEqual([0, 45]);
  go(0, 0, 3);
  expect([body.vx, body.vy]).toEqual([0, 0]);
});

test('it faces the way it goes, and keeps its facing on a diagonal and at rest', () => {
  const { go } = walking();
  const facings = [go(0, -1), go(1, -1), go(1, -0.9), go(1, -0.5), go(1, -1), go(0, 0), go(-1, 1), go(0, 0.1)];
  expect(facings).toEqual(['up', 'up', 'up', 'right', 'right', 'right', 'left', 'down']);
});

test('a knock-back overrides its steering for the ticks given', () => {
  const { world, entity, body, at, go } = walking({ acceleration: Infinity });
  knockBack(world, entity, { x: 3, y: 4 }, { speed: 300, ticks: 6 });
  expect(go(1, 0, 6)).toBe('down');
  expect({ ...at }).toEqual({ x: expect.closeTo(-18), y: expect.closeTo(-24) });
  expect([go(1, 0), body.vx]).toEqual(['right', 90]);
  knockBack(world, entity, at, { speed: 50, ticks: 1 });
  expect(body.vx).toBe(-50);
});

test('bad values are named', () => {
  expect(() => walking({ speed: -1 }).go(0, 0)).toThrow('Walker.speed');
  expect(() => walking({ facing: 'north' })).toThrow('facing');
  const { world } = walking();
  world.spawn(Position(), Body(), Walker());
  expect(() => world.step()).toThrow('Floating');
});

test('playAnimation starts an animation only when it changes', () => {
  const { world, entity, go } = walking();
  const starts = [1, 1, -1].map((way) => {
    playAnimation(world, entity, `walk-${go(way, 0)}`);
    return world.get(entity, Sprite).startTick;
  });
  expect(starts).toEqual([1, 1, 3]);
});
