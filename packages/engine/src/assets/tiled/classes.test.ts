import { expect, test } from 'vitest';
import { createTerrain } from '../../physics/create-terrain';
import { load, objectsOf, TILES, tmj, tmx } from './maps.fixture';

const member = (name, type, value, propertyType?) => ({ name, type, value, propertyType });
const TYPES = [
  { type: 'enum', name: 'Mood', values: ['calm'] },
  { type: 'class', name: 'Chest', members: [member('gold', 'int', 5), member('lock', 'class', { pins: 2 }, 'Lock')] },
  {
    type: 'class',
    name: 'Lock',
    members: [member('pins', 'int', 1), member('rusty', 'bool', false), member('sound', 'file', 'sfx/click.ogg')],
  },
  { type: 'class', name: 'Rock', members: [member('solid', 'bool', true)] },
];
const PROJECT = { 'game.tiled-project': JSON.stringify({ folders: ['.'], propertyTypes: TYPES }) };
const LOCK = { pins: 2, rusty: false, sound: 'sfx/click.ogg' };

const loadWith = (map: string, more = {}) => load({ 'maps/a.tmx': map, ...PROJECT, ...more }, 'game.tiled-project');

test('objects take the defaults of their class, member by member, in XML and in JSON', async () => {
  const xml = tmx(`<objectgroup><object type="Chest"/><object class="Chest"><properties>
    <property name="gold" type="int" value="0"/>
    <property name="lock" type="class" propertytype="Lock"><properties>
      <property name="sound" type="file" value="creak.ogg"/>
    </properties></property>
  </properties></object></objectgroup>`);
  const properties = [
    member('gold', 'int', 0),
    { ...member('lock', 'class', { sound: 'creak.ogg' }), propertytype: 'Lock' },
  ];
  const json = tmj([{ type: 'objectgroup', objects: [{ type: 'Chest' }, { type: 'Chest', properties }] }]);
  for (const text of [xml, json]) {
    expect(objectsOf(await loadWith(text)).map((object) => object.properties)).toEqual([
      { gold: 5, lock: LOCK },
      { gold: 0, lock: { pins: 1, rusty: false, sound: 'maps/creak.ogg' } },
    ]);
  }
});

test("a member of a member keeps the outer class's default", async () => {
  const map = await loadWith(
    tmx(`<properties><property name="prize" type="class" propertytype="Chest"><properties>
      <property name="lock" type="class" propertytype="Lock"><properties><property name="rusty" type="bool" value="true"/></properties></property>
    </properties></property></properties>`),
  );
  expect(map.properties).toEqual({ prize: { gold: 5, lock: { ...LOCK, rusty: true } } });
});

test('maps, layers, tilesets and tiles have classes too, and a tile object follows its own', async () => {
  const tileset = `<tileset class="Rock" ${TILES}><tile id="0" type="Rock"><properties><property name="gold" type="int" value="1"/></properties></tile></tileset>`;
  const body = `<layer><data encoding="csv">1,2,0,0</data></layer>
    <group class="Lock"><objectgroup><object gid="1" type="Chest"/></objectgroup></group>`;
  const map = await loadWith(tmx(body, 'class="Rock" width="2" height="2"', tileset));
  expect([map.properties, map.tilesets[0].properties]).toEqual([{ solid: true }, { solid: true }]);
  expect(map.layers[1].properties.pins).toBe(1);
  expect(objectsOf(map)[0].properties).toEqual({ gold: 1, lock: LOCK });
  const terrain = createTerrain(map);
  expect([terrain.isSolidAt(4, 4), terrain.isSolidAt(12, 4)]).toEqual([true, false]);
});

test.each([
  ['exported types', JSON.stringify(TYPES), ''],
  [
    'old XML types',
    '{"folders": [], "objectTypesFile": "types"}',
    '<objecttypes><objecttype name="Rock"><property name="solid" type="bool" default="true"/></objecttype></objecttypes>',
  ],
  [
    'old JSON types',
    '{"folders": [], "objectTypesFile": "types"}',
    JSON.stringify([{ name: 'Rock', properties: TYPES[3].members }]),
  ],
])('%s give defaults too', async (_, project, types) => {
  const map = await loadWith(tmx('<objectgroup><object type="Rock"/></objectgroup>'), {
    'game.tiled-project': project,
    types,
  });
  expect(objectsOf(map)[0].properties).toEqual({ solid: true });
});

test.each([
  [JSON.stringify([{ name: 'A', members: [member('a', 'class', {}, 'A')] }]), 'class "A": classes form a cycle: A → A'],
  [JSON.stringify([{ name: 'A', members: [member('n', 'int', 'x')] }]), 'class "A", property "n": it is wrong'],
  [tmj([]), 'not a Tiled project: it holds a "map"'],
])('a bad project is named: %#', async (project, message) => {
  const loading = loadWith(tmj([], { class: 'A' }), { 'game.tiled-project': project });
  await expect(loading).rejects.toThrow(`game.tiled-project: ${message}`);
});
