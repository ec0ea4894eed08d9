import { Platform, Position } from '@lostgame/engine';
import { expect, test } from 'vitest';
import { knock } from '../state/flight';
import { Health } from '../state/health';
import { pipOf } from '../state/pip';
import { Run } from '../state/run';
import { traceShot } from '../things/destination';
import { Banked } from '../things/flights';
import { Formation } from '../things/formation-state';
import { Gate } from '../things/gate';
import { Ice } from '../things/ice';
import { isLit, Star, StarLit } from '../things/star-state';
import { yard } from './yard.fixture';

const STAR = { kind: 'star', at: [24, 5] };
const LEFT = { kind: 'formation', at: [18, 5] };
const RIGHT = { kind: 'formation', at: [30, 5] };

/** Knocks the level's nth formation sideways, and waits for it to end or stop. */
function send({ world, hold }, nth: number, vx: number) {
  knock(world, world.entityAt(world.rows(Formation)[nth]), vx, 0, 'shot');
  hold(90);
}

test('the first formation lights a star, once and for good', () => {
  const made = yard([STAR, LEFT, RIGHT]);
  const { world } = made;
  const lightings = made.heard(StarLit);
  expect(isLit(world, world.first(Star))).toBe(false);
  send(made, 0, 300);
  send(made, 1, -300);
  expect(world.resource(Run).counted).toBe(2);
  expect(lightings).toMatchObject([{ entity: world.first(Star), x: 24.5 * 16 }]);
  expect(isLit(world, world.first(Star))).toBe(true);
});

test('a formation lights a star where only the edge counts, and Pip never does', () => {
  const made = yard([STAR, LEFT], { rule: 'edge' });
  const { world, hold } = made;
  hold(14, 'attack');
  hold(1);
  Object.assign(world.get(pipOf(world), Position), world.get(world.first(Star), Position));
  hold(60);
  expect(isLit(world, world.first(Star))).toBe(false);
  send(made, 0, 300);
  expect(isLit(world, world.first(Star))).toBe(true);
});

test('she can stand in a dark star unhurt', () => {
  const { world, hero, hold, place } = yard([{ kind: 'star', at: [24, 11] }]);
  place(24);
  hold(60);
  expect(world.get(hero, Health).points).toBe(100);
});

test('a lit star opens the gates on its channel and no others', () => {
  const gates = [0, 1, 2].map((channel) => ({ kind: 'gate', at: [46 + 2 * channel, 9], channel }));
  const made = yard([{ ...STAR, channel: 2 }, { kind: 'star', at: [36, 5] }, LEFT, RIGHT, ...gates]);
  const open = () => made.world.rows(Gate).map((row) => made.world.get(made.world.entityAt(row), Gate).open);
  send(made, 1, 300);
  expect(made.world.resource(Run).counted).toBe(1);
  expect(open()).toEqual([false, false, false]);
  send(made, 0, 300);
  expect(open()).toEqual([false, false, true]);
});

test.each([
  [{ at: [24, 10] }, true],
  [{ at: [40, 5] }, false],
  [{ at: [40, 5], reach: 16 }, true],
  [{ at: [50, 5], channel: 3 }, true],
  [{ at: [24, 10], channel: 4 }, false],
])('ice at %j melts: %s', (block, melted) => {
  const made = yard([{ ...STAR, channel: 3 }, LEFT, { kind: 'ice', ...block }]);
  const entity = made.world.first(Ice);
  expect(made.world.has(entity, Platform)).toBe(true);
  send(made, 0, 300);
  expect(made.world.has(entity, Platform)).toBe(!melted);
});

test('she stands on ice until it melts', () => {
  const made = yard([STAR, LEFT, { kind: 'ice', at: [19, 9], width: 3 }]);
  const position = () => made.world.get(made.hero, Position);
  Object.assign(position(), { x: 20.5 * 16, y: 8 * 16 });
  made.hold(30);
  expect(position().y).toBeCloseTo(9 * 16 - 11, 0);
  send(made, 0, 300);
  expect(position().y).toBeCloseTo(12 * 16 - 11, 0);
});

test('a ball banks off ice where the aim line says', () => {
  const made = yard([LEFT, { kind: 'ice', at: [22, 3], height: 5 }]);
  const { world } = made;
  const [bounce] = traceShot(world, world.first(Formation), 0, 1, 2).bounces;
  const banks = made.heard(Banked);
  send(made, 0, 300);
  expect(bounce.other).toBe(world.first(Ice));
  expect(banks[0].other).toBe(world.first(Ice));
});
