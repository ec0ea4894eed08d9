import { Position, RigidBody } from '@lostgame/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Controls } from '../controls';
import { ballInReach } from '../hero/aim';
import { SkillRefused } from '../skills/skill';
import { Skills } from '../state/mana';
import { Run } from '../state/run';
import { Formation } from '../things/formation-state';
import { yard } from './yard.fixture';

const FAR = { kind: 'formation', at: [18, 10] };
const STAR = { kind: 'star', at: [26, 9] };

test('Bolt knocks a formation from afar', () => {
  const { world, until } = yard([FAR, STAR]);
  until(() => world.resource(Run).counted === 1, 'skill');
  expect(world.resource(Skills).mana).toBe(80);
});

test('with no mana a skill is refused, and mana creeps back to one cast and no more', () => {
  const { world, hold, heard } = yard();
  const refusals = heard(SkillRefused);
  world.resource(Skills).mana = 0;
  hold(1, 'skill');
  hold(600);
  expect([refusals, world.resource(Skills).mana]).toEqual([[{ reason: 'mana' }], 20]);
});

test('Magnet brings a formation within reach', () => {
  const { world, hero, hold } = yard([{ kind: 'formation', at: [17, 4] }], { skills: ['bolt', 'magnet'] });
  hold(1, 'switch');
  hold(90, 'skill');
  expect(ballInReach(world, hero)).toBe(world.first(Formation));
});

test('Rewind takes a shot back, at most 3 s, and its cost is not refunded', () => {
  const { world, hold, until } = yard([FAR, STAR], { skills: ['bolt', 'rewind'] });
  hold(200);
  until(() => world.resource(Run).counted === 1, 'skill');
  hold(10, 'switch');
  const { time, tick } = world;
  hold(1, 'skill');
  let earliest = time;
  until(() => {
    earliest = Math.min(earliest, world.time);
    return !world.rewinding;
  }, 'skill');
  expect(time - earliest).toBeGreaterThan(175);
  expect(time - earliest).toBeLessThanOrEqual(180);
  expect(world.tick).toBeGreaterThan(tick);
  expect([world.resource(Run).counted, world.resource(Skills).mana]).toEqual([0, 40]);
  expect(world.get(world.first(Formation), Position).x).toBe(18.5 * 16);
});

test.each([2, 120])('attack held for %i ticks and then cancelled leaves the formation at home', (ticks) => {
  const { world, hold, place } = yard([FAR]);
  place(16);
  hold(ticks, 'attack');
  world.step(Controls.pack('cancel'));
  hold(45);
  const formation = world.get(world.first(Formation), Position);
  expect(formation.x).toBe(18.5 * 16);
  hold(120, 'attack');
  hold(45);
  expect(formation.x).toBeGreaterThan(400);
});

test.each([20, 30, 50, 53, 60])(
  'a rewind of %i ticks into an aim leaves the formation at home, to be shot anew',
  (ticks) => {
    const { world, hold, place } = yard([FAR], { skills: ['rewind'] });
    place(16);
    hold(120, 'attack');
    hold(45);
    const formation = world.get(world.first(Formation), Position);
    expect(formation.x).toBeGreaterThan(400);
    hold(ticks, 'skill');
    hold(30);
    expect(formation.x).toBe(18.5 * 16);
  },
);

test('restoring any tick and running on equals the whole run, with rigid bodies in motion and across a rewind', () => {
  const things = [
    { kind: 'crate', at: [13, 11], stack: 3 },
    { kind: 'boulder', at: [17, 11] },
    { kind: 'bridge', at: [40, 12], length: 4 },
    { kind: 'hopper', at: [22, 11] },
    FAR,
  ];
  const presses = fc.array(fc.tuple(fc.nat(511), fc.integer({ min: 1, max: 12 })), { minLength: 12, maxLength: 20 });
  const repeat = (ticks, ...controls) => Array(ticks).fill(Controls.pack(...controls));
  fc.assert(
    fc.property(presses, fc.nat(), (random, at) => {
      const opening = [...repeat(8, 'right'), ...repeat(30, 'attack'), ...repeat(8, 'skill'), ...repeat(4)];
      const inputs = [...opening, ...random.flatMap(([input, ticks]) => Array(ticks).fill(input))];
      const { world } = yard(things, { skills: ['rewind', 'bolt'] });
      const seen = { rewinding: false, tumbling: false };
      const snapshots = inputs.map((input) => {
        const snapshot = world.snapshot();
        world.step(input);
        seen.rewinding ||= world.rewinding;
        seen.tumbling ||=
          world.rewinding && world.rows(RigidBody).some((row) => world.columns(RigidBody).spin[row] !== 0);
        return snapshot;
      });
      expect(seen).toEqual({ rewinding: true, tumbling: true });
      const hash = world.hash();
      for (const [target, from] of [
        [world, at % opening.length],
        [yard(things, { skills: ['rewind', 'bolt'] }).world, at % inputs.length],
      ]) {
        target.restore(snapshots[from]);
        for (const input of inputs.slice(from)) target.step(input);
        expect(target.hash()).toBe(hash);
      }
    }),
    { seed: 9, numRuns: 25 },
  );
});
