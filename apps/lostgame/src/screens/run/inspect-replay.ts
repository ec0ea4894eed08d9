// Checking a replay means running it. That is done in slices, so that the page goes on answering. A worker cannot do
// it: in a sandboxed frame with a strict content policy, as on game portals, none may be started.
import { ReplayError } from '@lostgame/engine';
import { isPossibleCount, MAX_SCORE } from '../../campaign/save/limits';
import { isLevelId, type LevelId } from '../../campaign/stages';
import { createRun } from '../../rules/run/create-run';
import { outcomeOf } from '../../rules/run/outcome-of';
import { type RunReplay, readRunReplay } from '../../rules/run/run-replay';
import { isOver } from '../../rules/state/run';
import type { ReplayResult } from './contract';
import { fetchLevel } from './level-sources';

const SLICE_MS = 12;

/** `repeats` is false when this release plays the inputs out differently. Only the track can be shown then. */
export type ReplayInspection =
  | { readonly ok: true; readonly result: ReplayResult; readonly repeats: boolean; readonly hasTrack: boolean }
  | { readonly ok: false; readonly cause: ReplayError['reason'] | 'ownLevel' | 'noTrack' }
  | { readonly ok: false; readonly cause: 'otherLevel'; readonly level: LevelId };

export interface InspectionOptions {
  /** Stops the check, which then rejects. */
  readonly signal?: AbortSignal;
  /** Hears the share that has been run, from 0 to 1. */
  readonly onProgress?: (share: number) => void;
}

/** Gives the replay's result if its inputs still lead to its hash. */
async function rerun(replay: RunReplay, { signal, onProgress }: InspectionOptions): Promise<ReplayResult | undefined> {
  const { inputs } = replay;
  const world = createRun(await fetchLevel(replay.level), replay.setUp);
  const goesOn = (): boolean => world.tick < inputs.length && !isOver(world);
  while (goesOn()) {
    await new Promise((resolve) => setTimeout(resolve));
    signal?.throwIfAborted();
    const end = performance.now() + SLICE_MS;
    while (goesOn() && performance.now() < end) world.step(inputs[world.tick]);
    onProgress?.(world.tick / inputs.length);
  }
  if (world.hash() !== replay.notes.hash) return undefined;
  const { won, counted, score, ticks } = outcomeOf(world);
  return { won, counted, score, ticks };
}

/** Says what a text is worth as a replay of the level. */
export async function inspectReplay(
  text: string,
  level: LevelId,
  options: InspectionOptions = {},
): Promise<ReplayInspection> {
  let replay: RunReplay;
  try {
    replay = readRunReplay(text, 'replay');
  } catch (error) {
    if (error instanceof ReplayError) return { ok: false, cause: error.reason };
    throw error;
  }
  if (replay.levelDocument) return { ok: false, cause: 'ownLevel' };
  if (!isLevelId(replay.level)) return { ok: false, cause: 'foreign' };
  if (replay.level !== level) return { ok: false, cause: 'otherLevel', level: replay.level };
  const { counted, score, track } = replay.notes;
  const isPossible = isPossibleCount(level, counted, false) && score >= 0 && score <= MAX_SCORE;
  if (!isPossible || replay.inputs.length === 0) return { ok: false, cause: 'damaged' };
  const hasTrack = track !== undefined && track.samples.length > 0;
  const result = await rerun(replay, options);
  if (result) return { ok: true, result, repeats: true, hasTrack };
  if (!hasTrack) return { ok: false, cause: 'noTrack' };
  // She cheers only in the lift.
  const won = track.animations.includes('cheer');
  return { ok: true, result: { won, counted, score, ticks: replay.inputs.length }, repeats: false, hasTrack };
}
