import { expect, test } from 'vitest';
import { yard } from '../rules/run/yard.fixture';
import { Run } from '../rules/state/run';
import { lightStar, Star } from '../rules/things/star-state';
import { layersEarned } from './music';

const row = (kind: string, count: number) => Array.from({ length: count }, (_, at) => ({ kind, at: [20 + 8 * at, 4] }));

test.each([
  [1, [0, 3]],
  [2, [0, 1, 3]],
  [4, [0, 1, 2, 3, 3]],
])('lighting %i stars brings in the layers as %j', (count, expected) => {
  const { world } = yard(row('star', count));
  const heard = [layersEarned(world)];
  for (const star of world.rows(Star)) {
    lightStar(world, world.entityAt(star));
    heard.push(layersEarned(world));
  }
  expect(heard).toEqual(expected);
});

test('where only the edge counts, formations bring them in', () => {
  const { world } = yard([...row('formation', 3), { kind: 'star', at: [14, 3] }], { rule: 'edge' });
  world.resource(Run).counted = 2;
  expect(layersEarned(world)).toBe(2);
});
