// The game's save: settings and progress in the engine's versioned storage, and each level's best replay beside them
// as an attachment, which is given up before any progress is.

import { type ImportResult, openSaveFile, type SaveOptions, type SaveProblem } from '@lostgame/engine/app';
import { LEVEL_IDS, type LevelId, placeOf } from '../../rules/level/level-id';
import type { RunOutcome } from '../../rules/run/outcome';
import { isNewBest, NO_PROGRESS, type Progress, type ProgressKeeper, withOutcome } from '..';
import { SAVE_FORMAT, type SaveData } from './format';
import type { Settings } from './settings';

/** The name to offer for an exported save. */
export const SAVE_FILE_NAME = 'lost-stars-save.json';

/** Everything that outlives the page. Each change is written at once. */
export interface Save extends ProgressKeeper {
  readonly settings: Settings;
  /** What to tell the player about the save, if anything. */
  readonly problem: SaveProblem | undefined;
  /** Changes the settings named and leaves the rest. A function must be pure, for it may be called again. */
  changeSettings(patch: Partial<Settings> | ((settings: Settings) => Partial<Settings>)): void;
  /** Notes the path being played, which Start continues. */
  beginLevel(level: LevelId): void;
  /** Adds a finished run to the progress, and keeps its replay if it is the best-scoring win that has one. */
  recordRun(outcome: RunOutcome, replay?: string): { newBest: boolean };
  bestReplay(level: LevelId): string | undefined;
  /** Hears changes made here or in another tab. Returns the function that stops listening. */
  onChange(listener: () => void): () => void;
  /** Settings and progress, as the text of a file. */
  exportText(): string;
  /** Replaces settings and progress with those of an exported file. */
  importFile(file: Blob): Promise<ImportResult>;
  /** Forgets progress, coins, purchases and replays. Settings stay. */
  erase(): void;
}

function isDebugging(host: Window | undefined): boolean {
  return new URLSearchParams(host?.location.search).has('debug');
}

/** Opens the player's save, or an empty one in memory if the address has `?debug`. */
export function openSave(where: Pick<SaveOptions<SaveData>, 'storage' | 'host'> = {}): Save {
  const { host = globalThis.window, storage = isDebugging(host) ? 'memory' : undefined } = where;
  const file = openSaveFile({ ...SAVE_FORMAT, host, storage });

  function changeProgress(change: (progress: Progress) => Progress): void {
    file.update((data) => {
      const progress = change(data.progress);
      return progress === data.progress ? data : { ...data, progress };
    });
  }

  /** A replay is stored after its score and a space, since the run that set the record may have lost its own. */
  function keptRun(level: LevelId): { score: number; replay: string } | undefined {
    const text = file.attachment(level) ?? '';
    const score = Number.parseFloat(text);
    return Number.isFinite(score) ? { score, replay: text.slice(text.indexOf(' ') + 1) } : undefined;
  }

  return {
    get settings(): Settings {
      return file.data.settings;
    },
    get progress(): Progress {
      return file.data.progress;
    },
    get problem(): SaveProblem | undefined {
      return file.problem;
    },
    changeSettings(patch: Parameters<Save['changeSettings']>[0]): void {
      file.update(({ settings, progress }) => ({
        settings: { ...settings, ...(typeof patch === 'function' ? patch(settings) : patch) },
        progress,
      }));
    },
    changeProgress,
    beginLevel(level: LevelId): void {
      const lastPath = placeOf(level).path;
      changeProgress((progress) => (progress.lastPath === lastPath ? progress : { ...progress, lastPath }));
    },
    recordRun(outcome: RunOutcome, replay?: string): { newBest: boolean } {
      const newBest = isNewBest(file.data.progress, outcome);
      changeProgress((progress) => withOutcome(progress, outcome));
      const kept = keptRun(outcome.level);
      if (outcome.won && replay !== undefined && (!kept || outcome.score > kept.score)) {
        file.attach(outcome.level, `${outcome.score} ${replay}`);
      }
      return { newBest };
    },
    bestReplay: (level) => keptRun(level)?.replay,
    onChange: (listener) => file.onChange(listener),
    exportText: () => file.exportText(),
    importFile: (blob) => file.importFile(blob),
    erase(): void {
      for (const level of LEVEL_IDS) file.attach(level, undefined);
      file.update((data) => ({ ...data, progress: NO_PROGRESS }));
    },
  };
}
