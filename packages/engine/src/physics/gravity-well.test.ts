import { describe, expect, it } from 'vitest';
import { Position } from '../core';
import { arena, room, run } from './arena.fixture';
import { Ball, GravityWell } from './components';
import { traceBall } from './trace-ball';

function pass(fields, well = {}) {
  const world = arena(room(60, 40));
  world.spawn(Position({ x: 400, y: 300 }), GravityWell(well));
  const entity = world.spawn(Position({ x: 300, y: 220 }), Ball(fields));
  return { world, entity, at: world.get(entity, Position), ball: world.get(entity, Ball) };
}

describe('a gravity well', () => {
  it('turns a ball toward its centre and leaves its speed alone', () => {
    const { world, at, ball } = pass({ vx: 300, drag: 0 });
    run(world, 30);
    expect(at.y).toBeGreaterThan(240);
    expect(Math.hypot(ball.vx, ball.vy)).toBeCloseTo(300, 3);
  });

  it('bends a slow ball and a fast one along the same curve', () => {
    const [slow, fast] = [100, 400].map((vx) => {
      const { world, at } = pass({ vx, drag: 0 });
      run(world, 12000 / vx);
      return at;
    });
    expect(Math.hypot(slow.x - fast.x, slow.y - fast.y)).toBeLessThan(4);
  });

  it.each([
    ['at rest', {}, {}],
    ['that is a ghost', { vx: 300, ghost: true }, {}],
    ['outside its rim', { vx: 300 }, { radius: 79 }],
  ])('leaves alone a ball %s', (_, fields, well) => {
    const { world, at } = pass(fields, well);
    run(world, 60);
    expect(at.y).toBe(220);
  });

  it('is traced to the bit', () => {
    const { world, entity, at } = pass({ vx: 300 }, { bend: 0.02 });
    const { points, end } = traceBall(world, entity, 300, 0);
    const flown = [];
    run(world, points.length / 2, () => flown.push(at.x, at.y));
    expect([end, flown]).toEqual(['rest', points]);
  });

  it('refuses a negative bend', () => {
    expect(() => run(pass({}, { bend: -1 }).world, 1)).toThrow(/bend/);
  });
});
