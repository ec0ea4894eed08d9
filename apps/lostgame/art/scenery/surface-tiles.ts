// The tiles that tell the player what a surface does: the walkable rim, thin platforms, spikes and the void.
import { type Colour, hash, type Ink, Raster, ramp, valueNoise } from '@lostgame/pipeline/art';
import { TILE } from '../../src/view/scenery/terrain-grid';
import { GROUPS, SHEETS, Strip } from '../../src/view/scenery/tile-sheets';
import { DANGER, INK, LAVA, type StagePalette } from './palettes';

const MARGIN = (SHEETS.stones - TILE) / 2;
const RIM_LENGTH = GROUPS.rim.pattern.count * TILE;

/** Noise along the rim with features `size` pixels apart. */
function alongRim(x: number, size: number, seed: number): number {
  const periodX = Math.round(RIM_LENGTH / size);
  return valueNoise((x / RIM_LENGTH) * periodX, 0, { seed, periodX });
}

/** Each gives the colour at `depth` pixels under the walking line, for a rim made `extra` pixels thicker. */
type RimPaint = (cover: readonly Colour[], x: number, depth: number, extra: number) => Ink | undefined;

const moss: RimPaint = (cover, x, depth, extra) => {
  const lobe = Math.abs(Math.sin((x / RIM_LENGTH) * Math.PI * 61 + alongRim(x, 14, 1) * 4));
  const thickness = Math.round(3.4 + lobe * 2.6 + alongRim(x, 19, 2) ** 2 * 5 + extra);
  const blade = hash(x, 0, 3) < 0.38 ? 1 + Math.floor(hash(x, 1, 3) * alongRim(x, 11, 4) * 4) : 0;
  if (depth < 0) return depth >= -blade ? cover[depth === -blade ? 4 : 3] : undefined;
  if (depth > thickness) return depth <= thickness + 2 ? [INK, depth === thickness + 1 ? 150 : 70] : undefined;
  if (depth === 0) return cover[alongRim(x, 5, 5) > 0.3 ? 5 : 4];
  const fall = depth / thickness + (hash(x, depth >> 1, 6) - 0.5) * 0.22 - lobe * 0.12;
  return cover[depth === thickness ? 0 : fall < 0.22 ? 4 : fall < 0.48 ? 3 : fall < 0.72 ? 2 : 1];
};

const snow: RimPaint = (cover, x, depth, extra) => {
  const thickness = Math.round(4.5 + alongRim(x, 9, 1) * 3 + alongRim(x, 27, 2) * 3.5 + extra);
  const drift = alongRim(x, 17, 3) > 0.55 ? 1 : 0;
  const icicle = hash(x, 0, 4) < 0.09 ? 2 + Math.floor(hash(x, 1, 4) * 4) : 0;
  if (depth < -drift) return undefined;
  if (depth > thickness && depth <= thickness + icicle) return cover[depth === thickness + icicle ? 1 : 2];
  if (depth > thickness) return depth <= thickness + 2 ? [INK, depth === thickness + 1 ? 150 : 70] : undefined;
  if (depth < 1 || hash(x, depth, 5) < 0.03) return cover[5];
  const left = thickness - depth;
  return cover[left === 0 ? 1 : left < 2 ? 2 : left < 2 + alongRim(x, 7, 6) * 3.5 ? 3 : 4];
};

const ash: RimPaint = (cover, x, depth, extra) => {
  const tooth = Math.abs((((x / RIM_LENGTH) * 37 + alongRim(x, 16, 1) * 1.5) % 1) - 0.5) * 2;
  const thickness = Math.round(3 + tooth * (1.5 + alongRim(x, 21, 2) * 5) + extra);
  const heat = alongRim(x, 23, 3) * 4.6 + 0.8;
  if (depth < 0) return depth === -1 && hash(x >> 1, 0, 4) < 0.14 ? cover[3] : undefined;
  if (depth > thickness + 1) return depth === thickness + 2 ? [LAVA[1], 130] : undefined;
  if (depth >= thickness) return LAVA[Math.max(0, Math.min(5, Math.round(heat - (depth - thickness) * 1.6)))];
  if (depth === 0) return cover[alongRim(x, 6, 5) > 0.35 ? 5 : 4];
  return cover[depth === thickness - 1 ? 1 : depth === 1 ? 3 + Number(hash(x >> 1, 1, 6) < 0.4) : 2];
};

export function rimTile({ theme, cover }: StagePalette, shape: number, variant: number): Raster {
  const paint = { 1: moss, 2: snow, 3: ash }[theme];
  const isSlope = shape >= Strip.rising;
  return new Raster(SHEETS.stones, SHEETS.stones).fill((column, row) => {
    const [x, y] = [column - MARGIN, row - MARGIN];
    const toLeft = !isSlope && shape & Strip.leftEnd ? x + 2 : 99;
    const toRight = !isSlope && shape & Strip.rightEnd ? TILE + 1 - x : 99;
    const toEnd = Math.min(toLeft, toRight);
    if (toEnd < 0 || (toEnd > 1 && (x < 0 || x >= TILE))) return undefined;
    const along = (variant * TILE + x + RIM_LENGTH) % RIM_LENGTH;
    if (isSlope) return paint(cover, along, y - (shape === Strip.rising ? TILE - 1 - x : x), 2);
    // At a ledge the cover rolls over the corner and hangs a little way down.
    return paint(cover, along, y - ([3, 1, 1][toEnd] ?? 0), [-2, 1, 2, 2, 1, 1][toEnd] ?? 0);
  });
}

/** Planks, snowed on in the Frozen Drift; a pierced iron walkway in the Ember Core. */
export function platformTile({ theme, timber, metal, cover }: StagePalette, ends: number, variant: number): Raster {
  const tile = new Raster(TILE, TILE);
  if (theme === 3) {
    tile.rect(0, 0, TILE, 7, (x, y) => {
      if (y < 2 || y > 4) return [cover[5], timber[4], 0, 0, 0, timber[3], timber[0]][y];
      return (x + y) % 8 < 2 || (x - y + 15) % 8 < 2 ? timber[y === 2 ? 2 : 3] : timber[0];
    });
  } else {
    tile.rect(0, 0, TILE, 7, (x, y) => {
      const grain = y > 1 && y < 5 && hash(variant * 4 + ((x + y * 3) >> 2), y, 33) < 0.3;
      return timber[[5, 5, 4, 4, 3, 2, 0][y] - Number(grain)];
    });
    if (variant % 3 === 0) tile.rect(7, 1, 1, 5, timber[1]).set(5, 3, metal[4]).set(9, 3, metal[4]);
    const depth = (x: number): number => valueNoise((variant * TILE + x) / 4, 0, { seed: 34, periodX: 20 }) * 4;
    if (theme === 2) tile.rect(0, 0, TILE, 4, (x, y) => (y <= depth(x) ? cover[5 - y] : undefined));
    else tile.rect(0, 7, TILE, 3, (x, y) => (y - 4.2 < depth(x) && x % 3 !== 1 ? cover[2] : undefined));
  }
  for (const [end, x] of [
    [Strip.leftEnd, 0],
    [Strip.rightEnd, TILE - 3],
  ]) {
    if (ends & end) tile.rect(x, 0, 3, 7, (_, y) => metal[[5, 4, 3, 3, 3, 2, 0][y]]).set(x + 1, 3, metal[1]);
  }
  return tile;
}

/** Bright blades with red tips, alike in every theme so that the danger is learnt once. */
export function spikesTile({ metal }: StagePalette, variant: number): Raster {
  const blades = new Raster(TILE, TILE);
  for (const left of [0, 8]) {
    const tip = 1 + Math.floor(hash(variant, left, 35) * 3);
    blades.rect(left, tip, 7, TILE, (x, y) => {
      const [across, down] = [x - left - 3, (y - tip) / (TILE - tip)];
      if (Math.abs(across) > down * 3.9) return undefined;
      const facet = across < 0 ? 2 : across === 0 ? 1 : 0;
      return down < 0.42 ? DANGER[[1, 2, 3][facet]] : metal[[3, 5, 4][facet] - Number(down > 0.82)];
    });
  }
  return blades.outline(INK).rect(0, 15, TILE, 1, DANGER[1]);
}

export function crackTile({ rock }: StagePalette, variant: number): Raster {
  const tile = new Raster(TILE, TILE);
  const bend = (step: number): number => (step % 4 === 0 ? 8 : 3 + hash(variant, step, 36) * 10);
  for (const [shift, colour] of [
    [1, rock[7]],
    [0, INK],
    [-1, INK],
  ]) {
    for (let step = 0; step < 4; step++)
      tile.line(bend(step) + shift, step * 4, bend(step + 1) + shift, step * 4 + 4, colour);
  }
  return tile.line(bend(2), 8, variant & 1 ? 1 : 14, 11, INK);
}

const VOID_STARS = ramp('3c1450 70287c c060c0 ffe4fa');

export function voidTile(variant: number): Raster {
  return new Raster(TILE, TILE).fill((x, y) => {
    const luck = hash(variant * TILE + x, y, 37);
    return luck < 0.016 ? VOID_STARS[Math.floor((luck / 0.016) ** 2 * 4)] : 0x0c0316;
  });
}
