import fc from 'fast-check';
import { expect, test } from 'vitest';
import { History } from './history';

test('every list keeps its items, whatever is pushed on or popped from the others', () => {
  const steps = fc.array(fc.tuple(fc.nat(2), fc.nat(4)), { maxLength: 60, size: 'max' });
  const property = fc.property(fc.integer({ min: 1, max: 5 }), steps, (limit, list) => {
    const made = [{ history: new History(), model: [] }];
    for (const [item, [back, action]] of list.entries()) {
      const { history, model } = made.at(-1 - back) ?? made[0];
      if (action === 0 && model.length > 0) made.push({ history: history.pop(), model: model.slice(0, -1) });
      else made.push({ history: history.push(item, limit), model: [...model, item].slice(-limit) });
    }
    expect(made.map(({ history }) => history.toArray())).toEqual(made.map(({ model }) => model));
  });
  fc.assert(property, { seed: 2 });
});
