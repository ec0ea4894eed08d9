import { expect, it, vi } from 'vitest';
import { Ball, Body, balls, createWorld, Position, Sensor, sensors, Touched } from '..';
import { Bounded, velocityToward, worldBounds } from '.';

const AREA = { x: 100, y: -20, width: 40, height: 40 };

function fly(edge, more) {
  const world = createWorld({ plugins: [worldBounds, sensors, balls] });
  const body = Body({ width: 8, height: 4, gravity: 0, ...more });
  const entity = world.spawn(Position({ x: 120 }), body, Bounded({ ...AREA, edge }));
  const run = (ticks) => Array.from({ length: ticks }, () => world.step());
  return { world, entity, run, at: world.get(entity, Position), body: world.get(entity, Body) };
}

it('stops a body at the edges, and lets it slide along them', () => {
  const { run, at, body } = fly('stop', { vx: 120, vy: -60 });
  run(10);
  expect([at.x, at.y, body.vx, body.vy]).toEqual([136, -10, 0, -60]);
  run(20);
  expect([at.y, body.vy]).toEqual([-18, 0]);
});

it('bounces a body that has a bounce', () => {
  const { run, at, body } = fly('stop', { vx: -120, bounce: 0.5 });
  run(12);
  expect([at.x, body.vx]).toEqual([107, 60]);
});

it('despawns what is wholly outside its margin', () => {
  const { world, entity, run } = fly('despawn', { vy: 60 });
  world.get(entity, Bounded).margin = 3;
  run(25);
  expect(world.isAlive(entity)).toBe(true);
  run(1);
  expect(world.isAlive(entity)).toBe(false);
});

it('wraps without touching what lies between the edges', () => {
  const { world, run, at } = fly('wrap', { vx: 60 });
  world.spawn(Position({ x: 110 }), Sensor({ width: 2 }));
  const touched = vi.fn();
  world.on(Touched, touched);
  run(25);
  expect([at.x, touched.mock.calls.length]).toEqual([97, 0]);
  run(10);
  expect(touched).toHaveBeenCalledOnce();
});

it('despawns a ball, and refuses to stop one', () => {
  const { world, run } = fly('stop');
  const ball = world.spawn(Position(), Ball(), Bounded({ ...AREA, edge: 'despawn' }));
  run(1);
  expect(world.isAlive(ball)).toBe(false);
  world.spawn(Position(), Ball(), Bounded());
  expect(() => run(1)).toThrow('is a ball or a rigid body');
});

it('aims a velocity, and gives none toward the same point', () => {
  expect(velocityToward({ x: 1, y: 1 }, { x: 4, y: -3 }, 10)).toEqual({ vx: 6, vy: -8 });
  expect(velocityToward({ x: 1, y: 1 }, { x: 1, y: 1 }, 10)).toEqual({ vx: 0, vy: 0 });
});
