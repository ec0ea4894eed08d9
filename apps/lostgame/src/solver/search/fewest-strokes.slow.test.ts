import { expect, test } from 'vitest';
import { outcomeOfReplay } from '../../rules/run/recording';
import { at, block, chamber } from '../chamber.fixture';
import { solveLevel } from '../solve/solve-level';
import { searchFewestStrokes } from './fewest-strokes';
import { reachesParStraight } from './straight-par';

const quiet = () => {};
const effort = 30_000;
const PAIR = [at('formation', 8, 14), at('formation', 14, 13), at('star', 20, 9, { ring: 4 })];
const MOSSY_BEND = [
  at('moss', 1, 15, { length: 22 }),
  at('moss', 1, 12, { side: 'roof', length: 17 }),
  at('moss', 1, 12, { side: 'left', length: 4 }),
  at('moss', 22, 1, { side: 'right', length: 15 }),
];
const BEND = { patches: [...block(1, 1, 17, 11), ...block(23, 1, 16, 15)] };
const ROUND_THE_BEND = [...MOSSY_BEND, at('formation', 8, 14), at('star', 20, 3, { ring: 1.2 })];

test('a chain counts two in one stroke, and its steps are a route that plays the same', () => {
  const { steps, strokes } = searchFewestStrokes(chamber(PAIR), quiet, { effort });
  const level = chamber(PAIR, { route: steps });
  expect(strokes).toBe(1);
  expect(outcomeOfReplay(level, solveLevel(level, quiet).perfect)).toMatchObject({ won: true, strokes: 1 });
});

test.each([
  ['a lay-up', chamber(ROUND_THE_BEND, BEND), 2, { shoot: 1 }],
  ['a mirror', chamber([...ROUND_THE_BEND, at('mirror', 20, 14, { angle: 90 })], BEND), 1, { angle: 135 }],
  ['Pip', chamber([at('formation', 12, 7), at('star', 16, 3, { ring: 2 })]), 1, { shoot: 'pip' }],
  [
    'a guard',
    chamber([
      at('formation', 5, 14),
      at('crawler', 17, 15, { channel: 1, range: 0 }),
      at('gate', 20, 1, { height: 15 }),
      at('star', 26, 8),
    ]),
    1,
    { defeat: [17, 15] },
  ],
])('%s is found with no hint', (_, level, strokes, first) => {
  const found = searchFewestStrokes(level, quiet, { effort, narrowest: 6 });
  expect([found.strokes, found.steps[0]]).toMatchObject([strokes, first]);
});

test('it can be cancelled, and gives up on what cannot be won', () => {
  let asked = 0;
  expect(() => searchFewestStrokes(chamber(PAIR), quiet, { isCancelled: () => ++asked > 50 })).toThrow('cancelled');
  expect(searchFewestStrokes(chamber([at('formation', 8, 14)]), quiet, { effort })).toBeUndefined();
});

test('straight shots reach par in the open, in any order, but not round a bend', () => {
  const star = at('star', 18, 8, { channel: 1 });
  const behindIce = [
    at('formation', 30, 14),
    at('formation', 8, 14),
    at('ice', 24, 1, { height: 15, channel: 1 }),
    star,
  ];
  expect(reachesParStraight(chamber(behindIce))).toBe(true);
  expect(reachesParStraight(chamber(behindIce, { par: 1 }))).toBe(false);
  expect(reachesParStraight(chamber(ROUND_THE_BEND, { ...BEND, par: 2 }))).toBe(false);
});
