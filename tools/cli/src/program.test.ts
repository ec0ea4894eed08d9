import {
  cpSync,
  existsSync,
  linkSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PNG } from 'pngjs';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { bundleMap, bundleSheet } from './create/own-files';
import { createProgram } from './program';

const PUBLIC = fileURLToPath(new URL('../templates/platformer/public', import.meta.url));
const COLOURS = { r: 0xff0000ff, g: 0x00ff00ff, b: 0x0000ffff, w: 0xffffffff, h: 0xffff0080, '.': 0 };
const CORNER = '<tileset firstgid="1" tilewidth="2" tileheight="2"><image source="corner.png"/></tileset>';
let home: string;

function write(name: string, contents: string | Buffer): void {
  mkdirSync(dirname(join(home, name)), { recursive: true });
  writeFileSync(join(home, name), contents);
}

function writeMap(body: string, header = 'width="2" height="1"'): void {
  write('a.tmx', `<map orientation="orthogonal" tilewidth="2" tileheight="2" ${header}>${CORNER}${body}</map>`);
}

async function lost(...args: string[]) {
  const output = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  try {
    await createProgram().parseAsync([...args, '--json'], { from: 'user' });
    return JSON.parse(output.mock.calls.map(([text]) => text).join(''));
  } finally {
    output.mockRestore();
  }
}

function rendered(...options: string[]): Promise<string> {
  return renderedFrom('a.tmx', ...options);
}

async function renderedFrom(map: string, ...options: string[]): Promise<string> {
  const { file, width } = await lost('map', 'render', map, 'out/a.png', ...options);
  const { data } = PNG.sync.read(readFileSync(file));
  const letterAt = (at: number) =>
    Object.keys(COLOURS).find((key) => COLOURS[key] === data.readUInt32BE(at * 4)) ?? '?';
  return Array.from({ length: data.length / 4 }, (_, at) => (at && at % width === 0 ? '/' : '') + letterAt(at)).join(
    '',
  );
}

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'lost-été-'));
  vi.stubEnv('INIT_CWD', home);
  const corner = new PNG({ width: 2, height: 2 });
  for (const [at, letter] of [...'rgbw'].entries()) corner.data.writeUInt32BE(COLOURS[letter], at * 4);
  write('corner.png', PNG.sync.write(corner));
});

afterEach(() => rmSync(home, { recursive: true }));

test('map inspect counts hidden and grouped layers, and clears all four flags', async () => {
  writeMap(`
    <group><layer name="far" visible="0"><data encoding="csv">${0x10000003},0</data></layer></group>
    <objectgroup><object/><object gid="1"/></objectgroup>
    <layer name="near"><data encoding="csv">${0xe0000001},2</data></layer>`);
  expect(await lost('map', 'inspect', 'a.tmx')).toEqual({
    ...{ orientation: 'orthogonal', width: 2, height: 1, tileWidth: 2, tileHeight: 2, infinite: false, objects: 2 },
    tileLayers: [
      { name: 'far', nonEmpty: 1, gidSum: 3, flipped: 1 },
      { name: 'near', nonEmpty: 2, gidSum: 3, flipped: 1 },
    ],
  });
});

test('map render draws the eight flips as tmxrasterizer does', async () => {
  const cells = Array.from({ length: 8 }, (_, flags) => flags * 0x20000000 + 1);
  writeMap(`<layer><data encoding="csv">${cells}</data></layer>`, 'width="8" height="1"');
  expect(await rendered()).toBe('rgrbbwgwgrbrwbwg/bwgwrgrbwbwggrbr');
});

test.each([
  ['<layer offsetx="-1"><data encoding="csv">1,0</data></layer>', 'rg.../bw...'],
  ['<layer visible="0"><data encoding="csv">1,1</data></layer>', '..../....'],
  ['<layer opacity="0.5" tintcolor="#ffff00"><data encoding="csv">0,1</data></layer>', '..??/..?h'],
  ['<objectgroup><object gid="1" x="1" y="0" rotation="90"/></objectgroup>', '.br./.wg.'],
  ['<objectgroup><object gid="1" x="0" y="2" width="4" height="2"/></objectgroup>', 'rrgg/bbww'],
  ['<imagelayer repeatx="1" offsetx="1"><image source="corner.png" trans="ff0000"/></imagelayer>', 'g.g.g/wbwbw'],
])('map render draws %s', async (body, picture) => {
  writeMap(body);
  expect(await rendered()).toBe(picture);
});

test('map render scales, and refuses a picture that is too large', async () => {
  writeMap('<layer><data encoding="csv">1</data></layer>', 'width="1" height="1"');
  expect(await rendered('--scale', '2')).toBe('rrgg/rrgg/bbww/bbww');
  await expect(rendered('--scale', '9000')).rejects.toThrow('a.tmx: its picture would be 18000×18000 px');
});

test('map render names a missing image, and writes over nothing but a PNG', async () => {
  writeMap('<imagelayer><image source="gone.png"/></imagelayer>');
  await expect(rendered()).rejects.toThrow(/a\.tmx: .*gone\.png: there is no such file/);
  await expect(lost('map', 'render', 'a.tmx', 'a.tmx')).rejects.toThrow('must end in .png');
});

test('map render refuses to write over any file of the map, by any name', async () => {
  writeMap('<imagelayer visible="0"><image source="art/sky.png"/></imagelayer>');
  mkdirSync(join(home, 'art'));
  write('art/sky.png', 'unread');
  symlinkSync('corner.png', join(home, 'soft.png'));
  symlinkSync('a.tmx', join(home, 'map.png'));
  symlinkSync('.', join(home, 'here'));
  linkSync(join(home, 'corner.png'), join(home, 'hard.png'));
  const contents = () =>
    ['a.tmx', 'corner.png', 'hard.png', 'art/sky.png'].map((file) => readFileSync(join(home, file)));
  const before = contents();
  for (const out of [
    'corner.png',
    'art/../corner.png',
    'here/corner.png',
    'soft.png',
    'hard.png',
    'map.png',
    'art/sky.png',
  ]) {
    await expect(lost('map', 'render', 'a.tmx', out)).rejects.toThrow("the command's own input files");
  }
  expect(contents()).toEqual(before);
});

test('map render refuses a tile that its image does not hold, and an image too large to read', async () => {
  const map = (image: string) =>
    `<map orientation="orthogonal" width="1" height="1" tilewidth="2" tileheight="2"><tileset name="t" tilewidth="2" tileheight="2"><image source="${image}"/></tileset><layer><data encoding="csv">2</data></layer></map>`;
  write('a.tmx', map('corner.png'));
  await expect(rendered()).rejects.toThrow('a.tmx: tile 1 of "t" lies outside its image, which is 2×2 px');
  write('huge.png', readFileSync(join(home, 'corner.png')).fill(1, 17, 18).fill(1, 21, 22));
  write('a.tmx', map('huge.png'));
  await expect(rendered()).rejects.toThrow('huge.png: it is 65538×65538 px, and the limit is 16384×16384');
});

test('a picture is written through a link', async () => {
  writeMap('<imagelayer><image source="corner.png"/></imagelayer>');
  write('real.png', 'old');
  symlinkSync('real.png', join(home, 'link.png'));
  await lost('map', 'render', 'a.tmx', 'link.png');
  expect(PNG.sync.read(readFileSync(join(home, 'real.png'))).width).toBe(4);
});

test('a picture that cannot be written is named with the cause, and leaves nothing behind', async () => {
  writeMap('<imagelayer><image source="corner.png"/></imagelayer>');
  mkdirSync(join(home, 'folder.png'));
  const before = readdirSync(home);
  for (const [out, cause] of [
    ['folder.png', 'this is a folder'],
    ['a.tmx/a.png', 'a file is in the way'],
    ['a.tmx/deeper/a.png', 'a file is in the way'],
  ]) {
    await expect(lost('map', 'render', 'a.tmx', out)).rejects.toThrow(`${out}: it could not be written: ${cause}`);
  }
  expect(readdirSync(home)).toEqual(before);
});

test('sheet inspect gives the frames and tags, or names the file', async () => {
  const { frames, tags } = await lost('sheet', 'inspect', join(PUBLIC, 'hero.json'));
  expect([frames, tags[1]]).toEqual([12, { name: 'run', from: 4, to: 9, direction: 'forward' }]);
  await expect(lost('sheet', 'inspect', 'gone.json')).rejects.toThrow('gone.json: there is no such file');
  await expect(lost('sheet', 'inspect', 'corner.png')).rejects.toThrow('corner.png: it is not valid UTF-8 text');
});

test('sheet inspect gives the frames that the tags play, where Aseprite counted them otherwise', async () => {
  const frames = ['a 0', 'a 1', 'b 0', 'b 1', 'b 2'].map((filename, x) => ({
    filename,
    frame: { x, y: 0, w: 1, h: 1 },
  }));
  write(
    'two.json',
    JSON.stringify({ frames, meta: { frameTags: [1, 2].map((to) => ({ name: 'idle', from: 0, to })) } }),
  );
  expect((await lost('sheet', 'inspect', 'two.json')).tags).toEqual([
    { name: 'a/idle', from: 0, to: 1, direction: 'forward' },
    { name: 'b/idle', from: 2, to: 4, direction: 'forward' },
  ]);
});

test('sheet inspect lists the frames and animations of an atlas', async () => {
  const [ten, gem, two] = ['go10.png', 'gem.png', 'go2.png'].map((filename, x) => ({
    filename,
    frame: { x, y: 0, w: 1, h: 1 },
    rotated: true,
  }));
  const expected = {
    frames: 3,
    names: ['gem.png', 'go2.png', 'go10.png'],
    tags: [{ name: 'go', from: 1, to: 2, direction: 'forward', frames: ['go2.png', 'go10.png'] }],
  };
  write('rest.json', JSON.stringify({ frames: [two] }));
  for (const atlas of [
    { textures: [{ frames: [ten, gem] }, { frames: [two] }] },
    { frames: [ten, gem], meta: { related_multi_packs: ['rest.json'] } },
  ]) {
    write('atlas.json', JSON.stringify(atlas));
    expect(await lost('sheet', 'inspect', 'atlas.json')).toEqual(expected);
  }
});

test('create leaves a folder that is in use alone, and writes nothing for a bad map', async () => {
  await expect(lost('create', '.')).rejects.toThrow('the folder is not empty');
  writeMap('<imagelayer><image source="gone.png"/></imagelayer>');
  await expect(lost('create', 'game', '--map', 'a.tmx')).rejects.toThrow('gone.png is missing');
  expect(existsSync(join(home, 'game'))).toBe(false);
});

test('create lists the templates for an unknown one, and writes nothing', async () => {
  for (const name of ['racing', 'shared', '../templates/platformer', '']) {
    await expect(lost('create', 'game', '--template', name)).rejects.toThrow(
      `there is no template "${name}"; the templates are platformer`,
    );
  }
  await expect(lost('create', 'game', '--template', 'top-down', '--map', 'a.tmx')).rejects.toThrow(
    '--map and --sheet are for the platformer',
  );
  expect(existsSync(join(home, 'game'))).toBe(false);
});

test("create gathers a map's files from other folders, and a sheet's renamed image", async () => {
  write(
    'maps/one/a.tmj',
    JSON.stringify({
      ...{ orientation: 'orthogonal', width: 1, height: 1, tilewidth: 2, tileheight: 2, layers: [] },
      tilesets: [{ firstgid: 1, source: '..\\kit.tsx' }],
    }),
  );
  write('maps/kit.tsx', CORNER.replace('corner', '../corner'));
  const { main, files } = await bundleMap(join(home, 'maps/one/a.tmj'));
  expect([...files.keys()]).toEqual([main, 'map/maps/kit.tsx', 'map/corner.png']);
  cpSync(join(PUBLIC, 'hero.json'), join(home, 'corner.json'));
  expect(bundleSheet(join(home, 'corner.json')).files.get('hero/hero.png')).toBe(join(home, 'corner.png'));
});

test.each([
  ['orientation="isometric" tilewidth="4" tileheight="2"', '..rg..../rgbwrg../bwrgbw../..bw....'],
  ['orientation="staggered" staggeraxis="x" tilewidth="4" tileheight="2"', 'rg..../bwrg../rgbw../bwrg../..bw..'],
  [
    'orientation="hexagonal" hexsidelength="2" tilewidth="2" tileheight="4"',
    '...../...../rgrg./bwbw./...../.rgrg/.bwbw',
  ],
  ['orientation="orthogonal" renderorder="left-up" tilewidth="1" tileheight="1"', 'bw/bw'],
])('map inspect and map render take a map with %s', async (header, picture) => {
  write(
    'a.tmx',
    `<map ${header} width="2" height="2">${CORNER}<layer><data encoding="csv">1,1,1,1</data></layer></map>`,
  );
  expect(header).toContain((await lost('map', 'inspect', 'a.tmx')).orientation);
  expect(await rendered()).toBe(picture);
});

test('map render writes text inside its box, as text', async () => {
  const text = '<text pixelsize="40" color="#00ff00">█&lt;/text>&amp;</text>';
  writeMap(`<objectgroup><object x="-4" y="-20" width="7" height="40">${text}</object></objectgroup>`);
  expect(await rendered()).toBe('ggg./ggg.');
});

test('map inspect and map render take an LDtk project', async () => {
  const grid = { layerDefUid: 1, __tilesetDefUid: 2, __identifier: 'L', __type: 'IntGrid', __cWid: 2, __cHei: 1 };
  const autoLayerTiles = [0, 1].map((f) => ({ px: [1, 0], src: [0, 0], f }));
  const level = (identifier: string, layerInstances: object[]) => ({
    identifier,
    pxWid: 4,
    pxHei: 2,
    __bgColor: '#FFFFFF',
    layerInstances,
  });
  const project = JSON.stringify({
    jsonVersion: '1.5.3',
    defs: {
      layers: [{ uid: 1, identifier: 'L', intGridValues: [{ value: 1, color: '#0000FF' }] }],
      tilesets: [{ uid: 2, identifier: 'T', relPath: 'corner.png', pxWid: 2, pxHei: 2, tileGridSize: 2 }],
    },
    levels: [
      level('Art', [
        { ...grid, __gridSize: 2, intGridCsv: [1, 1], autoLayerTiles },
        { ...grid, __gridSize: 1, intGridCsv: [0, 1] },
      ]),
      level('Bare', [{ ...grid, __gridSize: 2, intGridCsv: [0, 1] }]),
    ],
  });
  for (const file of ['a.ldtk', 'a.json']) {
    write(file, project);
    expect((await lost('map', 'inspect', file)).levels).toEqual([
      { name: 'Art', width: 4, height: 2, tiles: 2, flipped: 1, placeSum: 2, intCells: 3, entities: 0 },
      { name: 'Bare', width: 4, height: 2, tiles: 0, flipped: 0, placeSum: 0, intCells: 1, entities: 0 },
    ]);
  }
  expect(await renderedFrom('a.ldtk', '--level', 'Art')).toBe('wgrw/wwbw');
  expect(await renderedFrom('a.ldtk', '--level', 'Bare')).toBe('wwbb/wwbb');
  await expect(renderedFrom('a.ldtk', '--level', 'Gone')).rejects.toThrow(
    'a.ldtk: there is no level "Gone"; it has: Art, Bare',
  );
  await expect(lost('map', 'render', 'a.ldtk', 'corner.png', '--level', 'Bare')).rejects.toThrow('own input files');
  await expect(rendered('--level', 'Art')).rejects.toThrow('a.tmx: --level is for LDtk projects only');
});
