// Any level or replay as a file, for Node.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { decodeText } from '@lostgame/engine';
import type { Difficulty, Level } from '../rules/level/level';
import { compileLevel } from '../rules/run/create-run';
import { type RunReplay, readRunReplay } from '../rules/run/run-replay';

/** Far more than the longest replay or the largest level. */
const MAX_FILE_MB = 64;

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

/** A level from any file, on its own difficulty unless another is given. */
export function readLevelFile(path: string, difficulty?: Difficulty): Level {
  return compileLevel(readText(path), { file: path, difficulty });
}

/** The level that a replay carries, if it is not of the campaign. */
export function carriedLevel({ level, levelDocument }: RunReplay, file: string): Level | undefined {
  if (!levelDocument) return undefined;
  const { text, difficulty } = levelDocument;
  return { ...compileLevel(text, { file: `${file}: its level`, difficulty }), id: level };
}
