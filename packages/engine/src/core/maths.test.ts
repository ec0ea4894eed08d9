import fc from 'fast-check';
import { expect, test } from 'vitest';
import { atan2, cos, createRandom, sin } from '.';

const number = fc.double({ min: -200, max: 200, noNaN: true }).filter((value) => value !== 0);

test('the exact functions agree with the platform’s', () => {
  fc.assert(
    fc.property(number, number, (a, b) => {
      expect(sin(a)).toBeCloseTo(Math.sin(a), 11);
      expect(cos(a)).toBeCloseTo(Math.cos(a), 11);
      expect(atan2(a, b)).toBeCloseTo(Math.atan2(a, b), 11);
    }),
    { seed: 11, numRuns: 1000 },
  );
});

test('right angles are exact', () => {
  expect([sin(0), cos(0), sin(Math.PI / 2), cos(Math.PI), cos(Math.PI / 2)]).toEqual([0, 1, 1, -1, 0]);
});

test('random numbers follow their seed and cover their range evenly', () => {
  const roll = (seed) => {
    const random = createRandom(seed);
    return Array.from({ length: 6000 }, () => random.int(1, 6));
  };
  expect(roll(1)).toEqual(roll(1));
  expect(roll(1)).not.toEqual(roll(2));
  for (let face = 1; face <= 6; face++)
    expect(Math.abs(roll(1).filter((n) => n === face).length - 1000)).toBeLessThan(100);
});
