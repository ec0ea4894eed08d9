// The level that was left unfinished, kept as an attachment of the save so that the title can offer it.
import type { SaveFile } from '@lostgame/engine/app';
import * as v from 'valibot';
import { LEVEL_IDS } from '../stages';

const SUSPENDED = 'suspended';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const schema = v.object({
  level: v.picklist(LEVEL_IDS),
  /** The run so far as a replay, and its world as a stored snapshot. Both are checked when the level is loaded. */
  replay: v.string(),
  snapshot: v.string(),
  /** Whether the game speed assist has been used in it. */
  slowed: v.boolean(),
  race: v.optional(
    v.object({
      ghost: v.string(),
      rival: v.optional(v.object({ won: v.boolean(), counted: count, score: count, ticks: count })),
    }),
  ),
});

export type SuspendedRun = v.InferOutput<typeof schema>;

export interface SuspendedRuns {
  suspendedRun(): SuspendedRun | undefined;
  /** Keeps a run in place of the last one. */
  suspendRun(run: SuspendedRun): void;
  /** Forgets the kept run, if it is of this level. */
  dropSuspendedRun(level: string): void;
}

export function suspendedRuns(
  save: Pick<SaveFile<unknown>, 'attach' | 'attachment' | 'unstoredAttachments'>,
): SuspendedRuns {
  function suspendedRun(): SuspendedRun | undefined {
    const text = save.unstoredAttachments.get(SUSPENDED) ?? save.attachment(SUSPENDED);
    const read = v.safeParse(v.pipe(v.string(), v.parseJson(), schema), text);
    return read.success ? read.output : undefined;
  }
  return {
    suspendedRun,
    suspendRun: (run) => void save.attach(SUSPENDED, JSON.stringify(run)),
    dropSuspendedRun(level: string): void {
      if (suspendedRun()?.level === level) save.attach(SUSPENDED, undefined);
    },
  };
}
