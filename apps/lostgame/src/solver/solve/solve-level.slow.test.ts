import { Position } from '@lostgame/engine';
import { stringify } from 'smol-toml';
import { expect, test } from 'vitest';
import { Controls } from '../../rules/controls';
import { compileLevel, createRun } from '../../rules/run/create-run';
import { verifyReplay } from '../../rules/run/recording';
import { heroOf } from '../../rules/state/hero';
import { Formation } from '../../rules/things/formation-state';
import { TILE } from '../../rules/tuning';
import { measureRun } from '../measure/measure-run';
import { isStill } from '../outcome';
import { distance } from '../places';
import { RouteRunner } from '../route-runner';
import { createShortRun, solveLevel, solveShort } from './solve-level';

const AIR = `#${' '.repeat(38)}#`;
const at = (kind, column, row, rest = {}) => ({ kind, at: [column, row], ...rest });

/** A room 40 tiles wide, whose floor is the top of row 10. */
function room(things, rest = {}, skills = []) {
  const terrain = ['#'.repeat(40), ...Array(8).fill(AIR), `#  S${' '.repeat(32)}L  #`, '#'.repeat(40)].join('\n');
  const serene = { rule: 'star', pass: 1, things, ...rest };
  return compileLevel(stringify({ skills, terrain, serene }), { file: 'room.toml' });
}

function solved(level) {
  const { perfect } = solveLevel(level, () => {});
  expect(verifyReplay(level, perfect)).toMatchObject({ perfect: true });
  return measureRun(level, perfect).shots;
}

const PLAIN = [at('formation', 8, 8), at('star', 20, 4, { ring: 2 })];
const wall = (column, from, to) =>
  Array.from({ length: to - from + 1 }, (_, n) => ({ at: [column, from + n], cells: '#' }));

test('a plain shot is found, and its fan is the angle of the star’s ring', () => {
  const [shot] = solved(room([at('formation', 8, 8), at('star', 20, 4, { ring: 1.5 })], { patches: wall(24, 1, 6) }));
  expect(shot).toMatchObject({ by: 'aim', standing: 2, timing: undefined });
  expect(shot.fan).toBeGreaterThanOrEqual((2 * Math.asin(1.5 / Math.hypot(12, 4)) * 180) / Math.PI - 1);
  expect(shot.fan).toBeLessThan(30);
});

test.each([
  ['air', [at('formation', 8, 5), at('star', 20, 4)], []],
  ['bolt', [at('formation', 14, 8.6), at('star', 24, 7)], ['bolt']],
  ['magnet', [at('formation', 10, 2), at('star', 20, 4)], ['magnet']],
])('a shot by %s is found', (by, things, skills) => {
  expect(solved(room(things, { route: [{ score: 1, by }] }, skills))).toMatchObject([{ by }]);
});

test('a pull through a star scores with no shot, so it has no fan', () => {
  const things = [at('formation', 14, 2), at('star', 12, 5, { ring: 2 })];
  const [shot] = solved(room(things, { route: [{ go: [9, 9] }, { score: 1, by: 'magnet' }] }, ['magnet']));
  expect(shot).toMatchObject({ by: 'magnet', standing: 2, fan: undefined });
});

test('a star in orbit gives the shot a timing window', () => {
  const level = room([at('formation', 3, 8), at('star', 28, 5, { ring: 1.5, orbit: 2.5, seconds: 4 })]);
  expect(solved(level)[0].timing).toBeLessThan(1001);
});

test('a Bolt waits for a star in orbit, and has a timing window', () => {
  const things = [at('formation', 14, 8.6), at('star', 24, 4, { ring: 1.5, orbit: 4, seconds: 5, phase: 0.3 })];
  const [shot] = solved(room(things, { route: [{ score: 1, by: 'bolt' }] }, ['bolt']));
  expect(shot.by).toBe('bolt');
  expect(shot.timing).toBeGreaterThan(300);
});

test('a formation opens its own gate, by flying through the switch', () => {
  const things = [at('formation', 8, 8), at('switch', 13, 5, { seconds: 1 }), at('star', 19, 2, { ring: 1.5 })];
  const vault = { patches: [{ at: [16, 5], cells: '#######' }, ...wall(22, 1, 4)] };
  expect(solved(room([...things, at('gate', 16, 1, { height: 4 })], vault))).toMatchObject([{ by: 'aim' }]);
});

test('a chain scores one formation by striking another', () => {
  const level = room([at('formation', 8, 8), at('formation', 13, 5), at('star', 21, 3)], {
    route: [{ score: 2, strike: 1 }],
  });
  expect(solved(level)).toHaveLength(2);
});

test('a knock leaves a formation at rest near the cell, or says that no shot does', () => {
  const world = createRun(room([at('formation', 8, 8)]));
  const runner = new RouteRunner(world, () => {});
  runner.follow({ knock: 1, to: [24, 4] });
  const formation = world.entityAt(world.rows(Formation)[0]);
  expect(isStill(world, formation)).toBe(true);
  expect(distance(world.get(formation, Position), { x: 24.5 * TILE, y: 4.5 * TILE })).toBeLessThanOrEqual(2 * TILE);
  expect(() => solved(room(PLAIN, { route: [{ knock: 1, to: [20, 30] }] }))).toThrow('knock formation 1 to [20,30]');
});

test('a shut gate is named as the cause, unless she can open it', () => {
  const things = [...PLAIN, at('gate', 30, 1, { height: 9 })];
  expect(() => solved(room(things))).toThrow('room.toml: serene: could not reach the lift: rock or a shut gate');
  expect(solved(room([...things, at('switch', 26, 8)]))).toHaveLength(1);
  expect(solved(room([...things, at('switch', 26, 8)], { route: [{ score: 1 }, { switch: [26, 8] }] }))).toHaveLength(
    1,
  );
});

test('a formation that nothing can score, and a wrong hint, are named', () => {
  expect(() => solved(room([at('formation', 8, 8)]))).toThrow('could not score formation 1 at [8, 8]: no shot');
  expect(() => solved(room(PLAIN, { route: [{ fly: 1 }] }))).toThrow('room.toml: the route step {"fly":1}');
  expect(() => solved(room(PLAIN, { route: [{ score: 4 }] }))).toThrow('names formation 2, but there is none');
});

test('the short hero jumps at most 80 % as high and as far', () => {
  const [full, short] = [createRun, createShortRun].map((create) => {
    const world = create(room(PLAIN));
    const hero = world.get(heroOf(world), Position);
    for (let tick = 0; tick < 60; tick++) world.step(Controls.pack('right'));
    const from = { x: hero.x, y: hero.y };
    let height = 0;
    do {
      world.step(Controls.pack('right', 'jump'));
      height = Math.max(height, from.y - hero.y);
    } while (hero.y < from.y);
    return { height, length: hero.x - from.x };
  });
  expect(short.height).toBeLessThanOrEqual(0.8 * full.height);
  expect(short.length).toBeLessThanOrEqual(0.8 * full.length);
});

test('a three-tile wall stops the short hero, and not the real one', () => {
  const level = room(PLAIN, { patches: wall(30, 7, 9) });
  expect(solved(level)).toHaveLength(1);
  expect(() => solveShort(level, () => {})).toThrow('could not reach the lift');
});
