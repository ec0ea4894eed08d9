import { describe, expect, test } from 'vitest';
import { createWorld, NO_ENTITY, Position, type World } from '../../core';
import { createFlowField, createNavGrid } from '../../navigation';
import { arena, record, room, run } from '../arena.fixture';
import { Body, Crushed, Platform, RigidBody } from '../components';
import { overlapping } from '../queries';
import { RigidGravity } from '../rigid';
import { Sensor, Touched } from '../sensors';
import { Terrain } from '../terrain';
import { Floating, topDown, WallHit } from '.';

function above(rows: readonly string[]): World {
  const world = arena(rows);
  world.use(topDown);
  Object.assign(world.resource(RigidGravity), { y: 0, airFriction: 4 });
  return world;
}

function floater(world: World, x: number, y: number, values = {}, floating = {}) {
  const entity = world.spawn(Position({ x, y }), Body({ width: 12, height: 12, ...values }), Floating(floating));
  const [at, body] = [world.get(entity, Position), world.get(entity, Body)];
  /** Holds a velocity, as a player's keys do. */
  const steer = (vx: number, vy: number) => world.system('think', () => void Object.assign(body, { vx, vy }));
  return { entity, at, body, steer };
}

const near = (x: number, y: number) => ({ x: expect.closeTo(x, 5), y: expect.closeTo(y, 5) });
const SOLID = { mask: 1 };

describe('among walls', () => {
  test('it does not fall, stand or step up, while a plain body beside it does fall', () => {
    const world = above(room(10, 5));
    world.spawn(Position({ x: 100, y: 63 }), Platform({ width: 8, height: 4 }));
    const [still, walker] = [floater(world, 30, 30), floater(world, 30, 58, {}, { cornerSlip: 0 })];
    const plain = world.spawn(Position({ x: 130, y: 30 }), Body());
    walker.steer(90, 20);
    run(world, 60);
    expect([{ ...still.at }, { ...walker.at }, world.get(plain, Position).y]).toEqual([near(30, 30), near(90, 58), 56]);
    expect(walker.body.grounded).toBe(false);
    expect({ ...world.get(walker.entity, Floating) }).toMatchObject({ wallX: 1, wallY: 1 });
  });

  test('it slides along a wall at full speed over every join, and is told of each wall once', () => {
    const world = above(room(10, 5));
    const hits = record(world, WallHit);
    const { entity, at, steer } = floater(world, 26, 26);
    steer(60, -120);
    run(world, 100);
    expect({ ...at }).toEqual(near(126, 22));
    run(world, 30);
    expect(hits).toEqual([
      { entity, other: NO_ENTITY, normalX: 0, normalY: 1, speed: 120 },
      { entity, other: NO_ENTITY, normalX: -1, normalY: 0, speed: 60 },
    ]);
  });

  test('it slides along a slope of many tiles, and stops when it meets one head on at a join', () => {
    const world = above(['.....', '..../', '.../#', '../##', './###']);
    const [along, headOn] = [floater(world, 18, 66), floater(world, 32, 32)];
    along.steer(120, 0);
    headOn.steer(60, 60);
    run(world, 40);
    expect([{ ...along.at }, { ...headOn.at }]).toEqual([near(58, 26), near(42, 42)]);
  });

  test.each([
    [5, true],
    [5.5, false],
  ])('clipping a doorway by %d px, it gets through: %s', (clip, passes) => {
    const world = above(['..#..', '.....', '..#..']);
    const hits = record(world, WallHit);
    const { at } = floater(world, 8, 22 - clip, { vx: 60 });
    run(world, 60);
    expect({ ...at }).toEqual(passes ? near(63, 22) : near(26, 22 - clip));
    expect(hits.length).toBe(passes ? 0 : 1);
  });

  test('it bounces at the angle at which it came, at any speed, and passes thin ground', () => {
    const world = above(['....#', '====#', '....#', '....#']);
    const { at, body } = floater(world, 8, 8, { vx: 6000, vy: 2400, bounce: 1 });
    world.step();
    expect([{ ...at }, body.vx, body.vy]).toEqual([near(8, 48), -6000, 2400]);
  });

  test('it comes out of a wall that it is put in', () => {
    const world = above(room(5, 5));
    const { at } = floater(world, 40, 66);
    world.step();
    expect({ ...at }).toEqual(near(40, 58));
  });

  test('a platform pushes a line of bodies, and crushes once against a wall', () => {
    const world = above(room(5, 8));
    const crushes = record(world, Crushed);
    const platform = world.spawn(Position({ x: 40, y: 100 }), Platform({ width: 48, height: 8, vy: -60 }));
    const [first, second] = [floater(world, 40, 80, {}, SOLID), floater(world, 40, 60, {}, SOLID)];
    run(world, 50);
    expect([{ ...first.at }, { ...second.at }, crushes]).toEqual([near(40, 40), near(40, 28), []]);
    run(world, 10);
    expect([{ ...first.at }, { ...second.at }]).toEqual([near(40, 34), near(40, 22)]);
    expect(crushes).toEqual([{ entity: first.entity, platform }]);
  });

  test.each([
    [1, 0],
    [0, 1],
    [-1, 0],
    [0, -1],
  ])('it pushes a rigid body toward (%d, %d), and stops one that comes from there', (x, y) => {
    const world = above(['.']);
    floater(world, 0, 0).steer(100 * x, 100 * y);
    const post = floater(world, 500, 500);
    const crate = world.get(world.spawn(Position({ x: 20 * x, y: 20 * y }), RigidBody()), Position);
    const thrown = RigidBody({ shape: 'circle', vx: -300 * x, vy: -300 * y, restitution: 0 });
    const ball = world.get(world.spawn(Position({ x: 500 + 30 * x, y: 500 + 30 * y }), thrown), Position);
    run(world, 60);
    expect(crate.x * x + crate.y * y).toBeCloseTo(73, -1);
    expect((ball.x - post.at.x) * x + (ball.y - post.at.y) * y).toBeCloseTo(16, 0);
  });

  test('sensors and queries see its move', () => {
    const world = above(['.']);
    const touches = record(world, Touched);
    world.spawn(Position({ x: 100, y: 0 }), Sensor());
    const { entity } = floater(world, 0, 0, { vx: 12_000 });
    expect(overlapping(world, 200, 0, 1, 1)).toEqual([]);
    world.step();
    expect([touches.length, overlapping(world, 200, 0, 1, 1)]).toEqual([1, [entity]]);
  });
});

describe('among bodies', () => {
  test.each([
    ['passes one with no mask', {}, {}, [100, 52]],
    ['is blocked by one that is not pushable', {}, { ...SOLID, pushable: false }, [40, 52]],
    ['is blocked if it has no push speed', { pushSpeed: 0 }, SOLID, [40, 52]],
    ['pushes its own mass at half speed', {}, SOLID, [70, 82]],
    ['pushes a third of it at three quarters', { mass: 660 }, SOLID, [85, 97]],
  ])('it %s', (_, values, other, ends) => {
    const world = above(['.']);
    const [hero, crate] = [floater(world, 40, 0, values, SOLID), floater(world, 52, 3, {}, other)];
    const hits = record(world, WallHit);
    hero.steer(60, 0);
    run(world, 60);
    expect([{ ...hero.at }, { ...crate.at }]).toEqual([near(ends[0], 0), near(ends[1], 3)]);
    expect(hits.map((hit) => hit.other)).toEqual('mask' in other ? [crate.entity] : []);
  });

  test('a pushed line stops at a wall, and a fast body does not pass it', () => {
    const world = above(room(10, 3));
    const line = [30, 60, 90].map((x) => floater(world, x, 24, { pushSpeed: Infinity }, SOLID));
    line[0].steer(9000, 0);
    run(world, 10);
    expect(line.map(({ at }) => ({ ...at }))).toEqual([near(114, 24), near(126, 24), near(138, 24)]);
  });

  const overlapsAmong = (crowd) =>
    crowd.filter(({ at: a }) =>
      crowd.some(({ at: b }) => a !== b && Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < 11.999),
    );

  test('bodies spawned on one spot come apart, inside the room', () => {
    const world = above(room(9, 9));
    const heap = Array.from({ length: 20 }, () => floater(world, 30, 30, {}, SOLID));
    run(world, 120);
    expect(overlapsAmong(heap).length).toBe(0);
    expect(Math.min(...heap.flatMap(({ at }) => [at.x, at.y]))).toBeGreaterThan(21.999);
  });

  test('a crowd on a flow field gets through a door of one tile', () => {
    const world = above(room(20, 9).map((line, row) => (row === 4 ? line : `${line.slice(0, 5)}#${line.slice(6)}`)));
    const field = createFlowField(createNavGrid(world.resource(Terrain), { width: 12, height: 12 }));
    const crowd = Array.from({ length: 10 }, (_, i) =>
      floater(world, 40 + 24 * (i % 2), 24 + 12 * (i - (i % 2)), {}, SOLID),
    );
    field.aim({ x: 280, y: 72 });
    world.system('think', () => {
      for (const { at, body } of crowd) {
        const { x, y } = field.directionAt(at);
        Object.assign(body, { vx: 60 * x, vy: 60 * y });
      }
    });
    run(world, 360);
    expect(crowd.filter(({ at }) => at.x < 96).length).toBe(0);
  });

  test('a crowd that presses on one body comes to rest', () => {
    const world = above(room(16, 16));
    const hero = floater(world, 128, 128, {}, { ...SOLID, pushable: false });
    const crowd = Array.from({ length: 30 }, (_, i) =>
      floater(world, 30 + 21 * (i % 10), [60, 80, 180][Math.floor(i / 10)], {}, SOLID),
    );
    world.system('think', () => {
      for (const { at, body } of crowd) {
        const scale = 60 / Math.hypot(128 - at.x, 128 - at.y);
        Object.assign(body, { vx: (128 - at.x) * scale, vy: (128 - at.y) * scale });
      }
    });
    run(world, 200);
    const before = crowd.map(({ at }) => ({ ...at }));
    world.step();
    const steps = crowd.map(({ at }, i) => Math.hypot(at.x - before[i].x, at.y - before[i].y));
    expect(Math.max(...steps)).toBeLessThan(0.25);
    expect([overlapsAmong([hero, ...crowd]).length, { ...hero.at }]).toEqual([0, near(128, 128)]);
  });
});

test('a set-up that cannot work is named', () => {
  const stepWith = (...components) => {
    const world = createWorld({ plugins: [topDown] });
    world.spawn(Position(), ...components);
    return () => world.step();
  };
  expect(stepWith(Floating())).toThrow('Floating, which does nothing without Body');
  expect(stepWith(Body({ width: 0 }), Floating())).toThrow('Body.width');
  expect(stepWith(Body(), Floating({ cornerSlip: -1 }))).toThrow('Floating.cornerSlip');
});
