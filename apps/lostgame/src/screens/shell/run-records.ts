// What a run leaves in the save. Nothing else on the play screen changes progress.
import type { RunOutcome } from '../../rules/run/outcome';
import type { StoredRun } from '../run/contract';
import type { Menus } from './menus';
import type { Play } from './routes';

export interface RunRecords {
  begin(isResumed: boolean): void;
  /** Keeps the run, so that the title can offer it if the page closes or the player leaves. */
  suspend(run: StoredRun, slowed: boolean): void;
  /** Returns whether it is a new best. */
  record(outcome: RunOutcome, replay: string | undefined): boolean;
}

/** Undefined for a visit, and for a replay that is only watched. */
export function recordsOf({ save, persistence }: Menus, play: Play): RunRecords | undefined {
  const { campaign: level, watch, ghost, rival } = play;
  if (level === undefined || watch !== undefined) return undefined;
  return {
    begin(isResumed: boolean): void {
      save.beginLevel(level);
      if (!isResumed) save.dropSuspendedRun(level);
    },
    suspend(run: StoredRun, slowed: boolean): void {
      save.suspendRun({ ...run, level, slowed, race: ghost === undefined ? undefined : { ghost, rival } });
    },
    record(outcome: RunOutcome, replay: string | undefined): boolean {
      const { newBest } = save.recordRun(outcome, replay);
      save.dropSuspendedRun(level);
      if (outcome.won) persistence.request();
      return newBest;
    },
  };
}
