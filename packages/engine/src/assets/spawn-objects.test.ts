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
  [{ type: 'coin', properties: { value: '1,5' } }, {}, '"value" must be a number, but is "1,5"'],
  [{ type: 'coin', properties: { value: '' } }, {}, '"value" must be a number, but is ""'],
  [{ type: 'coin', properties: { loot: { Gold: 'lots' } } }, {}, '"Gold" must be a number'],
  [{ type: 'coin', properties: { value: 1, Value: 2 } }, {}, '"value" and "Value" are one property with two values'],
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

test('kinds and properties are found in any case, and text becomes the type of the default', async () => {
  const properties = { ' Value': '2.5', ROUTE: ['3'], Loot: { Gold: ' 7 ' } };
  expect(await spawned([{ type: 'Coin', properties }], { strict: true })).toMatchObject([
    { value: 2.5, route: [3], loot: { gold: 7, gem: 'none' } },
  ]);
  const map = await load(tmj([{ type: 'objectgroup', objects: [{ type: 'Gold_Coin', x: 1, y: 2 }] }]));
  expect(placesOf(map, 'gold-coin')).toEqual([{ x: 1, y: 2 }]);
});

test("an object's `Value` replaces its template's `value`", async () => {
  const objects = [{ template: 'coin.tj', properties: { Value: 9 } }];
  const template = JSON.stringify({ object: { type: 'coin', properties: { value: 2 } } });
  const map = await load({ 'a.tmj': tmj([{ type: 'objectgroup', objects }]), 'coin.tj': template });
  const values: number[] = [];
  spawnObjects(createWorld(), map, [defineSpawner('coin', { value: 1 }, (_, __, { value }) => values.push(value))]);
  expect(values).toEqual([9]);
});

test('objects that are terrain need no spawner', async () => {
  const objects = [{ type: 'Solid' }, { type: 'wall', properties: { solid: 'true' } }, { properties: { thin: true } }];
  expect(await spawned(objects, { strict: true })).toEqual([]);
});
