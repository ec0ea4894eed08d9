import { Ball, Body, Position } from '@lostgame/engine';
import { expect, test } from 'vitest';
import { Controls } from '../controls';
import { Enemy } from '../enemies/enemy';
import { Aim } from '../hero/aim-steering';
import { Swung } from '../hero/swing';
import { BallKnocked, knock } from '../state/flight';
import { Damaged, Health } from '../state/health';
import { Hero } from '../state/hero';
import { Pip, pipOf } from '../state/pip';
import { Run } from '../state/run';
import { Formation } from '../things/formation-state';
import { Switch } from '../things/switch';
import { yard } from './yard.fixture';

const ATTACK = Controls.bit('attack');
const stateOf = (world) => world.get(pipOf(world), Pip).state;
const isStill = (world, ball) => world.get(ball, Ball).vx === 0 && world.get(ball, Ball).vy === 0;

/** Holds attack until she aims, sets the direction in degrees and the power, and lets go. */
function shoot({ world, hero, until, hold }, degrees, power = 3) {
  until(() => world.get(hero, Hero).action === 'aim', 'attack');
  Object.assign(world.get(hero, Aim), { direction: (720 + 2 * degrees) % 720, power });
  hold(1);
}

test('a tap is a swing, and a hold sets Pip before her and shoots him', () => {
  const made = yard();
  const { world, hero, hold, heard } = made;
  const [swings, knocks] = [heard(Swung), heard(BallKnocked)];
  hold(8, 'attack');
  hold(30);
  expect([swings.length, knocks.length, stateOf(world)]).toEqual([1, 0, 'following']);
  hold(14, 'attack');
  expect(world.get(pipOf(world), Position).x).toBe(world.get(hero, Position).x + 16);
  hold(1);
  expect([knocks.map(({ entity }) => entity), stateOf(world)]).toEqual([[pipOf(world)], 'loose']);
});

test.each([
  [1, 9],
  [2, 18],
  [3, 28],
])('power %i sends either ball about %i tiles', (power, tiles) => {
  for (const things of [[], [{ kind: 'formation', at: [12, 10] }]]) {
    const made = yard(things);
    const { world } = made;
    const knocks = made.heard(BallKnocked);
    shoot(made, 0, power);
    const [{ entity, x }] = knocks;
    made.until(() => isStill(world, entity));
    expect(Math.abs((world.get(entity, Position).x - x) / 16 - tiles)).toBeLessThan(0.6);
  }
});

test('he flies home a second after he stops, at once on a tap, and out of a star or the edge of space', () => {
  const ticksOut = (things, degrees, power, during) => {
    const made = yard(things);
    shoot(made, degrees, power);
    during(made);
    const ticks = made.until(() => stateOf(made.world) === 'returning');
    made.until(() => stateOf(made.world) === 'following');
    expect(made.world.resource(Run)).toMatchObject({ counted: 0, lost: 0, strokes: 0 });
    return ticks;
  };
  expect(ticksOut([], 0, 1, ({ world, until }) => until(() => isStill(world, pipOf(world))))).toBe(59);
  const tap = ({ hold }) => {
    hold(10);
    hold(3, 'attack');
  };
  expect(ticksOut([], 0, 3, tap)).toBe(1);
  expect(ticksOut([{ kind: 'star', at: [18, 9] }], 0, 3, () => {})).toBeLessThan(30);
  const overPit = yard();
  overPit.place(39);
  shoot(overPit, 70);
  expect(overPit.until(() => stateOf(overPit.world) === 'returning')).toBeLessThan(20);
});

test('he hurts an enemy more with each bank, and that is no stroke', () => {
  const damageAt = (degrees) => {
    const made = yard([{ kind: 'hopper', at: [22, 11], range: 0 }]);
    const hurts = made.heard(Damaged);
    made.world.get(made.world.first(Enemy), Health).points = 500;
    shoot(made, degrees);
    made.until(() => hurts.length > 0);
    expect(made.world.resource(Run).strokes).toBe(0);
    return hurts[0].amount;
  };
  expect([damageAt(0), damageAt(-61)]).toEqual([15, 30]);
});

test('he gathers coins, flips switches, and passes his speed to a formation, which is one stroke', () => {
  const made = yard([
    { kind: 'coin', at: [14, 10] },
    { kind: 'health', at: [15, 10] },
    { kind: 'switch', at: [16, 10] },
    { kind: 'formation', at: [20, 10.125] },
    { kind: 'formation', at: [24, 10.125] },
    { kind: 'star', at: [33, 10] },
  ]);
  const { world } = made;
  shoot(made, 0);
  made.until(() => world.resource(Run).counted === 1);
  expect(world.resource(Run)).toMatchObject({ coins: 1, strokes: 1 });
  expect(world.get(world.first(Switch), Switch).on).toBe(true);
});

test('a ball can be volleyed twice in one stroke, and catching it again begins another', () => {
  const made = yard([{ kind: 'formation', at: [12, 10] }], {
    patches: [8, 9, 10, 11].map((row) => ({ at: [19, row], cells: '#' })),
  });
  const { world, hold, heard } = made;
  const knocks = heard(BallKnocked);
  const strokes = [];
  for (const _shot of [1, 2, 3]) {
    shoot(made, 0, 2);
    strokes.push(world.resource(Run).strokes);
    hold(45);
  }
  expect([knocks.map(({ by }) => by), strokes]).toEqual([
    ['shot', 'volley', 'volley'],
    [1, 1, 1],
  ]);
  const formation = world.first(Formation);
  made.until(() => isStill(world, formation));
  made.place(world.get(formation, Position).x / 16 - 2);
  shoot(made, 0, 1);
  expect(world.resource(Run).strokes).toBe(2);
});

test('a ball faster than 300 px/s cannot be caught', () => {
  const caught = (speed) => {
    const { world, hero, hold } = yard([{ kind: 'formation', at: [15, 10] }]);
    knock(world, world.first(Formation), -speed, 0, 'shot');
    hold(12, 'attack');
    return world.get(hero, Hero).action === 'aim' && world.get(hero, Aim).target === world.first(Formation);
  };
  expect([caught(300), caught(380)]).toEqual([true, false]);
});

test('a downward strike on a ball throws her about five tiles, and leaves the ball where it is', () => {
  const { world, hero, hold, until } = yard([{ kind: 'formation', at: [10, 10] }]);
  hold(24, 'jump');
  hold(1);
  until(() => world.get(hero, Position).y > 140);
  until(() => world.get(hero, Body).vy < -300, 'attack', 'down');
  const { y } = world.get(hero, Position);
  until(() => world.get(hero, Body).vy >= 0);
  expect(Math.abs((y - world.get(hero, Position).y) / 16 - 5)).toBeLessThan(1);
  expect(world.get(world.first(Formation), Position)).toEqual({ x: 168, y: 168 });
});

test('with Pip she hangs once in a jump, so she cannot hover', () => {
  const { world, hero, hold } = yard();
  hold(10, 'jump');
  hold(30, 'jump', 'attack');
  const { y } = world.get(hero, Position);
  hold(30, 'attack');
  expect(world.get(hero, Position).y).toBe(y);
  hold(1, 'attack', 'jump');
  hold(1);
  hold(40, 'attack');
  expect(world.get(hero, Body).grounded).toBe(true);
});

/** She is aiming a formation at (200, 168). `steer` holds attack with more input, and gives degrees and power. */
function aiming() {
  const made = yard([
    { kind: 'formation', at: [12, 10] },
    { kind: 'star', at: [20, 2] },
  ]);
  const { world, hero, hold, heard } = made;
  hold(14, 'attack');
  const steer = ({ keys = [], ...analog }, ticks = 1) => {
    for (let tick = 0; tick < ticks; tick++)
      world.step(Controls.frame({ buttons: ATTACK | Controls.pack(...keys), ...analog }));
    const { direction, power } = world.get(hero, Aim);
    return [direction / 2, power];
  };
  return { ...made, steer, knocks: heard(BallKnocked) };
}

test('keys start toward the star, turn 1° a tap and faster when held, and set the power', () => {
  const { steer } = aiming();
  expect(steer({})).toEqual([315, 3]);
  expect(steer({ keys: ['right'] }, 5)).toEqual([316, 3]);
  steer({});
  expect(steer({ keys: ['down'] }, 20)).toEqual([316, 2]);
  expect(steer({ keys: ['left'] }, 60)[0]).toBeLessThan(316 - 90);
});

test('a key held for running does not turn the aim until it is pressed anew', () => {
  const { world, hero, hold } = yard();
  hold(40, 'attack', 'right');
  expect([world.get(hero, Hero).action, world.get(hero, Aim).direction]).toEqual(['aim', 0]);
});

test('a pointer gives the direction, and the power by its distance; the right button cancels', () => {
  const { steer, hold, knocks } = aiming();
  expect(steer({ pointer: { x: 200, y: 128 } })).toEqual([270, 1]);
  expect(steer({ pointer: { x: 140, y: 108 } })).toEqual([225, 2]);
  expect(steer({ pointer: { x: 400, y: 168 } })).toEqual([0, 3]);
  steer({ keys: ['cancel'] });
  steer({}, 30);
  hold(5);
  expect(knocks).toEqual([]);
});

test('a drag gives the direction, and the power by its length; dragging home cancels', () => {
  const { steer, hold, knocks } = aiming();
  expect(steer({ axes: { dragX: 0.25, dragY: -0.25 } })).toEqual([315, 1]);
  expect(steer({ axes: { dragY: -1 } })).toEqual([270, 3]);
  steer({ axes: { dragY: -0.05 } });
  hold(5);
  expect(knocks).toEqual([]);
});

test('a stick gives its true angle and tilt, creeps in the slow mode, and does not spoil the aim as it springs back', () => {
  const { steer, hold, knocks } = aiming();
  expect(steer({ axes: { stickX: 0.9397, stickY: -0.342 } })).toEqual([340, 3]);
  expect(steer({ keys: ['dash'], axes: { stickY: -1 } }, 8)).toEqual([338, 3]);
  expect(steer({ axes: { stickX: -0.3 } }, 3)).toEqual([338, 3]);
  expect(steer({ axes: { stickX: -0.3 } }, 10)).toEqual([180, 1]);
  steer({ keys: ['jump'] });
  hold(5);
  expect(knocks).toEqual([]);
});
