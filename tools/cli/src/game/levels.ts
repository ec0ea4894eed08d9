import { existsSync } from 'node:fs';
import { type Difficulty, type Level, readLevelFile } from 'lostgame/any-level';
import { userPath } from '../io/terminal';

type Campaign = typeof import('lostgame/headless');

/** Loading the campaign compiles every shipped level, so work on any other file does without it. */
export function loadCampaign(): Promise<Campaign> {
  return import('lostgame/headless');
}

/** The levels that an id, a map's name, `all` or the path of a level file stands for. */
export async function levelsNamed(name: string, difficulty?: Difficulty): Promise<Level[]> {
  const fromFile = (): Level[] => [readLevelFile(userPath(name), difficulty)];
  if (/[./\\]/.test(name)) return fromFile();
  const { LEVEL_IDS, LEVELS, readLevel } = await loadCampaign();
  const named = LEVEL_IDS.filter((id) => name === 'all' || id === name || LEVELS[id].map === name);
  if (named.length === 0 && existsSync(userPath(name))) return fromFile();
  if (named.length === 0)
    throw new Error(`${name}: there is no such level. Ids run from ${LEVEL_IDS[0]} to ${LEVEL_IDS.at(-1)}.`);
  const ids = named.filter((id) => !difficulty || LEVELS[id].path === difficulty);
  if (ids.length === 0) throw new Error(`${name}: it is not played on ${difficulty}.`);
  return ids.map(readLevel);
}

export async function allLevelsNamed(names: readonly string[], difficulty?: Difficulty): Promise<Level[]> {
  return (await Promise.all(names.map((name) => levelsNamed(name, difficulty)))).flat();
}

/** The files that are read to make some levels. The campaign is read for its ids, and with it all its maps. */
export async function inputsOf(levels: readonly Level[]): Promise<string[]> {
  const outside = levels.filter(({ document }) => document).map(({ file }) => file);
  if (outside.length === levels.length) return outside;
  const { gamePath, LEVEL_IDS, levelPath } = await loadCampaign();
  return [...outside, gamePath('campaign.toml'), ...LEVEL_IDS.map(levelPath)];
}

/** A shipped level's replay is among the game's own, and any other's beside its file. */
export async function replayPathOf({ id, document, file }: Level): Promise<string> {
  return document ? `${file.replace(/\.toml$/i, '')}.replay.json` : (await loadCampaign()).shippedReplayPath(id);
}
