import { bayer, type Colour, hash, mix, type Point, Raster } from '@lostgame/pipeline/art';
import type { ThemeNumber } from '../../src/rules/level/level';
import { Side, TILE } from '../../src/view/scenery/terrain-grid';
import { SHADOW_STEPS, SHEETS, Slope, STONES, variantAt, WALL } from '../../src/view/scenery/tile-sheets';
import { INK, LAVA, type StagePalette } from './palettes';
import { type Cut, type Grain, outlineOf, paintStone, type Stone, stonesAround } from './stones';

/** Worn boulders, tilted slate, and upright shards of glass. */
const ROCK_GRAINS: Readonly<Record<ThemeNumber, Grain>> = {
  1: { pattern: STONES, counts: [1, 1, 1, 2, 3], stretch: 1.25, angle: 0, wear: 3, bevel: 2.7, finish: 'pitted' },
  2: { pattern: STONES, counts: [1, 2, 2], stretch: 2.5, angle: -0.2, wear: 1.2, bevel: 2.1, finish: 'layered' },
  3: { pattern: STONES, counts: [1, 1, 2], stretch: 2.2, angle: -1.15, wear: 0.3, bevel: 1.7, finish: 'glassy' },
};

const WALL_GRAINS: Readonly<Record<ThemeNumber, Grain>> = {
  1: { pattern: WALL, counts: [0, 0, 1, 1, 1], stretch: 1.7, angle: 0.06, wear: 4, bevel: 2.6, finish: 'pitted' },
  2: { pattern: WALL, counts: [0, 0, 1, 1], stretch: 2, angle: -0.95, wear: 0.5, bevel: 1.6, finish: 'glassy' },
  3: { pattern: WALL, counts: [0, 1, 1], stretch: 3.4, angle: Math.PI / 2, wear: 1, bevel: 3, finish: 'layered' },
};

/** The level of a stone's face and its relief, for each step into the dark. */
const CORE_LIGHT: readonly Point[] = [
  [3.7, 1.8],
  [2.6, 1.4],
  [1.9, 1.3],
  [1.4, 1.2],
];

const isOwn = (stone: Stone): boolean => stone.column === 0 && stone.row === 0;

function rampOf(palette: StagePalette, stone: Stone): readonly Colour[] {
  return hash(stone.id, 0, 20) < 0.27 ? palette.oddRock : palette.rock;
}

/** In the Ember Core, fire shows through some of the cracks; `heat` is the brightest step of lava. */
function seamOf(palette: StagePalette, stone: Stone, cold: Colour, heat: number): (x: number, y: number) => Colour {
  if (palette.theme !== 3 || hash(stone.id, 1, 20) > 0.5) return () => cold;
  return (x, y) => {
    const step = Math.min(heat, Math.round(heat - 2 + (y - stone.y + (x - stone.x) * 0.6) * 0.3));
    return step < 0 ? cold : LAVA[step];
  };
}

/** Where the ground ends for one stone. Floors are exact, walls nearly so, and ceilings are ragged. */
function groundCuts(shape: number, stone: Stone): Cut[] {
  const luck = (topic: number): number => hash(stone.id, topic, 21) - 0.5;
  if (shape >= Slope.rising) return [[shape === Slope.rising ? -1 : 1, -1, -1]];
  const cuts: Cut[] = [];
  const [top, bottom] = [shape & Side.top, shape & Side.bottom];
  if (top) cuts.push([0, -1, 7]);
  if (bottom) cuts.push([luck(0) * 0.7, 1, 10 + luck(1) * 6]);
  for (const [side, out] of [
    [Side.left, -1],
    [Side.right, 1],
  ]) {
    if (shape & side) cuts.push([out, luck(2 + out) * 0.3, 8.8 + luck(4) * 3]);
    if (shape & side && bottom) cuts.push([out, 1, 14]);
    // A slope or an inner corner may lie beyond an upper corner, and stones must not stand out of it.
    if (!(shape & side)) cuts.push([out, -1, top || shape === 0 ? 17 : 22]);
  }
  return cuts;
}

function isBeyond(shape: number, { column, row }: Stone): boolean {
  if (shape >= Slope.rising) return (shape === Slope.rising ? -column : column) - row > 0;
  const sides =
    (row < 0 ? Side.top : 0) |
    (row > 0 ? Side.bottom : 0) |
    (column < 0 ? Side.left : 0) |
    (column > 0 ? Side.right : 0);
  return (shape & sides) !== 0;
}

/** The stones of a cell that touches open space. */
export function crustTile(palette: StagePalette, shape: number, variant: number): Raster {
  const grain = ROCK_GRAINS[palette.theme];
  const tile = new Raster(SHEETS.stones, SHEETS.stones);
  const stones = stonesAround(grain, variant).filter((stone) => !isBeyond(shape, stone));
  const facesUp = shape >= Slope.rising || shape & Side.top;
  const level = facesUp ? 5.1 : shape & Side.bottom ? 4.1 : shape === 0 ? 4.2 : 4.5;
  // Stones nearer a wall's face are lighter, so that the crust does not read as a column of cells.
  const outward = (stone: Stone): number => (shape & Side.right ? stone.x : 0) - (shape & Side.left ? stone.x : 0);
  for (const stone of stones.filter(isOwn)) {
    paintStone(tile, grain, stone.id, outlineOf(grain, stone, stones, groundCuts(shape, stone), 19), {
      ramp: rampOf(palette, stone),
      level: level + (hash(stone.id, 2, 20) - 0.5) * 1.1 + outward(stone) * 0.07,
      relief: 1.8,
      seam: seamOf(palette, stone, mix(palette.rock[0], INK, 0.4), 4),
    });
  }
  if (shape >= Slope.rising) return tile;
  if (shape & Side.left) catchLight(tile, palette.rock[7], -1, 0);
  if (shape & Side.right) catchLight(tile, palette.oddRock[6], 1, 0);
  if (shape & Side.bottom) catchLight(tile, palette.oddRock[5], 0, 1);
  return tile;
}

/** Lights the stones just inside their outline on one side, so that walls and ceilings show against any background. */
function catchLight(tile: Raster, colour: Colour, outX: number, outY: number): void {
  const middle = tile.width / 2;
  for (let along = -middle; along < middle; along++) {
    for (let out = middle - 1; out > 4; out--) {
      const [x, y] = [middle + (outX ? out * outX : along), middle + (outY ? out : along)];
      if (!tile.alpha(x, y)) continue;
      if (tile.alpha(x - outX * 3, y - outY * 3)) tile.set(x - outX, y - outY, colour);
      break;
    }
  }
}

/** The stones of a cell inside the rock.  */
export function coreTile(palette: StagePalette, shade: number, variant: number): Raster {
  const grain = ROCK_GRAINS[palette.theme];
  const tile = new Raster(SHEETS.core, SHEETS.core);
  const stones = stonesAround(grain, variant);
  const [level, relief] = CORE_LIGHT[shade];
  for (const stone of stones.filter(isOwn)) {
    paintStone(tile, grain, stone.id, outlineOf(grain, stone, stones, [], SHEETS.core / 2 - 0.5), {
      ramp: rampOf(palette, stone),
      level: level + (hash(stone.id, 2, 20) - 0.5) * 1.2,
      relief,
      seam: seamOf(palette, stone, palette.rock[shade === 0 ? 1 : 0], 3 - shade),
    });
  }
  return tile;
}

/** The dark behind the stones, drawn back from exposed sides so that the stones make the outline. */
export function backingTile(palette: StagePalette, shape: number): Raster {
  const inset = (side: number, by: number): number => (shape < Slope.rising && shape & side ? by : -9);
  return new Raster(TILE, TILE).fill((x, y) => {
    if (shape >= Slope.rising) return y > (shape === Slope.rising ? 16 - x : x + 1) ? palette.rock[0] : undefined;
    const across = Math.min(x - inset(Side.left, 2), 15 - x - inset(Side.right, 2));
    const down = Math.min(y - inset(Side.top, 1), 15 - y - inset(Side.bottom, 3));
    return across >= 0 && down >= 0 && across + down >= 3 ? palette.rock[0] : undefined;
  });
}

/** For each cell of the wall's pattern, its stones alone. */
export function looseWallTiles(palette: StagePalette): Raster[] {
  const grain = WALL_GRAINS[palette.theme];
  return Array.from({ length: WALL.count }, (_, variant) => {
    const tile = new Raster(SHEETS.wall, SHEETS.wall);
    const stones = stonesAround(grain, variant);
    for (const stone of stones.filter(isOwn)) {
      paintStone(tile, grain, stone.id, outlineOf(grain, stone, stones, [], SHEETS.wall / 2 - 1), {
        ramp: palette.wall,
        level: 1.9 + hash(stone.id, 2, 20) * 1.3,
        relief: 1.3,
        seam: () => palette.wall[hash(stone.id, 3, 20) < 0.35 ? 0 : 1],
      });
    }
    return tile;
  });
}

/** One cell of unbroken wall, put together from the loose stones that overlap it. */
export function wallTile(palette: StagePalette, loose: readonly Raster[], variant: number): Raster {
  const margin = (SHEETS.wall - TILE) / 2;
  const tile = new Raster(TILE, TILE).fill(palette.wall[1]);
  for (let row = -2; row <= 2; row++) {
    for (let column = -2; column <= 2; column++) {
      const stones = loose[variantAt(WALL, variant + column, row)];
      const [left, top] = [margin - column * TILE, margin - row * TILE];
      tile.fill((x, y) => (stones.alpha(left + x, top + y) ? stones.get(left + x, top + y) : undefined));
    }
  }
  return tile;
}

/** The digits of `shape` are the depths of shadow at the corners, in reading order. */
export function shadowTile(shape: number): Raster {
  const [a, b, c, d] = [3, 2, 1, 0].map((place) => Math.floor(shape / SHADOW_STEPS ** place) % SHADOW_STEPS);
  return new Raster(TILE, TILE).fill((x, y) => {
    const [across, down] = [(x + 0.5) / TILE, (y + 0.5) / TILE];
    const depth = (a + (b - a) * across) * (1 - down) + (c + (d - c) * across) * down;
    return [INK, Math.floor(depth * 2 + 0.25 + bayer(x, y) * 0.5) * 14];
  });
}
