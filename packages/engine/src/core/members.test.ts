import fc from 'fast-check';
import { expect, test } from 'vitest';
import { defineComponent } from './component';
import { type Entity, rowOf } from './entity';
import { createWorld } from './world';

const KINDS = ['A', 'B', 'C'].map((name) => defineComponent(name, { value: 0 }));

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
      } else if (action === 'ask' && mask > 0) {
        const rows = [...model].filter(([, has]) => (has & mask) === mask).map(([found]) => rowOf(found));
        expect(world.rows(...kinds)).toEqual(rows.sort((a, b) => a - b));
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
  fc.assert(property, { seed: 1, numRuns: 300 });
});
