import { expect, test } from 'vitest';
import { Position } from '../core';
import { arena, record, room, run } from './arena.fixture';
import { BallAbsorbed, BallBounced, BallTeleported } from './balls';
import { Attractor, Ball, Cushion, Portal } from './components';
import { Sensor, Touched } from './sensors';
import { traceBall } from './trace-ball';

function table() {
  const world = arena(room(40, 30));
  return { world, ball: world.spawn(Position({ x: 100, y: 100 }), Ball({ vx: 300, drag: 0, restitution: 1 })) };
}

test('a ball banks off a cushion at its angle', () => {
  const { world, ball } = table();
  world.spawn(Position({ x: 200, y: 100 }), Cushion({ width: 60, height: 4, angle: Math.PI / 4 }));
  run(world, 30);
  expect(world.get(ball, Ball)).toMatchObject({ vx: expect.closeTo(0), vy: expect.closeTo(300), bounces: 1 });
});

test('a cushion that absorbs stops a ball dead, with no bounce', () => {
  const { world, ball } = table();
  const [stops, bounces] = [record(world, BallAbsorbed), record(world, BallBounced)];
  world.spawn(Position({ x: 200, y: 100 }), Cushion({ width: 4, height: 60, absorbs: true }));
  expect(traceBall(world, ball, 300, 0).end).toBe('rest');
  run(world, 60);
  expect([world.get(ball, Position).x, stops.length, bounces.length]).toEqual([188, 1, 0]);
});

test('a portal keeps speed, turns the ball, and skips what lies between', () => {
  const { world, ball } = table();
  const exit = world.spawn(Position({ x: 500, y: 100 }), Portal({ angle: Math.PI / 2 }));
  world.get(exit, Portal).exit = world.spawn(Position({ x: 200, y: 100 }), Portal({ exit }));
  world.spawn(Position({ x: 350, y: 100 }), Sensor());
  const [passes, touches] = [record(world, BallTeleported), record(world, Touched)];
  const { points, jumps } = traceBall(world, ball, 300, 0, { maxTicks: 40 });
  run(world, 40);
  expect(Object.values(world.get(ball, Position))).toEqual(points.slice(-2));
  expect(world.get(ball, Ball)).toMatchObject({ vx: expect.closeTo(0), vy: expect.closeTo(300) });
  expect([passes.length, jumps.length, touches.length]).toEqual([1, 1, 0]);
});

test('an attractor lets a ball by until it has bounced often enough', () => {
  const { world, ball } = table();
  const bounces = record(world, BallBounced);
  world.spawn(Position({ x: 300, y: 130 }), Attractor({ minBounces: 1 }));
  expect(traceBall(world, ball, 300, 0, { bounces: 1 }).bounces).toEqual([]);
  run(world, 300);
  expect([world.get(ball, Position), bounces.length]).toEqual([{ x: 300, y: 130 }, 1]);
});
