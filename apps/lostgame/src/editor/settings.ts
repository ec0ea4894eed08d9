// Changing what a plan says of the level as a whole.

import { DIFFICULTIES, type Difficulty } from '../rules/level/level';
import type { LevelFile } from '../rules/level/schema';
import { type Cell, contains } from './cells';
import { difficultyOf, layOut, type Plan, planOf } from './plan';

type Settings = Pick<LevelFile, 'name' | 'kind' | 'theme' | 'seed' | 'skills' | 'moves' | 'rule' | 'pass' | 'par'>;

/** A setting that the difficulty's table overrides is changed there. `undefined` brings back its default. */
export function withSetting<Key extends keyof Settings>(plan: Plan, key: Key, value: LevelFile[Key]): Plan {
  const difficulty = difficultyOf(plan);
  const table = plan.file[difficulty];
  const isOverridden = table && key in table;
  const change = isOverridden ? { [difficulty]: { ...table, [key]: value } } : { [key]: value };
  const before: Partial<Settings> = isOverridden ? table : plan.file;
  return before[key] === value ? plan : { ...plan, file: { ...plan.file, ...change } };
}

/** The plan of another difficulty, with that one's own things and patches if the file has any. */
export function withDifficulty(plan: Plan, difficulty: Difficulty): Plan {
  if (difficulty === difficultyOf(plan)) return plan;
  const file = { ...plan.file, difficulty };
  const hasTables = DIFFICULTIES.some((name) => file[name]);
  return hasTables ? planOf({ ...layOut(plan).file, difficulty }, plan.comments) : { ...plan, file };
}

/** The top left corner stays. New cells repeat the border, and whatever falls outside is dropped. */
export function withSize(plan: Plan, width: number, height: number): Plan {
  if (width === plan.rows[0].length && height === plan.rows.length) return plan;
  const rows = Array.from({ length: height }, (_, row) => {
    const line = plan.rows[Math.min(row, plan.rows.length - 1)];
    return line.slice(0, width).padEnd(width, line.at(-1));
  });
  const fits = (cell: Cell): boolean => contains({ left: 0, top: 0, width, height }, cell);
  const isInside = ({ at }: { readonly at: Cell }): boolean => fits(at);
  const file = { ...plan.file };
  if (file.landmark && !isInside(file.landmark)) file.landmark = undefined;
  if (file.preview && !fits(file.preview)) file.preview = undefined;
  for (const difficulty of DIFFICULTIES) {
    const table = file[difficulty];
    if (!table) continue;
    const patches = table.patches
      .filter(isInside)
      .map(({ at, cells }) => ({ at, cells: cells.slice(0, width - at[0]) }));
    file[difficulty] = { ...table, patches, things: table.things.filter(isInside) };
  }
  return { ...plan, rows, things: plan.things.filter(isInside), file };
}
