import { describe, expect, it } from 'vitest';
import { Position, rowOf } from '../core';
import { arena, room, run } from './arena.fixture';
import { Attractor, Ball, Body, Bumper, Platform, RigidBody } from './components';
import { applyImpulse } from './mass';
import { Platformer } from './platformer-fields';
import { Joint, RigidGravity } from './rigid/components';
import { HitBox, Sensor, Touched } from './sensors';
import { traceBall } from './trace-ball';

/** For each component, the fields that must be above 0, must not be negative, and must be finite. */
const RULES = [
  [Body, 'width height mass', 'maxFall bounce cornerCorrection pushSpeed', 'vx vy gravity'],
  [Platform, '', 'width height grip', 'vx vy'],
  [Platformer, '', 'runSpeed jumpSpeed maxFall acceleration', 'move gravity speedScale'],
  [Ball, 'radius mass', 'drag restitution', 'vx vy'],
  [Bumper, 'radius', '', 'kick'],
  [Attractor, '', 'radius strength', ''],
  [RigidBody, 'width height density', 'radius friction restitution airFriction', 'vx vy spin angle'],
  [Joint, '', 'length stiffness damping', 'ax ay bx by'],
  [Sensor, '', 'width height', 'offsetX'],
  [HitBox, '', 'width height', 'offsetY'],
] as const;

it.each(RULES.filter(([kind]) => kind !== Joint).map(([kind]) => [kind.componentName, kind] as const))(
  '%s is refused on an entity that lacks what it needs',
  (name, component) => {
    const world = arena(['.']);
    world.spawn(Position(), Body());
    const entity = world.spawn(component());
    const needed = component === Platformer ? 'Body' : 'Position';
    expect(() => world.step()).toThrow(`Entity ${entity} has ${name}, which does nothing without ${needed}.`);
  },
);

describe.each(RULES.map(([component, ...rules]) => [component.componentName, component, rules] as const))(
  '%s',
  (name, component, rules) => {
    const bad = [
      [0, -1, NaN],
      [-1, NaN],
      [Infinity, -Infinity, NaN],
    ];

    it('names the field that holds a senseless value, however it was written', () => {
      for (const [kind, fields] of rules.entries()) {
        for (const field of fields.split(' ').filter(Boolean)) {
          for (const value of bad[kind]) {
            const world = arena(['.']);
            const entity = world.spawn(Position(), component());
            world.columns(component)[field][rowOf(entity)] = value;
            expect(() => world.step()).toThrow(`${name}.${field} of entity ${entity} is ${value}, but it must be`);
          }
        }
      }
    });

    it('needs a finite position', () => {
      const world = arena(['.']);
      const entity = world.spawn(Position({ y: Infinity }), component());
      expect(() => world.step()).toThrow(`Position.y of entity ${entity} is Infinity`);
    });
  },
);

it('names gravity, impulses and traces that are not finite, and an unknown shape', () => {
  const world = arena(['.']);
  const ball = world.spawn(Position(), Ball());
  expect(() => applyImpulse(world, ball, NaN, 0)).toThrow('applyImpulse: ix is NaN');
  expect(() => traceBall(world, ball, 0, Infinity)).toThrow('traceBall: vy is Infinity');
  const crate = world.spawn(Position({ x: 99 }), RigidBody());
  world.columns(RigidBody).shape[rowOf(crate)] = 'triangle';
  expect(() => world.step()).toThrow(/RigidBody.shape .*triangle/);
  world.despawn(crate);
  world.resource(RigidGravity).y = NaN;
  expect(() => world.step()).toThrow('RigidGravity.y is NaN');
});

it('refuses a joint whose angle limits are the wrong way round, or whose ends are one body', () => {
  for (const [fields, message] of [
    [() => ({ minAngle: 1, maxAngle: -1 }), /Joint.minAngle .* above its maxAngle/],
    [(a) => ({ b: a }), /Joint.b .* the same as its a/],
  ]) {
    const world = arena(['.']);
    const a = world.spawn(Position(), RigidBody());
    world.spawn(Joint({ a, ...fields(a) }));
    expect(() => world.step()).toThrow(message);
  }
});

it('takes Infinity for a limit that is not there', () => {
  const world = arena(room(8, 8));
  const body = world.spawn(Position({ x: 40, y: 40 }), Body({ maxFall: Infinity, pushSpeed: Infinity }));
  world.spawn(Position(), Sensor({ width: Infinity }), HitBox({ ticks: Infinity }));
  run(world, 60);
  expect(world.get(body, Position).y).toBe(104);
});

it.each([true, false])('takes a point for a sensor and a line for a platform (thin: %s)', (thin) => {
  const world = arena(room(8, 8));
  const body = world.spawn(Position({ x: 40, y: 30 }), Body({ height: 16 }));
  const crate = world.spawn(Position({ x: 72, y: 30 }), RigidBody({ width: 8, height: 8 }));
  world.spawn(Position({ x: 40, y: 50 }), Sensor({ width: 0, height: 0 }));
  world.spawn(Position({ x: 56, y: 80 }), Platform({ width: 64, height: 0, thin }));
  const touched = [];
  world.on(Touched, ({ other }) => touched.push(other));
  run(world, 90);
  expect(touched).toEqual([body]);
  expect(world.get(body, Position).y).toBe(72);
  expect(world.get(crate, Position).y).toBeGreaterThan(70);
});

it('asks a rigid body only for the sizes that its shape uses', () => {
  const world = arena(room(8, 8));
  world.spawn(Position({ x: 40, y: 40 }), RigidBody({ radius: 0 }));
  const ball = world.spawn(Position({ x: 80, y: 40 }), RigidBody({ shape: 'circle', radius: 4, width: 0, height: 0 }));
  run(world, 90);
  expect(world.get(ball, Position).y).toBeCloseTo(108, 0);
  world.get(ball, RigidBody).radius = 0;
  expect(() => world.step()).toThrow(`RigidBody.radius of entity ${ball} is 0`);
});

it('checks values after the world has grown', () => {
  const world = arena(room(10, 5));
  const platform = world.spawn(Position(), Platform());
  world.step();
  for (let i = 0; i < 3000; i++) world.spawn();
  world.get(platform, Platform).grip = -1;
  expect(() => world.step()).toThrow('Platform.grip of entity');
});
