import { Ball, Position } from '@lostgame/engine';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aimedPath } from '../../view/context/aimed-path';
import { Enemy } from '../enemies/enemy';
import { Aim } from '../hero/aim-steering';
import { BallKnocked, knock } from '../state/flight';
import { Hero } from '../state/hero';
import { canStillPass, Run, Score } from '../state/run';
import { Formation, FormationCounted, FormationLost } from '../things/formation-state';
import { Lift } from '../things/lift';
import { yard } from './yard.fixture';

const BESIDE_HER = { kind: 'formation', at: [12, 10] };
const STAR_AHEAD = { kind: 'star', at: [24, 8] };
const OVER_PIT = { kind: 'formation', at: [41.5, 10] };

function shoot({ world, hero, hold }) {
  hold(14, 'attack');
  world.get(hero, Aim).direction = 0;
  hold(1);
}

test('holding attack plants her, and the directions turn the aim instead', () => {
  const { world, hero, hold } = yard([BESIDE_HER]);
  const { x } = world.get(hero, Position);
  hold(14, 'attack');
  const { direction } = world.get(hero, Aim);
  hold(40, 'attack', 'left');
  expect(world.get(hero, Aim).direction).not.toBe(direction);
  expect(world.get(hero, Position).x).toBe(x);
});

test('in the air she hangs while she aims', () => {
  const { world, hero, hold } = yard([{ kind: 'formation', at: [12, 8] }]);
  hold(14, 'jump');
  hold(2, 'attack');
  const { y } = world.get(hero, Position);
  hold(90, 'attack');
  expect([world.get(hero, Hero).action, world.get(hero, Position).y]).toEqual(['aim', y]);
  expect(y).toBeLessThan(160);
});

test('a tap only nudges it', () => {
  const { world, hold } = yard([BESIDE_HER]);
  hold(7, 'attack');
  hold(60);
  const moved = world.get(world.first(Formation), Position).x - 12.5 * 16;
  expect(moved).toBeGreaterThan(4);
  expect(moved).toBeLessThan(20);
});

test('a hold begun anywhere on the run up to it aims it, unmoved, and a tap there never shoots', () => {
  for (let running = 14; running < 32; running++) {
    const runUp = () => {
      const made = yard([{ kind: 'formation', at: [16, 10] }]);
      made.hold(running, 'right');
      return { ...made, knocks: made.heard(BallKnocked) };
    };
    const held = runUp();
    held.until(() => held.world.get(held.hero, Hero).action === 'aim', 'attack', 'right');
    expect(held.knocks).toEqual([]);
    const tapped = runUp();
    for (const _tap of [1, 2]) {
      tapped.hold(6, 'attack');
      tapped.hold(2);
    }
    tapped.hold(40);
    expect(tapped.knocks.map(({ by }) => by)).not.toContain('shot');
  }
});

test.each([
  ['a formation', [BESIDE_HER]],
  ['Pip', []],
])('%s follows the aim line exactly', (_, beside) => {
  const things = [...beside, { kind: 'star', at: [27, 4] }, { kind: 'bumper', at: [6, 5] }];
  const patches = [
    { at: [18, 11], cells: '/##\\' },
    { at: [11, 4], cells: '###' },
  ];
  const ends = new Set();
  fc.assert(
    fc.property(fc.nat(719), fc.integer({ min: 1, max: 3 }), (direction, power) => {
      const { world, hero, hold } = yard(things, { patches, path: 'serene' });
      hold(14, 'attack');
      Object.assign(world.get(hero, Aim), { direction, power });
      const { points, end, ball } = aimedPath(world);
      const flown = [];
      // The last point of a line that ends on a bounce is the contact, which lies between two ticks.
      const exact = end === 'bounces' ? points.slice(0, -2) : points;
      while (flown.length < exact.length) {
        const { time } = world;
        hold(1);
        const { x, y } = world.get(ball, Position);
        if (world.time > time) flown.push(x, y);
      }
      expect(flown).toEqual(exact);
      ends.add(end);
    }),
    { seed: 5, numRuns: 120 },
  );
  expect([...ends].sort()).toEqual(['bounces', 'rest', 'stopped']);
});

test('a near miss is pulled in, counted, and opens the lift, and entering it wins', () => {
  const made = yard([BESIDE_HER, STAR_AHEAD]);
  const { world, until, hold, place } = made;
  place(3);
  hold(5);
  expect(world.resource(Run).phase).toBe('playing');
  place(10);
  shoot(made);
  until(() => world.resource(Run).counted === 1);
  expect(world.resource(Score).formations).toBe(1000);
  expect(world.get(world.first(Lift), Lift).openedAt).toBe(world.time);
  until(() => world.resource(Run).phase === 'won', 'left');
});

test('banks and chains multiply the score', () => {
  const { world, until, heard } = yard([
    { kind: 'formation', at: [20, 4] },
    { kind: 'formation', at: [31, 10] },
    { kind: 'star', at: [27, 5], ring: 2 },
  ]);
  const counted = heard(FormationCounted);
  const [banked, plain] = world.rows(Formation).map((row) => world.entityAt(row));
  knock(world, banked, 240, -240, 'shot');
  until(() => counted.length === 1);
  knock(world, plain, -200, -250, 'shot');
  until(() => counted.length === 2);
  expect(counted.map(({ banks, chain, points }) => [banks, chain, points])).toEqual([
    [1, 1, 2000],
    [0, 2, 2000],
  ]);
});

test('one that ends in the wrong place is lost, then forms again at home', () => {
  const { world, until, heard } = yard([OVER_PIT], { rule: 'star' });
  const lost = heard(FormationLost);
  const formation = world.first(Formation);
  world.resource(Score).formations = 1000;
  knock(world, formation, 0, 400, 'shot');
  until(() => lost.length === 1);
  until(() => world.get(formation, Formation).state === 'loose');
  expect(world.get(formation, Position)).toEqual({ x: 42 * 16, y: 10.5 * 16 });
  expect([world.resource(Run).counted, world.resource(Score).formations, canStillPass(world)]).toEqual([0, 750, true]);
});

test('on Insane it stays lost, and passing can become impossible', () => {
  const { world, hold } = yard([OVER_PIT], { path: 'insane', rule: 'star', pass: 2 });
  knock(world, world.first(Formation), 0, 400, 'shot');
  hold(600);
  expect([world.get(world.first(Formation), Formation).state, canStillPass(world)]).toEqual(['lost', false]);
});

test('out of reach it drifts home soon; in reach it waits for her, but not for ever', () => {
  const ticksToGoHome = (vx, vy) => {
    const { world, until } = yard([{ kind: 'formation', at: [25, 10] }]);
    const formation = world.first(Formation);
    knock(world, formation, vx, vy, 'shot');
    until(() => world.get(formation, Ball).vx === 0 && world.get(formation, Ball).vy === 0);
    const waited = until(() => world.get(formation, Formation).state === 'homing');
    until(() => world.get(formation, Formation).state === 'loose');
    expect(world.get(formation, Position)).toEqual({ x: 25.5 * 16, y: 10.5 * 16 });
    return waited;
  };
  expect(ticksToGoHome(0, -210)).toBeLessThan(60);
  expect(ticksToGoHome(150, 0) / 60).toBeCloseTo(5, 1);
});

test('a shot passes its momentum on, defeats an enemy in its way and topples crates', () => {
  const made = yard([
    BESIDE_HER,
    { kind: 'crawler', at: [18, 11], range: 0 },
    { kind: 'formation', at: [22, 10] },
    { kind: 'crate', at: [28, 11], stack: 3 },
  ]);
  const { world, hold } = made;
  const topCrate = world.entities().at(-2);
  const { y } = world.get(topCrate, Position);
  shoot(made);
  hold(240);
  expect(world.rows(Enemy)).toEqual([]);
  expect(world.get(topCrate, Position).y).toBeGreaterThan(y + 15);
});
