import { expect, test } from 'vitest';
import { formatTable, median } from './report';

test('the median ignores a slow round', () => {
  expect(median([2, 90, 1])).toBe(2);
  expect(median([10, 1, 2, 3])).toBe(2.5);
});

test('the ratio is against the faster peer, never the floor', () => {
  const times = { lostgame: 1, phaser: 8, littlejs: 4, floor: 0.5 };
  const table = formatTable(Object.entries(times).map(([engine, ms]) => ({ workload: 'work', engine, ms })));
  expect(table.split('\n')[1].split(/ +/)).toEqual(['work', '1.000', '8.000', '4.000', '0.500', '0.25']);
});
