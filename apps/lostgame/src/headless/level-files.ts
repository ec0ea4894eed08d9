// Levels and replays as files, for Node.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { decodeText } from '@lostgame/engine';
import { gamePath, readGameFile } from '../campaign/data/game-files';
import { isLevelId, LEVELS, type LevelId } from '../campaign/stages';
import type { Difficulty, Level } from '../rules/level/level';
import { compileLevel } from '../rules/run/create-run';
import { type RunReplay, readRunReplay } from '../rules/run/run-replay';

/** Far more than the longest replay or the largest level. */
const MAX_FILE_MB = 64;

export function levelPath(id: LevelId): string {
  return gamePath(`levels/${LEVELS[id].map}.toml`);
}

export function shippedReplayPath(id: LevelId): string {
  return gamePath(`levels/replays/${id}.json`);
}

/**
 * A `tour` takes every relic and goes back to the start. A `short` run is perfect with shortened jumps.
 * A `feat` run does the level's feat, and exists only if the shipped replay does not. A `plain` run follows `plainRoute`.
 */
export function proofPath(id: LevelId, proof: 'tour' | 'short' | 'feat' | 'plain'): string {
  return gamePath(`levels/proofs/${id}.${proof}.json`);
}

function readText(path: string): string {
  if (!existsSync(path)) throw new Error(`${path}: there is no such file.`);
  const stats = statSync(path);
  if (stats.isDirectory()) throw new Error(`${path}: this is a folder, not a file.`);
  if (stats.size > MAX_FILE_MB * 2 ** 20) throw new Error(`${path}: the file is larger than ${MAX_FILE_MB} MB.`);
  return decodeText(readFileSync(path), path);
}

export function readReplay(path: string): RunReplay {
  return readRunReplay(readText(path), path);
}

/** A level of the campaign. */
export function readLevel(id: LevelId): Level {
  const file = `levels/${LEVELS[id].map}.toml`;
  return compileLevel(readGameFile(file), { id, file, difficulty: LEVELS[id].path });
}

/** A level from any file, on its own difficulty unless another is given. */
export function readLevelFile(path: string, difficulty?: Difficulty): Level {
  return compileLevel(readText(path), { file: path, difficulty });
}

/** The level that a replay carries, or else the shipped one that it names. */
export function levelOfReplay({ level, levelDocument }: RunReplay, file: string): Level {
  if (levelDocument) {
    const carried = compileLevel(levelDocument.text, {
      file: `${file}: its level`,
      difficulty: levelDocument.difficulty,
    });
    return { ...carried, id: level };
  }
  if (isLevelId(level)) return readLevel(level);
  throw new Error(`${file}: this replay is of "${level.slice(0, 40)}", which is not a level of Lost Stars.`);
}
