// What is where in a theme's tileset images. The art sources and the dressing rules both read this.
//
// Stones are never cut at a cell's border. A tile is larger than its cell and holds, whole, the stones whose centres
// lie in that cell; neighbouring tiles interlock because they come from one endless pattern of stones.
import type { Tileset } from '@lostgame/engine';
import type { ThemeNumber } from '../../rules/level/level';
import { wrap } from './chance';
import { TILE } from './terrain-grid';
import { imageFile } from './theme-files';

/**
 * An endless pattern made of `count` different cells, in which each row is the row above shifted by `shift`.
 * It repeats only every `count` cells along a floor or a wall, which is more than a screen.
 */
export interface Pattern {
  readonly count: number;
  readonly shift: number;
}

export const STONES: Pattern = { count: 41, shift: 9 };
export const WALL: Pattern = { count: 157, shift: 28 };
const RIM: Pattern = { count: 23, shift: 0 };
const ICE: Pattern = { count: 11, shift: 4 };
const VOID: Pattern = { count: 29, shift: 12 };
const TIMBER: Pattern = { count: 5, shift: 2 };
const SINGLE: Pattern = { count: 1, shift: 0 };

/** Shapes 0 to 15 are masks of exposed sides; the two slopes follow them. */
export const Slope = { rising: 16, falling: 17 } as const;

/** Shapes 0 to 3 of a rim or platform say which ends are free; a rim's two slopes follow them. */
export const Strip = { leftEnd: 1, rightEnd: 2, rising: 4, falling: 5 } as const;

/** Steps of darkness between the crust and the black heart of the rock. */
export const CORE_SHADES = 4;

/** Steps of shadow that each corner of a back-wall cell may have. */
export const SHADOW_STEPS = 4;

export const SHEET_COLUMNS = 41;

/** Each sheet's tile size in pixels. A tile is centred on its cell. */
export const SHEETS = { flat: TILE, stones: 40, core: 30, wall: 56 } as const;
export type SheetName = keyof typeof SHEETS;

/** In a sheet, groups follow one another in this order; in a group, each shape has one tile for each pattern cell. */
export const GROUPS = {
  backing: { sheet: 'flat', shapes: 18, pattern: SINGLE },
  wall: { sheet: 'flat', shapes: 1, pattern: WALL },
  shadow: { sheet: 'flat', shapes: SHADOW_STEPS ** 4, pattern: SINGLE },
  void: { sheet: 'flat', shapes: 1, pattern: VOID },
  platform: { sheet: 'flat', shapes: 4, pattern: TIMBER },
  spikes: { sheet: 'flat', shapes: 1, pattern: TIMBER },
  crack: { sheet: 'flat', shapes: 1, pattern: TIMBER },
  crust: { sheet: 'stones', shapes: 18, pattern: STONES },
  rim: { sheet: 'stones', shapes: 6, pattern: RIM },
  ice: { sheet: 'stones', shapes: 16, pattern: ICE },
  core: { sheet: 'core', shapes: CORE_SHADES, pattern: STONES },
  wallEdge: { sheet: 'wall', shapes: 1, pattern: WALL },
} as const satisfies Record<string, { sheet: SheetName; shapes: number; pattern: Pattern }>;
export type GroupName = keyof typeof GROUPS;

export const SHEET_NAMES = Object.keys(SHEETS) as SheetName[];
const GROUP_NAMES = Object.keys(GROUPS) as GroupName[];

/** A sheet's groups, in order. */
export function groupsOf(sheet: SheetName): GroupName[] {
  return GROUP_NAMES.filter((name) => GROUPS[name].sheet === sheet);
}

function tilesIn(groups: readonly GroupName[]): number {
  return groups.reduce((sum, name) => sum + GROUPS[name].shapes * GROUPS[name].pattern.count, 0);
}

const FIRST_GIDS = Object.fromEntries(
  GROUP_NAMES.map((name, index) => [name, 1 + tilesIn(GROUP_NAMES.slice(0, index))]),
) as Record<GroupName, number>;

/** Which of a pattern's cells falls on map cell (x, y). */
export function variantAt(pattern: Pattern, x: number, y: number): number {
  return wrap(x + y * pattern.shift, pattern.count);
}

/** The global id of the tile that draws `shape` of `group` on map cell (x, y). */
export function tileAt(group: GroupName, shape: number, x: number, y: number): number {
  const { pattern } = GROUPS[group];
  return FIRST_GIDS[group] + shape * pattern.count + variantAt(pattern, x, y);
}

/** The reverse of `tileAt`; nothing for an empty cell. */
export function describeTile(gid: number): { group: GroupName; shape: number } | undefined {
  const group = GROUP_NAMES.findLast((name) => FIRST_GIDS[name] <= gid);
  return group && { group, shape: Math.floor((gid - FIRST_GIDS[group]) / GROUPS[group].pattern.count) };
}

/** A theme's tilesets. Image sources are relative to the folder of built art. */
export function themeTilesets(theme: ThemeNumber): Tileset[] {
  return SHEET_NAMES.map((sheet) => {
    const size = SHEETS[sheet];
    const groups = groupsOf(sheet);
    const tileCount = tilesIn(groups);
    return {
      name: sheet,
      firstGid: FIRST_GIDS[groups[0]],
      tileWidth: size,
      tileHeight: size,
      tileCount,
      columns: SHEET_COLUMNS,
      margin: 0,
      spacing: 0,
      offsetX: (TILE - size) / 2,
      offsetY: (size - TILE) / 2,
      image: {
        source: imageFile(theme, sheet),
        width: SHEET_COLUMNS * size,
        height: Math.ceil(tileCount / SHEET_COLUMNS) * size,
      },
      tiles: new Map(),
      properties: {},
    };
  });
}
