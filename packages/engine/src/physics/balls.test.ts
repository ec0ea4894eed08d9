import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cos, NO_ENTITY, Position, sin, type World } from '../core';
import { arena, record, room, run } from './arena.fixture';
import { BallBounced, BallsCollided } from './balls';
import { Attractor, Ball, Bumper, Platform, RigidBody } from './components';
import { Terrain } from './terrain';
import { traceBall } from './trace-ball';

function spawnBall(world: World, x: number, y: number, fields: Partial<typeof Ball.defaults> = {}) {
  const entity = world.spawn(Position({ x, y }), Ball(fields));
  return { entity, at: world.get(entity, Position), ball: world.get(entity, Ball) };
}

const turn = fc.integer({ min: 0, max: 719 }).map((n) => (n * Math.PI) / 360);

describe('a ball', () => {
  it('slows to exact rest after speed² / (2 × drag)', () => {
    const world = arena(['.']);
    const { at, ball } = spawnBall(world, 0, 0, { vx: 240 });
    run(world, 125);
    expect([at.x, ball.vx, ball.vy]).toEqual([expect.closeTo(238), 0, 0]);
  });

  it('banks like a mirror, on a join between tiles as anywhere else', () => {
    for (const x of [32, 32.001, 39]) {
      const world = arena(room(20, 8));
      const bounces = record(world, BallBounced);
      const { ball } = spawnBall(world, x, 70, { vx: 200, vy: 200 });
      run(world, 20);
      expect(bounces).toMatchObject([{ other: NO_ENTITY, x: expect.closeTo(x + 32), normalX: 0, normalY: -1 }]);
      expect(ball.vx).toBe(-ball.vy);
    }
  });

  it('grazes a floor and a slope without a bounce, and turns a right angle off a slope', () => {
    const world = arena(['.', `${'.'.repeat(19)}/`, `${'.'.repeat(18)}/#`, `${'.'.repeat(17)}/##`, '#'.repeat(20)]);
    const bounces = record(world, BallBounced);
    const { ball } = spawnBall(world, 20, 54, { vx: 400 });
    run(world, 60);
    expect(bounces).toHaveLength(1);
    expect([ball.vx, Math.sign(ball.vy)]).toEqual([expect.closeTo(0), -1]);
    const skimmer = spawnBall(world, 280 - 5 * Math.SQRT2, 56 - 5 * Math.SQRT2, { vx: 100, vy: -100 });
    run(world, 30);
    expect(bounces.filter((bounce) => bounce.ball === skimmer.entity)).toEqual([]);
  });

  it('passes thin ground, and everything when a ghost, but not a gate', () => {
    const world = arena(['.', '===#', '.']);
    world.spawn(Position({ x: 24, y: 60 }), Platform({ thin: true }));
    world.spawn(Position({ x: 24, y: 100 }), Platform());
    const { ball } = spawnBall(world, 24, 0, { vy: 300 });
    const ghost = spawnBall(world, 56, 0, { vy: 300, ghost: true });
    const bounces = record(world, BallBounced);
    run(world, 30);
    expect([bounces.map(({ y }) => y), ball.vy < 0, ghost.ball.vy > 0]).toEqual([[expect.closeTo(96)], true, true]);
  });

  it('gains speed from a bumper', () => {
    const world = arena(['.']);
    world.spawn(Position({ x: 60, y: 0 }), Bumper());
    const { ball } = spawnBall(world, 0, 0, { vx: 200, drag: 0 });
    run(world, 20);
    expect(ball.vx).toBeCloseTo(-320);
  });

  it('hands on its momentum along the line between centres', () => {
    const world = arena(['.']);
    const hits = record(world, BallsCollided);
    const cue = spawnBall(world, 0, 0, { vx: 300, drag: 0, restitution: 1 });
    const object = spawnBall(world, 100, 12, { drag: 0, restitution: 1 });
    run(world, 30);
    expect(hits).toMatchObject([{ a: cue.entity, b: object.entity, speed: expect.closeTo(240) }]);
    expect([object.ball.vx, object.ball.vy]).toEqual([expect.closeTo(192), expect.closeTo(144)]);
    expect([cue.ball.vx, cue.ball.vy]).toEqual([expect.closeTo(108), expect.closeTo(-144)]);
  });

  it('is knocked by a moving platform, and never pressed into a wall', () => {
    const world = arena(room(12, 6));
    world.spawn(Position({ x: 40, y: 48 }), Platform({ height: 64, vx: 60 }));
    const { at, ball } = spawnBall(world, 80, 48);
    run(world, 30);
    expect(ball.vx).toBeGreaterThan(60);
    run(world, 200, () => expect(at.x).toBeLessThan(166.001));
  });
});

describe('an attractor', () => {
  it('draws in every ball that touches its ring, however fast and grazing', () => {
    const shot = fc.tuple(fc.integer({ min: -559, max: 559 }), fc.integer({ min: 170, max: 2000 }));
    const property = fc.property(shot, ([offset, vx]) => {
      const world = arena(['.']);
      world.spawn(Position(), Attractor());
      const { at, ball } = spawnBall(world, -100, offset / 10, { vx });
      run(world, 90);
      expect([at.x, at.y, ball.vx, ball.vy]).toEqual([expect.closeTo(0), expect.closeTo(0), 0, 0]);
    });
    fc.assert(property, { seed: 2, numRuns: 100 });
  });

  it('pulls nothing outside its ring or behind a wall', () => {
    const world = arena(['..#', '..#', '..#']);
    world.spawn(Position({ x: 20, y: 24 }), Attractor());
    const others = [spawnBall(world, 60, 24), spawnBall(world, -37, 24)];
    run(world, 30);
    expect(others.map(({ at }) => at.x)).toEqual([60, -37]);
  });
});

describe('traceBall', () => {
  const table = [
    '####################',
    '#..................#',
    '#......##..........#',
    '#..................#',
    '#..........==......#',
    '#..................#',
    '#L...../L........./#',
    '##L.../##L......./##',
    '####################',
  ];

  it('is followed to the bit, writes nothing, and never enters a wall', () => {
    const property = fc.property(turn, fc.integer({ min: 30, max: 3000 }), (angle, speed) => {
      const world = arena(table);
      world.spawn(Position({ x: 200, y: 100 }), Bumper());
      world.spawn(Position({ x: 270, y: 50 }), Attractor({ radius: 30 }));
      world.spawn(Position({ x: 170, y: 30 }), Platform({ height: 32 }));
      const [vx, vy] = [cos(angle) * speed, sin(angle) * speed];
      const { entity, at } = spawnBall(world, 50, 50, { vx, vy });
      const before = world.hash();
      const { points, bounces } = traceBall(world, entity, vx, vy, { maxTicks: 200 });
      expect(world.hash()).toBe(before);
      const events = record(world, BallBounced);
      const path: number[] = [];
      let inWall = false;
      run(world, points.length / 2, () => {
        path.push(at.x, at.y);
        inWall ||= world.resource(Terrain).overlapsSolid(at.x, at.y, 14, 14) || at.x < 0 || at.x > 320;
      });
      expect([path, events.length, inWall]).toEqual([points, bounces.length, false]);
    });
    fc.assert(property, { seed: 3, numRuns: 150 });
  });

  it('says why it ended', () => {
    const world = arena(room(20, 12));
    const { entity } = spawnBall(world, 100, 100);
    const other = spawnBall(world, 200, 100).entity;
    const crate = world.spawn(Position({ x: 50, y: 100 }), RigidBody({ asleep: true }));
    const star = world.spawn(Position({ x: 160, y: 160 }), Attractor({ radius: 20, moving: true }));
    expect(traceBall(world, entity, 0, 30).end).toBe('rest');
    expect(traceBall(world, entity, 0, 300, { maxTicks: 3 }).end).toBe('time');
    expect(traceBall(world, entity, 0, 300, { stopAt: (_, y) => y > 120 }).end).toBe('stopped');
    expect(traceBall(world, entity, 300, 0)).toMatchObject({ end: 'obstacle', other });
    expect(traceBall(world, entity, -300, 0)).toMatchObject({ end: 'obstacle', other: crate });
    expect(traceBall(world, entity, 200, 200)).toMatchObject({ end: 'obstacle', other: star });
    const banked = traceBall(world, entity, 0, 500, { maxBounces: 2 });
    expect([banked.end, banked.points.slice(-2)]).toEqual(['bounces', [100, expect.closeTo(26)]]);
    expect(() => traceBall(world, crate, 0, 0)).toThrow('needs a Ball');
  });
});
