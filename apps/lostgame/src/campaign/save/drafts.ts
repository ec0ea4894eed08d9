// The player's own levels. Their files are in the save itself, so storage never gives one up for room. A level's
// winning run is an attachment, like any other replay.

import type { SaveFile } from '@lostgame/engine/app';
import type { SaveData, StoredDraft } from './format';

/** In characters, for all levels together: about 500 chambers. With the save's copy it fits the smallest storage. */
export const ROOM_FOR_DRAFTS = 1_000_000;

export interface Draft extends StoredDraft {
  /** A replay that wins it, the author's or the solver's. It carries the level that it was made on. */
  readonly run?: string;
}

export interface Drafts {
  /** The last changed first. */
  list(): Draft[];
  get(id: string): Draft | undefined;
  /** Whether one more level of this length fits. */
  hasRoomFor(text: string): boolean;
  create(text: string): Draft;
  /**
   * Changes the parts named; `run: undefined` forgets the run. If another tab has changed the level since `draft` was
   * read, both versions are kept, and the one returned has a new id.
   */
  write(draft: Draft, change: Partial<Pick<Draft, 'text' | 'run'>>): Draft;
  remove(id: string): void;
}

const runName = (id: string): string => `draft.${id}`;

function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

export function savedDrafts(file: SaveFile<SaveData>): Drafts {
  const stored = (): readonly StoredDraft[] => file.data.drafts ?? [];

  function withRun(draft: StoredDraft): Draft {
    const name = runName(draft.id);
    const run = file.unstoredAttachments.get(name) ?? file.attachment(name);
    return run === undefined ? draft : { ...draft, run };
  }

  function changeDrafts(change: (drafts: readonly StoredDraft[]) => StoredDraft[]): void {
    file.update((data) => ({ ...data, drafts: change(data.drafts ?? []) }));
  }

  function write(draft: Draft, change: Partial<Pick<Draft, 'text' | 'run'>>): Draft {
    const { text = draft.text, run } = { ...draft, ...change };
    const spareId = newId();
    let written: StoredDraft = { id: draft.id, changedAt: Date.now(), text };
    changeDrafts((drafts) => {
      const latest = drafts.find(({ id }) => id === draft.id);
      const isChangedElsewhere = latest && latest.text !== draft.text && latest.text !== text;
      written = { ...written, id: isChangedElsewhere ? spareId : draft.id };
      return [written, ...drafts.filter(({ id }) => id !== written.id)];
    });
    if (run !== withRun(written).run) file.attach(runName(written.id), run);
    return withRun(written);
  }

  return {
    list: () => stored().map(withRun),
    get(id: string): Draft | undefined {
      const found = stored().find((draft) => draft.id === id);
      return found && withRun(found);
    },
    hasRoomFor: (text) => stored().reduce((sum, one) => sum + one.text.length, text.length) <= ROOM_FOR_DRAFTS,
    create: (text) => write({ id: newId(), changedAt: 0, text }, {}),
    write,
    remove(id: string): void {
      changeDrafts((drafts) => drafts.filter((draft) => draft.id !== id));
      file.attach(runName(id), undefined);
    },
  };
}

/**
 * Replaces the save's other parts and its replays, and adds `incoming.drafts` to the player's own levels, so that
 * neither importing nor erasing loses one. Where the two have different versions of a level, both are kept.
 */
export function replaceKeepingDrafts(
  file: SaveFile<SaveData>,
  { drafts: arriving = [], ...parts }: Partial<SaveData>,
  attachments: Readonly<Record<string, string>> = {},
): boolean {
  const twinOf = ({ text }: StoredDraft): StoredDraft | undefined => arriving.find((other) => other.text === text);
  const spareIds = new Map(arriving.map(({ id }) => [id, newId()]));
  const runs = savedDrafts(file)
    .list()
    .flatMap((own) => (own.run ? [[runName(twinOf(own)?.id ?? spareIds.get(own.id) ?? own.id), own.run]] : []));

  function replaced({ drafts: own = [], ...data }: SaveData): SaveData {
    const kept = own.filter((draft) => !twinOf(draft)).map((one) => ({ ...one, id: spareIds.get(one.id) ?? one.id }));
    const drafts = [...arriving, ...kept].sort((a, b) => b.changedAt - a.changedAt);
    return { ...data, ...parts, ...(drafts.length > 0 && { drafts }) };
  }
  return file.replace(replaced, { ...Object.fromEntries(runs), ...attachments });
}
