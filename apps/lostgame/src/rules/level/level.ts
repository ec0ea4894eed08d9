// A level, compiled for one difficulty and ready to be played. It knows nothing of the campaign.

import type { MapObject, TileMap } from '@lostgame/engine';
import type { Feat } from './feat';
import type { Landmark } from './landmark';

export const DIFFICULTIES = ['serene', 'bold', 'insane'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** A gallery is long and ends at its lift. A chamber or a boss is a screen or two, and ends with its last formation. */
export const LEVEL_KINDS = ['gallery', 'chamber', 'boss'] as const;
export type LevelKind = (typeof LEVEL_KINDS)[number];

/** A theme is a level's art and music. It does not change the simulation. */
export const THEMES = ['lantern', 'frozen', 'ember'] as const;
export type Theme = (typeof THEMES)[number];
/** The number in the names of a theme's files, as in `scenery-2.json`. */
export type ThemeNumber = 1 | 2 | 3;

export function themeNumber(theme: Theme): ThemeNumber {
  return ({ lantern: 1, frozen: 2, ember: 3 } as const)[theme];
}

/** Where a formation must end to count. */
export const COUNT_RULES = ['either', 'star', 'edge'] as const;
export type CountRule = (typeof COUNT_RULES)[number];

/** All that is needed to compile a level again. A replay of a level that is not shipped carries this. */
export interface LevelDocument {
  readonly text: string;
  readonly difficulty: Difficulty;
}

export interface Level {
  /** What replays and results call it: a shipped level's id, or else its name. */
  readonly id: string;
  /** Undefined for a shipped level, whose id is enough to find it. */
  readonly document: LevelDocument | undefined;
  /** Its name in error messages. */
  readonly file: string;
  readonly name: string;
  readonly kind: LevelKind;
  readonly theme: Theme;
  /** Decides its scenery. */
  readonly seed: number;
  readonly difficulty: Difficulty;
  readonly rule: CountRule;
  /** How many formations open the lift, and how many there are. */
  readonly pass: number;
  readonly total: number;
  /** The strokes in which a perfect run earns a medal. */
  readonly par: number;
  readonly feat: Feat | undefined;
  readonly skills: readonly string[];
  readonly canDash: boolean;
  readonly canWallJump: boolean;
  /** Whether hints coach the first two shots, wherever they are taken. */
  readonly tutorial: boolean;
  /** The terrain grid with the difficulty's patches, all rows equally long. */
  readonly rows: readonly string[];
  readonly map: TileMap;
  /** The map's objects, each a point at the centre of its cell. */
  readonly things: readonly MapObject[];
  /** The column and row at the middle of the launch page's picture. */
  readonly preview: readonly [number, number] | undefined;
  readonly landmark: Landmark | undefined;
  /** Hints for the solver, which reads them itself: for the run at par, the feat, the plain way and the way back. */
  readonly route: readonly unknown[];
  readonly featRoute: readonly unknown[];
  readonly plainRoute: readonly unknown[];
  readonly back: readonly unknown[];
}
