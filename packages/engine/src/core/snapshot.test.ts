import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createWorld, defineActions, defineComponent, defineResource, Position } from '.';

const Controls = defineActions(['spawn', 'cull', 'mark', 'stop', 'rewind']);
const Mote = defineComponent('Mote', { age: 0, kind: 'plain', friend: 0 });
const Marked = defineComponent('Marked', { bright: false });
const Log = defineResource('Log', () => ({ order: 0, births: [], byKind: {} }));
const Spent = defineResource('Spent', () => ({ rewinds: 0 }), { rewind: false });

/** Its state depends on query order, row reuse, stored handles and chance. */
function makeWorld(seed) {
  const world = createWorld({ seed });
  world.allowRewind({
    ticks: 20,
    every: 2,
    when: () => world.input(Controls).held('rewind') && ++world.resource(Spent).rewinds > 0,
  });
  world.system('think', () => {
    const input = world.input(Controls);
    const log = world.resource(Log);
    if (input.held('spawn')) {
      const kind = world.random.pick(['red', 'green', 'blue']);
      log.births.push(world.spawn(Position({ x: world.random.next() }), Mote({ kind, friend: world.first(Marked) })));
      log.byKind[kind] = world.time;
    }
    if (input.pressed('stop')) world.hold(2);
    world.each([Mote, Position], (mote, position, entity) => {
      mote.age++;
      position.x += world.isAlive(mote.friend) ? 1 : 0.25;
      log.order = (log.order * 31 + entity) % 1_000_003;
      if (input.held('cull') && world.random.chance(0.3)) world.despawn(entity);
      else if (input.held('mark') && world.has(entity, Marked)) world.remove(entity, Marked);
      else if (input.held('mark') && world.random.chance(0.5)) world.add(entity, Marked({ bright: true }));
    });
  });
  return world;
}

const inputs = fc.array(fc.oneof({ weight: 5, arbitrary: fc.nat(15) }, fc.nat(31)), { minLength: 40, maxLength: 90 });

test('restoring any tick and running on equals the uninterrupted run, in the same world or a new one', () => {
  fc.assert(
    fc.property(fc.nat(), inputs, inputs, fc.nat(), (seed, run, detour, at) => {
      const world = makeWorld(seed);
      const snapshots = [world.snapshot()];
      const hashes = run.map((input) => {
        world.step(input);
        snapshots.push(world.snapshot());
        return world.hash();
      });
      for (const input of detour) world.step(input);
      const from = at % run.length;
      for (const target of [world, makeWorld(seed + 1)]) {
        target.restore(snapshots[from]);
        const again = run.slice(from).map((input) => {
          target.step(input);
          return target.hash();
        });
        expect(again).toEqual(hashes.slice(from));
      }
    }),
    { seed: 7, numRuns: 40 },
  );
});

test('a rewind takes the world back while the tick rises and kept resources stay', () => {
  const world = makeWorld(1);
  for (let i = 0; i < 30; i++) world.step(Controls.pack('spawn'));
  for (let i = 0; i < 3; i++) world.step(Controls.pack('rewind'));
  expect([world.tick, world.time, world.rewinding]).toEqual([33, 24, true]);
  expect([world.rows(Mote).length, world.resource(Log).births.length, world.resource(Spent).rewinds]).toEqual([
    24, 24, 3,
  ]);
});

test('a rewind goes no further back than its history', () => {
  const world = makeWorld(1);
  for (let i = 0; i < 100; i++) world.step();
  expect(world.rewindableTicks).toBe(20);
  for (let i = 0; i < 10; i++) world.step(Controls.pack('rewind'));
  expect(world.time).toBe(80);
  world.step(Controls.pack('rewind'));
  expect(world.rewinding).toBe(false);
});

test('the hash sees every kind of state, and not mere reading', () => {
  const changes = [
    () => {},
    (world, mote) => Object.assign(world.get(mote, Position), { y: 1e-300 }),
    (world, mote) => Object.assign(world.get(mote, Mote), { kind: 'plaim' }),
    (world, mote) => world.add(mote, Marked()),
    (world, mote) => world.add(mote, Marked({ bright: true })),
    (world) => world.despawn(world.spawn()),
    (world) => world.random.next(),
    (world) => world.hold(1),
    (world) => world.resource(Log).births.push(0),
    (world) => world.resource(Spent).rewinds++,
  ];
  const hashAfter = (change) => {
    const world = makeWorld(1);
    change(world, world.spawn(Position(), Mote()));
    return world.hash();
  };
  expect(new Set(changes.map(hashAfter)).size).toBe(changes.length);
  expect(hashAfter((world) => [world.resource(Log), world.rows(Marked), world.columns(Marked)])).toBe(
    hashAfter(changes[0]),
  );
});
