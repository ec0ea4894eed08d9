import { expect, test } from 'vitest';
import { Aim } from '../../rules/hero/aim-steering';
import { yard } from '../../rules/run/yard.fixture';
import { aimedPath } from './aimed-path';

function lineOn(path, degrees, setUp?) {
  const { world, hero, hold } = yard(
    [
      { kind: 'formation', at: [12, 10] },
      { kind: 'star', at: [24, 10] },
    ],
    { path, setUp },
  );
  hold(14, 'attack');
  world.get(hero, Aim).direction = 2 * degrees;
  return aimedPath(world);
}

/** Pixels from the first bounce to the line's end. */
function pastBounce({ points, bounces: [first] }) {
  return Math.hypot(points.at(-2) - first.x, points.at(-1) - first.y);
}

test('harder levels show less of a bank', () => {
  expect(lineOn('serene', 265).bounces).toHaveLength(2);
  expect(Math.abs(pastBounce(lineOn('bold', 265)) - 48)).toBeLessThan(6);
  expect(pastBounce(lineOn('insane', 265))).toBe(0);
});

test('only Serene and the assist show that a shot scores; elsewhere the line stops at the ring', () => {
  expect([lineOn('serene', 0).into, lineOn('insane', 0, { longAim: true }).into]).toEqual(['star', 'star']);
  for (const path of ['bold', 'insane']) {
    const { into, points } = lineOn(path, 0);
    expect([into, points.at(-2) < 24.5 * 16 - 56]).toEqual([undefined, true]);
  }
});
