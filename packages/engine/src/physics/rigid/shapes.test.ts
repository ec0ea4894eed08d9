import { describe, expect, it } from 'vitest';
import { decodeSnapshot, encodeSnapshot, Position, type World } from '../../core';
import { arena, record, room, run } from '../arena.fixture';
import { Ball, Body, RigidBody } from '../components';
import { centreOfMass, compoundShape, overlapping, polygonShape, Sensor, Touched } from '../index';
import { applyImpulse, massOf } from '../mass';

const FLOOR = 304;
const corners = (...numbers: number[]) => numbers.flatMap((x, i) => (i % 2 ? [] : [[x, numbers[i + 1]] as const]));
/** Both stand on y = 0. */
const ramp = polygonShape(corners(0, 0, 90, 0, 90, -30));
const table = compoundShape([
  { width: 80, height: 8, y: -44 },
  { width: 8, height: 40, x: -36, y: -20 },
  { width: 8, height: 40, x: 36, y: -20 },
]);

/** Spawns a shape with the origin of its description at (x, y). */
function place(world: World, shape, x: number, y: number, fields = {}) {
  const centre = centreOfMass(shape);
  const entity = world.spawn(Position({ x: x + centre.x, y: y + centre.y }), RigidBody({ ...shape, ...fields }));
  return { entity, at: world.get(entity, Position), rigid: world.get(entity, RigidBody) };
}

/** Its mass, and its moment of inertia as shown by the spin that an impulse gives it. */
function weigh(fields) {
  const world = arena(['.']);
  const entity = world.spawn(Position(), RigidBody({ ...fields, density: 2 }));
  applyImpulse(world, entity, 0, 1, 1, 0);
  return [massOf(world, entity), 1 / world.get(entity, RigidBody).spin];
}
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 4));

describe('mass and inertia', () => {
  it.each([
    ['clockwise corners', polygonShape(corners(5, 5, 45, 5, 45, 15, 5, 15))],
    ['anticlockwise corners', polygonShape(corners(0, 0, 0, 10, 40, 10, 40, 0))],
    ['a closed outline with a corner on a side', polygonShape(corners(0, 0, 20, 0, 40, 0, 40, 10, 0, 10, 0, 0))],
    [
      'unequal parts',
      compoundShape([
        { width: 30, height: 10, x: 15 },
        { width: 10, height: 10, x: 35 },
      ]),
    ],
    ['a turned part', compoundShape([{ width: 10, height: 40, angle: Math.PI / 2, x: 7 }])],
  ])('of %s are those of the same box', (_, shape) => {
    expect([...weigh(shape), shape.width, shape.height]).toEqual(near([...weigh({ width: 40, height: 10 }), 40, 10]));
  });

  it('of a triangle and a dumb-bell follow the formulas', () => {
    expect(weigh(ramp)).toEqual(near([2700, (2700 * (90 * 90 + 30 * 30)) / 18]));
    expect(centreOfMass(ramp)).toEqual({ x: expect.closeTo(60), y: expect.closeTo(-10) });
    const mass = 2 * 2 * Math.PI * 25;
    expect(
      weigh(
        compoundShape([
          { radius: 5, x: -20 },
          { radius: 5, x: 20 },
        ]),
      ),
    ).toEqual(near([mass, mass * (12.5 + 400)]));
  });
});

describe('a shape that makes no sense', () => {
  it.each([
    [corners(0, 0, 9, 0), 'points must be a list of 3 to 64'],
    [corners(0, 0, 5, 5, 9, 9), 'all on one line'],
    [corners(0, 0, 20, 0, 10, 4, 20, 20, 0, 20), 'convex'],
    [corners(0, 0, 9, 9, 9, 0, 0, 9), 'convex'],
    [corners(0, -10, 6, 8, -10, -3, 10, -3, -6, 8), 'convex'],
    [corners(0, 0, 9, 0, 0, 9, 0, 0, 9, 0, 0, 9), 'convex'],
    [corners(0, 0, 9, NaN, 0, 9), 'points[1][1] is NaN'],
    [
      [
        { x: 0, y: 0 },
        { x: 9, y: 0 },
        { x: 0, y: 9 },
      ],
      'points[0] must be an [x, y] pair',
    ],
  ])('is refused as a polygon: %j', (points, message) => {
    expect(() => polygonShape(points as never)).toThrow(message);
  });

  it.each([
    [[], 'parts must be a list of 1 to 64'],
    [[{ radius: 4 }, { radius: 0 }], 'parts[1].radius is 0'],
    [[{ width: 4 }], 'parts[0] needs width and height, or radius, or points, but has width'],
    [[{ radius: 4, x: Infinity }], 'parts[0].x is Infinity'],
    [[null], 'parts[0] needs'],
  ])('is refused as a compound: %j', (parts, message) => {
    expect(() => compoundShape(parts as never)).toThrow(message);
  });

  it('stops a step, which goes on once it is despawned', () => {
    const world = arena(['.']);
    const entity = world.spawn(Position(), RigidBody({ shape: 'polygon' }));
    expect(() => world.step()).toThrow(`RigidBody.parts of entity ${entity} describes no shape`);
    world.despawn(entity);
    world.step();
  });
});

describe('a polygon', () => {
  it('lands on a side, and a boulder rolls down it', () => {
    const world = arena(room(30, 20));
    const { at, rigid } = place(world, ramp, 200, FLOOR - 30, { angle: 0.2, density: 10 });
    run(world, 90);
    expect([at.y, rigid.angle, rigid.asleep]).toEqual([expect.closeTo(FLOOR - 10, 0), expect.closeTo(0, 1), true]);
    const boulder = world.spawn(Position({ x: at.x + 15, y: FLOOR - 36 }), RigidBody({ shape: 'circle' }));
    run(world, 40);
    const { vx, spin } = world.get(boulder, RigidBody);
    expect([vx < -40, spin * 10]).toEqual([true, expect.closeTo(vx, -1)]);
  });

  it('is walked up by a body, and turns a ball aside', () => {
    const world = arena(room(30, 20));
    const { entity } = place(world, ramp, 200, FLOOR, { density: 100 });
    const walker = world.spawn(Position({ x: 170, y: FLOOR - 8 }), Body({ vx: 60 }));
    run(world, 90);
    expect([world.get(walker, Body).ground, world.get(walker, Position).y]).toEqual([entity, expect.closeTo(273.3, 0)]);
    const ball = world.spawn(Position({ x: 230, y: 250 }), Ball({ radius: 4, vy: 300, drag: 0 }));
    run(world, 12);
    const { vx, vy } = world.get(ball, Ball);
    expect([vx < -150, vy < -150]).toEqual([true, true]);
  });
});

describe('a compound', () => {
  it('carries a crate and a body, while others pass under it', () => {
    const world = arena(room(30, 20));
    const { entity, at } = place(world, table, 200, FLOOR);
    const { y } = at;
    const heights = [
      world.spawn(Position({ x: 185, y: 200 }), RigidBody()),
      world.spawn(Position({ x: 200, y: 280 }), RigidBody()),
      world.spawn(Position({ x: 220, y: 200 }), Body({ height: 20 })),
      world.spawn(Position({ x: 220, y: 280 }), Body({ height: 20 })),
    ].map((each) => world.get(each, Position));
    run(world, 120);
    expect(heights.map((each) => Math.round(each.y))).toEqual([246, 294, 246, 294]);
    expect([at.y, world.get(entity, RigidBody).asleep]).toEqual([expect.closeTo(y, 0), true]);
  });

  it('is felt by sensors, queries and balls at its parts, and not between them', () => {
    const world = arena(room(30, 20));
    const { entity } = place(world, table, 200, FLOOR, { density: 50, layer: 4 });
    const [leg] = [236, 200].map((x) => world.spawn(Position({ x, y: 290 }), Sensor({ width: 8, height: 8, mask: 4 })));
    const touched = record(world, Touched);
    const ball = world.spawn(Position({ x: 200, y: 280 }), Ball({ radius: 4, vx: 200, drag: 0 }));
    const sunk = world.spawn(Position({ x: 158, y: 280 }), Ball({ radius: 4 }));
    run(world, 60, () => expect(Math.abs(world.get(ball, Position).x - 200)).toBeLessThan(28.5));
    expect(world.get(sunk, Position).x).toBeLessThan(156.1);
    expect(touched.map(({ sensor }) => sensor)).toEqual([leg]);
    expect([164, 200, 236].map((x) => overlapping(world, x, 295, 4, 4, 4))).toEqual([[entity], [], [entity]]);
  });

  it('is pushed from inside no faster than from outside', () => {
    const world = arena(room(30, 20));
    const { rigid } = place(world, table, 200, FLOOR, { friction: 0.1 });
    const pusher = world.get(world.spawn(Position({ x: 200, y: FLOOR - 8 }), Body()), Body);
    run(world, 90, () => {
      pusher.vx = 200;
      expect(rigid.vx).toBeLessThan(61);
    });
    expect(rigid.vx).toBeGreaterThan(50);
  });

  it('wakes what rests on it when its parts change', () => {
    const world = arena(room(30, 20));
    const { rigid } = place(world, table, 200, FLOOR, { asleep: true });
    const crate = world.spawn(Position({ x: 200, y: 246 }), RigidBody({ asleep: true }));
    run(world, 2);
    rigid.parts = compoundShape([{ width: 80, height: 8 }]).parts;
    run(world, 60);
    expect(world.get(crate, Position).y).toBeCloseTo(286, 0);
  });

  it('tumbles with others the same way after a stored snapshot', () => {
    const heap = () => {
      const world = arena(room(12, 20));
      const wheels = compoundShape([
        { radius: 6, x: -12 },
        { radius: 8, x: 12 },
        { width: 24, height: 4 },
      ]);
      for (const [i, shape] of [table, ramp, wheels, ramp, wheels].entries()) {
        place(world, shape, 70, 290 - 55 * i, { spin: i - 2 });
      }
      return world;
    };
    const [world, other] = [heap(), heap()];
    run(world, 40);
    other.restore(decodeSnapshot(encodeSnapshot(world.snapshot()), other));
    for (const each of [world, other]) run(each, 60);
    expect(other.hash()).toBe(world.hash());
  });
});
