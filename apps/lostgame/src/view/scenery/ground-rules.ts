// The ground is four layers: a dark backing, a core of stones that darken with depth, a lit crust, and the bright rim
// that says "you can stand here". Platforms and spikes share the backing's layer, and ice the rim's.
import { patches, roll } from './chance';
import { anyNear, distanceFrom, Side, sidesWhere, type TerrainGrid } from './terrain-grid';
import type { TileRule } from './tile-layer';
import { CORE_SHADES, Slope, Strip, tileAt } from './tile-sheets';

export interface GroundRules {
  readonly backing: TileRule;
  readonly core: TileRule;
  readonly crust: TileRule;
  readonly rim: TileRule;
}

/** Light falls from above, so it reaches deeper under a floor than over a ceiling. */
const DEPTH_PER_CELL = { down: 0.85, up: 1.15 };

export function groundRules(grid: TerrainGrid, seed: number): GroundRules {
  const notRock = (x: number, y: number): boolean => !grid.isRock(x, y);
  const depth = distanceFrom(grid, notRock, DEPTH_PER_CELL.down, DEPTH_PER_CELL.up);

  const shapeOf = (x: number, y: number, isExposed: (x: number, y: number) => boolean): number => {
    if (grid.isSlope(x, y)) return grid.at(x, y) === '/' ? Slope.rising : Slope.falling;
    return sidesWhere(x, y, isExposed);
  };
  const isCrust = (x: number, y: number): boolean =>
    grid.isRock(x, y) && depth.at(x, y) < 2 && anyNear(x, y, 1, notRock);
  const notSolid = (x: number, y: number): boolean => !grid.isSolid(x, y);
  const endsOf = (x: number, y: number, goesOn: (x: number, y: number) => boolean): number =>
    (goesOn(x - 1, y) ? 0 : Strip.leftEnd) | (goesOn(x + 1, y) ? 0 : Strip.rightEnd);

  return {
    backing(x: number, y: number): number {
      if (grid.isSolid(x, y)) return tileAt('backing', shapeOf(x, y, notSolid), x, y);
      if (grid.at(x, y) === '^') return tileAt('spikes', 0, x, y);
      if (grid.at(x, y) !== '=') return 0;
      const ends = endsOf(x, y, (column, row) => grid.at(column, row) === '=' || grid.isSolid(column, row));
      return tileAt('platform', ends, x, y);
    },

    crust(x: number, y: number): number {
      return isCrust(x, y) ? tileAt('crust', shapeOf(x, y, notRock), x, y) : 0;
    },

    core(x: number, y: number): number {
      if (!grid.isRock(x, y) || isCrust(x, y)) return 0;
      const wander = patches(x / 2.5, y / 2.5, seed) * 1.3 + roll(x, y, seed + 1) * 0.4;
      const shade = Math.max(0, Math.floor((depth.at(x, y) - 2.05 + wander) * 1.4));
      if (shade < CORE_SHADES) return tileAt('core', shade, x, y);
      // Faint seams of stone keep a thick mass of rock from being a flat hole in the picture.
      const seam = patches(x / 5 + y / 9, y / 2, seed + 2) + roll(x, y, seed + 3) * 0.2;
      return seam > 0.5 ? tileAt('core', CORE_SHADES - 1, x, y) : 0;
    },

    rim(x: number, y: number): number {
      if (grid.at(x, y) === 'I') return tileAt('ice', iceShape(grid, x, y), x, y);
      if (!grid.isRock(x, y) || grid.isSolid(x, y - 1) || '^~'.includes(grid.at(x, y - 1))) return 0;
      if (grid.isSlope(x, y)) return tileAt('rim', grid.at(x, y) === '/' ? Strip.rising : Strip.falling, x, y);
      const ends = endsOf(x, y, (column, row) => grid.isSolid(column, row) && grid.at(column, row - 1) !== '^');
      return tileAt('rim', ends, x, y);
    },
  };
}

function iceShape(grid: TerrainGrid, x: number, y: number): number {
  const sides = sidesWhere(x, y, (column, row) => grid.at(column, row) !== 'I');
  return grid.isSolid(x, y - 1) ? sides & ~Side.top : sides;
}
