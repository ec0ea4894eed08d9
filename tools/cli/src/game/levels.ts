import { LEVEL_IDS, type LevelId } from 'lostgame/headless';

/** The entries that some ids, map names or `all` stand for. */
export function levelsNamed(names: readonly string[]): LevelId[] {
  return names.flatMap((name) => {
    const found = LEVEL_IDS.filter((id) => name === 'all' || id === name || id.replace(/^\w+-/, '') === name);
    if (found.length === 0) throw new Error(`${name}: there is no such level. Ids run from serene-1-1 to insane-3-3.`);
    return found;
  });
}
