import type { CountRule, LevelId } from '../rules/level/level-id';

/** What the menus need to know of a level without loading it. */
export interface ManifestEntry {
  /** How many formations it has. */
  readonly total: number;
  /** How many of them open the lift. */
  readonly pass: number;
  readonly rule: CountRule;
}

export const MANIFEST: Readonly<Record<LevelId, ManifestEntry>> = {
  'serene-1-1': { total: 5, pass: 3, rule: 'either' },
  'serene-1-2': { total: 5, pass: 3, rule: 'either' },
  'serene-1-3': { total: 5, pass: 3, rule: 'either' },
  'serene-2-1': { total: 5, pass: 3, rule: 'either' },
  'serene-2-2': { total: 5, pass: 3, rule: 'either' },
  'serene-2-3': { total: 6, pass: 4, rule: 'either' },
  'serene-3-1': { total: 6, pass: 4, rule: 'either' },
  'serene-3-2': { total: 6, pass: 4, rule: 'either' },
  'serene-3-3': { total: 6, pass: 4, rule: 'either' },
  'bold-1-1': { total: 5, pass: 3, rule: 'either' },
  'bold-1-2': { total: 6, pass: 4, rule: 'edge' },
  'bold-1-3': { total: 6, pass: 4, rule: 'star' },
  'bold-2-1': { total: 7, pass: 4, rule: 'edge' },
  'bold-2-2': { total: 7, pass: 4, rule: 'either' },
  'bold-2-3': { total: 8, pass: 5, rule: 'star' },
  'bold-3-1': { total: 8, pass: 5, rule: 'edge' },
  'bold-3-2': { total: 9, pass: 6, rule: 'star' },
  'bold-3-3': { total: 9, pass: 6, rule: 'either' },
  'insane-1-1': { total: 10, pass: 7, rule: 'star' },
  'insane-1-2': { total: 10, pass: 7, rule: 'star' },
  'insane-1-3': { total: 11, pass: 8, rule: 'star' },
  'insane-2-1': { total: 12, pass: 8, rule: 'star' },
  'insane-2-2': { total: 12, pass: 8, rule: 'star' },
  'insane-2-3': { total: 13, pass: 9, rule: 'star' },
  'insane-3-1': { total: 14, pass: 10, rule: 'star' },
  'insane-3-2': { total: 15, pass: 11, rule: 'star' },
  'insane-3-3': { total: 16, pass: 11, rule: 'star' },
};
