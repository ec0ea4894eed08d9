// The game's save: settings and progress in the engine's versioned storage, and replays beside them as attachments,
// which are given up before any progress is.

import { type ImportCause, openSaveFile, type SaveOptions, type SaveProblem } from '@lostgame/engine/app';
import type { RunOutcome } from '../../rules/run/outcome';
import { isNewBest, NO_PROGRESS, type Progress, withOutcome } from '../progress';
import { LEVEL_IDS, LEVELS, type LevelId } from '../stages';
import type { ProgressKeeper } from '../store';
import { SAVE_FORMAT, type SaveData } from './format';
import { keepReplay, type SavedReplays, savedReplays } from './replays';
import { DEFAULT_SETTINGS, type Settings } from './settings';
import { type SuspendedRuns, suspendedRuns } from './suspended-run';

/** The name to offer for an exported save. */
export const SAVE_FILE_NAME = 'lost-stars-save.json';

/** A file that has been read and checked, and what importing it would cost. Nothing changes before `apply`. */
export interface PendingImport {
  readonly ok: true;
  /** Whether there are results, coins, purchases or replays to lose. */
  readonly losesProgress: boolean;
  /** Whether the file's settings differ from those in use. */
  readonly changesSettings: boolean;
  /** Whether they differ, and the player has chosen some of those in use. */
  readonly losesSettings: boolean;
  /** Replaces progress and replays, and the settings if asked to. Says whether storage took the change. */
  apply(parts: { readonly settings: boolean }): boolean;
}

/** Everything that outlives the page. Each change is written at once. */
export interface Save extends ProgressKeeper, SavedReplays, SuspendedRuns {
  readonly settings: Settings;
  /** What to tell the player about the save, if anything. */
  readonly problem: SaveProblem | undefined;
  /** False while storage takes no changes, so that they last only until the page closes. */
  readonly isStoring: boolean;
  /** The replays that storage refused or gave up, by their names in it. They last until the page closes. */
  readonly unstoredReplays: ReadonlyMap<string, string>;
  /** Changes the settings named and leaves the rest. A function must be pure, for it may be called again. */
  changeSettings(patch: Partial<Settings> | ((settings: Settings) => Partial<Settings>)): void;
  /** Notes the path being played, which Start continues. */
  beginLevel(level: LevelId): void;
  /** Adds a finished run to the progress, and keeps its replay if it is the best win that has one. */
  recordRun(outcome: RunOutcome, replay?: string): { newBest: boolean };
  /** Hears changes made here or in another tab. Returns the function that stops listening. */
  onChange(listener: () => void): () => void;
  /** Settings, progress and replays, as the text of a file. */
  exportText(): string;
  readFile(file: Blob): Promise<PendingImport | { readonly ok: false; readonly cause: ImportCause }>;
  /** Forgets progress, coins, purchases and replays, but not settings. Says whether storage took the change. */
  erase(): boolean;
}

function isDebugging(host: Window | undefined): boolean {
  return new URLSearchParams(host?.location.search).has('debug');
}

/** Parsing puts the keys of settings in one order, so their texts can be compared. */
function areSame(...pair: [Settings, Settings]): boolean {
  const [a, b] = pair.map((settings) => JSON.stringify(SAVE_FORMAT.parse({ settings, progress: NO_PROGRESS })));
  return a === b;
}

/** Opens the player's save, or an empty one in memory if the address has `?debug`. */
export function openSave(where: Pick<SaveOptions<SaveData>, 'storage' | 'host'> = {}): Save {
  const { host = globalThis.window, storage = isDebugging(host) ? 'memory' : undefined } = where;
  const file = openSaveFile({ ...SAVE_FORMAT, host, storage });
  const replays = savedReplays(file);
  const suspended = suspendedRuns(file);

  function changeProgress(change: (progress: Progress) => Progress): void {
    file.update((data) => ({ ...data, progress: change(data.progress) }));
  }

  function hasProgress(): boolean {
    const { levels, tries, coins, boughtStages, boughtAll } = file.data.progress;
    const hasReplays = LEVEL_IDS.some((level) => replays.bestReplay(level) ?? replays.importedReplay(level));
    const hasResults = Object.keys({ ...levels, ...tries }).length > 0;
    return (
      hasResults ||
      hasReplays ||
      suspended.suspendedRun() !== undefined ||
      coins > 0 ||
      boughtStages.length > 0 ||
      boughtAll
    );
  }

  return {
    ...replays,
    ...suspended,
    get settings(): Settings {
      return file.data.settings;
    },
    get progress(): Progress {
      return file.data.progress;
    },
    get problem(): SaveProblem | undefined {
      return file.problem;
    },
    get isStoring(): boolean {
      return file.problem === undefined || file.problem === 'recovered' || file.problem === 'damaged';
    },
    get unstoredReplays(): ReadonlyMap<string, string> {
      return file.unstoredAttachments;
    },
    changeSettings(patch: Parameters<Save['changeSettings']>[0]): void {
      file.update(({ settings, progress }) => ({
        settings: { ...settings, ...(typeof patch === 'function' ? patch(settings) : patch) },
        progress,
      }));
    },
    changeProgress,
    beginLevel(level: LevelId): void {
      changeProgress((progress) => ({ ...progress, lastPath: LEVELS[level].path }));
    },
    recordRun(outcome: RunOutcome, replay?: string): { newBest: boolean } {
      let newBest = false;
      // Judged inside the change, against the latest save: another tab may just have done better.
      changeProgress((progress) => {
        newBest = isNewBest(progress, outcome);
        return withOutcome(progress, outcome);
      });
      if (outcome.won && replay !== undefined) keepReplay(file, outcome, replay, newBest);
      return { newBest };
    },
    onChange: (listener) => file.onChange(listener),
    exportText: () => file.exportText(),
    async readFile(blob: Blob): ReturnType<Save['readFile']> {
      const reading = await file.readFile(blob);
      if (!reading.ok) return reading;
      const { data, attachments } = reading;
      const changesSettings = !areSame(data.settings, file.data.settings);
      return {
        ok: true,
        losesProgress: hasProgress() || file.problem === 'unmigrated',
        changesSettings,
        losesSettings: changesSettings && !areSame(file.data.settings, DEFAULT_SETTINGS),
        apply: (parts) => file.replace(({ settings }) => (parts.settings ? data : { ...data, settings }), attachments),
      };
    },
    erase: () => file.replace((data) => ({ ...data, progress: NO_PROGRESS })),
  };
}
