import { readFileSync } from 'node:fs';
import { Ball, Position } from '@lostgame/engine';
import { expect, it } from 'vitest';
import en from '../../locales/editor/en';
import { checkSharedLevel } from '../links';
import { ENEMIES } from '../rules/enemies/list';
import { TERRAIN } from '../rules/level/compile';
import { LANDMARKS } from '../rules/level/landmark';
import { compileLevel, createRun, PLACEABLE, VOCABULARY } from '../rules/run/create-run';
import { knock } from '../rules/state/flight';
import { shotVelocity } from '../rules/things/destination';
import { Formation } from '../rules/things/formation-state';
import { KINDS, TERRAIN_NAMES, TERRAINS } from './palette';
import { difficultyOf, readPlan, writePlan } from './plan';
import { withSetting } from './settings';
import { previewShots } from './shots';
import { STARTER } from './starter';
import { survey } from './survey';
import { fieldsOf, isIdle, place } from './things';

const starter = readPlan(STARTER);
const thing = (kind, at, values = {}) => ({ kind, at, values, home: 'list' });
const adding = (...things) => ({ ...starter, things: [...starter.things, ...things] });
const without = (kind) => ({ ...starter, things: starter.things.filter((one) => one.kind !== kind) });
const problemsOf = (plan) => survey(plan).problems.map(({ reason, kind, thing }) => `${reason} ${kind ?? thing?.kind}`);
const withLandmark = (at) => withSetting(starter, 'landmark', { name: LANDMARKS[0], at });
const run = (plan) => createRun(compileLevel(writePlan(plan), { file: 'level' }));

it('offers every terrain and every kind, and has words for each, its properties and their choices', () => {
  expect(TERRAINS.toSorted()).toEqual([...Object.keys(TERRAIN), '.', ' '].sort());
  expect(KINDS.toSorted()).toEqual(PLACEABLE.map(({ kind }) => kind).sort());
  const keys = [
    ...Object.values(TERRAIN_NAMES).flatMap((name) => [`terrain.${name}`, `about.terrain.${name}`]),
    ...VOCABULARY.skills.map((name) => `skill.${name}`),
    ...PLACEABLE.flatMap(({ kind, properties }) => [
      `thing.${kind}`,
      `about.thing.${kind}`,
      ...Object.entries(properties).flatMap(([name, property]) => [
        `property.${name}`,
        // A signpost's topics are named by their hints.
        ...(name === 'topic' ? [] : (property.choices ?? []).map((choice) => `choice.${choice}`)),
      ]),
    ]),
  ];
  // locales.test.ts holds each other language to these keys.
  expect(keys.filter((key) => !(key in en))).toEqual([]);
});

it('says what each property does, unless its label is enough', () => {
  const plain = ['width', 'height', 'length', 'dx', 'dy', 'farAngle', 'stack', 'topic'];
  const unexplained = PLACEABLE.flatMap(({ kind, properties }) => {
    const group = ENEMIES.some(({ name }) => name === kind) ? 'enemy' : kind;
    return Object.keys(properties)
      .filter((name) => !plain.includes(name) && !(`about.${group}.${name}` in en || `about.property.${name}` in en))
      .map((name) => `${kind}.${name}`);
  });
  expect(unexplained).toEqual([]);
});

it.each([
  ['star', {}, 'channel ring orbit banks'],
  ['star', { orbit: 2 }, 'channel ring orbit seconds phase banks'],
  ['star', { phase: 7 }, 'channel ring orbit phase banks'],
  ['ice', {}, 'channel reach width height'],
  ['ice', { channel: 1 }, 'channel width height'],
  ['moving', {}, 'width dx dy'],
  ['moving', { dy: -2 }, 'width dx dy seconds phase'],
])('shows a %s with %o the fields that matter, the channel first', (kind, values, expected) => {
  const shown = fieldsOf(kind).filter(([name]) => !isIdle(thing(kind, [0, 0], values), name));
  expect(shown.map(([name]) => name).join(' ')).toBe(expected);
});

it.each([
  ['missing start', without('start')],
  ['missing formation', without('formation')],
  ['missing star', without('star')],
  ['missing edge', withSetting(starter, 'rule', 'edge')],
  ['missing lift', withSetting(starter, 'kind', 'gallery')],
  ['pass undefined', withSetting(starter, 'pass', 2)],
  ['rock formation', adding(thing('formation', [5, 20]))],
  ['rock star', adding(thing('star', [5, 20]))],
  ['rock rift', adding(thing('rift', [20, 15], { dy: 6 }))],
  ['outside rift', adding(thing('rift', [35, 15]))],
  ['outside coin', adding(thing('coin', [50, 15]))],
  ['tooNear rift', adding(thing('rift', [20, 15], { dx: 1 }))],
  ['tooMany start', adding(thing('start', [20, 18]))],
  ['tooMany relic', adding(...[1, 2, 3, 4].map((step) => thing('relic', [20 + step, 15])))],
  ['overlap ore', adding(thing('ore', [6, 18]))],
  ['unfit sun', adding(thing('sun', [20, 10]))],
  ['unfit crate', adding(thing('crate', [20, 18], { stack: 1e9 }))],
  ['unfit dragon', adding(thing('dragon', [20, 18]))],
  ['skill undefined', withSetting(starter, 'skills', ['fly'])],
  ['landmark undefined', withLandmark([40, 5])],
  ['landmark undefined', withLandmark([5, -0.5])],
])('names the problem: %s', (expected, plan) => {
  expect(problemsOf(plan)).toEqual([expected]);
});

it('takes a landmark in the last cell, as the game does', () => {
  expect(problemsOf(withLandmark([39.5, 22.5]))).toEqual([]);
  expect(() => run(withLandmark([39.5, 22.5]))).not.toThrow();
});

it.each([
  ['things', 998, () => thing('coin', [20, 15])],
  ['stars', 50, () => thing('star', [20, 10], { ring: 1 })],
  ['props', 41, (index) => thing('crate', [10 + (index % 20), 8 + 2 * Math.floor(index / 20)])],
  ['pile', 3, () => thing('crate', [20, 18])],
])('reports the limit on %s with the very thing that a link refuses', (limit, count, make) => {
  const things = Array.from({ length: count }, (_, index) => make(index));
  const [within, beyond] = [adding(...things.slice(1)), adding(...things)];
  const share = (plan) => checkSharedLevel({ text: writePlan(plan), difficulty: difficultyOf(plan) });
  expect(survey(within).problems).toEqual([]);
  expect(() => share(within)).not.toThrow();
  expect(survey(beyond).problems).toMatchObject([{ reason: 'limit', error: { limit } }]);
  expect(() => share(beyond)).toThrow('the limit is');
});

it('finds a problem with a newly placed thing exactly when the game would refuse it', () => {
  for (const kind of KINDS) {
    const { plan } = place(starter, thing(kind, [20, 17]));
    if (survey(plan).problems.length > 0) expect(() => run(plan), kind).toThrow();
    else expect(() => run(plan), kind).not.toThrow();
  }
});

it.each(['formation', 'iron'])('previews the very path that a shot %s takes, at each power', (kind) => {
  const ball = thing(kind, [14, 18 - Number(kind === 'formation')]);
  const others = [thing('mirror', [19, 12], { angle: 0 }), thing('bumper', [25, 17]), thing('formation', [3, 7])];
  const plan = { ...starter, things: [...without('formation').things, ball, ...others] };
  const shots = previewShots(survey(plan).world, ball, 630);
  expect(shots.map(({ power }) => power)).toEqual([1, 2, 3]);
  for (const { power, points } of shots) {
    const world = run(plan);
    const entity = world.first(Formation);
    const { vx, vy } = shotVelocity(world, entity, 630, power);
    knock(world, entity, vx, vy, 'shot');
    const flown = [];
    while (flown.length < Math.min(points.length - 2, 160) && !world.get(entity, Ball).ghost) {
      const { time } = world;
      world.step(0);
      if (world.time > time) flown.push(world.get(entity, Position).x, world.get(entity, Position).y);
    }
    expect(flown.length).toBeGreaterThan(40);
    expect(points.slice(0, flown.length)).toEqual(flown);
  }
});

it('finds nothing wrong with a shipped level whose stars circle rocks', () => {
  expect(problemsOf(readPlan(readFileSync(new URL('../../levels/3-2.toml', import.meta.url), 'utf8')))).toEqual([]);
});
