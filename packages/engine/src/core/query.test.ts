import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createRandom, createWorld, defineComponent, type Entity, NO_ENTITY, Not, Or, rowOf } from '.';

const KINDS = ['A', 'B', 'C'].map((name) => defineComponent(name, { value: 0 }));
const [A, B, C] = KINDS;

/** Each query, with whether it matches an entity that has the kinds in a mask. */
const FILTERED = [
  [() => [Not(A)], (has) => !(has & 1)],
  [() => [C, Not(A, B)], (has) => has === 4],
  [() => [Or(A, B)], (has) => has & 3],
  [() => [Or(A, B), Not(C)], (has) => has & 3 && !(has & 4)],
  [() => [Or(A, B), Or(B, C)], (has) => has & 3 && has & 6],
];

test('queries are right after any changes, however long they go unasked', () => {
  const step = fc.tuple(
    fc.constantFrom('spawn', 'despawn', 'add', 'remove', 'ask', 'save', 'load'),
    fc.nat(7),
    fc.nat(9),
  );
  const property = fc.property(fc.array(step, { maxLength: 80, size: 'max' }), (steps) => {
    const world = createWorld();
    let model = new Map<Entity, number>();
    let saved = { snapshot: world.snapshot(), model: new Map(model) };
    for (const [action, mask, pick] of steps) {
      const kinds = KINDS.filter((_, bit) => mask & (1 << bit));
      const [entity, had] = [...model][pick % model.size] ?? [];
      if (action === 'spawn') model.set(world.spawn(...kinds.map((kind) => kind())), mask);
      else if (action === 'save') saved = { snapshot: world.snapshot(), model: new Map(model) };
      else if (action === 'load') {
        world.restore(saved.snapshot);
        model = new Map(saved.model);
      } else if (action === 'ask') {
        const plain = [() => kinds, (has) => (has & mask) === mask];
        for (const [terms, matches] of mask > 0 ? [plain, ...FILTERED] : FILTERED) {
          const found = [...model.keys()].filter((one) => matches(model.get(one))).sort((a, b) => rowOf(a) - rowOf(b));
          expect(world.first(...terms())).toBe(found[0] ?? NO_ENTITY);
          if (pick % 2 === 0) expect(world.rows(...terms())).toEqual(found.map(rowOf));
        }
      } else if (entity && action === 'despawn') {
        world.despawn(entity);
        model.delete(entity);
      } else if (entity && action === 'add') {
        world.add(entity, ...kinds.map((kind) => kind()));
        model.set(entity, had | mask);
      } else if (entity && action === 'remove') {
        for (const kind of kinds) world.remove(entity, kind);
        model.set(entity, had & ~mask);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('each gives values for components alone, and skips an entity that stops matching meanwhile', () => {
  const world = createWorld();
  const all = [1, 2, 3].map((value) => world.spawn(A({ value })));
  const seen = [];
  world.each([Not(B), A, Or(A, C)], (...found) => {
    seen.push(found);
    world.add(all[1], B());
  });
  expect(seen).toEqual([
    [{ value: 1 }, all[0]],
    [{ value: 3 }, all[2]],
  ]);
});

test('a loop that despawns the first match until there is none takes each once, within a tick too', () => {
  const world = createWorld();
  const all = Array.from({ length: 5 }, () => world.spawn(A()));
  const taken = [];
  world.system('think', () => {
    for (let entity = world.first(A); entity !== NO_ENTITY; entity = world.first(A)) {
      taken.push(entity);
      world.despawn(entity);
    }
  });
  world.step();
  expect(taken).toEqual(all);
});

test('queries are right through long ticks that spawn, despawn and ask, and when they go unasked for many', () => {
  const random = createRandom(3);
  const below = (count: number) => Math.floor(random.next() * count);
  const world = createWorld();
  const model = new Map<Entity, number>();
  let askOneIn = 1;
  world.system('think', () => {
    for (let step = 0; step < 60; step++) {
      const [entity, had] = [...model][below(model.size)] ?? [];
      const [action, bit] = [below(3), below(3)];
      if (!entity || (action === 0 && model.size < 12)) {
        const spawned = world.spawn(...KINDS.map((kind) => kind()));
        world.remove(spawned, KINDS[bit]);
        model.set(spawned, 7 ^ (1 << bit));
      } else if (action === 1 && below(2)) {
        world.despawn(entity);
        model.delete(entity);
      } else {
        if (had & (1 << bit)) world.remove(entity, KINDS[bit]);
        else world.add(entity, KINDS[bit]());
        model.set(entity, had ^ (1 << bit));
      }
      if (below(askOneIn) > 0) continue;
      const [terms, matches] = FILTERED[below(FILTERED.length)];
      const found = [...model.keys()].filter((one) => matches(model.get(one))).sort((a, b) => rowOf(a) - rowOf(b));
      expect(world.first(...terms())).toBe(found[0] ?? NO_ENTITY);
      if (below(4) === 0) expect(world.rows(...terms())).toEqual(found.map(rowOf));
    }
  });
  for (askOneIn of [1, 150, 5]) for (let tick = 0; tick < (askOneIn > 5 ? 200 : 20); tick++) world.step();
});
