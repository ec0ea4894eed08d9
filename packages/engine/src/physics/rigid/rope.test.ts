import { describe, expect, it } from 'vitest';
import { hypot, Position } from '../../core';
import { arena, room, run } from '../arena.fixture';
import { RigidBody } from '../components';
import { Joint, RigidGravity, Rope } from './components';

/** Two equal, weightless boxes 40 px apart on a rope of 60 px, the right one moving. */
function tied(vx: number) {
  const world = arena(room(60, 20));
  world.resource(RigidGravity).y = 0;
  const a = world.spawn(Position({ x: 240, y: 160 }), RigidBody({ vx }));
  const b = world.spawn(Position({ x: 200, y: 160 }), RigidBody());
  const rope = world.spawn(Joint({ a, b, length: 60 }), Rope());
  const apart = () => world.get(a, Position).x - world.get(b, Position).x;
  return { world, apart, puller: world.get(a, RigidBody), load: world.get(b, RigidBody), rope: world.get(rope, Joint) };
}

describe('a rope', () => {
  it('does nothing while it is slack', () => {
    const { world, apart, load, rope } = tied(-30);
    run(world, 30);
    expect(apart()).toBeCloseTo(25);
    expect(load.vx).toBe(0);
    expect(rope.forceX).toBeCloseTo(0);
  });

  it('holds nothing in the tick in which its other end is despawned', () => {
    const { world, puller, rope } = tied(300);
    run(world, 3);
    rope.length = 20;
    world.system('think', () => world.despawn(rope.b));
    world.step();
    expect(puller.vx).toBeCloseTo(300);
    expect(puller.spin).toBe(0);
    expect(world.rows(Joint)).toEqual([]);
  });

  it('comes taut at its length and shares the momentum', () => {
    const { world, apart, puller, load } = tied(300);
    run(world, 60, () => expect(apart()).toBeLessThan(60.5));
    expect(puller.vx + load.vx).toBeCloseTo(300);
    expect(load.vx).toBeCloseTo(150, -1);
  });

  it('lets a load run up on a puller that stops', () => {
    const { world, apart, puller } = tied(120);
    run(world, 30);
    puller.vx = 0;
    run(world, 20);
    expect(apart()).toBeLessThan(45);
    expect(puller.vx).toBeCloseTo(0);
  });

  it('catches a falling weight, and winches it up', () => {
    const world = arena(room(20, 20));
    const a = world.spawn(Position({ x: 160, y: 60 }), RigidBody());
    const rope = world.get(world.spawn(Joint({ a, bx: 160, by: 60, length: 80 }), Rope()), Joint);
    const reach = () => hypot(world.get(a, Position).x - 160, world.get(a, Position).y - 60);
    run(world, 60);
    expect(reach()).toBeCloseTo(80, 0);
    run(world, 40, () => {
      rope.length -= 1;
    });
    expect(Math.abs(reach() - 40)).toBeLessThan(1.5);
  });
});
