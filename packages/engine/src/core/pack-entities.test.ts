import { expect, test } from 'vitest';
import { playAnimation, Sprite } from '../assets/sprite';
import { HitBox, RigidBody } from '../physics';
import { Joint, rigidBodies } from '../physics/rigid';
import { after, defineSignal, secondsLeft, timers, tween, tweens } from '../time';
import {
  ChildOf,
  createWorld,
  decodeReplay,
  defineComponent,
  encodeReplay,
  NO_ENTITY,
  Position,
  packEntities,
  runReplay,
  unpackEntities,
} from '.';

const Walker = defineComponent(
  'Walker',
  { name: '', awake: false, limit: 0, goal: Number.NaN, friend: NO_ENTITY },
  { entities: ['friend'] },
);
const Item = defineComponent('Item');
const Healed = defineSignal('Healed');

function party() {
  const world = createWorld({ plugins: [timers] });
  const cart = world.spawn();
  const hero = world.spawn(
    Position({ x: 0.1, y: -0 }),
    Walker({ name: 'NaN', awake: true, limit: Infinity }),
    ChildOf({ parent: cart }),
  );
  const dog = world.spawn(Walker({ friend: hero }));
  const bag = world.spawn(Walker({ friend: cart }), ChildOf({ parent: hero }));
  world.spawn(Item(), ChildOf({ parent: bag }));
  world.get(hero, Walker).friend = dog;
  return { world, hero, dog, bag };
}

test('values, children and references come through JSON, and what was left behind does not', () => {
  const old = party();
  const hash = old.world.hash();
  const text = JSON.stringify(packEntities(old.world, [old.dog, old.hero]));
  expect(old.world.hash()).toBe(hash);

  const world = createWorld();
  for (let i = 0; i < 3; i++) world.spawn();
  const [dog, hero] = unpackEntities(world, JSON.parse(text));
  const [bag] = world.childrenOf(hero);
  expect({ ...world.get(hero, Position) }).toEqual({ x: 0.1, y: -0 });
  expect({ ...world.get(hero, Walker) }).toEqual({ ...old.world.get(old.hero, Walker), friend: dog });
  expect([dog, bag].map((entity) => world.get(entity, Walker).friend)).toEqual([hero, NO_ENTITY]);
  expect([world.has(hero, ChildOf), world.parentOf(world.first(Item)), world.entities().length]).toEqual([
    false,
    bag,
    7,
  ]);
});

test('a child that has been despawned in this tick stays behind', () => {
  const { world, hero, bag } = party();
  const counts: number[] = [];
  world.system('think', () => {
    world.despawn(bag);
    counts.push(packEntities(world, [hero]).entities.length);
    expect(() => packEntities(world, [bag])).toThrow('not alive');
  });
  world.step();
  expect(counts).toEqual([1]);
});

test('a timer comes with its owner and keeps the time that it had left, and the next run replays', () => {
  const old = party();
  const timer = after(old.world, 1, Healed, old.hero);
  for (let tick = 0; tick < 45; tick++) old.world.step();
  expect(secondsLeft(old.world, timer)).toBe(0.25);
  const setUp = { party: packEntities(old.world, [old.hero]) };
  const replay = { level: 'cellar', setUp, inputs: Array(20).fill(0) };

  const [live, again] = [replay, decodeReplay(encodeReplay(replay), 'run.json')].map((run) => {
    const world = createWorld({ plugins: [timers] });
    const [hero] = unpackEntities(world, (run.setUp as typeof setUp).party);
    const heard: unknown[] = [];
    world.on(Healed, (entity) => heard.push(entity === hero, world.time));
    runReplay(world, run);
    return { heard, hash: world.hash() };
  });
  expect(live.heard).toEqual([true, 15]);
  expect(again).toEqual(live);
});

test('tweens, a hit box and an animation go on in the next world from where they were', () => {
  const [old, world] = [0, 1].map(() => createWorld({ plugins: [tweens] }));
  const hero = old.spawn(Sprite());
  for (let tick = 0; tick < 100; tick++) old.step();
  playAnimation(old, hero, 'fade');
  tween(old, hero, Sprite, { alpha: 0 }, { seconds: 0.5 });
  tween(old, hero, Sprite, { alpha: 1 }, { seconds: 0.5, delay: 0.5, onEnd: Healed });
  for (let tick = 0; tick < 20; tick++) old.step();
  const box = old.spawn(HitBox({ owner: hero, ticks: 9 }));
  const [copy] = unpackEntities(world, JSON.parse(JSON.stringify(packEntities(old, [hero]))));
  expect(world.get(world.first(HitBox), HitBox)).toMatchObject({ owner: copy, ticks: 9 });
  expect(world.time - world.get(copy, Sprite).startTick).toBe(20);
  old.despawn(box);
  world.despawn(world.first(HitBox));

  const heard: number[] = [];
  world.on(Healed, () => heard.push(world.time));
  for (let tick = 0; tick < 50; tick++) {
    for (const each of [old, world]) each.step();
    expect(world.get(copy, Sprite).alpha).toBe(old.get(hero, Sprite).alpha);
  }
  expect(heard).toEqual([40]);
});

test('a joint comes along only with both its ends, and is refused if it is asked for without one', () => {
  const old = createWorld({ plugins: [rigidBodies] });
  const [cart, wheel, post] = [0, 20, 40].map((x) => old.spawn(Position({ x }), RigidBody()));
  old.add(wheel, ChildOf({ parent: cart }));
  old.spawn(Joint({ a: cart, b: wheel, length: 20 }));
  old.spawn(Joint({ a: cart, bx: 5 }), ChildOf({ parent: cart }));
  const tether = old.spawn(Joint({ a: cart, b: post }), ChildOf({ parent: cart }));

  const world = createWorld({ plugins: [rigidBodies] });
  const [copy] = unpackEntities(world, packEntities(old, [cart]));
  expect(world.rows(Joint).length).toBe(1);
  expect(world.get(world.first(Joint), Joint)).toMatchObject({ a: copy, b: world.childrenOf(copy)[0], length: 20 });
  expect(() => packEntities(old, [cart, tether])).toThrow(`without entity ${post}, which it is tied to`);
});

test('a rigid body that was asleep wakes, and does not hang in the air of the next world', () => {
  const [old, world] = [0, 1].map(() => createWorld({ plugins: [rigidBodies] }));
  const crate = old.spawn(Position(), RigidBody({ asleep: true, density: 2 }));
  const [copy] = unpackEntities(world, packEntities(old, [crate]));
  world.step();
  expect(world.get(copy, RigidBody)).toMatchObject({ asleep: false, density: 2 });
  expect(world.get(copy, Position).y).toBeGreaterThan(0);
});

test.each([
  [{ Ghost: {} }, 'Packed entity 2: No component is named "Ghost"'],
  [{ Walker: { wings: 2 } }, 'Walker has no field "wings"'],
  [{ Walker: { limit: '3' } }, 'Walker.limit must be a number'],
  [{ Walker: { friend: 3 } }, 'There is no packed entity 3'],
  [{ Walker: null }, 'not a set of components'],
  [{ ChildOf: { parent: 1 } }, 'its own ancestor'],
])('%j is refused, and nothing is spawned', (entity, message) => {
  const world = createWorld();
  const hash = world.hash();
  const packed = { entities: [{ ChildOf: { parent: 2 } }, entity], roots: [1] };
  expect(() => unpackEntities(world, packed as never)).toThrow(message);
  expect(world.hash()).toBe(hash);
});
