import { expect, test } from 'vitest';
import { createView, defineComponent, NO_ENTITY, Position } from '../../core';
import { Ball, Body, compoundShape, RigidBody, Sensor } from '../../physics';
import { arena } from '../../physics/arena.fixture';
import { assignTuning } from '../reload/tuning';
import { entityAtPoint, outlineColliders } from './colliders';
import { listEntities } from './entity-names';
import { fieldsOf, MAX_FIELDS, parseValue } from './fields';
import { Profiler } from './profiler';

function linesOf(world: ReturnType<typeof arena>, kind: string, left = -50): number[][] {
  const lines: number[][] = [];
  outlineColliders(createView(world), { left, top: -50, width: 400, height: 300 }, (drawn, ...ends) => {
    if (drawn === kind) lines.push(ends.map((value) => Math.round(value * 100) / 100 + 0));
  });
  return lines;
}

test('terrain is outlined by its open faces, and a thin tile by its top', () => {
  const world = arena(['/##=']);
  const lines = linesOf(world, 'terrain');
  expect(lines).toContainEqual([0, 16, 16, 0]);
  expect(lines).toContainEqual([48, 0, 48, 16]);
  expect(lines.filter(([x1, , x2]) => x1 === 32 && x2 === 32)).toEqual([]);
  expect(linesOf(world, 'platforms')).toEqual([[48, 0, 64, 0]]);
});

test('a compound is outlined part by part, round its centre of mass', () => {
  const world = arena(['.']);
  const [triangle, wheel] = [
    {
      points: [
        [0, 0],
        [30, 0],
        [0, 30],
      ] as const,
    },
    { radius: 5, x: 10, y: 10 },
  ];
  world.spawn(Position({ x: 100, y: 50 }), RigidBody({ ...compoundShape([triangle, wheel]), angle: Math.PI / 2 }));
  const lines = linesOf(world, 'rigid');
  expect(lines.slice(0, 3)).toEqual([
    [110, 40, 110, 70],
    [110, 70, 80, 40],
    [80, 40, 110, 40],
  ]);
  expect(new Set(lines.slice(3).map(([, , x, y]) => Math.hypot(x - 100, y - 50).toFixed(1)))).toEqual(new Set(['5.0']));
});

test('outlines follow size, offset and turn, and are left out far from the view', () => {
  const world = arena(['#']);
  world.spawn(Position({ x: 100, y: 50 }), Sensor({ width: 20, height: 10, offsetY: -5 }), Ball({ radius: 7 }));
  world.spawn(Position({ x: 200, y: 50 }), RigidBody({ width: 40, height: 10, angle: Math.PI / 2 }));
  expect(linesOf(world, 'sensors')).toContainEqual([90, 40, 110, 40]);
  expect(linesOf(world, 'rigid')).toContainEqual([205, 30, 205, 70]);
  expect(new Set(linesOf(world, 'balls').map(([x, y]) => Math.hypot(x - 100, y - 50).toFixed(1)))).toEqual(
    new Set(['7.0']),
  );
  expect(linesOf(world, 'sensors', 1000)).toEqual([]);
});

test('a point picks the nearest of the entities that cover it', () => {
  const world = arena(['#']);
  const zone = world.spawn(Position({ x: 100, y: 100 }), Sensor({ width: 100, height: 100 }));
  const walker = world.spawn(Position({ x: 120, y: 100 }), Body());
  const view = createView(world);
  expect([125, 60, 10].map((x) => entityAtPoint(view, x, 100))).toEqual([walker, zone, NO_ENTITY]);
});

test('fields reach nested values even after they are replaced, and a huge resource is cut short', () => {
  const state = { name: 'a', deep: { list: [1, 2] }, none: null };
  const fields = fieldsOf(() => state);
  expect(fields.map(({ path }) => path)).toEqual(['name', 'deep.list.0', 'deep.list.1']);
  state.deep = { list: [3, 4] };
  fields[2].write(9);
  expect(state.deep.list).toEqual([3, 9]);
  expect(fieldsOf(() => ({ grid: new Uint8Array(5000) }))).toHaveLength(MAX_FIELDS);
});

test('only a finite number goes into a number field', () => {
  const typed = [' -1.5 ', '2,5', '1e3', '', 'abc', 'NaN', 'Infinity'];
  expect(typed.map((text) => parseValue(text, 0))).toEqual([
    -1.5,
    2.5,
    1000,
    undefined,
    undefined,
    undefined,
    undefined,
  ]);
});

test('the profiler gives each name’s mean for a pass, slowest first', () => {
  let now = 0;
  const profiler = new Profiler(() => now);
  for (const cost of [1, 3]) {
    for (const name of ['lone', 'twin', 'twin']) profiler.probe(name, () => (now += cost));
  }
  const times = [
    { name: 'twin', mean: 4, peak: 3 },
    { name: 'lone', mean: 2, peak: 3 },
  ];
  expect(profiler.take()).toEqual(times);
  expect(profiler.take()).toEqual(times);
});

test('tuning is written into the live objects, and exports that cannot change are named', () => {
  const live = {
    TILE: 16,
    HERO: { speed: 1, old: 1, steps: [1, 2, 3], cost: { bolt: 2 } },
    ICE: Object.freeze({ grip: 1 }),
  };
  const { cost } = live.HERO;
  const HERO = { speed: 5, steps: [1, 2], cost: { bolt: 7 } };
  const { changed, stuck } = assignTuning(live, { TILE: 8, HERO, ICE: { grip: 2 } });
  expect(live.HERO).toEqual(HERO);
  expect(live.HERO.cost).toBe(cost);
  expect(changed).toEqual(['HERO.speed', 'HERO.old', 'HERO.steps.2', 'HERO.cost.bolt']);
  expect(stuck).toEqual(['TILE', 'ICE.grip']);
});

test('entities are named after the game’s own components, and the rare ones are listed first', () => {
  const world = arena(['#']);
  const Pickup = defineComponent('Pickup', { kind: 'coin' });
  for (const kind of ['coin', 'gem']) world.spawn(Position(), Sensor(), Pickup({ kind }));
  world.spawn(Position(), Body(), defineComponent('Hero')());
  const names = (filter: string) => listEntities(world, filter, 9).map(({ name }) => name);
  expect(names('')).toEqual(['Hero', 'Pickup coin', 'Pickup gem']);
  expect(names(' SENSOR gem')).toEqual(['Pickup gem']);
});

test('a resource that points into itself is listed once', () => {
  const party = { self: undefined, members: [{ hp: 5 }], leader: undefined };
  Object.assign(party, { self: party, leader: party.members[0] });
  expect(fieldsOf(() => party).map(({ path }) => path)).toEqual(['members.0.hp']);
});
