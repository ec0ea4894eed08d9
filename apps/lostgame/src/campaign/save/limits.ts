// Which results a level can have. A level may be redesigned, so those of its version in save 1 stay possible.

import type { LevelId } from '../stages';
import { LEVELS } from '../stages';

/** Far beyond any run: sixteen formations in one chain, each with every bank, come to about a million. */
export const MAX_SCORE = 99_999_999;

/** Each path's levels in playing order. */
const SAVE_1 = {
  serene: { pass: [3, 3, 3, 3, 3, 4, 4, 4, 4], total: [5, 5, 5, 5, 5, 6, 6, 6, 6] },
  bold: { pass: [3, 4, 4, 4, 4, 5, 5, 6, 6], total: [5, 6, 6, 7, 7, 8, 8, 9, 9] },
  insane: { pass: [7, 7, 8, 8, 8, 9, 10, 11, 11], total: [10, 10, 11, 12, 12, 13, 14, 15, 16] },
};

const SAVE_1_LEVELS = new Map(
  Object.entries(SAVE_1).flatMap(([path, { pass, total }]) =>
    total.map((_, index) => {
      const id = `${path}-${Math.floor(index / 3) + 1}-${(index % 3) + 1}`;
      return [id, { pass: pass[index], total: total[index] }];
    }),
  ),
);

/** Whether a run of the level can end with this count. */
export function isPossibleCount(level: LevelId, counted: number, won: boolean): boolean {
  const versions = [LEVELS[level], SAVE_1_LEVELS.get(level)];
  const fewest = won ? Math.min(...versions.map((version) => version?.pass ?? Number.POSITIVE_INFINITY)) : 0;
  return counted >= fewest && versions.some((version) => version && counted <= version.total);
}
