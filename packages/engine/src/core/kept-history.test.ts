import fc from 'fast-check';
import { expect, test } from 'vitest';
import { History } from './history';

test('a history with kept items is the plain list that its pushes and pops describe', () => {
  const LIMIT = 4;
  const change = fc.oneof(
    fc.constant('pop'),
    fc.constant('copy'),
    fc.integer({ min: 2, max: 5 }),
    fc.integer({ min: 2, max: 5 }),
  );
  fc.assert(
    fc.property(fc.array(change, { maxLength: 60, size: 'max' }), (changes) => {
      let [history, list] = [new History(), []];
      for (const [item, what] of changes.entries()) {
        const keep = (old) => old % what === 0;
        if (what === 'copy') history = new History(history.toArray());
        else if (what !== 'pop') {
          history = history.push(item, LIMIT, keep);
          list = [...[...list, item].slice(0, -LIMIT).filter(keep), ...[...list, item].slice(-LIMIT)];
        } else if (list.length > 0) [history, list] = [history.pop(), list.slice(0, -1)];
        expect([history.toArray(), history.length]).toEqual([list, list.length]);
        if (list.length > 0) expect([history.oldest, history.newest]).toEqual([list[0], list.at(-1)]);
      }
    }),
    { seed: 3, numRuns: 200 },
  );
});
