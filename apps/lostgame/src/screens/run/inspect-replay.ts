import { ReplayError } from '@lostgame/engine';
import { compileLevel } from '../../rules/level/level';
import type { LevelId } from '../../rules/level/level-id';
import { verifyReplay } from '../../rules/run/recording';
import { type RunReplay, readRunReplay } from '../../rules/run/run-replay';
import { fetchLevelSource } from './level-sources';

/** Twenty minutes. Checking a replay means running it, and a longer one would hold up the page. */
const LONGEST_WATCHED = 20 * 60 * 60;

/** `watchable` is false when this release plays the replay's inputs out differently; its ghost still runs. */
export type ReplayInspection =
  | { readonly ok: true; readonly level: LevelId; readonly watchable: boolean; readonly hasGhost: boolean }
  | { readonly ok: false; readonly cause: ReplayError['reason'] };

/** Says what a text is worth as a replay. */
export async function inspectReplay(text: string): Promise<ReplayInspection> {
  let replay: RunReplay;
  try {
    replay = readRunReplay(text, 'replay');
  } catch (error) {
    if (error instanceof ReplayError) return { ok: false, cause: error.reason };
    throw error;
  }
  const level = compileLevel(replay.level, await fetchLevelSource(replay.level));
  const watchable = replay.inputs.length <= LONGEST_WATCHED && verifyReplay(level, replay).hash === replay.notes.hash;
  return { ok: true, level: level.id, watchable, hasGhost: replay.notes.track !== undefined };
}
