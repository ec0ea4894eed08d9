// Ice is a mass of clear facets with bright fractures and a polished top. No snow lies on it, as it does on rock.
import { hash, mix, Raster, shade } from '@lostgame/pipeline/art';
import { Side, TILE } from '../../src/view/scenery/terrain-grid';
import { GROUPS, SHEETS } from '../../src/view/scenery/tile-sheets';
import { ICE } from './palettes';
import { type Grain, type Stone, stonesAround } from './stones';

const MARGIN = (SHEETS.stones - TILE) / 2;
/** The ramp with a step between each two. */
const TONES = ICE.flatMap((tone, index) => (index === 0 ? [tone] : [mix(ICE[index - 1], tone, 0.5), tone]));
const FACETS: Grain = {
  pattern: GROUPS.ice.pattern,
  counts: [1, 1, 1, 2],
  stretch: 1.5,
  angle: -1.05,
  wear: 0,
  bevel: 0,
  finish: 'glassy',
};

function distanceTo(facet: Stone, x: number, y: number): number {
  const [cos, sin] = [Math.cos(FACETS.angle), Math.sin(FACETS.angle)];
  const [dx, dy] = [x - facet.x, y - facet.y];
  return ((dx * cos + dy * sin) / FACETS.stretch) ** 2 + ((dy * cos - dx * sin) * FACETS.stretch) ** 2;
}

function facetAt(facets: readonly Stone[], x: number, y: number): Stone {
  return facets.reduce((best, facet) => (distanceTo(facet, x, y) < distanceTo(best, x, y) ? facet : best));
}

/** From 0 to 1, at (x, y) from the middle of the cell. Light gathers low in each facet, as it does in glass. */
function lightAt(facets: readonly Stone[], x: number, y: number): number {
  const facet = facetAt(facets, x, y);
  const [dx, dy] = [x - facet.x, y - facet.y];
  const level = 0.27 + hash(facet.id, 0, 31) * 0.2 + (dx * 0.5 + dy) * 0.011;
  if (facetAt(facets, x + 1, y + 1) !== facet) return level + (hash(facet.id, 1, 31) < 0.6 ? 0.3 : 0.12);
  if (facetAt(facets, x - 1, y - 1) !== facet) return level - 0.07;
  const gleam = Math.abs(dx + dy * 0.6) < 0.7 && Math.abs(dy) < 4 && hash(facet.id, 2, 31) < 0.45;
  return level + (gleam ? 0.33 : 0);
}

/** `shape` has a `Side` for each of the cell's open faces. */
export function iceTile(shape: number, variant: number): Raster {
  const facets = stonesAround(FACETS, variant);
  return new Raster(SHEETS.stones, SHEETS.stones).fill((column, row) => {
    const [x, y] = [column - MARGIN, row - MARGIN];
    if (x < 0 || x >= TILE || y < 0) return undefined;
    const gap = (side: number, pixels: number): number => (shape & side ? pixels : 99);
    const [top, bottom] = [gap(Side.top, y), gap(Side.bottom, TILE - 1 - y)];
    const [left, right] = [gap(Side.left, x), gap(Side.right, TILE - 1 - x)];
    const flank = Math.min(left, right);
    if (y >= TILE) {
      const length = hash(variant, x >> 2, 30) * 11 - Math.abs((x & 3) - 1) * 3 - 1;
      const hangs = shape & Side.bottom && flank > 3 && y - TILE < Math.min(length, MARGIN);
      return hangs ? ICE[[4, 3, 2, 1][x & 3]] : undefined;
    }
    if (flank + top < 2 || flank + bottom < 4) return undefined;
    if (top === 0 || flank + top === 2) return ICE[6];
    if (flank + bottom === 4 || right === 0) return ICE[1];
    if (left === 0) return ICE[5];
    if (hash(variant * TILE + x, y, 32) < 0.006) return ICE[5];
    const polish = Math.max(0, 1 - top / 7) * 0.42 + Math.max(0, 1 - left / 4) * 0.2;
    const underside = Math.max(0, 1 - Math.min(right, bottom) / 4) * 0.1;
    return shade(TONES, lightAt(facets, x - TILE / 2, y - TILE / 2) + polish - underside);
  });
}
