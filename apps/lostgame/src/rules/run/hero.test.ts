import { Body, Position } from '@lostgame/engine';
import { expect, test } from 'vitest';
import { poseOf } from '../hero/pose';
import { Damaged, Health, harm, Status } from '../state/health';
import { Hero } from '../state/hero';
import { Run } from '../state/run';
import { lightStar, Star } from '../things/star-state';
import { yard } from './yard.fixture';

const SPIKES = { patches: [{ at: [20, 11], cells: '^^^^^^^^^^^^' }] };
const blow = { amount: 10, cause: 'enemy', push: 0 };

test('she runs at 10 tiles a second, reached in about 0.09 s', () => {
  const { world, hero, until, hold } = yard();
  expect(until(() => world.get(hero, Body).vx === 160, 'right') / 60).toBeCloseTo(0.09, 1);
  const from = world.get(hero, Position).x;
  hold(60, 'right');
  expect(world.get(hero, Position).x - from).toBeCloseTo(160);
});

test.each([
  [1, 1],
  [60, 3.5],
])('jump held for %i ticks rises about %f tiles', (ticks, tiles) => {
  const { world, hero, hold } = yard();
  const ground = world.get(hero, Position).y;
  let top = ground;
  for (let tick = 0; tick < 60; tick++) {
    hold(1, ...(tick < ticks ? ['jump'] : []));
    top = Math.min(top, world.get(hero, Position).y);
  }
  expect(Math.abs((ground - top) / 16 - tiles)).toBeLessThan(0.15);
});

test('she is invincible for 3 s after spawning, and for 3 s after damage', () => {
  const { world, hero, until } = yard();
  until(() => harm(world, hero, blow));
  expect(world.time).toBe(180);
  until(() => harm(world, hero, blow));
  expect(world.time).toBe(360);
  expect(world.get(hero, Health).points).toBe(80);
});

test('damage numbers add up to the health lost, and at none the run is lost', () => {
  const { world, hero, until, heard, place } = yard([], SPIKES);
  const hurts = heard(Damaged);
  place(26);
  world.get(hero, Health).points = 50;
  until(() => world.get(hero, Health).points === 0);
  expect(poseOf(world).animation).toBe('dying');
  until(() => world.resource(Run).phase === 'lost');
  expect(hurts.map(({ amount }) => amount)).toEqual([20, 20, 10]);
});

test('the edge costs health, even just after a hurt, and returns her to the last lantern', () => {
  const { world, hero, until } = yard([{ kind: 'checkpoint', at: [14, 11] }]);
  until(() => world.get(hero, Position).x > 15 * 16, 'right');
  Object.assign(world.get(hero, Position), { x: 42 * 16 });
  until(() => world.get(hero, Hero).action === 'fallen');
  expect(world.get(hero, Health).points).toBe(80);
  until(() => world.get(hero, Hero).action === 'free');
  expect(world.get(hero, Position)).toEqual({ x: 14.5 * 16, y: 181 });
});

test('a fatal fall ends the run where she fell', () => {
  const { world, hero, until, place } = yard();
  place(41.5);
  world.get(hero, Health).points = 5;
  until(() => world.resource(Run).phase === 'lost');
  expect(world.get(hero, Position).y).toBeLessThan(15 * 16);
});

test('the invincibility assist stops all damage', () => {
  const { world, hero, hold, place } = yard([], { ...SPIKES, setUp: { invincible: true } });
  place(26);
  hold(100);
  place(41.5);
  hold(200);
  expect(world.get(hero, Health).points).toBe(100);
  expect(world.get(hero, Position).x).toBe(10.5 * 16);
});

test('a lit star burns her again later, unless she dashes', () => {
  const pointsAfter = (...controls) => {
    const { world, hero, until, hold, place } = yard([{ kind: 'star', at: [24, 10] }]);
    lightStar(world, world.first(Star));
    place(20);
    until(() => world.get(hero, Status).burning > 0, 'right');
    hold(40, 'left');
    hold(1, 'left', ...controls);
    hold(240);
    return world.get(hero, Health).points;
  };
  expect([pointsAfter(), pointsAfter('dash')]).toEqual([78, 84]);
});

test('striking down bounces her off spikes unhurt', () => {
  const { world, hero, until, place } = yard([], SPIKES);
  place(26);
  Object.assign(world.get(hero, Position), { y: 120 });
  until(() => world.get(hero, Position).y > 140);
  until(() => world.get(hero, Body).vy < -200, 'down', 'attack');
  expect(world.get(hero, Health).points).toBe(100);
});
