import { describe, expect, test } from 'vitest';
import { createTerrain } from '../../physics';
import { chunksOf, load, objectsOf, TILES, TOUR, tmj, tmx } from './maps.fixture';

describe('a map of several files', async () => {
  const map = await load(TOUR);

  test('has its header and properties', () => {
    expect(map).toMatchObject({ width: 2, height: 2, tileWidth: 8, infinite: false, background: 0x102030 });
    expect(map.properties).toEqual({ title: 'Café & cave', story: 'Down\nand out', music: 'sound/cave.ogg' });
  });

  test('hands the looks of a group down to its layers', () => {
    const sky = {
      type: 'image',
      repeatX: true,
      repeatY: false,
      image: { source: 'art/sky.png', transparent: 0xff00ff },
    };
    expect(map.layers).toMatchObject([
      { ...sky, name: 'sky', opacity: 0.5, offsetX: 4, offsetY: -2, parallaxX: 0.25, parallaxY: 1, tint: 0xff8000 },
      { name: 'hills', visible: false, opacity: 0.25, offsetX: 5, parallaxX: 0.5, tint: 0x808000 },
      { name: 'ground', kind: 'floor', visible: true, opacity: 1, offsetX: 0, parallaxX: 1, tint: 0xffffff },
      { name: 'things', drawOrder: 'index' },
    ]);
    expect(chunksOf(map).map(({ cells }) => [...cells])).toEqual([
      [1, 0, 0, 2],
      [1, 0x80000002, 3, 9],
    ]);
  });

  test('has its tilesets with their spacing, animations, shapes and loose images', () => {
    const [rock, props] = map.tilesets;
    expect(rock).toMatchObject({ firstGid: 1, margin: 1, spacing: 2, offsetY: 3, image: { source: 'art/rock.png' } });
    expect(rock.tiles.get(0)).toMatchObject({ kind: 'solid', collision: [{ shape: 'rectangle', y: 4, height: 4 }] });
    expect(rock.tiles.get(2)?.animation).toEqual([
      { tile: 2, duration: 100 },
      { tile: 3, duration: 50 },
    ]);
    expect(props.image).toBeUndefined();
    expect(props.tiles.get(4)).toMatchObject({ image: { source: 'art/props.png' }, region: { x: 6, width: 12 } });
  });

  test('lays an object over its templates and its tile', () => {
    const [chest, path] = objectsOf(map);
    expect(chest).toMatchObject({ id: 1, name: 'Chest', kind: 'chest', cell: 9, x: 8, y: 16, width: 12, height: 10 });
    expect(chest.properties).toEqual({ locked: true, gold: 9, trap: 'dart' });
    expect(path).toMatchObject({ shape: 'polyline', points: [{}, { x: 4, y: -2.5 }] });
  });
});

test('a JSON map takes an XML tileset, whose image is relative to the tileset', async () => {
  const tilesets = [{ firstgid: 1, source: '../kit/rock.tsx' }];
  const map = await load({ 'maps/a.json': tmj([], { tilesets }), 'kit/rock.tsx': TOUR['kit/rock.tsx'] });
  expect(map.tilesets[0].image?.source).toBe('art/rock.png');
});

test("a tileset that only a template uses is added after the map's own", async () => {
  const map = await load({ 'a.tmx': tmx('<objectgroup><object template="kit/box.tj"/></objectgroup>'), ...TOUR });
  expect(map.tilesets.map(({ name, firstGid }) => `${name} ${firstGid}`)).toEqual(['rock 1', 'props 5']);
  expect(objectsOf(map)[0].cell).toBe(9);
});

test('a tileset built into Tiled needs no file', async () => {
  const map = await load(tmx('', undefined, '<tileset firstgid="1" source=":/automap-tiles.tsx"/>'));
  expect(map.tilesets).toMatchObject([{ firstGid: 1, tileCount: 0 }]);
});

test.each(['type', 'class'])('`%s` gives an object its kind', async (key) => {
  const xml = tmx(`<objectgroup><object ${key}="coin"/></objectgroup>`);
  const json = tmj([{ type: 'objectgroup', objects: [{ [key]: 'coin' }] }]);
  for (const map of [xml, json]) expect(objectsOf(await load(map))[0].kind).toBe('coin');
});

test('every shape is read', async () => {
  const shapes = ['', '<ellipse/>', '<capsule/>', '<point/>', '<polygon points="0,0 1,1 0,1"/>', '<text>Hi</text>'];
  const body = shapes.map((shape) => `<object>${shape}</object>`).join('');
  const objects = objectsOf(await load(tmx(`<objectgroup>${body}</objectgroup>`)));
  expect(objects.map(({ shape }) => shape)).toEqual(['rectangle', 'ellipse', 'capsule', 'point', 'polygon', 'text']);
  expect(objects[5].text).toBe('Hi');
});

test.each([
  ['unspecified', 20, 20],
  ['topleft', 20, 28],
  ['center', 16, 24],
  ['bottomright', 12, 20],
])('a tile object aligned %s is placed by its bottom left corner', async (alignment, x, y) => {
  const tileset = `<tileset firstgid="1" ${TILES} objectalignment="${alignment}"/>`;
  const map = await load(tmx('<objectgroup><object gid="1" x="20" y="20"/></objectgroup>', undefined, tileset));
  expect(objectsOf(map)).toMatchObject([{ x, y, width: 8, height: 8 }]);
});

test('properties have their types, in XML, JSON and the JSON of Tiled 1.0', async () => {
  const plain = { text: '7', count: 7, share: 0.5, open: false, glow: '#ff102030', door: 3 };
  const types = { text: 'string', count: 'int', share: 'float', open: 'bool', glow: 'color', door: 'object' };
  const list = Object.entries(types).map(([name, type]) => ({ name, type, value: plain[name] }));
  const xml = `<properties>
    ${list.map(({ name, type, value }) => `<property name="${name}" type="${type}" value="${value}"/>`).join('')}
    <property name="loot" type="class"><properties><property name="gold" type="int" value="2"/></properties></property>
    <property name="route" type="list"><item type="int" value="1"/><item type="list"><item value="a"/></item></property>
  </properties>`;
  const route = [
    { type: 'int', value: 1 },
    { type: 'list', value: [{ type: 'string', value: 'a' }] },
  ];
  const nested = [
    { name: 'loot', type: 'class', value: { gold: 2 } },
    { name: 'route', type: 'list', value: route },
  ];
  const expected = { ...plain, loot: { gold: 2 }, route: [1, ['a']] };
  expect((await load(tmx(xml))).properties).toEqual(expected);
  expect((await load(tmj([], { properties: [...list, ...nested] }))).properties).toEqual(expected);
  expect((await load(tmj([], { properties: plain, propertytypes: types }))).properties).toEqual(plain);
});

test.each([
  ['', -8],
  ['tilerendersize="grid"', 0],
  ['tilerendersize="grid" fillmode="preserve-aspect-fit"', 2],
])('the shapes of a 32 by 16 tile are scaled with its picture: %s', async (fit, top) => {
  const shape = '<tile id="0"><objectgroup><object width="32" height="16"/></objectgroup></tile>';
  const tileset = `<tileset tilewidth="32" tileheight="16" ${fit}>${shape}</tileset>`;
  const map = await load(tmx('<layer><data encoding="csv">1,0,0,0</data></layer>', undefined, tileset));
  expect(createTerrain(map).floorBelow(4, -20, 40)).toBe(top);
});

test('the parallax origin is read', async () => {
  expect((await load(tmj([], { parallaxoriginx: 100 }))).parallaxOrigin).toEqual({ x: 100, y: 0 });
});
