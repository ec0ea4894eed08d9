import { describe, expect, it } from 'vitest';
import { hypot, Position } from '../../core';
import { arena, room, run, terrainFrom } from '../arena.fixture';
import { Platform, RigidBody } from '../components';
import { Terrain } from '../terrain';
import { spawnSeeSaw } from './assemblies';
import { Joint, RigidGravity, Rope } from './components';

/** Sleepers: a stack of two on the floor, a crate on a shelf, and a crate hanging from a rope. */
function asleep() {
  const world = arena(room(30, 20));
  const crate = (x: number, y: number) => world.spawn(Position({ x, y }), RigidBody({ asleep: true }));
  const [bottom, top, shelved, hanging] = [crate(200, 294), crate(200, 274), crate(100, 186), crate(320, 140)];
  const shelf = world.spawn(Position({ x: 88, y: 200 }), Platform({ width: 48 }));
  const rope = world.spawn(Joint({ a: hanging, bx: 320, by: 60, length: 80 }), Rope());
  run(world, 3);
  const set = (entity, component, values) => Object.assign(world.get(entity, component), values);
  return { world, set, bottom, top, shelved, hanging, shelf, rope };
}
type Scene = ReturnType<typeof asleep>;

const CHANGES: [string, 'bottom' | 'top' | 'shelved' | 'hanging', (scene: Scene) => unknown][] = [
  ['a shortened rope', 'hanging', (s) => s.set(s.rope, Joint, { length: 60 })],
  ['a lengthened rope', 'hanging', (s) => s.set(s.rope, Joint, { length: 100 })],
  ['a moved anchor', 'hanging', (s) => s.set(s.rope, Joint, { by: 40 })],
  ['a softened joint', 'hanging', (s) => s.set(s.rope, Joint, { stiffness: 0.01 })],
  ['a rope tied to something else', 'hanging', (s) => s.set(s.rope, Joint, { a: s.top, length: 400 })],
  ['a cut rope', 'hanging', (s) => s.world.despawn(s.rope)],
  ['a removed joint', 'hanging', (s) => s.world.remove(s.rope, Joint)],
  ['a new joint', 'top', (s) => s.world.spawn(Joint({ a: s.top, bx: 200, by: 200, length: 40 }))],
  ['a written velocity', 'top', (s) => s.set(s.top, RigidBody, { vx: 300 })],
  ['a written position', 'top', (s) => s.set(s.top, Position, { y: 100 })],
  ['a written angle', 'shelved', (s) => s.set(s.shelved, RigidBody, { angle: 0.7, width: 4, height: 4 })],
  ['a support that is moved', 'top', (s) => s.set(s.bottom, Position, { x: 400 })],
  ['a support that is shrunk', 'top', (s) => s.set(s.bottom, RigidBody, { height: 4 })],
  ['a support that changes shape', 'top', (s) => s.set(s.bottom, RigidBody, { shape: 'circle', radius: 3 })],
  ['a support that is despawned', 'top', (s) => s.world.despawn(s.bottom)],
  [
    'a support that loses its position, then its body',
    'top',
    (s) => [Position, RigidBody].map((c) => s.world.remove(s.bottom, c)),
  ],
  ['a support that joins its group', 'top', (s) => [s.top, s.bottom].map((e) => s.set(e, RigidBody, { group: 1 }))],
  ['a shelf that is moved', 'shelved', (s) => s.set(s.shelf, Position, { x: 400 })],
  ['a shelf that is narrowed', 'shelved', (s) => s.set(s.shelf, Platform, { width: 2 })],
  ['a shelf that shoots away', 'shelved', (s) => s.set(s.shelf, Platform, { vx: -6000 })],
  ['a platform that appears in it', 'top', (s) => s.world.spawn(Position({ x: 212, y: 272 }), Platform())],
  ['gravity that turns', 'top', (s) => Object.assign(s.world.resource(RigidGravity), { y: -900 })],
  ['a floor that is taken away', 'bottom', (s) => s.world.share(Terrain, terrainFrom(room(30, 25)))],
];

describe('a sleeper', () => {
  it('sleeps on while nothing changes, or something far away does', () => {
    const { world, set, shelf, bottom, top, hanging, rope } = asleep();
    const beam = spawnSeeSaw(world, { x: 400, y: 250 });
    run(world, 20, (tick) => {
      set(shelf, Position, { y: 200 + tick });
      set(rope, Joint, { length: 80 });
      for (const entity of [bottom, top, hanging, beam]) expect(world.get(entity, RigidBody).asleep).toBe(true);
    });
  });

  it.each(CHANGES)('moves for %s', (_, name, change) => {
    const scene = asleep();
    const { world } = scene;
    expect(world.get(scene[name], RigidBody).asleep).toBe(true);
    change(scene);
    const snapshot = world.snapshot();
    const at = world.get(scene[name], Position);
    const { x, y } = at;
    run(world, 30);
    expect(hypot(at.x - x, at.y - y)).toBeGreaterThan(3);

    const hash = world.hash();
    world.restore(snapshot);
    run(world, 30);
    expect(world.hash()).toBe(hash);
  });

  it('follows a winch that is too slow to keep it awake', () => {
    const { world, rope, hanging } = asleep();
    run(world, 300, () => {
      world.get(rope, Joint).length -= 1 / 60;
    });
    expect(world.get(hanging, Position).y).toBeCloseTo(135, 0);
  });

  it('is pulled by a joint that is spawned with it, too short', () => {
    const world = arena(room(30, 20));
    const a = world.spawn(Position({ x: 200, y: 294 }), RigidBody({ asleep: true }));
    world.spawn(Joint({ a, bx: 200, by: 200, length: 60 }), Rope());
    run(world, 90);
    expect(world.get(a, Position).y).toBeCloseTo(260, 0);
  });
});
