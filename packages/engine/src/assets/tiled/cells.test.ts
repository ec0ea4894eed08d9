import { deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { chunksOf, load, tmj, tmx } from './maps.fixture';

const CELLS = Array.from({ length: 64 }, (_, i) => (i % 3) + 1 + (i === 5 ? 0x80000000 : 0));
const RAW = Buffer.from(Uint32Array.from(CELLS).buffer);
/** RAW through `zstd -19`; Node 20 has no zstd of its own. */
const ZSTD = Buffer.from('KLUv/QRozQAAcAEAAAACAAAAAwAAAIAAAwBZQAWYe6MkARzXPF4=', 'base64');
const PACKED = { '': RAW, zlib: deflateSync(RAW), gzip: gzipSync(RAW), zstd: ZSTD };
const SIZE = { width: 8, height: 8 };

function packedMap(compression: string, bytes: Uint8Array, size = SIZE) {
  const data = Buffer.from(bytes).toString('base64');
  return tmj([{ type: 'tilelayer', name: 'ground', ...size, encoding: 'base64', compression, data }]);
}

const FORMS: [string, string, string, object][] = [
  ['csv', 'encoding="csv"', `\n${CELLS.join(',\n')}\n`, { data: CELLS }],
  ['elements', '', CELLS.map((gid) => `<tile gid="${gid}"/>`).join('\n'), { data: CELLS.map((gid) => gid | 0) }],
  ...Object.entries(PACKED).map(([compression, bytes]): [string, string, string, object] => [
    `base64 ${compression}`,
    `encoding="base64" compression="${compression}"`,
    `\n  ${bytes.toString('base64')}\n `,
    { data: bytes.toString('base64') },
  ]),
];

describe.each(FORMS)('%s', (name, attributes, text, data) => {
  const [encoding, compression] = name.startsWith('base64') ? name.split(' ') : [];

  test('gives the same cells in XML and JSON', async () => {
    const xml = tmx(`<layer width="8" height="8"><data ${attributes}>${text}</data></layer>`);
    const json = tmj([{ type: 'tilelayer', ...SIZE, encoding, compression, ...data }]);
    const expected = [{ x: 0, y: 0, ...SIZE, cells: Uint32Array.from(CELLS) }];
    expect(chunksOf(await load(xml))).toEqual(expected);
    expect(chunksOf(await load(json))).toEqual(expected);
  });

  test('keeps the places of chunks that are negative or outside the layer', async () => {
    const places = [
      { x: -16, y: -8 },
      { x: 800, y: 0 },
    ];
    const chunks = places.map(({ x, y }) => `<chunk x="${x}" y="${y}" width="8" height="8">${text}</chunk>`);
    const xml = tmx(
      `<layer><data ${attributes}>${chunks.join('')}</data></layer>`,
      'width="2" height="2" infinite="1"',
    );
    const layer = {
      type: 'tilelayer',
      encoding,
      compression,
      chunks: places.map((at) => ({ ...at, ...SIZE, ...data })),
    };
    const expected = places.map((at) => ({ ...at, ...SIZE, cells: Uint32Array.from(CELLS) }));
    expect(chunksOf(await load(xml))).toEqual(expected);
    expect(chunksOf(await load(tmj([layer], { infinite: true })))).toEqual(expected);
  });
});

test.each(Object.entries(PACKED))('base64 %s data of any wrong length is an error', async (compression, bytes) => {
  for (let length = 0; length < bytes.length; length++) {
    await expect(load(packedMap(compression, bytes.subarray(0, length)))).rejects.toThrow('a.tmx: layer "ground": ');
  }
  await expect(load(packedMap(compression, bytes, { width: 8, height: 9 }))).rejects.toThrow('truncated');
  await expect(load(packedMap(compression, bytes, { width: 8, height: 7 }))).rejects.toThrow(/too long|more cells/);
});

test.each([
  ['<data encoding="csv">1,2,3</data>', 'the data is truncated: it has 3 cells, and 2×2 needs 4'],
  ['<data encoding="csv"></data>', 'the data is truncated: it has 0 cells'],
  ['<data encoding="csv">1,2,x,4</data>', 'cell 3 is not a tile id'],
  ['<data encoding="csv">1,2,3,4294967296</data>', 'cell 4 is not a tile id'],
  ['<data encoding="base64">!!</data>', 'the base64 data is damaged'],
  ['<data encoding="base64" compression="lzma">AAAA</data>', 'the compression "lzma" is not supported'],
  ['<data encoding="hex">00</data>', 'the encoding "hex" is not supported'],
  ['', 'it has no tile data'],
])('%s is an error and not an empty layer', async (data, cause) => {
  await expect(load(tmx(`<layer name="ground">${data}</layer>`))).rejects.toThrow(`a.tmx: layer "ground": ${cause}`);
});

test('an unpainted layer of an infinite map has no chunks', async () => {
  const xml = tmx('<layer><data encoding="csv"/></layer>', 'width="2" height="2" infinite="1"');
  const json = tmj([{ type: 'tilelayer', chunks: [] }], { infinite: true });
  for (const map of [xml, json]) expect((await load(map)).layers).toMatchObject([{ type: 'tiles', chunks: [] }]);
});

describe('limits', () => {
  const largest = { width: 4096, height: 4096 };
  const zeros = deflateSync(Buffer.alloc(4096 * 4096 * 4), { level: 1 });

  test('a layer of 4,096 by 4,096 cells loads, and one row more is refused', async () => {
    expect(chunksOf(await load(packedMap('zlib', zeros, largest)))[0].cells).toHaveLength(4096 * 4096);
    await expect(load(packedMap('zlib', zeros, { width: 4096, height: 4097 }))).rejects.toThrow(
      'layer "ground": it has 4096×4097 cells, and the limit for a layer is 4096×4096',
    );
  });

  test('chunks count together', async () => {
    const chunks = [0, 4096].map((x) => ({ x, y: 0, ...largest, data: [] }));
    await expect(load(tmj([{ type: 'tilelayer', chunks }], { infinite: true }))).rejects.toThrow(
      'the limit for a layer',
    );
  });

  test('layers that would unpack to over 256 MB are refused unread', async () => {
    const layers = new Array(5).fill({ type: 'tilelayer', ...largest, data: 'never read' });
    await expect(load(tmj(layers))).rejects.toThrow(
      'a.tmx: unpacked, its tile layers are larger than the limit of 256 MB',
    );
  });

  test('the window that zstd data asks for is never set aside', async () => {
    const asking = (window: number) => packedMap('zstd', Uint8Array.from(ZSTD).fill(window, 5, 6));
    // A gigabyte, and then more than the format's decoders allow.
    expect([...chunksOf(await load(asking(0xa0)))[0].cells]).toEqual([...CELLS]);
    await expect(load(asking(0xff))).rejects.toThrow('the zstd data cannot be unpacked');
  });

  test('unpacking stops at the size of the layer', async () => {
    await expect(load(packedMap('zlib', zeros))).rejects.toThrow('it holds more cells than its width and height allow');
  });
});
