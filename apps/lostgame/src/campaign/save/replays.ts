// Each level keeps two replays as attachments of the save: the player's best run, and the last one imported.

import type { SaveFile } from '@lostgame/engine/app';
import * as v from 'valibot';
import { isBetterRun, type RunResult } from '../progress';
import type { LevelId } from '../stages';

/** Someone's replay, and the name of the file that it came in. */
export interface ImportedReplay {
  readonly file: string;
  readonly text: string;
}

export interface SavedReplays {
  /** The best of the player's wins that has a replay. */
  bestReplay(level: LevelId): string | undefined;
  importedReplay(level: LevelId): ImportedReplay | undefined;
  /** Remembers a replay in place of the level's last imported one. */
  keepImportedReplay(level: LevelId, replay: ImportedReplay): void;
}

type Attachments = Pick<SaveFile<unknown>, 'attach' | 'attachment' | 'unstoredAttachments'>;

function read(save: Attachments, name: string): string | undefined {
  return save.unstoredAttachments.get(name) ?? save.attachment(name);
}

/** A best run is stored as its score, a space and its replay. */
function bestReplay(save: Attachments, level: LevelId): string | undefined {
  return read(save, level)?.replace(/^-?\d+ /, '');
}

function resultOf(replay = ''): RunResult | undefined {
  try {
    return v.parse(v.object({ counted: v.number(), score: v.number() }), JSON.parse(replay).notes);
  } catch {
    return undefined;
  }
}

/** Keeps a win's replay if it is a new best, or else beats the kept one, since the best may have none. */
export function keepReplay(
  save: Attachments,
  run: RunResult & { level: LevelId },
  text: string,
  isBest: boolean,
): void {
  const kept = isBest ? undefined : resultOf(bestReplay(save, run.level));
  if (!kept || isBetterRun(run, kept)) save.attach(run.level, `${run.score} ${text}`);
}

export function savedReplays(save: Attachments): SavedReplays {
  return {
    bestReplay: (level) => bestReplay(save, level),
    importedReplay(level: LevelId): ImportedReplay | undefined {
      const [, file, text] = read(save, `imported.${level}`)?.match(/^([^\n]*)\n(.*)/s) ?? [];
      return text ? { file, text } : undefined;
    },
    keepImportedReplay(level: LevelId, { file, text }: ImportedReplay): void {
      // Without the white space that an editor may have added.
      save.attach(`imported.${level}`, `${file.replaceAll('\n', ' ')}\n${JSON.stringify(JSON.parse(text))}`);
    },
  };
}
