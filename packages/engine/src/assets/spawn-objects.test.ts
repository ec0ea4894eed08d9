import { expect, test } from 'vitest';
import { createWorld } from '../core';
import { centreOfObject, placesOf } from './map-objects';
import { defineSpawner, type SpawnOptions, spawnObjects } from './spawn-objects';
import { load, tmj } from './tiled/maps.fixture';

async function spawned(objects: object[], options: SpawnOptions = {}) {
  const seen: object[] = [];
  const defaults = { value: 1, route: [0], loot: { gold: 0, gem: 'none' } };
  const coin = defineSpawner('coin', defaults, (_, { x, y }, properties) => seen.push({ x, y, ...properties }));
  const map = await load(tmj([{ type: 'objectgroup', offsetx: 16, objects }]));
  spawnObjects(createWorld(), map, [coin], { file: 'cave.tmj', ...options });
  return seen;
}

test("objects spawn in order, shifted with their layer, over their spawner's defaults", async () => {
  const properties = { value: 5, loot: { gold: 3 }, note: 'not asked for' };
  expect(await spawned([{ type: 'coin', x: 1, y: 2 }, { name: 'no kind' }, { class: 'coin', properties }])).toEqual([
    { x: 17, y: 2, value: 1, route: [0], loot: { gold: 0, gem: 'none' } },
    { x: 16, y: 0, value: 5, route: [0], loot: { gold: 3, gem: 'none' } },
  ]);
});

test.each([
  [{ type: 'con', y: 9 }, {}, 'cave.tmj: "con" at column 2, row 1: there is no such kind (known: coin)'],
  [{ type: 'coin', properties: { value: '5' } }, {}, '"value" must be a number, but is "5"'],
  [{ type: 'coin', properties: { route: { a: 1 } } }, {}, '"route" must be a list'],
  [{ type: 'coin', properties: { valeu: 5 } }, { strict: true }, 'it has no property "valeu" (known: value,'],
  [{}, { strict: true }, 'there is no such kind'],
])('%j is refused', async (object, options, message) => {
  await expect(spawned([object], options)).rejects.toThrow(message);
});

test('unknown kinds can be passed over', async () => {
  expect(await spawned([{ type: 'door' }, { type: 'coin' }], { ignoreUnknown: true })).toHaveLength(1);
});

test('boxes hang from their top, tiles stand on their bottom, and both turn about that corner', async () => {
  const box = { type: 'coin', x: 10, y: 10, width: 8, height: 4 };
  const map = await load(
    tmj([{ type: 'objectgroup', offsety: 1, objects: [box, { ...box, gid: 1 }, { type: 'key' }] }]),
  );
  expect(placesOf(map, 'coin')).toEqual([
    { x: 14, y: 13 },
    { x: 14, y: 9 },
  ]);
  const turned = { ...box, id: 1, name: '', kind: '', visible: true, properties: {}, rotation: 90 };
  expect(centreOfObject({ ...turned, shape: 'rectangle' })).toEqual({ x: expect.closeTo(8), y: expect.closeTo(14) });
});
