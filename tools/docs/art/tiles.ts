// The tiles of the gallery's maps that are seen from above.
import { hash, mix, type Point, Raster } from '@lostgame/pipeline/art';
import { LEAF } from './props';

/** A tile: its character in a plan, its class in Tiled and its picture. */
export type Tile = readonly [character: string, kind: string, picture: Raster];

function speckled(ground: number, fleck: number, seed: number): Raster {
  return new Raster(16, 16).fill((x, y) => (hash(x, y >> 1, seed) > 0.95 ? fleck : ground));
}

const grass = (seed: number): Raster => speckled(0x58ac5c, 0x6cbc5c, seed);

function wall(): Raster {
  return new Raster(16, 16).fill((x, y) => {
    if (y % 8 === 7 || (x + (y < 8 ? 0 : 8)) % 16 === 15) return 0x3a3556;
    return y % 8 === 0 ? 0x9a98b4 : hash(x, y) > 0.9 ? 0x5c587a : 0x6f6b8e;
  });
}

function flowers(colour: number): Raster {
  const picture = grass(3);
  for (const at of [3, 10]) picture.rect(at, 14 - at, 1, 3, LEAF[1]).ellipse(at + 0.5, 13.5 - at, 1.2, 1.2, colour);
  return picture;
}

export const GARDEN: readonly Tile[] = [
  ['.', 'grass', grass(1)],
  ['.', 'grass', grass(2)],
  [',', 'grass', flowers(0xfff1d6)],
  ['#', 'solid', wall()],
  ['~', 'water', new Raster(16, 16).fill((x, y) => (y % 4 === 1 && hash(x >> 2, y) > 0.6 ? 0x8fd0f0 : 0x3f88d0))],
  [':', 'sand', speckled(0xe8c88a, 0xd0a868, 4)],
  ['*', 'grass', grass(5).ellipse(8, 10, 7, 5, LEAF[0]).ellipse(8, 8, 7, 6, LEAF[1]).ellipse(6, 6, 4, 3, LEAF[2])],
];

/** Grass, forest, water and sand, each filling an outline that is 32 px wide. */
function lands(outline: readonly Point[], height: number): Tile[] {
  const land = (colour: number, fleck: number): Raster => {
    const flat = new Raster(32, height).polygon(outline, (x, y) => (hash(x >> 1, y) > 0.95 ? fleck : colour));
    return flat.map((own, x, y) => (flat.alpha(x, y + 1) && flat.alpha(x + 1, y) ? own : mix(own, 0x1b1d36, 0.3)));
  };
  const forest = land(LEAF[2], LEAF[1]);
  for (const [x, foot] of [10, 21, 16].map((x, index) => [x, height / 2 + 3 + (index >> 1) * 3])) {
    for (let row = 0; row < 9; row++) {
      forest.rect(x - (row >> 1), foot - 9 + row, row | 1, 1, (column) => LEAF[column < x ? 1 : 0]);
    }
  }
  return [
    ['.', 'grass', land(0x7cc85a, 0xc4ec7c)],
    ['*', 'forest', forest],
    ['~', 'water', land(0x3f88d0, 0x8fd0f0)],
    [':', 'sand', land(0xe8c88a, 0xd0a868)],
  ];
}

// biome-ignore format: corners read best in a row
export const HEXAGONS: readonly Tile[] = lands([[16, 0], [32, 7], [32, 21], [16, 28], [0, 21], [0, 7]], 28);
// biome-ignore format: corners read best in a row
export const DIAMONDS: readonly Tile[] = lands([[16, 0], [32, 8], [16, 16], [0, 8]], 16);
