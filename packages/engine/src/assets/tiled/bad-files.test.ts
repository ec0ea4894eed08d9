import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createRandom } from '../../core';
import { AssetError } from '../asset-error';
import { loadTiledMap } from './load-tiled-map';
import { chunksOf, type Folder, load, TOUR, tmj, tmx } from './maps.fixture';

function without(file: string): Folder {
  return Object.fromEntries(Object.entries(TOUR).filter(([name]) => name !== file));
}

test.each<[string, Folder | string, string]>([
  ['an oblique map', tmj([], { orientation: 'oblique' }), "a.tmx: the map's orientation is oblique"],
  ['a side longer than its hexagon', tmj([], { orientation: 'hexagonal', hexsidelength: 9 }), 'hexsidelength is 9'],
  ['hexagons of one pixel', tmj([], { orientation: 'hexagonal', tilewidth: 1 }), 'must be 2×2 px or more'],
  ['an unknown render order', tmj([], { renderorder: 'sideways' }), 'a.tmx: renderorder is wrong'],
  ['an LDtk project', '{"jsonVersion": "1.5.3"}', 'a.tmx: not a Tiled map: it holds a "LDtk project"'],
  ['a missing tileset', without('kit/rock.tsx'), 'maps/tour.tmx: cannot read the tileset kit/rock.tsx: there is no'],
  ['a missing template', without('kit/box.tj'), 'kit/chest.tx: object: cannot read the template kit/box.tj'],
  [
    'a cycle of templates',
    { ...TOUR, 'kit/box.tj': '{"object": {"template": "chest.tx"}}' },
    'templates form a cycle: kit/chest.tx → kit/box.tj → kit/chest.tx',
  ],
  ['XML that is cut short', tmx('').slice(0, -4), 'a.tmx: not valid XML, or cut short (line '],
  ['JSON that is cut short', tmj([]).slice(0, -4), 'a.tmx: not valid JSON'],
  [
    'a Windows code page',
    { ...TOUR, 'maps/tour.tmx': Buffer.from(TOUR['maps/tour.tmx'], 'latin1') },
    'maps/tour.tmx: it is not valid UTF-8 text',
  ],
  ['a place that is null', tmj([{ type: 'objectgroup', objects: [{ id: 1, y: null }] }]), 'object 1: y is wrong'],
  ['an empty file', '', 'a.tmx: the file is empty'],
  ['a tileset in place of a map', TOUR['kit/rock.tsx'], 'a.tmx: not a Tiled map: it holds a "tileset"'],
  ["a server's front page", { ...TOUR, 'kit/rock.tsx': '<!DOCTYPE html><html>' }, 'kit/rock.tsx: this is a web page'],
  ['a size that is no number', tmx('', 'width="wide" height="2"'), 'a.tmx: width is wrong'],
  ['cells with no tileset', tmj([{ type: 'tilelayer', data: [0, 0, 0, 1] }], { tilesets: [] }), 'tile 1 is in none'],
])('%s is refused with the file and the cause', async (_, files, message) => {
  const error = await load(files).catch((caught) => caught);
  expect(error).toBeInstanceOf(AssetError);
  expect(error.message).toContain(message);
});

const NESTINGS: Record<string, (depth: number) => Folder | string> = {
  'XML groups': (depth) => tmx('<group>'.repeat(depth) + '</group>'.repeat(depth)),
  'JSON groups': (depth) => tmj(['?']).replace('"?"', '{"type":"group","layers":['.repeat(depth) + ']}'.repeat(depth)),
  properties: (depth) =>
    tmj([], { properties: '?' }).replace('"?"', `${'{"a":'.repeat(depth + 1)}1${'}'.repeat(depth + 1)}`),
  templates: (depth) => {
    const folder = { 'a.tmx': tmx('<objectgroup><object template="1.tj"/></objectgroup>') };
    for (let i = 1; i < depth; i++) folder[`${i}.tj`] = `{"object": {"template": "${i + 1}.tj"}}`;
    return { ...folder, [`${depth}.tj`]: '{"object": {}}' };
  },
};

test.each(Object.entries(NESTINGS))('%s nest 64 deep and no deeper', async (_, nest) => {
  await expect(load(nest(64))).resolves.toBeDefined();
  for (const depth of [65, 20_000]) await expect(load(nest(depth))).rejects.toThrow('the limit of 64 levels');
});

describe('files that were saved again', () => {
  test.each<[string, (text: string) => string | Uint8Array]>([
    ['a byte-order mark', (text) => Buffer.from(`\uFEFF${text}`)],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
    ['tabs', (text) => (text[0] === '{' ? JSON.stringify(JSON.parse(text), null, '\t') : text.replace(/^ +/gm, '\t'))],
    ['backslashes', (text) => text.replace(/\.\.\/(\w+)\//g, text[0] === '{' ? '..\\\\$1\\\\' : '..\\$1\\')],
  ])('with %s read the same', async (_, save) => {
    const saved = Object.fromEntries(Object.entries(TOUR).map(([name, text]) => [name, save(text)]));
    expect(await load(saved)).toEqual(await load(TOUR));
  });

  test('in an accented folder with upper-case extensions read the same, by path and by URL', async () => {
    const root = mkdtempSync(join(tmpdir(), 'niveau été #1 '));
    onTestFinished(() => rmSync(root, { recursive: true }));
    const shout = (text: string) => text.replace(/\.t(mx|sx|sj|x|j)\b/g, (extension) => extension.toUpperCase());
    for (const [name, text] of Object.entries(TOUR)) {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      writeFileSync(join(root, shout(name)), shout(text));
    }
    const file = join(root, 'maps/tour.TMX');
    const map = await loadTiledMap(file);
    expect(chunksOf(map)).toEqual(chunksOf(await load(TOUR)));
    expect(map.tilesets[0].image?.source).toBe(join(root, 'art/rock.png').replaceAll('\\', '/'));
    expect(await loadTiledMap(pathToFileURL(file))).toEqual(map);
    await expect(loadTiledMap(join(root, 'gone.tmx'))).rejects.toThrow('gone.tmx: there is no such file');
  });
});

test('seeded damage gives a map or an AssetError', async () => {
  const random = createRandom(5);
  const values = [
    '""',
    '"-1"',
    '"1e99"',
    '"x"',
    '"0.5"',
    '"__proto__"',
    '"4294967295"',
    'null',
    '[]',
    '{}',
    '-1',
    'true',
  ];
  const layers = [
    { type: 'group', layers: [{ type: 'tilelayer', chunks: [{ x: 0, y: 0, width: 1, height: 2, data: [1, 2] }] }] },
    {
      type: 'objectgroup',
      objects: [{ template: 'kit/box.tj' }, { polygon: [{ x: 1, y: 2 }], properties: { a: [1] } }],
    },
  ];
  const outcomes = { loaded: 0, refused: 0 };
  for (let round = 0; round < 3000; round++) {
    const files = round % 2 ? { ...TOUR } : { 'a.tmj': tmj(layers, { infinite: true }), ...TOUR };
    const name = random.chance(0.5) ? Object.keys(files)[0] : random.pick(Object.keys(files));
    const text = files[name];
    const { index, 0: token } = random.pick([...text.matchAll(/"[^"]*"|-?\d+|\[[^[\]]*\]|\{[^{}]*\}/g)]);
    const at = random.int(0, text.length);
    files[name] = random.chance(0.7)
      ? text.slice(0, index) + random.pick(values) + text.slice(index + token.length)
      : text.slice(0, at) + String.fromCharCode(random.int(0, 255)) + text.slice(at + random.int(0, 30));
    const error = await load(files).then(
      () => undefined,
      (caught) => caught,
    );
    if (error) expect(error, files[name]).toBeInstanceOf(AssetError);
    outcomes[error ? 'refused' : 'loaded']++;
  }
  expect(Math.min(outcomes.loaded, outcomes.refused)).toBeGreaterThan(300);
});

test.each([
  ['a.tmx', '../art/a.png', '../art/a.png'],
  ['/maps/a.tmx', '../../a.png', '/a.png'],
  ['C:\\game\\maps\\a.tmx', '..\\a.png', 'C:/game/a.png'],
  ['maps/a.tmx', 'D:\\art\\a.png', 'D:/art/a.png'],
  ['//server/share/a.tmx', 'a.png', '//server/share/a.png'],
  ['https://example.com/maps/a.tmx', '../../a.png', 'https://example.com/a.png'],
  ['maps/a.tmx', 'https://example.com/a.png', 'https://example.com/a.png'],
])('from %s, the image %s is %s', async (file, image, source) => {
  const map = await load({ [file]: tmj([{ type: 'imagelayer', image }]) });
  expect(map.layers).toMatchObject([{ image: { source } }]);
});

test.each<[string, Folder | string, string]>([
  [
    'past an image',
    tmx('<layer name="g"><data encoding="csv">0,0,4,5</data></layer>'),
    'a.tmx: layer "g", column 1, row 1: tile 5 is in none of the map\'s tilesets: "rock" has no tile with the id 4',
  ],
  ['of an object', tmx('<objectgroup><object id="3" gid="5"/></objectgroup>'), 'object 3: tile 5 is in none'],
  [
    'in a gap of a collection',
    { ...TOUR, 'maps/tour.tmx': TOUR['maps/tour.tmx'].replace('3,9', '3,6') },
    '"props" has no tile with the id 1',
  ],
  [
    'of a template',
    { ...TOUR, 'kit/box.tj': TOUR['kit/box.tj'].replace('"gid":5', '"gid":6') },
    'kit/box.tj: tile 6 is not in its tileset',
  ],
  [
    'in an animation',
    { ...TOUR, 'kit/rock.tsx': TOUR['kit/rock.tsx'].replace('tileid="3"', 'tileid="4"') },
    'tile 3 has an animation with a missing frame',
  ],
])('a tile id %s that names no tile is refused', async (_, files, message) => {
  await expect(load(files)).rejects.toThrow(message);
});
