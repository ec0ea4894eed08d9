import { describe, expect, it } from 'vitest';
import { Position } from '../core';
import { arena, record, run } from './arena.fixture';
import { Ball, Body, RigidBody } from './components';
import { overlapping } from './queries';
import { HitBox, Left, Sensor, Struck, Touched } from './sensors';

describe('a sensor', () => {
  it('reports entering and leaving once each, for its layers only', () => {
    const world = arena(['.']);
    const [touches, leavings] = [record(world, Touched), record(world, Left)];
    const sensor = world.spawn(Position({ x: 40, y: 0 }), Sensor({ mask: 2, offsetX: 10 }));
    const other = world.spawn(Position(), Body({ vx: 60, gravity: 0, layer: 2 }));
    world.spawn(Position(), Body({ vx: 60, gravity: 0 }));
    run(world, 50);
    expect([touches, leavings]).toEqual([[{ sensor, other }], []]);
    run(world, 50);
    expect([touches, leavings]).toEqual([[{ sensor, other }], [{ sensor, other }]]);
  });

  it('despawned in its own handler, scores once and is never heard of again', () => {
    const world = arena(['.']);
    const [touches, leavings] = [record(world, Touched), record(world, Left)];
    world.on(Touched, ({ sensor }) => world.despawn(sensor));
    world.spawn(Position(), Sensor());
    world.spawn(Position(), Body({ gravity: 0 }));
    world.spawn(Position(), Ball());
    run(world, 5);
    expect([touches.length, leavings.length]).toEqual([1, 0]);
  });

  it('does not report a contact again after a restore', () => {
    const world = arena(['.']);
    world.spawn(Position(), Sensor());
    world.spawn(Position(), Body({ gravity: 0, vx: 60 }));
    world.step();
    const inside = world.snapshot();
    run(world, 60);
    const touches = record(world, Touched);
    world.restore(inside);
    world.step();
    expect(touches).toEqual([]);
  });
});

describe('a hit box', () => {
  it('follows its owner, strikes each other target once, and runs out', () => {
    const world = arena(['.']);
    const strikes = record(world, Struck);
    const owner = world.spawn(Position(), Body({ gravity: 0, vx: 300 }));
    const targets = [
      world.spawn(Position({ x: 20, y: 0 }), Body({ gravity: 0 })),
      world.spawn(Position({ x: 40, y: 0 }), Ball()),
      world.spawn(Position({ x: 70, y: 0 }), RigidBody({ asleep: true })),
    ];
    const hitBox = world.spawn(Position(), HitBox({ owner, offsetX: 10, ticks: 9 }));
    run(world, 8);
    expect(world.isAlive(hitBox)).toBe(true);
    world.step();
    expect(world.isAlive(hitBox)).toBe(false);
    expect(strikes).toEqual(targets.map((target) => ({ hitBox, owner, target })));
  });

  it.each([true, false])('never strikes a rigid body that a handler has despawned, with asleep %s', (asleep) => {
    const world = arena(['.']);
    const strikes = record(world, Struck);
    world.on(Struck, ({ target }) => world.despawn(target));
    const owner = world.spawn(Position(), Body({ gravity: 0 }));
    const hitBox = world.spawn(Position(), HitBox({ owner, offsetX: 40, ticks: 9 }));
    world.spawn(Position(), HitBox({ owner, offsetX: 40, ticks: 9 }));
    const target = world.spawn(Position({ x: 40, y: 0 }), RigidBody({ asleep }));
    run(world, 5);
    expect(strikes).toEqual([{ hitBox, owner, target }]);
  });

  it('ends with its owner', () => {
    const world = arena(['.']);
    const owner = world.spawn(Position());
    const hitBox = world.spawn(Position(), HitBox({ owner, ticks: 99 }));
    world.despawn(owner);
    world.step();
    expect(world.isAlive(hitBox)).toBe(false);
  });
});

describe('overlapping', () => {
  it('goes by true shapes, and leaves out ghosts', () => {
    const world = arena(['.']);
    const ball = world.spawn(Position(), Ball());
    const diamond = world.spawn(Position(), RigidBody({ angle: Math.PI / 4 }));
    world.spawn(Position(), Ball({ ghost: true }));
    expect(overlapping(world, 9, 9, 2, 2)).toEqual([]);
    expect(overlapping(world, 9, 0, 2, 2)).toEqual([ball, diamond]);
    expect(overlapping(world, 13, 0, 2, 2)).toEqual([diamond]);
  });
});
