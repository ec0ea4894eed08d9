// Levels and shipped replays as files, for Node. The page gets the same texts through level/catalogue.ts.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileLevel, type Level } from '../level/level';
import { type LevelId, mapNameOf } from '../level/level-id';

/** The game's folder, found from this module whether it runs from its source or its build. */
export function gameFolder(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) folder = dirname(folder);
  return folder;
}

export function levelPath(id: LevelId): string {
  return join(gameFolder(), 'levels', `${mapNameOf(id)}.toml`);
}

export function shippedReplayPath(id: LevelId): string {
  return join(gameFolder(), 'levels', 'replays', `${id}.json`);
}

export function readLevel(id: LevelId): Level {
  if (!existsSync(levelPath(id))) throw new Error(`levels/${mapNameOf(id)}.toml: there is no such file.`);
  return compileLevel(id, readFileSync(levelPath(id), 'utf8'));
}
