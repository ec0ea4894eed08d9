import { existsSync } from 'node:fs';
import {
  type Difficulty,
  gamePath,
  LEVEL_IDS,
  LEVELS,
  type Level,
  type LevelId,
  levelPath,
  readLevel,
  readLevelFile,
} from 'lostgame/headless';
import { userPath } from '../io/terminal';

function idsFor(name: string): LevelId[] {
  return LEVEL_IDS.filter((id) => name === 'all' || id === name || LEVELS[id].map === name);
}

/** The entries that some ids, map names or `all` stand for. */
export function idsNamed(names: readonly string[]): LevelId[] {
  return names.flatMap((name) => {
    const found = idsFor(name);
    if (found.length > 0) return found;
    throw new Error(`${name}: there is no such level. Ids run from ${LEVEL_IDS[0]} to ${LEVEL_IDS.at(-1)}.`);
  });
}

/** The levels that an id, a map's name, `all` or the path of a level file stands for. */
export function levelsNamed(name: string, difficulty?: Difficulty): Level[] {
  const isFile = idsFor(name).length === 0 && (/\.toml$/i.test(name) || existsSync(userPath(name)));
  if (isFile) return [readLevelFile(userPath(name), difficulty)];
  const ids = idsNamed([name]).filter((id) => !difficulty || LEVELS[id].path === difficulty);
  if (ids.length === 0) throw new Error(`${name}: it is not played on ${difficulty}.`);
  return ids.map(readLevel);
}

/** The files that are read to make some levels. The campaign is read for its ids, and with it all its maps. */
export function inputsOf(levels: readonly Level[]): string[] {
  const outside = levels.filter(({ document }) => document).map(({ file }) => file);
  return [...outside, gamePath('campaign.toml'), ...LEVEL_IDS.map(levelPath)];
}
