import { expect, test } from 'vitest';
import { createRandom, createWorld } from '.';

test('fractional, huge and negative seeds each give a run of their own, every time', () => {
  const seeds = [0, 1, -1, 0.1, 0.2, -0.1, 0.5, 1.5, 1e-300, 2 ** 32, 2 ** 32 + 1, 2 ** 33, -(2 ** 32), 1e21, 1e300];
  const draws = seeds.map((seed) => createWorld({ seed }).random.next());
  expect(new Set(draws).size).toBe(seeds.length);
  expect(seeds.map((seed) => createRandom(seed).next())).toEqual(draws);
});

test.each([Number.NaN, Infinity, '7'])('the seed %s is refused', (seed) => {
  expect(() => createWorld({ seed })).toThrow('A seed must be a finite number');
});
