// The campaign's levels and replays as files, for Node.
import { gamePath, readGameFile } from '../campaign/data/game-files';
import { isLevelId, LEVELS, type LevelId } from '../campaign/stages';
import type { Level } from '../rules/level/level';
import { compileLevel } from '../rules/run/create-run';
import type { RunReplay } from '../rules/run/run-replay';
import { carriedLevel } from './any-file';

export { readLevelFile, readReplay } from './any-file';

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

/** A level of the campaign. */
export function readLevel(id: LevelId): Level {
  const file = `levels/${LEVELS[id].map}.toml`;
  return compileLevel(readGameFile(file), { id, file, difficulty: LEVELS[id].path });
}

/** The level that a replay carries, or else the shipped one that it names. */
export function levelOfReplay(replay: RunReplay, file: string): Level {
  const { level } = replay;
  const found = carriedLevel(replay, file) ?? (isLevelId(level) ? readLevel(level) : undefined);
  if (found) return found;
  throw new Error(`${file}: this replay is of "${level.slice(0, 40)}", which is not a level of Lost Stars.`);
}
