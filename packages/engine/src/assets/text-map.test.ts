import { describe, expect, it } from 'vitest';
import { parseTextMap } from './text-map';

const legend = { tileSize: 8, tiles: { '#': 'solid', '~': 'water' }, objects: { o: 'coin', '~': 'ripple' } };

describe('parseTextMap', () => {
  it('pads short rows and puts objects at the centres of their cells', () => {
    const map = parseTextMap('\n.o\n#~#\n', legend);
    expect([map.width, map.height]).toEqual([3, 2]);
    expect(map.layers).toMatchObject([
      { chunks: [{ cells: Uint32Array.of(0, 0, 0, 1, 2, 1) }] },
      {
        objects: [
          { kind: 'coin', x: 12, y: 4 },
          { kind: 'ripple', x: 12, y: 12 },
        ],
      },
    ]);
    expect(map.tilesets[0].tiles.get(1)?.kind).toBe('water');
  });

  it('reads a file saved on Windows the same', () => {
    expect(parseTextMap('\uFEFF.o\r\n##\r\n', legend)).toEqual(parseTextMap('.o\n##', legend));
  });

  it('names the file, line and column of an unknown character', () => {
    expect(() => parseTextMap('\n##\n#?', { ...legend, file: 'cave.txt' })).toThrow(
      'cave.txt: unknown character "?" at line 3, column 2',
    );
  });

  it('refuses an empty map, a bad tile size and a key of two characters', () => {
    expect(() => parseTextMap('\n', legend)).toThrow('no cells');
    expect(() => parseTextMap('#', { ...legend, tileSize: 0 })).toThrow('tileSize');
    expect(() => parseTextMap('#', { tileSize: 8, tiles: { ab: 'solid' } })).toThrow('"ab" is not one character');
  });
});

it('refuses a ragged map that would be too large, and names its longest line', () => {
  const text = `#\n${'#'.repeat(100_000)}\n${'#\n'.repeat(100_000)}`;
  expect(() => parseTextMap(text, { ...legend, file: 'cave.txt' })).toThrow(
    'cave.txt: with rows as long as line 2, it has 100000×100002 cells, and the limit for a layer is 4096×4096 cells',
  );
});
