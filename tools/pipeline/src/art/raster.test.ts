import fc from 'fast-check';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { cellNoise, dither, encodePng, fractalNoise, Raster, ramp } from './index';

const PALETTE = { a: 0xff0000, b: 0x0000ff };
const grid = (text: string) => Raster.fromGrid(text.replaceAll(' ', '\n'), PALETTE);

describe('Raster', () => {
  test('a grid names the character that its palette lacks', () => {
    expect(() => grid('aa ax')).toThrow('The palette has no "x" (grid row 2: ax)');
  });

  test('flips, turns and scales', () => {
    expect(grid('ab ..').flipX()).toEqual(grid('ba ..'));
    expect(grid('ab ..').flipY()).toEqual(grid('.. ab'));
    expect(grid('ab').rotate(1)).toEqual(grid('a b'));
    expect(grid('ab').rotate(-1)).toEqual(grid('b a'));
    expect(grid('ab').scale(2)).toEqual(grid('aabb aabb'));
  });

  test('an outline leaves corners open', () => {
    expect(grid('... .a. ...').outline(PALETTE.b)).toEqual(grid('.b. bab .b.'));
  });

  test('shapes cover the pixels whose centres they hold', () => {
    expect(new Raster(4, 4).ellipse(2, 2, 2, 2, PALETTE.a)).toEqual(grid('.aa. aaaa aaaa .aa.'));
    expect(
      new Raster(4, 2).polygon(
        [
          [0, 0],
          [4, 2],
          [0, 2],
        ],
        PALETTE.a,
      ),
    ).toEqual(grid('a... aaa.'));
    expect(new Raster(3, 3).line(2, 2, 0, 0, PALETTE.a)).toEqual(grid('a.. .a. ..a'));
  });

  test('drawing past an edge does not wrap to the next row', () => {
    expect(new Raster(2, 2).blit(grid('ab'), 1, 0)).toEqual(grid('.a ..'));
  });

  test('translucent ink mixes with what is under it, and keeps its colour over nothing', () => {
    const picture = grid('a.').fill([PALETTE.b, 51]);
    expect([picture.get(0, 0), picture.alpha(0, 0)]).toEqual([0xcc0033, 255]);
    expect([picture.get(1, 0), picture.alpha(1, 0)]).toEqual([PALETTE.b, 51]);
  });

  test('an opaque PNG has no alpha channel', () => {
    const hasAlpha = (text: string) => PNG.sync.read(Buffer.from(encodePng(grid(text)))).alpha;
    expect([hasAlpha('ab'), hasAlpha('a.')]).toEqual([false, true]);
  });

  test.each([2, 256, 257, 600])('a PNG of %i colours decodes to the same pixels', (count) => {
    const picture = new Raster(count, 2).fill((x) => [x * 9973, x % 3 ? 255 : 1 + (x % 200)]);
    expect([...PNG.sync.read(Buffer.from(encodePng(picture))).data]).toEqual([...picture.data]);
  });
});

describe('colour and noise', () => {
  test('a ramp refuses a word that is not a colour', () => {
    expect(() => ramp('0a0817 #fff')).toThrow('"#fff" is not a colour');
  });

  test('dither shares a tile between two colours in proportion', () => {
    const tile = Array.from({ length: 16 }, (_, at) => dither([0, 1], 0.25, at % 4, at >> 2));
    expect(tile.filter(Boolean)).toHaveLength(4);
  });

  test('noise tiles at its period', () => {
    const place = fc.integer({ min: -640, max: 640 }).map((step) => step / 64);
    const options = { seed: 3, periodX: 5, periodY: 3 };
    const tiles = fc.property(place, place, (x, y) => {
      expect(fractalNoise(x + 5, y - 3, options)).toBeCloseTo(fractalNoise(x, y, options));
      expect(cellNoise(x + 5, y - 3, options)).toEqual(cellNoise(x, y, options));
    });
    fc.assert(tiles, { seed: 1 });
    expect(fractalNoise(1.5, 0.5, options)).not.toBeCloseTo(fractalNoise(0.5, 0.5, options), 4);
  });
});
