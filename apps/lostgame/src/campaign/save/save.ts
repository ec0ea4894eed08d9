// The game's save: settings, progress and the player's own levels in the engine's versioned storage, and replays
// beside them as attachments, which are given up before anything else is.

import { type ImportCause, openSaveFile, type SaveOptions, type SaveProblem } from '@lostgame/engine/app';
import type { RunOutcome } from '../../rules/run/outcome';
import { type DailyResult, isNewBest, NO_PROGRESS, type Progress, withOutcome } from '../progress';
import { LEVEL_IDS, LEVELS, type LevelId } from '../stages';
import type { ProgressKeeper } from '../store';
import { type Drafts, replaceKeepingDrafts, savedDrafts } from './drafts';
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
  /** Replaces progress and replays, and the settings if asked to, and adds the levels. Says whether storage took it. */
  apply(parts: { readonly settings: boolean }): boolean;
}

/** Everything that outlives the page. Each change is written at once. */
export interface Save extends ProgressKeeper, SavedReplays, SuspendedRuns {
  readonly settings: Settings;
  readonly drafts: Drafts;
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
  /** Keeps a finish of a day's chamber if it is the first, and says whether it was. */
  recordDaily(date: string, result: DailyResult): boolean;
  /** Hears changes made here or in another tab. Returns the function that stops listening. */
  onChange(listener: () => void): () => void;
  /** Settings, progress, levels and replays, as the text of a file. */
  exportText(): string;
  readFile(file: Blob): Promise<PendingImport | { readonly ok: false; readonly cause: ImportCause }>;
  /** Forgets progress, coins, purchases and replays, but not settings or levels. Says whether storage took the change. */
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
    const { levels, tries, coins, boughtStages, boughtAll, dailies } = file.data.progress;
    const hasReplays = LEVEL_IDS.some((level) => replays.bestReplay(level) ?? replays.importedReplay(level));
    const hasResults = Object.keys({ ...levels, ...tries, ...dailies }).length > 0;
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
    drafts: savedDrafts(file),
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
      file.update(({ settings, ...rest }) => ({
        settings: { ...settings, ...(typeof patch === 'function' ? patch(settings) : patch) },
        ...rest,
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
    recordDaily(date: string, result: DailyResult): boolean {
      let isFirst = false;
      changeProgress((progress) => {
        isFirst = progress.dailies?.[date] === undefined;
        return isFirst ? { ...progress, dailies: { ...progress.dailies, [date]: result } } : progress;
      });
      return isFirst;
    },
    onChange: (listener) => file.onChange(listener),
    exportText: () => file.exportText(),
    async readFile(blob: Blob): ReturnType<Save['readFile']> {
      const reading = await file.readFile(blob);
      if (!reading.ok) return reading;
      const { data, attachments } = reading;
      const { settings, ...allButSettings } = data;
      const changesSettings = !areSame(settings, file.data.settings);
      return {
        ok: true,
        losesProgress: hasProgress() || file.problem === 'unmigrated',
        changesSettings,
        losesSettings: changesSettings && !areSame(file.data.settings, DEFAULT_SETTINGS),
        apply: (parts) => replaceKeepingDrafts(file, parts.settings ? data : allButSettings, attachments),
      };
    },
    erase: () => replaceKeepingDrafts(file, { progress: NO_PROGRESS }),
  };
}
