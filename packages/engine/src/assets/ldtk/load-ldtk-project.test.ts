import { describe, expect, test } from 'vitest';
import { createRandom, createWorld } from '../../core';
import { createTerrain, physics, removeTile, setTile, Terrain } from '../../physics';
import { AssetError } from '../asset-error';
import { tilesAt } from '../layer-cells';
import { defineSpawner, spawnObjects } from '../spawn-objects';
import { CellFlags, type TileLayer } from '../tile-map';
import { layer, level, load, project } from './projects.fixture';

const field = (__identifier, __type, __value) => ({ __identifier, __type, __value });
const intGrid = (intGridCsv, more = {}) => layer('IntGrid', { intGridCsv, ...more });
const tile = (px, src, more = {}) => ({ px, src, f: 0, ...more });
const one = (...layers) => project([level('A', layers)]);
const mapOf = async (text, options = {}) => (await load(text, {}, options)).levels[0].map;

/** Every 4 px: `#` for solid, `-` for a thin floor. */
function picture(map, side = 16): string {
  const terrain = createTerrain(map);
  const line = Array.from({ length: side / 4 }, (_, index) => 4 * index + 1);
  const letter = (x, y) => (terrain.isSolidAt(x + 2.5, y) ? '#' : terrain.isFloorAt(x, y) ? '-' : '.');
  return line.map((y) => line.map((x) => letter(x, y)).join('')).join('/');
}

describe('tiles', () => {
  test('stacked tiles keep their order, places, flips and opacity, and layers run from the back', async () => {
    const autoLayerTiles = [
      tile([8, 0], [11, 1]),
      tile([8, 0], [1, 11], { f: 3, a: 0.5 }),
      tile([-3, 5], [21, 1], { f: 1 }),
    ];
    const grid = intGrid([0, 1, 0, 0], { autoLayerTiles, __opacity: 0.25, __pxTotalOffsetY: -8 });
    const map = await mapOf(one(layer('Entities', { visible: false }), grid));
    expect(map.layers).toMatchObject([
      { name: 'Collisions', visible: true, opacity: 0.25, offsetY: -8 },
      { name: 'Things', visible: false },
    ]);
    expect((map.layers[0] as TileLayer).loose?.tiles).toEqual([
      { x: 8, y: 0, cell: 2, opacity: 1 },
      { x: 8, y: 0, cell: 4 + CellFlags.flipX + CellFlags.flipY, opacity: 0.5 },
      { x: -3, y: 5, cell: 3 + CellFlags.flipX, opacity: 1 },
    ]);
    expect(map.tilesets.map(({ image }) => image?.source)).toEqual(['art/rock.png', undefined]);
    expect(map.tilesets[0].tiles.get(2)?.region).toEqual({ x: 21, y: 1, width: 3, height: 8 });
  });

  test('enum tags give kinds and collision, which a tile stacked on top does not hide', async () => {
    const gridTiles = [tile([0, 0], [11, 1]), tile([0, 0], [1, 11]), tile([8, 8], [1, 1])];
    const map = await mapOf(one(layer('Tiles', { gridTiles })));
    expect(picture(map)).toBe('##../##../..../....');
    expect(tilesAt(map, { column: 0, row: 0 })).toMatchObject([
      { kind: 'Wall', properties: { Moss: true, data: 'damp' } },
    ]);
    expect(picture(await mapOf(one(layer('Tiles', { gridTiles })), { collision: { art: 'solid' } }))).toBe(
      '##../##../..##/..##',
    );
  });

  test('a tile that has lost its picture in the editor is kept, and fills no cell', async () => {
    const gridTiles = [tile([0, 0], [-1, -1]), tile([8, 0], [1, 91], { f: 1 })];
    const { loose, chunks } = (await mapOf(one(layer('Tiles', { gridTiles })))).layers[0] as TileLayer;
    expect(loose?.tiles.map(({ cell }) => cell)).toEqual([0, CellFlags.flipX]);
    expect([...chunks[0].cells]).toEqual([0, 0, 0, 0]);
  });

  test('a bare IntGrid shows only in a level that has no art', async () => {
    const art = layer('Tiles', { gridTiles: [tile([0, 0], [1, 1])] });
    const maps = await Promise.all(
      [one(intGrid([1, 0, 0, 0])), one(art, intGrid([1, 0, 0, 0]))].map((text) => mapOf(text)),
    );
    expect(maps.map(({ layers }) => layers[0].visible)).toEqual([true, false]);
  });

  test('parallax, its scaling and the pivot of tiles come from the definition', async () => {
    const layers = [{ uid: 2, identifier: 'Art', parallaxFactorX: 0.5, tilePivotX: 0.5, tilePivotY: 1 }];
    const map = await mapOf(project([level('A', [layer('Tiles', { __gridSize: 4 })])], {}, { layers }));
    expect(map.parallaxOrigin).toEqual({ x: 8, y: 8 });
    expect(map.layers[0]).toMatchObject({
      parallaxX: 0.5,
      parallaxY: 1,
      offsetX: 4,
      loose: { offsetX: -2, offsetY: -4, scale: 0.5 },
    });
  });
});

describe('IntGrid', () => {
  test("values collide by their name, then their group's, then their layer's, and the option decides first", async () => {
    const text = one(intGrid([1, 2, 4, 5]));
    expect(picture(await mapOf(text))).toBe('##../##../--../....');
    const collision = { dirt: 'none', Ladder: 'thin', 5: 'solid' };
    expect(picture(await mapOf(text, { collision }))).toBe('..--/..../--##/..##');
    await expect(mapOf(text, { collision: { drit: 'solid' } })).rejects.toThrow(/a\.ldtk: .*"drit".*dirt/);
    await expect(mapOf(text, { collision: { dirt: 'hard' } })).rejects.toThrow('must be one of solid');
  });

  test('a coarse layer beside a fine one keeps its slopes and thin floors', async () => {
    const coarse = intGrid([3, 4, 1, 0], { __gridSize: 16 });
    const [alone, mixed] = await Promise.all(
      [one(coarse), one(intGrid([0, 0, 0, 0], { __gridSize: 4 }), coarse)].map((text) => mapOf(text)),
    );
    expect([alone.tileWidth, mixed.tileWidth]).toEqual([16, 4]);
    expect(picture(alone, 32)).toMatch(/^\.\.\.#----\/\.\.##\.\.\.\.\//);
    expect(picture(mixed, 32).replaceAll('-', '.')).toBe(picture(alone, 32).replaceAll('-', '.'));
    const terrain = createTerrain(mixed);
    expect([terrain.floorBelow(20, 0, 40), terrain.floorBelow(20, 2, 40), terrain.kindAt(1, 1)]).toEqual([
      0,
      undefined,
      'Slope_up',
    ]);
  });

  test('values are broken and placed like any tiles', async () => {
    const world = createWorld({ plugins: [physics] });
    world.share(Terrain, createTerrain(await mapOf(one(intGrid([1, 0, 0, 0])))));
    expect(removeTile(world, { column: 0, row: 0 })).toMatchObject({ kind: 'dirt', properties: { value: 1 } });
    setTile(world, { column: 1, row: 1 }, 'dirt');
    expect([4, 12].map((at) => world.resource(Terrain).isSolidAt(at, at))).toEqual([false, true]);
  });
});

describe('entities', () => {
  const fieldInstances = [
    field('gold', 'Int', null),
    field('open', 'Bool', false),
    field('loot', 'Array<LocalEnum.Item>', ['Key', null, 'Rope']),
    field('patrol', 'Array<Point>', [{ cx: 1, cy: 0 }]),
    field('sound', 'FilePath', '..\\sfx\\creak.ogg'),
    field('icon', 'Tile', { tilesetUid: 7, x: 1, y: 1, w: 8, h: 8 }),
    field('exit', 'EntityRef', { entityIid: 'ring' }),
    field('gone', 'EntityRef', { entityIid: 'deleted' }),
  ];
  const chest = {
    __identifier: 'Chest',
    iid: 'chest',
    px: [8, 16],
    width: 8,
    height: 6,
    __pivot: [0.5, 1],
    __tags: ['loot'],
    fieldInstances,
  };
  const ring = { __identifier: 'Ring', iid: 'ring', px: [8, 8], __tile: { tilesetUid: 8, x: 0, y: 0, w: 16, h: 16 } };
  const things = (entity) => [layer('Entities', { entityInstances: [entity], __pxTotalOffsetX: 100 })];
  const text = project([
    level('A', things(chest), { fieldInstances: [field('dark', 'Bool', true)] }),
    level('B', things(ring)),
  ]);

  test('fields become properties, and a reference leads to another level', async () => {
    const loaded = await load(text);
    const { object } = loaded.entity('chest') ?? expect.unreachable();
    expect(object).toMatchObject({
      kind: 'Chest',
      shape: 'rectangle',
      x: 104,
      y: 10,
      width: 8,
      height: 6,
      tags: ['loot'],
    });
    expect(object.properties).toEqual({
      open: false,
      loot: ['Key', 'Rope'],
      patrol: [{ x: 112, y: 4, column: 1, row: 0 }],
      sound: 'sfx/creak.ogg',
      icon: { source: 'art/rock.png', x: 1, y: 1, width: 8, height: 8 },
      exit: 2,
    });
    expect(loaded.entity(2)).toMatchObject({
      level: { name: 'B' },
      object: { name: 'ring', shape: 'ellipse', x: 105, y: 4 },
    });
    expect(loaded.level('A').map.properties).toEqual({ dark: true });
  });

  test("a null field takes the spawner's default", async () => {
    const spawned: object[] = [];
    const spawner = defineSpawner('chest', { gold: 3, open: true }, (_, __, properties) => spawned.push(properties));
    spawnObjects(createWorld(), await mapOf(text), [spawner]);
    expect(spawned).toEqual([{ gold: 3, open: false }]);
  });
});

describe('projects', () => {
  test('several worlds, with levels in files of their own', async () => {
    const worlds = [
      { identifier: 'Over', worldLayout: 'LinearHorizontal', levels: [level('A', []), level('B', [], { worldX: -1 })] },
      { identifier: 'Under', worldLayout: 'Free', levels: [level('A', null, { externalRelPath: 'a/A.ldtkl' })] },
    ];
    const own = level('A', [intGrid([1, 1, 1, 1])], {
      iid: 'deep',
      worldX: -32,
      __neighbours: [{ dir: 'n', levelIid: 'B-iid' }],
    });
    const loaded = await load(project([], { worlds }), { 'maps/a/A.ldtkl': JSON.stringify(own) });
    expect(loaded.levels.map(({ world, name, x }) => `${world} ${name} ${x}`)).toEqual([
      'Over A 0',
      'Over B 16',
      'Under A -32',
    ]);
    expect(picture(loaded.level('under/a').map)).toBe('####/####/####/####');
    expect(loaded.level(loaded.level('deep').neighbours[0].iid).name).toBe('B');
    expect(() => loaded.level('A')).toThrow('maps/a.ldtk: several levels are called "A"; say which: Over/A, Under/A');
    expect(() => loaded.level('C')).toThrow('maps/a.ldtk: there is no level "C"; it has: A, B, A');
  });

  test('a project from before 0.8 has sparse values that count from 0, and tilesets in its definitions', async () => {
    const layers = [
      {
        uid: 1,
        identifier: 'Ground',
        autoTilesetDefUid: 7,
        intGridValues: [{ identifier: 'walls' }, { identifier: 'sand' }],
      },
    ];
    const old = layer('IntGrid', {
      ...{ __identifier: 'Ground', __tilesetDefUid: undefined, autoLayerTiles: [tile([0, 0], [1, 1])] },
      intGrid: [
        { coordId: 3, v: 0 },
        { coordId: 0, v: 1 },
      ],
    });
    const levels = [
      level('A', [old], { iid: undefined, uid: 4, __neighbours: [{ dir: 'e', levelUid: 9 }] }),
      level('B', [], { iid: undefined, uid: 9 }),
    ];
    const loaded = await load(project(levels, { jsonVersion: '0.6.2' }, { layers }));
    const [{ map, neighbours }] = loaded.levels;
    expect([picture(map), createTerrain(map).kindAt(1, 1), map.tilesets[0].name]).toEqual([
      '..../..../..##/..##',
      'sand',
      'Rock',
    ]);
    expect(loaded.level(neighbours[0].iid).name).toBe('B');
  });

  test('a byte-order mark, Windows line ends and UTF-16 change nothing', async () => {
    const text = one(intGrid([1, 2, 3, 4]));
    const marked = `\uFEFF${text.replaceAll('\n', '\r\n')}`;
    for (const encoding of ['utf8', 'utf16le'] as const)
      expect(await mapOf(Buffer.from(marked, encoding))).toEqual(await mapOf(text));
  });

  const huge = layer('Tiles', { __cWid: 4096, __cHei: 4096 });
  test.each([
    [one().slice(0, -3), 'not valid JSON'],
    ['<!DOCTYPE html>', 'this is a web page; is the project missing?'],
    ['{"layers": []}', 'not an LDtk project'],
    [JSON.stringify(level('A', [])), 'this is one level of an LDtk project'],
    [project([], { jsonVersion: '0.2.1' }), 'its format, 0.2.1, is older than 0.4'],
    [
      project([level('A', null, { externalRelPath: 'a/A.ldtkl' })]),
      'level "A": cannot read the level maps/a/A.ldtkl: there is no',
    ],
    [project([level('A', null)]), 'level "A": it has no layers'],
    [one(intGrid([1, 0, 0])), 'level "A", layer "Collisions": intGridCsv has 3 cells, and 2×2 needs 4'],
    [one(intGrid([1, 'x', 0, 0])), 'level "A", layer "Collisions": cell 2 is not an IntGrid value'],
    [
      one(layer('Tiles', { gridTiles: [tile([0, 0], [99, 1])] })),
      'level "A", layer "Art", tile 1: 99,1 is outside the tileset "Rock"',
    ],
    [
      one(layer('Tiles', { gridTiles: [tile([0, 0], [1, 1])], __tilesetDefUid: 5 })),
      'level "A", layer "Art", tile 1: its tileset is not in the project',
    ],
    [
      one(layer('Entities', { entityInstances: [{ __identifier: 'Ring' }] })),
      'level "A", layer "Things", entity "Ring": px is missing',
    ],
    [one(layer('Tiles', { __cWid: 1e6, __cHei: 1e6 })), 'level "A", layer "Art": it has 1000000×1000000 cells'],
    [one(huge, huge, huge, huge, huge), 'unpacked, its layers are larger than the limit'],
  ])('a bad project is refused with the file and the cause: %#', async (text, message) => {
    await expect(load(text)).rejects.toThrow(`maps/a.ldtk: ${message}`);
  });

  test('any one wrong value either loads or gives an AssetError', async () => {
    const entityInstances = [
      { __identifier: 'Ring', px: [1, 1], fieldInstances: [field('at', 'Point', { cx: 0, cy: 0 })] },
    ];
    const text = one(
      intGrid([1, 2, 3, 4], { autoLayerTiles: [tile([0, 0], [1, 1])] }),
      layer('Entities', { entityInstances }),
    );
    const random = createRandom(5);
    let refused = 0;
    for (let round = 0; round < 200; round++) {
      let countdown = Math.floor(random.range(0, 150));
      const wrong = [null, -1, 0, 0.5, 2e9, 'x', [], {}][round % 8];
      const broken = JSON.stringify(JSON.parse(text), (_, value) => (countdown-- === 0 ? wrong : value));
      await load(broken).catch((error) => {
        refused++;
        expect(error).toBeInstanceOf(AssetError);
      });
    }
    expect(refused).toBeGreaterThan(50);
  });
});

test('a long text has its line breaks, whichever way the editor saved them', async () => {
  const field = (__identifier, __type, defUid, __value) => ({ __identifier, __type, defUid, __value });
  const fieldInstances = [
    field('reopened', 'Multilines', 1, 'one\ntwo'),
    field('edited', 'Array<Multilines>', 2, ['one\\ntwo', 'a\\\\n']),
    field('older', 'String', 3, 'one\\ntwo'),
    field('short', 'String', 4, 'art\\new'),
  ];
  const art = layer('Tiles', { gridTiles: [{ px: [0, 0], src: [0, 0] }] });
  const customData = [{ tileId: 0, data: 'one\\ntwo' }];
  const defs = {
    levelFields: [
      { uid: 3, type: 'F_Text' },
      { uid: 4, type: 'F_String' },
    ],
    tilesets: [{ uid: 7, identifier: 'Rock', pxWid: 8, pxHei: 8, tileGridSize: 8, customData }],
  };
  const { map } = (await load(project([level('A', [art], { fieldInstances })], {}, defs))).level('A');
  const text = 'one\ntwo';
  expect(map.properties).toEqual({ reopened: text, edited: [text, 'a\\n'], older: text, short: 'art\\new' });
  expect(map.tilesets[0].tiles.get(0)?.properties.data).toBe(text);
});

test('an IntGrid with a value of its own in every cell is refused at the limit', async () => {
  const intGridCsv = Array.from({ length: 4097 }, (_, index) => index + 1);
  const text = project([level('A', [layer('IntGrid', { __cWid: intGridCsv.length, __cHei: 1, intGridCsv })])]);
  await expect(load(text)).rejects.toThrow('layer "Collisions": it has more different values than the limit');
});
