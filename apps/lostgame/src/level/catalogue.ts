// The level sources that ship with the page. Each is fetched when it is first needed.
import { type LevelId, mapNameOf } from './level-id';

const sources = import.meta.glob<string>('../../levels/*.toml', { query: '?raw', import: 'default' });

export function hasLevel(id: LevelId): boolean {
  return `../../levels/${mapNameOf(id)}.toml` in sources;
}

export async function fetchLevelSource(id: LevelId): Promise<string> {
  if (!hasLevel(id)) throw new Error(`levels/${mapNameOf(id)}.toml: there is no such file.`);
  return await sources[`../../levels/${mapNameOf(id)}.toml`]();
}
