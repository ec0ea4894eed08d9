import { expect, it } from 'vitest';
import { compareRuns } from './compare-runs';

const CHALLENGE = { won: true, counted: 3, strokes: 4, ticks: 600 };

it.each([
  [{ counted: 4, strokes: 9, ticks: 900 }, 'beaten', 'counted'],
  [{ counted: 2, strokes: 1, ticks: 100 }, 'stands', 'counted'],
  [{ strokes: 3, ticks: 900 }, 'beaten', 'strokes'],
  [{ strokes: 5, ticks: 100 }, 'stands', 'strokes'],
  [{ ticks: 599 }, 'beaten', 'ticks'],
  [{ ticks: 601 }, 'stands', 'ticks'],
  [{}, 'tied', undefined],
  [{ won: false, counted: 4, strokes: 1 }, 'stands', undefined],
])('with %o the challenge is %s, by %s', (change, result, by) => {
  expect(compareRuns({ ...CHALLENGE, ...change }, CHALLENGE)).toEqual({ result, by });
});
