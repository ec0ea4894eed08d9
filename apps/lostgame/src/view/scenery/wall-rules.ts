// What lies behind the playfield: a cave's back wall, which ends in loose stones against the sky and opens into
// windows where a cavern is large, and the void beyond the edge of space.
import { patches } from './chance';
import { anyNear, CellField, distanceFrom, type TerrainGrid } from './terrain-grid';
import type { TileRule } from './tile-layer';
import { SHADOW_STEPS, tileAt } from './tile-sheets';

export interface WallRules {
  readonly wall: TileRule;
  readonly wallEdge: TileRule;
  readonly shadow: TileRule;
  /** Whether the wall behind a cell is whole, so that things may be fixed to it. */
  isWalled(x: number, y: number): boolean;
}

/** A window is centred at least this many cells from rock, and reaches about this far from there. */
const WINDOW_ROOM = 6;
const WINDOW_RADIUS = 3.4;

/** `grid` has its false walls in place. */
export function wallRules(grid: TerrainGrid, seed: number): WallRules {
  const isBlock = (x: number, y: number): boolean => grid.isSolid(x, y) && !grid.isSlope(x, y);
  const isOpen = (x: number, y: number): boolean => !isBlock(x, y) && grid.at(x, y) !== '~';
  const clearance = distanceFrom(grid, isBlock);
  const cave = caveShare(grid, isOpen);

  // A window is all that lies near a roomy enough spot, so that none is a mere hole.
  const toWindow = distanceFrom(
    grid,
    (x, y) => clearance.at(x, y) >= WINDOW_ROOM && patches(x / 9, y / 6, seed + 11) + clearance.at(x, y) * 0.04 > 0.72,
  );
  const roughSky = new CellField(grid, (x, y) => {
    if (!isOpen(x, y)) return 0;
    const ragged = patches(x / 2, y / 2.5, seed + 10) - 0.5;
    return cave.at(x, y) + ragged * 0.55 < 0.5 || toWindow.at(x, y) + ragged * 1.6 < WINDOW_RADIUS ? 1 : 0;
  });
  const sky = withoutSpecks(grid, roughSky, isOpen);
  const isSky = (x: number, y: number): boolean => sky.at(x, y) === 1;
  const isWall = (x: number, y: number): boolean => isOpen(x, y) && !isSky(x, y);
  const isVoid = (x: number, y: number): boolean => grid.at(x, y) === '~';
  const isSecret = (x: number, y: number): boolean => grid.at(x, y) === '%';

  // Rock is a little smaller than its cells, so the wall goes on behind the first cell of it.
  const walled = new CellField(grid, (x, y) => {
    if (isSecret(x, y)) return 1;
    if (isVoid(x, y) || anyNear(x, y, 1, isSky)) return 0;
    return anyNear(x, y, 1, (column, row) => isWall(column, row) || isSecret(column, row)) ? 1 : 0;
  });
  const isWalled = (x: number, y: number): boolean => walled.at(x, y) === 1;
  const isUnwalled = (x: number, y: number): boolean => isOpen(x, y) && !isWalled(x, y);

  /** Shadow on the top left corner of a cell: deep beside rock, patchy elsewhere, and gone where the wall ends. */
  const shadowAt = new CellField(grid, (x, y) => {
    if (isUnwalled(x, y) || isUnwalled(x - 1, y) || isUnwalled(x, y - 1) || isUnwalled(x - 1, y - 1)) return 0;
    const gap = Math.min(
      clearance.at(x, y),
      clearance.at(x - 1, y),
      clearance.at(x, y - 1),
      clearance.at(x - 1, y - 1),
    );
    const overhang = isBlock(x, y - 2) || isBlock(x, y - 3) ? 0.7 : 0;
    const dark = Math.max(0, 1.7 - gap * 0.9) + overhang + patches(x / 4, y / 3, seed + 13) * 2.2 - 0.5;
    return Math.max(0, Math.min(SHADOW_STEPS - 1, Math.round(dark)));
  });

  return {
    isWalled,

    wall(x: number, y: number): number {
      const besideVoid =
        isBlock(x, y) && (isVoid(x - 1, y) || isVoid(x + 1, y) || isVoid(x, y - 1) || isVoid(x, y + 1));
      if (isVoid(x, y) || besideVoid) return tileAt('void', 0, x, y);
      return isWalled(x, y) ? tileAt('wall', 0, x, y) : 0;
    },

    wallEdge(x: number, y: number): number {
      if (isVoid(x, y) || !anyNear(x, y, 2, isSky)) return 0;
      const buried = isBlock(x, y) && !anyNear(x, y, 1, isSky) && anyNear(x, y, 1, isWall);
      return isWall(x, y) || buried ? tileAt('wallEdge', 0, x, y) : 0;
    },

    shadow(x: number, y: number): number {
      if (!isWalled(x, y)) return 0;
      const corners = [shadowAt.at(x, y), shadowAt.at(x + 1, y), shadowAt.at(x, y + 1), shadowAt.at(x + 1, y + 1)];
      const shape = corners.reduce((digits, corner) => digits * SHADOW_STEPS + corner, 0);
      return shape === 0 ? 0 : tileAt('shadow', shape, x, y);
    },
  };
}

/**
 * How far each open cell is inside a cave, from 0 to 1. Blurring through open cells only softens the author's straight
 * borders without leaking through rock, and gives platforms, spikes and slopes the background of their surroundings.
 */
function caveShare(grid: TerrainGrid, isOpen: (x: number, y: number) => boolean): CellField {
  const stated = (x: number, y: number): number | undefined => {
    for (let reach = 0; reach < 12; reach++) {
      const found = [grid.at(x, y - reach), grid.at(x - reach, y), grid.at(x + reach, y)].find((c) => '. '.includes(c));
      if (found) return found === '.' ? 1 : 0;
    }
    return undefined;
  };
  const open = new CellField(grid, (x, y) => (isOpen(x, y) ? 1 : 0));
  let share = new CellField(grid, (x, y) => (isOpen(x, y) ? (stated(x, y) ?? 0) : 0));
  for (let pass = 0; pass < 6; pass++) {
    const before = share;
    const sum = (field: CellField, x: number, y: number): number =>
      field.at(x, y) + field.at(x - 1, y) + field.at(x + 1, y) + field.at(x, y - 1) + field.at(x, y + 1);
    share = new CellField(grid, (x, y) => (open.at(x, y) ? sum(before, x, y) / sum(open, x, y) : 0));
  }
  return share;
}

/** Each open cell sides with most of the open cells round it, which removes pinholes and stones left in mid-air. */
function withoutSpecks(grid: TerrainGrid, sky: CellField, isOpen: (x: number, y: number) => boolean): CellField {
  return new CellField(grid, (x, y) => {
    if (!isOpen(x, y)) return 0;
    let votes = 0;
    for (let row = y - 1; row <= y + 1; row++) {
      for (let column = x - 1; column <= x + 1; column++) if (isOpen(column, row)) votes += sky.at(column, row) - 0.5;
    }
    return votes >= 0 ? 1 : 0;
  });
}
