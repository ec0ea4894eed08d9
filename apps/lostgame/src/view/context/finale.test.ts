import { Position } from '@lostgame/engine';
import { expect, test } from 'vitest';
import { yard } from '../../rules/run/yard.fixture';
import { Flight, knock } from '../../rules/state/flight';
import { Run } from '../../rules/state/run';
import { Formation } from '../../rules/things/formation-state';
import { comingFinale } from './finale';

const STAR = { kind: 'star', at: [28, 5] };
const BALL = { kind: 'formation', at: [14, 5] };
const IDLE = [2, 4].map((column) => ({ kind: 'formation', at: [column, 2] }));

/** Shoots the first of four formations, and lists its pixels from its end on each tick that is a finale. */
function gaps(
  counted: number,
  { star = STAR as object, vx = 330, banks = 0, kind = 'gallery', rule = 'either' as 'either' | 'edge' } = {},
) {
  const { world, hold } = yard([BALL, star, ...IDLE], { pass: 2, rule, kind });
  world.resource(Run).counted = counted;
  const ball = world.first(Formation);
  knock(world, ball, vx, 0, 'shot');
  world.get(ball, Flight).banks = banks;
  return Array.from({ length: 80 }).flatMap(() => {
    hold(1);
    const before = world.hash();
    const finale = comingFinale(world);
    expect(world.hash()).toBe(before);
    return finale ? [finale.x - world.get(ball, Position).x] : [];
  });
}

test('only the shots that pass and perfect a level are finales', () => {
  expect([0, 1, 2, 3].map((counted) => gaps(counted).length > 0)).toEqual([false, true, false, true]);
});

test('in a chamber only the winning shot is one', () => {
  expect([1, 3].map((counted) => gaps(counted, { kind: 'chamber' }).length > 0)).toEqual([false, true]);
});

test('a finale covers the last five tiles', () => {
  const seen = gaps(1);
  expect(seen[0]).toBeGreaterThan(70);
  expect(seen[0]).toBeLessThanOrEqual(80);
  expect(seen.at(-1)).toBeLessThan(8);
});

test('a shot that falls short, or ends where it does not count, is none', () => {
  expect([gaps(1, { vx: 120 }), gaps(1, { rule: 'edge' })]).toEqual([[], []]);
});

test('a shot at an orbiting star is one', () => {
  expect(gaps(1, { star: { ...STAR, orbit: 0.5 } })).not.toEqual([]);
});

test('a shot at a numbered star is one only with enough banks', () => {
  const star = { ...STAR, banks: 2 };
  expect([1, 2].map((banks) => gaps(1, { star, banks }).length > 0)).toEqual([false, true]);
});
