import { expect, test } from 'vitest';
import { crateStarts, cratesFault } from './crates';
import type { Place } from './movers';

const stacked = (pitch: number) => crateStarts().map(([x], index): Place => [x, 233 - Math.floor(index / 100) * pitch]);

test('crates pass only if they came down and hold each other up', () => {
  expect(cratesFault(stacked(14))).toBeUndefined();
  expect(cratesFault(crateStarts())).toMatch(/did not come down/);
  expect(cratesFault(stacked(5))).toMatch(/sank/);
  expect(cratesFault([[100, 900], ...stacked(14).slice(1)])).toMatch(/left the pit/);
  expect(cratesFault(stacked(14).slice(1))).toMatch(/999 are alive/);
});
