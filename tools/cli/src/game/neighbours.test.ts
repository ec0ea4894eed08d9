import { expect, test } from 'vitest';
import { neighbours } from './neighbours';

test('an entry is paired with the next on its path, and with its map on the next path', () => {
  const rows = ['serene-1-1', 'serene-1-2', 'serene-2-1', 'bold-1-1', 'bold-1-2'].map((level) => ({ level }));
  expect(neighbours(rows).map(([easier, harder]) => `${easier.level} ${harder.level}`)).toEqual([
    'serene-1-1 serene-1-2',
    'serene-1-1 bold-1-1',
    'serene-1-2 serene-2-1',
    'serene-1-2 bold-1-2',
    'bold-1-1 bold-1-2',
  ]);
});
