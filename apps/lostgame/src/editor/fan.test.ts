import { expect, it } from 'vitest';
import { Fan } from './fan';
import { readPlan } from './plan';
import { survey } from './survey';

function scoringShots(middleRow, rule) {
  const open = `#${'.'.repeat(28)}#`;
  const rows = ['#'.repeat(30), ...Array(9).fill(middleRow ?? open), '#'.repeat(30)];
  const things = '[{ kind = "formation", at = [5, 5] }, { kind = "star", at = [22, 5] }]';
  const plan = readPlan(`rule = "${rule}"\nthings = ${things}\nterrain = '''\n${rows.join('\n')}'''`);
  const fan = new Fan(survey(plan).world, plan.things[0]);
  while (fan.step());
  return fan.shots;
}

it('finds the straight shot at the powers that reach, and the banks beside it', () => {
  const shots = scoringShots(undefined, 'star');
  expect(shots.filter(({ angle }) => angle === 0).map(({ power }) => power)).toEqual([2, 3]);
  expect(shots.some(({ angle }) => angle > Math.PI / 8 && angle < Math.PI / 2)).toBe(true);
});

it('finds none through a wall, or into what does not count', () => {
  expect(scoringShots(`#${'.'.repeat(12)}##${'.'.repeat(14)}#`, 'star')).toEqual([]);
  expect(scoringShots(undefined, 'edge')).toEqual([]);
});
