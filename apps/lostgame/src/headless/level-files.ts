// Levels and shipped replays as files, for Node. The page gets the same texts through level/catalogue.ts.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { decodeText } from '@lostgame/engine';
import { compileLevel, type Level } from '../rules/level/level';
import { type LevelId, mapNameOf } from '../rules/level/level-id';
import { type RunReplay, readRunReplay } from '../rules/run/run-replay';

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

/** A `tour` takes every relic and goes back to the start; a `short` run is perfect with shortened jumps. */
export function proofPath(id: LevelId, proof: 'tour' | 'short'): string {
  return join(gameFolder(), 'levels', 'proofs', `${id}.${proof}.json`);
}

export function readReplay(path: string): RunReplay {
  if (!existsSync(path)) throw new Error(`${path}: there is no such file.`);
  if (statSync(path).isDirectory()) throw new Error(`${path}: this is a folder, not a replay.`);
  return readRunReplay(decodeText(readFileSync(path), path), path);
}

export function readLevel(id: LevelId): Level {
  if (!existsSync(levelPath(id))) throw new Error(`levels/${mapNameOf(id)}.toml: there is no such file.`);
  return compileLevel(id, decodeText(readFileSync(levelPath(id)), levelPath(id)));
}
