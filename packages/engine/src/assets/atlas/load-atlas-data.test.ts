import { describe, expect, test } from 'vitest';
import { type AtlasOptions, loadAtlasData } from './load-atlas-data';

const box = (x: number) => ({ frame: { x, y: 0, w: 2, h: 4 } });
const hash = (...names: string[]) => Object.fromEntries(names.map((name, index) => [name, box(2 * index)]));
const list = (frames: object) => Object.entries(frames).map(([filename, entry]) => ({ filename, ...entry }));

function load(json: unknown, options: AtlasOptions = {}, others: Record<string, unknown> = {}) {
  const files = { 'art/a.json': json, ...others };
  const read = (path: string) => {
    if (!(path in files)) throw new Error('there is no such file');
    return typeof files[path] === 'string' || files[path] instanceof Uint8Array
      ? files[path]
      : JSON.stringify(files[path]);
  };
  return loadAtlasData('art/a.json', { ...options, read });
}

async function played(...args: Parameters<typeof load>) {
  const atlas = await load(...args);
  const names = (animation: string) => atlas.animation(animation).frames.map(({ name }) => name);
  return Object.fromEntries(atlas.tags.map(({ name }) => [name, names(name).join(' ')]));
}

const TURNED = {
  frame: { x: 10, y: 20, w: 6, h: 4 },
  rotated: true,
  trimmed: true,
  spriteSourceSize: { x: 2, y: 8, w: 6, h: 4 },
  sourceSize: { w: 16, h: 12 },
};

describe('frames', () => {
  const frames = { 'key.png': { ...TURNED, pivot: { x: 0.25, y: 1 } } };
  const text = JSON.stringify({ frames, meta: { image: 'a.png', scale: '1' } }, null, 2);

  test.each([
    ['a hash', text],
    ['an array', { frames: list(frames), meta: { image: 'a.png' } }],
    ['a multi-atlas', { textures: [{ image: 'a.png', scale: 1, frames: list(frames) }] }],
    ["pixi's anchor", text.replace('pivot', 'anchor')],
    ['UTF-16 with Windows line ends', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le')],
  ])('a rotated, trimmed frame with a pivot is the same from %s', async (_, json) => {
    expect((await load(json)).frame('key')).toEqual({
      ...{ name: 'key.png', page: { index: 0, file: 'art/a.json', image: 'a.png' }, duration: 100 },
      ...{ x: 10, y: 20, rotated: true, packedWidth: 4, packedHeight: 6, width: 6, height: 4 },
      ...{ sourceWidth: 16, sourceHeight: 12, pivotX: 4, pivotY: 12, offsetX: -2, offsetY: -4 },
    });
  });

  test('scale gives frames the size of their source art, unless the options say otherwise', async () => {
    const json = { frames: { key: TURNED }, meta: { scale: '2' } };
    const halved = { width: 3, height: 2, sourceWidth: 8, offsetX: -3, offsetY: 1, packedWidth: 4 };
    expect((await load(json)).frame('key')).toMatchObject(halved);
    const asPacked = await load(json, { scale: 1, pivot: { x: 0, y: 0 } });
    expect(asPacked.frame('key')).toMatchObject({ width: 6, offsetX: 2, offsetY: 8 });
  });

  test('a frame is found with or without its extension, unless that is ambiguous', async () => {
    const atlas = await load({ frames: hash('ui\\cafe\u0301.PNG', 'a.png', 'a.jpg', '__proto__') });
    expect(['ui/café', 'a.jpg', '__proto__'].map((name) => atlas.frame(name).x)).toEqual([0, 4, 6]);
    expect(() => atlas.frame('a')).toThrow(/no animation "a".*frames such as/);
  });
});

describe('animations', () => {
  test.each([
    [['run10.png', 'run2.png', 'coin.png', 'run1.png'], { run: 'run1.png run2.png run10.png' }],
    [['cat/walk/0002', 'cat/walk/0001'], { 'cat/walk': 'cat/walk/0001 cat/walk/0002' }],
    [['Run (10).png', 'Run (9).png'], { Run: 'Run (9).png Run (10).png' }],
    [['p1_go-2@2x.png', 'p1_go-1@2x.png'], { p1_go: 'p1_go-1@2x.png p1_go-2@2x.png' }],
    [['idle_0', 'tile_64'], { idle: 'idle_0' }],
    [['10.png', '9.png'], { default: '9.png 10.png' }],
    [['hero.png', 'hero_1.png', 'hero_2.png', 'gem.png', 'gem1.png', 'gem2.png'], { hero_: 'hero_1.png hero_2.png' }],
  ])('come from the names %j', async (names, expected) => {
    expect(await played({ frames: hash(...names) })).toEqual(expected);
  });

  test("the file's own are played as listed, and those in code go over them", async () => {
    const json = { frames: hash('a1', 'a2', 'a3', 'b1', 'b2'), animations: { nod: ['a3', 'a1', 'a3'] } };
    expect(await played(json)).toEqual({ nod: 'a3 a1 a3', b: 'b1 b2' });
    const animations = { b: { fps: 4, loop: false }, back: { from: 'a3', to: 'a1' }, mix: { frames: ['b2', 'a1'] } };
    expect(await played(json, { animations })).toMatchObject({ back: 'a3 a2 a1', mix: 'b2 a1' });
    const atlas = await load(json, { animations, fps: 20 });
    expect([0.2, 0.3, 9].map((seconds) => atlas.frame('b', seconds).name)).toEqual(['b1', 'b2', 'b2']);
    expect([atlas.animation('b').seconds, atlas.animation('nod').seconds]).toEqual([0.5, 0.15]);
  });

  test('a listed name matches its frame however the accents are stored', async () => {
    const json = { frames: hash('e\u0301.png'), animations: { go: ['é.png'] } };
    expect(await played(json)).toEqual({ go: 'e\u0301.png' });
  });

  test.each([
    [['a1', 'a2', 'a3'], undefined],
    [['a1', 'a3'], ['a2']],
  ])("run across pixi's multipacks that list %j and %j", async (first, second) => {
    const meta = (other: string) => ({ related_multi_packs: [other, 'a.json'] });
    const json = { frames: hash('a1', 'a3'), animations: { a: first }, meta: meta('b.json') };
    const others = { 'art/b.json': { frames: hash('a2'), animations: second && { a: second }, meta: meta('a.json') } };
    const { frames } = (await load(json, {}, others)).animation('a');
    expect(frames.map(({ name, page }) => `${name}:${page.index}`)).toEqual(['a1:0', 'a2:1', 'a3:0']);
  });
});

test.each([
  ['{"frames":', 'not valid JSON'],
  ['<?xml version="1.0"?><TextureAtlas/>', 'this is XML'],
  ['null', 'not an atlas'],
  [{ layers: [] }, 'not an atlas'],
  [{ textures: [] }, 'the atlas has no frames'],
  [{ frames: { a: { frame: { x: -1 } } } }, 'frame "a": frame.x is wrong'],
  [{ frames: [null] }, 'frame "0": it is not an object'],
  [{ frames: { a: { ...box(0), triangles: [] } } }, 'frame "a": polygon packing is not supported'],
  [{ frames: hash('a'), meta: { scale: 'big' } }, 'scale is wrong'],
  [{ frames: hash('a'), animations: { go: ['b'] } }, 'animation "go": there is no frame "b"'],
  [{ frames: [...list(hash('a')), ...list(hash('b', 'a'))] }, 'two frames are called "a"'],
  [{ frames: hash('a'), meta: { frameTags: [{}] } }, "this is Aseprite's format"],
  [{ frames: hash('a'), meta: { related_multi_packs: ['b.json'] } }, 'cannot read the atlas art/b.json'],
  [{ textures: Array(257).fill({}) }, 'textures is wrong: the limit is 256 images'],
])('%j is refused', async (json, cause) => {
  await expect(load(json)).rejects.toThrow(`art/a.json: ${cause}`);
});

test('frames are counted before any is read', async () => {
  const page = { frames: Array(40_000).fill(0) };
  const read = () => JSON.stringify({ textures: [page, page] });
  await expect(loadAtlasData('a.json', { read })).rejects.toThrow('a.json: it has more frames than the limit');
});
