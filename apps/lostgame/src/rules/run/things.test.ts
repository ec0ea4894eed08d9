import { Body, Platform, Position, RigidBody } from '@lostgame/engine';
import { expect, test } from 'vitest';
import { readLevel } from '../../headless/level-files';
import { Controls } from '../controls';
import { Enemy } from '../enemies/enemy';
import { Health } from '../state/health';
import { heroOf } from '../state/hero';
import { Run } from '../state/run';
import { Gate } from '../things/gate';
import { Pickup } from '../things/pickups';
import { Shuttle } from '../things/platforms';
import { Prop } from '../things/props';
import { Star } from '../things/star-state';
import { createRun } from './create-run';
import { yard } from './yard.fixture';

test('pickups are taken once, and health is left for when she needs it', () => {
  const { world, hero, hold } = yard(
    ['coin', 'relic', 'relic', 'health'].map((kind, i) => ({ kind, at: [12 + 2 * i, 11] })),
  );
  hold(70, 'right');
  expect([world.resource(Run).coins, world.resource(Run).relics, world.rows(Pickup).length]).toEqual([1, 0b11, 1]);
  world.get(hero, Health).points = 90;
  hold(40, 'left');
  expect([world.get(hero, Health).points, world.rows(Pickup).length]).toEqual([100, 0]);
});

test('she runs over a rope bridge', () => {
  const { world, hero, until, place } = yard([{ kind: 'bridge', at: [40, 12], length: 4 }]);
  place(37);
  expect(until(() => world.get(hero, Position).x > 46 * 16, 'right')).toBeLessThan(65);
});

test('a struck boulder rolls over an enemy', () => {
  const { world, until, place } = yard([
    { kind: 'boulder', at: [22, 11] },
    { kind: 'crawler', at: [28, 11], range: 0 },
  ]);
  place(20.4);
  until(() => world.rows(Enemy).length === 0, 'attack');
  expect(world.get(world.first(Prop), Position).x).toBeGreaterThan(25 * 16);
});

test('a crate pushed over the edge comes back', () => {
  const { world, until, place } = yard([{ kind: 'crate', at: [38, 11] }]);
  const crate = world.first(Prop);
  place(36);
  until(() => world.get(crate, Position).y > 12 * 16, 'right');
  place(30);
  until(() => !world.has(crate, RigidBody));
  until(() => world.has(crate, RigidBody));
  expect(world.get(crate, Position).x).toBe(38.5 * 16);
});

test.each([40, 90, 140])('she drops through the hoist of serene-2-2 on tick %d of its way down', (tick) => {
  const world = createRun(readLevel('serene-2-2'));
  const hoist = world
    .entities()
    .find((entity) => world.has(entity, Shuttle) && world.get(entity, Shuttle).dy === 19 * 16);
  const deck = world.get(hoist, Position);
  const [at, body] = [world.get(heroOf(world), Position), world.get(heroOf(world), Body)];
  Object.assign(at, { x: deck.x, y: deck.y - 4 - body.height / 2 });
  while (world.tick < tick) world.step();
  expect([body.ground, world.get(hoist, Platform).vy > 80]).toEqual([hoist, true]);
  for (let i = 0; i < 12; i++) world.step(Controls.bit('down') | Controls.bit('jump'));
  expect(at.y + body.height / 2).toBeGreaterThan(deck.y + 10);
});

test('a moving platform carries her', () => {
  const { world, hero, hold } = yard([{ kind: 'moving', at: [9, 10], width: 4, dx: 8, seconds: 12 }]);
  hold(50, 'jump');
  const { x } = world.get(hero, Position);
  hold(200);
  expect(world.get(hero, Position).x - x).toBeGreaterThan(80);
});

test('a ledge crumbles under her and grows back', () => {
  const { world, hero, hold, until } = yard([{ kind: 'crumbling', at: [10, 10] }]);
  const standsOnIt = () => world.get(hero, Body).ground !== 0;
  until(standsOnIt, 'jump');
  expect(until(() => !standsOnIt())).toBeLessThan(40);
  hold(160);
  until(standsOnIt, 'jump');
});

test('an updraft and a bumper lift her higher than a jump', () => {
  for (const thing of [
    { kind: 'updraft', at: [12, 11], width: 4, height: 7 },
    { kind: 'bumper', at: [12, 10] },
  ]) {
    const { world, hero, until } = yard([thing]);
    Object.assign(world.get(hero, Position), { x: 12.5 * 16, y: 140 });
    expect(until(() => world.get(hero, Position).y < 181 - 6 * 16)).toBeLessThan(60);
  }
});

test('a timed switch opens its own gate, which waits for her before it shuts', () => {
  const things = [
    { kind: 'switch', at: [12, 10], seconds: 2 },
    { kind: 'gate', at: [15, 9] },
    { kind: 'gate', at: [20, 9], channel: 2 },
  ];
  const { world, hero, hold, place } = yard(things);
  const open = () => world.rows(Gate).map((row) => world.columns(Gate).open[row]);
  hold(60, 'right');
  expect(world.get(hero, Position).x).toBe(15 * 16 - 5);
  place(10.5);
  hold(20, 'attack');
  place(15);
  hold(200);
  expect(open()).toEqual([1, 0]);
  hold(20, 'right');
  expect(open()).toEqual([0, 0]);
});

test('an orbiting star goes round in its time', () => {
  const { world, hold } = yard([{ kind: 'star', at: [30, 5], orbit: 3, seconds: 4 }]);
  const star = world.get(world.first(Star), Position);
  hold(120 - world.time);
  expect(star.x).toBeCloseTo(27.5 * 16);
  hold(120);
  expect(star.x).toBeCloseTo(33.5 * 16);
});

test.each([
  [{ kind: 'dragon', at: [5, 5] }, /yard.toml: "dragon" at column 5, row 5: there is no such kind/],
  [{ kind: 'star', at: [5, 5], rign: 3 }, /"star" at column 5, row 5: it has no property "rign"/],
  [{ kind: 'star', at: [5, 5], ring: 'big' }, /"ring" must be a number/],
  [{ kind: 'formation', at: [5, 13] }, /"formation" at column 5, row 13: it overlaps rock/],
  [{ kind: 'coin', at: [500, 5] }, /"coin" at column 500, row 5: it lies outside/],
  [{ kind: 'coin' }, /yard.toml: bold.things.0.at/],
  [{ kind: 'lift', at: [5, 5] }, /exactly one lift/],
  [{ kind: 'hint', at: [5, 5], topic: 'fly' }, /"topic" must be one of move, .*but is "fly"/],
])('a mistake in a level is named: %j', (thing, message) => {
  expect(() => yard([thing])).toThrow(message);
});
