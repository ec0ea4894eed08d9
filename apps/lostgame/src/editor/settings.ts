// Changing what a plan says of the level as a whole.

import { DIFFICULTIES, type Difficulty } from '../rules/level/level';
import type { LevelFile } from '../rules/level/schema';
import { difficultyOf, layOut, type Plan, planOf } from './plan';

type Settings = Pick<
  LevelFile,
  'name' | 'kind' | 'theme' | 'seed' | 'skills' | 'moves' | 'rule' | 'pass' | 'par' | 'landmark'
>;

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
