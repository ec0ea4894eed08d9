import { expect, it } from 'vitest';
import { parseTextMap } from '../assets/text-map';
import { imageFrame } from './frame';
import { imageSheet } from './load-atlas';
import { TileCatalogue } from './tile-catalogue';

const pixels = { width: 32, height: 20 };

it('cuts a canvas into a sheet', () => {
  const sheet = imageSheet(pixels, { name: 'ships', frameWidth: 10, animations: { fly: { from: 2, to: 3 } } });
  expect(sheet.name).toBe('ships');
  expect(sheet.frame('fly', 0.1)).toMatchObject({ image: { pixels }, x: 0, y: 10, width: 10, pivotX: 5 });
  expect(() => imageSheet(pixels, { frameWidth: 40 })).toThrow('canvas: this image of 32×20 holds 0 frames');
});

function catalogueOf(art, image = 'tiles.png') {
  const tiles = { '#': { kind: 'solid', art }, s: { kind: 'secret', art }, '|': 'solid' };
  const map = parseTextMap('#s|', { tileSize: 8, image, margin: 1, spacing: 2, tiles });
  return new TileCatalogue(map, new Map([[image, imageFrame(pixels)]]));
}

it("draws a text map's tiles with their art, and not those that have none", () => {
  const catalogue = catalogueOf({ column: 2, row: 1 });
  for (const gid of [1, 2]) expect(catalogue.look(gid).still).toMatchObject({ x: 21, y: 11, width: 8, height: 8 });
  expect(catalogue.look(3)).toBeNull();
});

it('names the character whose art cannot be found', () => {
  expect(() => catalogueOf({ column: 3, row: 0 })).toThrow(
    'tiles.png: the art of "#" lies outside this image of 32×20',
  );
  expect(() => catalogueOf({ column: 0.5, row: 0 })).toThrow('text map: the art of "#" has the column 0.5');
  expect(() => catalogueOf({ column: 0, row: 0 }, '')).toThrow('the art of "#" needs the option image');
});
