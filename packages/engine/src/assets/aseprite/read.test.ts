import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { AssetError } from '../asset-error';
import { readAseprite } from './read';

/** Frame n lies at x = n, which is how the tests tell frames apart. */
function exported(durations: number[], meta: object = {}) {
  return { frames: durations.map((duration, x) => ({ frame: { x, y: 0, w: 1, h: 1 }, duration })), meta };
}

const read = (json: unknown) => readAseprite(JSON.stringify(json), 'art/hero.json');

function play(tag: object, steps: number): string {
  const sheet = read(exported(new Array(8).fill(100), { frameTags: [{ name: 'go', from: 3, to: 7, ...tag }] }));
  return Array.from({ length: steps }, (_, step) => sheet.frame('go', step / 10).x).join('');
}

describe('playing', () => {
  test('unequal durations change frame exactly on time', () => {
    const sheet = read(exported([1000, 50, 50]));
    const times = [0, 999, 1000, 1049, 1050, 1099, 1100, 2100, 2150];
    expect(times.map((ms) => sheet.frame('default', ms / 1000).x)).toEqual([0, 0, 1, 1, 2, 2, 0, 1, 2]);
  });

  test.each([
    [{ direction: 'forward' }, '345673456734'],
    [{ direction: 'reverse' }, '765437654376'],
    [{ direction: 'pingpong' }, '345676543456'],
    [{ direction: 'pingpong_reverse' }, '765434567654'],
    [{ repeat: '1' }, '345677777777'],
    [{ repeat: '2', direction: 'reverse' }, '765437654333'],
    [{ repeat: '1', direction: 'pingpong' }, '345677777777'],
    [{ repeat: 2, direction: 'pingpong' }, '345676543333'],
    [{ repeat: '3', direction: 'pingpong_reverse', to: 5 }, '543454333333'],
    [{ repeat: '2', direction: 'pingpong', to: 3 }, '333333333333'],
    [{ direction: 'pingpong', to: 4 }, '343434343434'],
  ])('%o plays %s', (tag, frames) => expect(play(tag, 12)).toBe(frames));

  test('an animation that stops knows its whole length', () => {
    const tag = { name: 'go', from: 0, to: 2, direction: 'pingpong', repeat: '2' };
    expect(read(exported([100, 200, 400], { frameTags: [tag] })).animation('go')).toMatchObject({
      loops: false,
      seconds: 1,
    });
  });

  test('a time before the start shows the first frame', () => {
    expect(read(exported([100, 100])).frame('default', -0.05).x).toBe(0);
  });

  test('an unknown animation is named beside those there are', () => {
    expect(() => read(exported([1])).frame('run')).toThrow(
      'art/hero.json: there is no animation "run". It has: default',
    );
  });
});

describe('reading', () => {
  const trimmed = {
    frame: { x: 10, y: 20, w: 8, h: 12 },
    spriteSourceSize: { x: 5, y: 4, w: 6, h: 10 },
    sourceSize: { w: 16, h: 16 },
  };

  test('the hash form reads as the array form does', () => {
    const { frames } = exported([10, 20, 30]);
    const hash = Object.fromEntries(frames.map((frame, index) => [`hero ${9 + index}.aseprite`, frame]));
    expect(read({ frames: hash }).frames).toEqual(read({ frames }).frames);
  });

  test('padding is cut off, and a trimmed frame keeps its place about the centre', () => {
    expect(read({ frames: [trimmed] }).frames[0]).toMatchObject({
      x: 11,
      y: 21,
      width: 6,
      height: 10,
      offsetX: -3,
      offsetY: -4,
    });
  });

  test('a pivot holds from its key to the next', () => {
    const key = (frame: number, x: number) => ({ frame, bounds: { x: 2, y: 1, w: 9, h: 9 }, pivot: { x, y: 15 } });
    const hitBox = { name: 'hit', data: 'sharp', keys: [{ frame: 0, bounds: { x: 1, y: 2, w: 3, h: 4 } }] };
    const slices = [hitBox, { name: 'feet', keys: [key(1, 3), key(3, 4)] }];
    const sheet = read({ frames: new Array(4).fill(trimmed), meta: { slices } });
    expect(sheet.frames.map(({ pivotX, offsetY }) => `${pivotX} ${offsetY}`)).toEqual([
      '8 -4',
      '5 -12',
      '5 -12',
      '6 -12',
    ]);
    expect(sheet.slices[0]).toEqual({ ...hitBox, keys: [{ frame: 0, bounds: { x: 1, y: 2, width: 3, height: 4 } }] });
  });

  test.each([
    [undefined, 'hero.png'],
    ['../project/sheet.png', 'sheet.png'],
    ['D:\\Art\\héros.PNG', 'héros.PNG'],
  ])('the image %s is looked for as %s', (image, name) => expect(read(exported([1], { image })).image).toBe(name));

  test('frames and slice keys may be rows of numbers', () => {
    const rows = {
      frames: [
        [0, 0, 8, 6, 50],
        [8, 0, 4, 2, 70, 1, 3, 8, 6],
      ],
      meta: { slices: [{ name: 'pivot', keys: [[0, 0, 0, 8, 6, 4, 5]] }] },
    };
    expect(read(rows).frames).toMatchObject([
      { x: 0, width: 8, height: 6, offsetX: -4, offsetY: -5, sourceWidth: 8, duration: 50 },
      { x: 8, width: 4, height: 2, offsetX: -3, offsetY: -2, sourceWidth: 8, sourceHeight: 6, duration: 70 },
    ]);
    expect(() => read({ frames: [[0, 0, 8]] })).toThrow(/frames\.0\.frame\.h is missing/);
  });

  test('a file that went through a Windows editor reads the same', () => {
    const json = exported([10, 20]);
    const text = `\uFEFF${JSON.stringify(json, null, '\t').replaceAll('\n', '\r\n')}`;
    for (const bytes of [Buffer.from(text), Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()]) {
      expect(readAseprite(bytes, 'hero.json').frames).toEqual(read(json).frames);
    }
  });

  test.each([
    [{ layers: [] }, /frames is missing/],
    [null, /the top level is wrong/],
    [{ frames: {} }, /has no frames/],
    [{ frames: [{ frame: { x: -1, y: 0, w: 1, h: 1 } }] }, /frames\.0\.frame\.x is wrong/],
    [{ frames: [{ ...trimmed, rotated: true }] }, /rotated frames/],
    [
      exported([1], { frameTags: [{ name: 'go', from: 0, to: 1 }] }),
      /tag "go" runs from frame 0 to 1, of frames 0 to 0/,
    ],
    [exported([1], { frameTags: [{ name: 'go', from: 0, to: 0, direction: 'up' }] }), /direction.*"up"/],
    [exported([1, 1], { size: { w: 1, h: 1 } }), /frame 1 lies outside the 1×1 image/],
  ])('%j is refused, with the file and the cause', (json, cause) => {
    expect(() => read(json)).toThrow(cause);
    expect(() => read(json)).toThrow(/^art\/hero\.json: /);
  });

  test('a damaged file gives a playable sheet or an AssetError', () => {
    const frameTags = [{ name: 'go', from: 0, to: 2, direction: 'pingpong', repeat: '3' }];
    const text = JSON.stringify(exported([10, 20, 30], { frameTags }));
    const damage = fc.constantFrom('', '0', '-', '99999', '1e999', '.5', 'null', '[]', '"');
    const property = fc.property(fc.nat(text.length), fc.nat(2), damage, (at, cut, patch) => {
      let sheet: ReturnType<typeof read>;
      try {
        sheet = readAseprite(text.slice(0, at) + patch + text.slice(at + cut), 'hero.json');
      } catch (error) {
        return error instanceof AssetError;
      }
      return sheet.names.every((name) => [0, 0.03, 99].every((time) => sheet.frames.includes(sheet.frame(name, time))));
    });
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });
});
