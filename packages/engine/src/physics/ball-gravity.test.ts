import { describe, expect, it } from 'vitest';
import { createRandom, Position } from '../core';
import { arena, record, room, run } from './arena.fixture';
import { BallBounced, BallsCollided } from './balls';
import { Attractor, Ball, Platform, RigidBody } from './components';
import { traceBall } from './trace-ball';

const VALLEY = ['#............#', '#............#', '#L........../#', '##L.../L.../##', '##############'];

function drop(world, x, y, fields = {}) {
  const entity = world.spawn(Position({ x, y }), Ball({ gravity: 900, ...fields }));
  return { entity, at: world.get(entity, Position), ball: world.get(entity, Ball) };
}

describe('a ball with gravity', () => {
  it('flies a parabola, and rebounds to the height that its restitution gives', () => {
    const world = arena(room(40, 12));
    const { at, ball } = drop(world, 40, 66, { vx: 60, restitution: 0.8 });
    const heights = [];
    run(world, 70, () => heights.push(166 - at.y));
    expect(ball.vx).toBe(60);
    expect(Math.max(...heights.slice(30))).toBeCloseTo(64, 0);
  });

  it('rolls down a slope, and along a floor for speed² / (2 × drag), without a bounce', () => {
    const world = arena(room(40, 4));
    const bounces = record(world, BallBounced);
    const { at, ball } = drop(world, 40, 38, { vx: 240 });
    run(world, 125);
    expect([at.x, at.y, ball.vx, ball.vy, bounces]).toEqual([expect.closeTo(278), 38, 0, 0, []]);
    const hill = arena(['L', '#L', '##L', '###L', '####L']);
    const roller = drop(hill, 8 + Math.SQRT2, 8 - Math.SQRT2, { radius: 2 });
    run(hill, 30);
    expect([roller.at.x > 50, roller.at.x - roller.at.y]).toEqual([true, expect.closeTo(2 * Math.SQRT2)]);
  });

  it('follows its trace to the bit, and then stays exactly still', () => {
    const random = createRandom(1);
    for (let i = 0; i < 25; i++) {
      const world = arena(['##############', ...VALLEY]);
      const fields = { radius: random.range(2, 12), restitution: random.pick([0, 0.5, 0.9, 0.95]) };
      const gravity = random.pick([100, 900, 2500, -900]);
      const { entity, at, ball } = drop(world, random.range(40, 180), 32, { ...fields, gravity });
      Object.assign(ball, { vx: random.range(-300, 300), vy: random.range(-100, 100) });
      const { points, end } = traceBall(world, entity, ball.vx, ball.vy, { maxTicks: 6000 });
      const flown = [];
      run(world, points.length / 2, () => flown.push(at.x, at.y));
      expect([end, flown]).toEqual(['rest', points]);
      const bounces = record(world, BallBounced);
      run(world, 20);
      expect([at.x, at.y, ball.vx, ball.vy, bounces]).toEqual([...points.slice(-2), 0, 0, []]);
    }
  });

  it('settles in a pile', () => {
    const world = arena(room(7, 14));
    const pile = Array.from({ length: 12 }, (_, i) =>
      drop(world, 30 + 23 * (i % 3) + i / 2, 30 + 11 * i, { restitution: 0.5 }),
    );
    run(world, 600);
    const places = pile.map(({ at }) => ({ x: expect.closeTo(at.x, 2), y: expect.closeTo(at.y, 2) }));
    const events = [record(world, BallBounced), record(world, BallsCollided)];
    run(world, 60);
    expect([pile.map(({ at }) => ({ ...at })), events]).toEqual([places, [[], []]]);
  });

  it.each([
    [0, 0],
    [30, 0],
    [0, -30],
    [0, 30],
  ])('rides a platform that moves at (%d, %d)', (vx, vy) => {
    const world = arena(['.']);
    const lift = world.get(world.spawn(Position({ x: 0, y: 30 }), Platform({ width: 90, vx, vy })), Position);
    const { at } = drop(world, 0, 0, { restitution: 0.5 });
    run(world, 120);
    const across = at.x - lift.x;
    const above = lift.y - at.y;
    expect(above).toBeCloseTo(14, 0);
    run(world, 30, () =>
      expect([at.x - lift.x, lift.y - at.y]).toEqual([expect.closeTo(across), expect.closeTo(above)]),
    );
  });

  it('lets the crate that it rests on sleep, and is held by an attractor', () => {
    const world = arena(room(20, 8));
    const crate = world.spawn(Position({ x: 50, y: 102 }), RigidBody({ width: 40 }));
    const { at } = drop(world, 50, 60, { restitution: 0.5 });
    world.spawn(Position({ x: 200, y: 60 }), Attractor());
    const caught = drop(world, 180, 30);
    run(world, 200);
    expect([at.y, world.get(crate, RigidBody).asleep]).toEqual([expect.closeTo(82, 0), true]);
    expect({ ...caught.at }).toEqual({ x: expect.closeTo(200), y: expect.closeTo(60) });
  });
});

describe('a ball’s mask', () => {
  it.each([
    [-1, Ball({ layer: 0 }), true],
    [2, Ball({ layer: 2 }), true],
    [1, Ball({ layer: 2 }), false],
    [-1, Ball({ mask: 2 }), false],
    [-1, RigidBody({ layer: 0, asleep: true }), true],
    [2, RigidBody({ asleep: true }), false],
    [0, Platform(), true],
  ])('decides what it and its trace hit (%#)', (mask, other, isHit) => {
    const world = arena(['.']);
    world.spawn(Position({ x: 50, y: 0 }), other);
    const ball = world.spawn(Position(), Ball({ vx: 300, drag: 0, mask }));
    expect(traceBall(world, ball, 300, 0, { maxTicks: 20, maxBounces: 1 }).end !== 'time').toBe(isHit);
    run(world, 20);
    expect(world.get(ball, Position).x < 99).toBe(isHit);
  });
});
