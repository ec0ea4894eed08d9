// The game's replays: the engine's format, with the run's set-up, its result and the hero's track.
// Reading one needs no simulation, so menus can do it.

import { decodeReplay, encodeReplay, type PlayerInput, ReplayError } from '@lostgame/engine';
import * as v from 'valibot';
import { DIFFICULTIES, type LevelDocument } from '../level/level';
import type { RunSetUp } from '../state/run';
import type { Track } from './track';

export interface RunReplay {
  readonly level: string;
  /** A replay of a level that is not shipped carries that level. */
  readonly levelDocument?: LevelDocument;
  readonly setUp: RunSetUp;
  readonly inputs: readonly PlayerInput[];
  readonly notes: {
    /** The world's hash after the last input. If running the inputs gives another, the rules or level have changed. */
    readonly hash: string;
    readonly counted: number;
    readonly score: number;
    readonly track?: Track;
  };
}

const whole = v.pipe(v.number(), v.safeInteger());
/** A long run has a million of them, which a schema for each would take too long to check. */
const samples = v.custom<number[]>((list) => Array.isArray(list) && list.every(Number.isSafeInteger));

const gameParts = v.object({
  levelDocument: v.optional(v.object({ text: v.string(), difficulty: v.picklist(DIFFICULTIES) })),
  setUp: v.object({ seed: whole, invincible: v.boolean(), longAim: v.boolean() }),
  notes: v.object({
    hash: v.string(),
    counted: whole,
    score: whole,
    track: v.optional(v.object({ animations: v.array(v.string()), samples })),
  }),
});

export function writeRunReplay(replay: RunReplay): string {
  return encodeReplay(replay);
}

/** Throws a ReplayError that names `file` and the cause. */
export function readRunReplay(text: string, file: string): RunReplay {
  const { level, inputs, ...rest } = decodeReplay(text, file);
  const parsed = v.safeParse(gameParts, rest, { abortEarly: true });
  if (!parsed.success) {
    throw new ReplayError(
      'damaged',
      `${file}: the replay is damaged: ${v.getDotPath(parsed.issues[0])} is missing or wrong.`,
    );
  }
  return { level, inputs, ...parsed.output };
}
