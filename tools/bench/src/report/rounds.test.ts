import { expect, test } from 'vitest';
import { interleave, median } from './rounds';

test('the median ignores a slow round', () => {
  expect(median([2, 90, 1])).toBe(2);
  expect(median([10, 1, 2, 3])).toBe(2.5);
});

test('timers take turns', async () => {
  let turn = 0;
  expect(await interleave(3, [() => turn++, async () => turn++])).toEqual([2, 3]);
});
