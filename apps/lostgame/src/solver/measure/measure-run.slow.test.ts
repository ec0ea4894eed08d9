import { expect, test } from 'vitest';
import { at, block, chamber } from '../chamber.fixture';
import { solveLevel } from '../solve/solve-level';
import { measureRun } from './measure-run';

function measured(...made) {
  const level = chamber(...made);
  return measureRun(level, solveLevel(level, () => {}).perfect);
}

test('a far star’s fan is the angle of its ring, and a free shot of Pip is not measured', () => {
  const things = [at('formation', 8, 14), at('star', 28, 6, { ring: 1.5 })];
  const route = [
    { shoot: 'pip', angle: -100, power: 1 },
    { shoot: 1, angle: -22, counts: 1 },
  ];
  const { fans, narrowest, ...rest } = measured(things, { route });
  expect(rest).toMatchObject({ kind: 'chamber', par: 1, strokes: 1, straightPar: true, longestLull: 0 });
  expect(fans).toMatchObject([{ ball: 1, power: 3, fan: narrowest }]);
  expect(Math.abs(narrowest - (2 * Math.asin(1.5 / Math.hypot(20, 8)) * 180) / Math.PI)).toBeLessThan(2);
});

test('a shot that she runs ahead of is measured with her on the plate', () => {
  const things = [at('formation', 5, 14), at('plate', 9, 15), at('gate', 20, 1, { height: 15 }), at('star', 24, 14)];
  const route = [{ shoot: 1, angle: 0, power: 2, chase: true }, { stand: [9, 15] }, { wait: 'rest' }];
  const { narrowest, straightPar } = measured(things, { route });
  expect([narrowest >= 10, straightPar]).toEqual([true, false]);
});

test('a shot that is volleyed is as wide as the directions that bring it back to her', () => {
  const route = [
    { shoot: 1, angle: -90, chase: true },
    { volley: 1, angle: 5, counts: 1 },
  ];
  const { fans } = measured([at('formation', 8, 14), at('star', 22, 14)], { route, patches: block(1, 1, 38, 4) });
  expect(fans).toHaveLength(2);
  expect(fans[0].fan).toBeGreaterThan(8);
  expect(fans[0].fan).toBeLessThan(20);
});
