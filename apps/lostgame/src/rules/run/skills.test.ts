import { Ball, Position, RigidBody } from '@lostgame/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readLevel } from '../../headless/level-files';
import { Controls } from '../controls';
import { ballInReach } from '../hero/aim';
import { isPipAtHand } from '../hero/pip';
import { SkillRefused } from '../skills/skill';
import { Swapped } from '../skills/swap';
import { Skills } from '../state/mana';
import { pipOf } from '../state/pip';
import { PLAIN_SET_UP, Run } from '../state/run';
import { isBlocked } from '../things/destination';
import { Formation } from '../things/formation-state';
import { HERO } from '../tuning';
import { createRun } from './create-run';
import { yard } from './yard.fixture';

const FAR = { kind: 'formation', at: [18, 10] };
const STAR = { kind: 'star', at: [26, 9] };

test('Bolt knocks a formation from afar', () => {
  const { world, until } = yard([FAR, STAR]);
  until(() => world.resource(Run).counted === 1, 'skill');
  expect(world.resource(Skills).mana).toBe(80);
});

test.each([
  ['gate', 0],
  ['ice', 1],
])('the pickaxe does not reach a formation through %s, and Magnet makes %d pulls', (kind, pulls) => {
  const { world, hero, hold, place } = yard([FAR, { kind, at: [17, 1], width: 1, height: 11 }], { skills: ['magnet'] });
  place(16);
  expect(ballInReach(world, hero)).toBe(0);
  hold(30, 'skill');
  expect(world.resource(Run).strokes).toBe(pulls);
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

test.each([10, 3000])('Rewind takes back a stroke of %i ticks ago, and its cost is not refunded', (wait) => {
  const { world, hold, until } = yard([FAR, STAR, { kind: 'formation', at: [40, 4] }], { skills: ['bolt', 'rewind'] });
  hold(200);
  const before = world.time;
  until(() => world.resource(Run).counted === 1, 'skill');
  hold(wait, 'switch');
  const { tick } = world;
  hold(1, 'skill');
  until(() => !world.rewinding);
  expect(Math.abs(world.time - before)).toBeLessThanOrEqual(3);
  expect(world.tick).toBeGreaterThan(tick);
  expect(world.resource(Run)).toMatchObject({ counted: 0, strokes: 0 });
  expect(world.resource(Skills).mana).toBe(40);
  expect(world.get(world.first(Formation), Position).x).toBe(18.5 * 16);
});

test.each(['rewind', 'magnet', 'swap'])('%s with nothing to work on costs nothing', (skill) => {
  const { world, hold, heard } = yard([{ kind: 'formation', at: [40, 4] }], { skills: [skill] });
  const refusals = heard(SkillRefused);
  hold(30);
  hold(5, 'skill');
  expect([refusals, world.resource(Skills).mana]).toEqual([[{ reason: 'target' }], 100]);
});

function shootPip(skills) {
  const played = yard([{ kind: 'formation', at: [40, 4] }], { skills });
  played.hold(30);
  played.hold(30, 'attack');
  played.hold(14);
  const pip = pipOf(played.world);
  return { ...played, pip, velocity: () => ({ ...played.world.get(pip, Ball) }) };
}

test('Swap changes her place with Pip, who keeps his speed', () => {
  const { world, hero, pip, hold, velocity } = shootPip(['swap']);
  const [she, he, { vx }] = [world.get(hero, Position).x, world.get(pip, Position).x, velocity()];
  expect(he - she).toBeGreaterThan(40);
  hold(1, 'skill');
  expect(Math.abs(world.get(hero, Position).x - he)).toBeLessThan(8);
  expect(Math.abs(world.get(pip, Position).x - she - vx / 60)).toBeLessThan(1);
  expect(velocity().vx / vx).toBeCloseTo(1, 1);
  expect(world.resource(Run).strokes).toBe(0);
});

test('Magnet bends a ball in flight toward her, and that is no stroke', () => {
  const [free, bent] = [shootPip(['magnet']), shootPip(['magnet'])];
  for (const { world, pip } of [free, bent]) world.get(pip, Position).y -= 64;
  free.hold(10);
  bent.hold(10, 'skill');
  expect(bent.velocity().vy).toBeGreaterThan(free.velocity().vy + 20);
  expect(bent.world.resource(Run).strokes).toBe(0);
});

test('random play with Pip and Swap never leaves her in rock, and Pip always comes home', () => {
  const moves = [
    ['attack'],
    ['attack', 'left'],
    ['attack', 'right'],
    ['attack', 'up'],
    ['skill'],
    ['jump'],
    ['left'],
    [],
  ];
  const plays = fc.array(fc.tuple(fc.constantFrom(...moves), fc.integer({ min: 1, max: 30 })), {
    minLength: 60,
    maxLength: 80,
  });
  let swaps = 0;
  fc.assert(
    fc.property(fc.constantFrom('serene-3-1', 'bold-3-2', 'insane-3-3'), plays, (id, play) => {
      const world = createRun({ ...readLevel(id), skills: ['swap'] }, { ...PLAIN_SET_UP, invincible: true });
      world.on(Swapped, ({ to }) => {
        swaps++;
        expect(isBlocked(world, to.x, to.y, HERO.width, HERO.height)).toBe(false);
      });
      for (const [controls, ticks] of play) {
        world.resource(Skills).mana = 100;
        for (let tick = 0; tick < ticks; tick++) world.step(Controls.pack(...controls));
      }
      for (let tick = 0; tick < 600; tick++) world.step(0);
      if (world.resource(Run).phase === 'playing') expect(isPipAtHand(world)).toBe(true);
    }),
    { seed: 4, numRuns: 5 },
  );
  expect(swaps).toBeGreaterThan(8);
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

test.each([1, 30, 60])('Rewind held for %i ticks leaves the formation at home, to be shot anew', (ticks) => {
  const { world, hold, place } = yard([FAR], { skills: ['rewind'] });
  place(16);
  hold(120, 'attack');
  hold(45);
  const formation = world.get(world.first(Formation), Position);
  expect(formation.x).toBeGreaterThan(400);
  hold(ticks, 'skill');
  hold(90);
  expect(formation.x).toBe(18.5 * 16);
});

test('restoring any tick and running on equals the whole run, with rigid bodies in motion and across a rewind', () => {
  const things = [
    { kind: 'crate', at: [13, 11], stack: 3 },
    { kind: 'boulder', at: [17, 11] },
    { kind: 'bridge', at: [40, 12], length: 4 },
    { kind: 'hopper', at: [22, 11] },
    { kind: 'formation', at: [9, 10] },
  ];
  const presses = fc.array(fc.tuple(fc.nat(511), fc.integer({ min: 1, max: 12 })), { minLength: 12, maxLength: 20 });
  const repeat = (ticks, ...controls) => Array(ticks).fill(Controls.pack(...controls));
  const stroke = [...repeat(30, 'attack'), ...repeat(20)];
  fc.assert(
    fc.property(presses, fc.nat(), (random, at) => {
      const opening = [...stroke, ...repeat(16, 'right'), ...repeat(2, 'attack'), ...repeat(28), ...repeat(8, 'skill')];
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
