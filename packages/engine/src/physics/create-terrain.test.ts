import { describe, expect, test } from 'vitest';
import { load, tmx } from '../assets/tiled/maps.fixture';
import { createWorld, Position } from '../core';
import { Body, createTerrain, Platformer, platformer, Terrain } from '.';

const property = (name: string, value: string) =>
  `<properties><property name="${name}" value="${value}"/></properties>`;
const shapes = (objects: string, tile = '') => `<tile id="0" ${tile}><objectgroup>${objects}</objectgroup></tile>`;
const layer = (cells: string, attributes = '', more = '') =>
  `<layer name="g" ${attributes}>${more}<data encoding="csv">${cells}</data></layer>`;
const objects = (body: string, attributes = '') => `<objectgroup name="o" ${attributes}>${body}</objectgroup>`;
const TOP_LEFT = layer('1,0,0,0');

/** A map of 2 by 2 cells of 8 px, unless `size` says otherwise. */
async function terrainOf(tiles: string, body = TOP_LEFT, tileset = '', size?: string) {
  const set = `<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" ${tileset}>${tiles}</tileset>`;
  return createTerrain(await load(tmx(body, size, set)));
}

describe('what makes a block', () => {
  const box = 'width="8" height="8"';
  test.each([
    ['the class Solid', '<tile id="0" class="Solid"/>', TOP_LEFT],
    ['the text "true"', `<tile id="0">${property('solid', 'true')}</tile>`, TOP_LEFT],
    ['the text " True" under Solid', `<tile id="0">${property('Solid', ' True')}</tile>`, TOP_LEFT],
    ["a layer's property", '', layer('1,0,0,0', '', property('solid', '1'))],
    ["a layer's class", '', layer('1,0,0,0', 'class="SOLID"')],
    ["a group's class", '', `<group class="solid">${TOP_LEFT}</group>`],
    ["a group's property", '', `<group>${property('solid', 'true')}${objects(`<object ${box}/>`)}</group>`],
    ["an object layer's property", '', objects(`${property('solid', 'true')}<object ${box}/>`)],
    ["an object's class, in a shifted layer", '', objects(`<object class="solid" x="-3" ${box}/>`, 'offsetx="3"')],
    ["a tile object's property", '', objects(`<object gid="1" y="8">${property('solid', 'true')}</object>`)],
    ["a tile object's tile", '<tile id="0" class="solid"/>', objects('<object gid="1" y="8"/>')],
    ['a turned object', '', objects(`<object class="solid" x="8" rotation="90" ${box}/>`)],
    ['a solid tile with a point', shapes('<object x="4" y="2"><point/></object>', 'class="solid"'), TOP_LEFT],
    ['a solid tile with an empty box', shapes('<object x="4" y="2"/>', 'class="solid"'), TOP_LEFT],
    ['a solid tile with a flat box', shapes('<object x="4" y="2" height="3"/>', 'class="solid"'), TOP_LEFT],
    ['a closed polyline', shapes('<object><polyline points="0,0 8,0 8,8 0,8 0,0"/></object>'), TOP_LEFT],
  ])('%s', async (_, tiles, body) => {
    const terrain = await terrainOf(tiles, body);
    expect([terrain.isSolidAt(1, 7), terrain.isSolidAt(9, 7), terrain.isSolidAt(1, 9)]).toEqual([true, false, false]);
    expect(terrain.floorBelow(7, -9, 99)).toBe(0);
  });

  test.each([
    ['the text "false"', `<tile id="0" class="solid">${property('solid', 'False')}</tile>`, TOP_LEFT],
    ['a layer that is not solid', shapes(`<object ${box}/>`), layer('1,0,0,0', '', property('solid', 'false'))],
    ['a plain object', '', objects(`<object ${box}/>`)],
    ['a shape that is not solid', shapes(`<object ${box}>${property('solid', 'no')}</object>`), TOP_LEFT],
    ['the shapes of an object to spawn', shapes(`<object ${box}/>`), objects('<object gid="1" y="8" class="coin"/>')],
  ])('not %s', async (_, tiles, body) => {
    expect((await terrainOf(tiles, body)).floorBelow(4, -9, 99)).toBeUndefined();
  });

  test('a value that is neither true nor false is refused by name', async () => {
    await expect(terrainOf(`<tile id="0">${property('solid', 'ture')}</tile>`)).rejects.toThrow(
      'layer "g": tileset "t", tile 0: "solid" must be a boolean, but is "ture"',
    );
  });
});

test.each([
  ['a class', '<tile id="0" class="Thin"/>', TOP_LEFT],
  ['a property', `<tile id="0" class="solid">${property('thin', 'true')}</tile>`, TOP_LEFT],
  ['a layer', '', layer('1,0,0,0', 'class="thin"')],
  ['a shape', shapes('<object class="thin" width="8" height="2"/>'), TOP_LEFT],
  ['a tall object', '', objects('<object class="thin" width="8" height="30"/>')],
])('%s makes one thin floor', async (_, tiles, body) => {
  const terrain = await terrainOf(tiles, body);
  expect([terrain.floorBelow(4, -9, 99), terrain.isSolidAt(4, 1), terrain.floorBelow(4, 1, 99)]).toEqual([
    0,
    false,
    undefined,
  ]);
});

test('slopes and grip are read in any spelling, from tiles and objects', async () => {
  const tile = await terrainOf(`<tile id="0" class="Slope_Up">${property('Grip', '0.25')}</tile>`);
  expect([tile.floorBelow(2, -9, 99), tile.grid.grips.at(-1)]).toEqual([6, 0.25]);
  const ramp = await terrainOf('', objects('<object class="slopeDown" width="32" height="16"/>'));
  expect([4, 28].map((x) => ramp.floorBelow(x, -9, 99))).toEqual([2, 14]);
});

test("a tile object's shapes are scaled, fitted and flipped with its picture", async () => {
  const half = shapes('<object y="4" width="4" height="4"/>');
  const body = objects('<object gid="2147483649" y="16" width="32" height="16"/>');
  const floors = async (tileset: string) => {
    const terrain = await terrainOf(half, body, tileset);
    return [12, 20, 28].map((x) => terrain.floorBelow(x, -9, 99));
  };
  expect(await floors('')).toEqual([undefined, 8, 8]);
  expect(await floors('fillmode="preserve-aspect-fit"')).toEqual([undefined, 8, undefined]);
});

describe('an open polyline', () => {
  test('is a wall on either side, whose outer face is where it was drawn', async () => {
    const terrain = await terrainOf(shapes('<object><polyline points="0,8 0,0 8,0 8,8"/></object>'));
    expect([terrain.raycast(-9, 4, 4, 4)?.x, terrain.raycast(19, 4, 4, 4)?.x]).toEqual([0, 8]);
    expect([terrain.floorBelow(4, -9, 99), terrain.isSolidAt(4, 4)]).toEqual([0, false]);
  });

  test('carries a runner over hills', async () => {
    const line = '<object class="solid"><polyline points="0,50 40,50 70,20 101,27 150,50 900,50"/></object>';
    const terrain = await terrainOf('', objects(line));
    const world = createWorld({ plugins: [platformer] });
    world.share(Terrain, terrain);
    const hero = world.spawn(Position({ x: 10, y: 43 }), Body({ width: 10, height: 14 }), Platformer());
    for (let tick = 0; tick < 150; tick++) {
      world.get(hero, Platformer).move = 1;
      world.step(0);
    }
    expect(world.get(hero, Position).x).toBeGreaterThan(160);
    expect(world.get(hero, Position).y).toBeCloseTo(43);
  });
});

describe('kindAt', () => {
  const kinds = ['Spikes', 'flower', 'water'].map((kind, id) => `<tile id="${id}" class="${kind}"/>`).join('');

  test("follows a layer's offset to the pixel", async () => {
    const terrain = await terrainOf(kinds, `<group offsetx="20">${layer('1,3,0,0', 'offsety="-3"')}</group>`);
    expect([19.9, 20, 27.9, 28, 36].map((x) => terrain.kindAt(x, 0))).toEqual(['', 'Spikes', 'Spikes', 'water', '']);
    expect([-3.1, -3, 4.9, 5].map((y) => terrain.kindAt(21, y))).toEqual(['', 'Spikes', 'Spikes', '']);
  });

  test('finds a hazard under or over a decoration, and otherwise the top tile', async () => {
    const terrain = await terrainOf(kinds, layer('1,2,3,0') + layer('2,1,2,0'));
    expect([terrain.kindAt(4, 4), terrain.kindAt(12, 4)]).toEqual(['Spikes', 'Spikes']);
    expect(terrain.kindsAt(4, 12)).toEqual(['flower', 'water']);
    expect([terrain.hasKindAt(4, 4, 'spikes'), terrain.hasKindAt(4, 12, 'spikes')]).toEqual([true, false]);
  });

  test('lets a solid block cover a hazard, however the hazard is named', async () => {
    const tiles = ['LavaPool', 'solid', 'spikes_left', 'thin'].map((kind, id) => `<tile id="${id}" class="${kind}"/>`);
    const terrain = await terrainOf(tiles.join(''), layer('1,3,2,1') + layer('2,4,3,4'));
    const kindsAcross = (y: number) => [terrain.kindAt(4, y), terrain.kindAt(12, y)];
    expect([...kindsAcross(4), ...kindsAcross(12)]).toEqual(['solid', 'spikes_left', 'spikes_left', 'LavaPool']);
  });

  test('sees through a layer that is not solid', async () => {
    const terrain = await terrainOf(kinds, layer('3,0,0,0') + layer('2,2,0,0', '', property('solid', 'false')));
    expect([terrain.kindAt(4, 4), terrain.kindAt(12, 4)]).toEqual(['water', 'flower']);
  });
});

const zigzag = (count: number) => Array.from({ length: count }, (_, i) => `${i % 8},${i % 2}`).join(' ');

test.each([
  [shapes('<object width="1e9" height="1e9"/>'), TOP_LEFT, 'tile 0: a collision shape is too large: the limit is 256'],
  [shapes('<object x="-1e300" width="2e300" height="8"/>'), TOP_LEFT, 'tile 0: a collision shape is too large'],
  [shapes(`<object><polygon points="${zigzag(2001)}"/></object>`), TOP_LEFT, 'has 2001 points, and the limit is 2,000'],
  ['', objects('<object id="7" class="solid" width="1e12" height="8"/>'), 'object 7: cut along the grid'],
  ['', objects('<object class="solid" width="80000" height="80000"/>'), 'the limit of 500,000 pieces'],
  ['', objects('<object class="solid" x="1e9" y="1e9" width="8" height="8"/>'), '20,000,000 cells at most'],
  ['<tile id="0" class="solid"/>', layer('1,0,0,0', 'offsetx="1e9"'), '20,000,000 cells at most'],
])('oversized collision %# is refused by name', async (tiles, body, message) => {
  await expect(terrainOf(tiles, body)).rejects.toThrow(message);
});

test('a large shape that is placed many times is refused', async () => {
  const body = layer(new Array(200 * 200).fill(1).join());
  await expect(
    terrainOf(shapes('<object width="512" height="512"/>'), body, '', 'width="200" height="200"'),
  ).rejects.toThrow('layer "g": its tiles and their collision shapes cover over 150,000,000 cells');
});
