import { Ball, Position } from '@lostgame/engine';
import { expect, test } from 'vitest';
import { Aim } from '../hero/aim-steering';
import { Flight, knock } from '../state/flight';
import { CurrentLevel, Run } from '../state/run';
import { Formation } from '../things/formation-state';
import { Gate } from '../things/gate';
import { Mirror } from '../things/mirror';
import { yard } from './yard.fixture';

const FORMATION = { kind: 'formation', at: [20, 5] };
const GATE = { kind: 'gate', at: [35, 9] };
const isOpen = (world) => world.get(world.first(Gate), Gate).open;

function shot(things, vx, vy, ticks) {
  const made = yard(things);
  const ball = made.world.first(Formation);
  knock(made.world, ball, vx, vy, 'shot');
  made.hold(ticks);
  return { ...made, ball, at: made.world.get(ball, Position), motion: made.world.get(ball, Ball) };
}

test('moss stops a ball dead, which is no bank, and lets it be shot away', () => {
  const { world, ball, at, motion, hold } = shot([FORMATION, { kind: 'moss', at: [19, 11] }], 0, 400, 30);
  expect([at.y, motion.vy, world.get(ball, Flight).banks]).toEqual([192 - 4 - 10, 0, 0]);
  knock(world, ball, 100, -100, 'shot');
  hold(30);
  expect(at.y).toBeLessThan(150);
});

test('a formation banks off a mirror and does not turn it', () => {
  const { world, motion } = shot([FORMATION, { kind: 'mirror', at: [25, 5] }], 300, 0, 20);
  expect([Math.round(motion.vx) + 0, motion.vy > 200, world.get(world.first(Mirror), Mirror).eighths]).toEqual([
    0,
    true,
    1,
  ]);
});

test('a swing turns a mirror once, and so does Pip', () => {
  const near = yard([{ kind: 'mirror', at: [12, 10] }]);
  near.hold(3, 'attack');
  near.hold(30);
  const far = yard([{ kind: 'mirror', at: [20, 10], angle: 90 }]);
  far.hold(14, 'attack');
  far.hold(30);
  expect([near, far].map(({ world }) => world.get(world.first(Mirror), Mirror).eighths)).toEqual([2, 3]);
});

test('a ball leaves the far rift the way that it points, no slower than it would have been', () => {
  const { at, motion } = shot([FORMATION, { kind: 'rift', at: [24, 5], dx: 20, dy: 3, farAngle: -90 }], 300, 0, 20);
  expect([at.x, motion.vy]).toEqual([expect.closeTo(44.5 * 16), expect.closeTo(-240)]);
});

test('iron counts in the total, and is at home where it falls', () => {
  const { world, hold } = yard([{ kind: 'iron', at: [20, 4] }]);
  hold(200);
  const { homeY } = world.get(world.first(Formation), Formation);
  expect([world.resource(CurrentLevel).total, homeY]).toEqual([2, expect.closeTo(182)]);
});

test('iron rolls on to a plate and stays, holding the gate open', () => {
  const { world, at } = shot([{ kind: 'iron', at: [20, 11] }, { kind: 'plate', at: [29, 11] }, GATE], 228, 0, 500);
  expect([isOpen(world), Math.round(at.x / 16)]).toEqual([true, 29]);
});

test('iron that rifts keep falling goes home in the end', () => {
  const things = [
    { kind: 'iron', at: [20, 11] },
    { kind: 'rift', at: [24, 10], dx: 0, dy: -7, farAngle: 90 },
  ];
  const { at, motion } = shot(things, 228, 0, 900);
  expect([at.x, motion.vy]).toEqual([20.5 * 16, 0]);
});

test('iron that is caught in the air hangs while she aims', () => {
  const { world, hero, hold } = yard([{ kind: 'iron', at: [12, 11] }]);
  const ball = world.first(Formation);
  hold(14, 'attack');
  world.get(ball, Position).y = 160;
  hold(30, 'attack');
  expect([world.get(hero, Aim).target, world.get(ball, Position).y]).toEqual([ball, 160]);
});

test('she and a crate hold a plate down, and a plain formation does not', () => {
  const { world, place, hold } = yard([{ kind: 'plate', at: [10, 11] }, GATE]);
  expect(isOpen(world)).toBe(true);
  place(15);
  hold(15);
  expect(isOpen(world)).toBe(false);
  const opens = (thing) => isOpen(yard([thing, { kind: 'plate', at: [20, 11] }, GATE]).world);
  expect([opens({ kind: 'crate', at: [20, 11] }), opens({ kind: 'formation', at: [20, 10.8] })]).toEqual([true, false]);
});

test('a numbered star lets a ball through until it has banked that often', () => {
  const things = [FORMATION, { kind: 'star', at: [20, 8], ring: 2, banks: 1 }];
  const { world, ball, until } = shot(things, 0, 300, 14);
  expect([world.resource(Run).counted, world.get(ball, Position).y > 150]).toEqual([0, true]);
  until(() => world.resource(Run).counted === 1);
  expect(world.get(ball, Flight).banks).toBe(1);
});

test.each([
  [{ kind: 'mirror', angle: 30 }, /0, 45, 90 or 135/],
  [{ kind: 'rift', dx: 1 }, /at least 3 tiles apart/],
  [{ kind: 'rift', dy: 7 }, /far end overlaps rock/],
  [{ kind: 'rift', dx: 500 }, /far end lies outside/],
])('%o is refused', (thing, message) => {
  expect(() => yard([{ at: [20, 5], ...thing }])).toThrow(message);
});
