// The level sources that ship with the page. Each is fetched when it is first needed.
import { type LevelId, mapNameOf } from '../../rules/level/level-id';

const sources = import.meta.glob<string>('../../../levels/*.toml', { query: '?raw', import: 'default' });

export function hasLevel(id: LevelId): boolean {
  return `../../../levels/${mapNameOf(id)}.toml` in sources;
}

export async function fetchLevelSource(id: LevelId): Promise<string> {
  if (!hasLevel(id)) throw new Error(`levels/${mapNameOf(id)}.toml: there is no such file.`);
  // A module is imported only once, and the dev server has the file as it was last saved.
  if (import.meta.env.MODE === 'development') return await (await fetch(`levels/${mapNameOf(id)}.toml`)).text();
  return await sources[`../../../levels/${mapNameOf(id)}.toml`]();
}
