// The level files that ship with the page. Each is fetched when it is first needed.
import { decodeText } from '@lostgame/engine';
import { LEVELS, type LevelId } from '../../campaign/stages';
import type { Level } from '../../rules/level/level';
import { compileLevel } from '../../rules/run/create-run';

const sources = import.meta.glob<string>('../../../levels/*.toml', { query: '?raw', import: 'default' });

function fileOf(id: LevelId): string {
  return `levels/${LEVELS[id].map}.toml`;
}

export async function fetchLevelSource(id: LevelId): Promise<string> {
  // A module is imported only once, and the dev server has the file as it was last saved.
  if (import.meta.env.MODE === 'development') {
    return decodeText(new Uint8Array(await (await fetch(fileOf(id))).arrayBuffer()), fileOf(id));
  }
  return await sources[`../../../${fileOf(id)}`]();
}

export function compileShipped(id: LevelId, text: string): Level {
  return compileLevel(text, { id, file: fileOf(id), difficulty: LEVELS[id].path });
}

export async function fetchLevel(id: LevelId): Promise<Level> {
  return compileShipped(id, await fetchLevelSource(id));
}
