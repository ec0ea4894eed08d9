// A save that survives damage, other tabs, newer releases and bad storage.
//
// Every change reads the stored save afresh, applies a function to it and writes it back, so tabs never undo each
// other. It is written twice, the save first and its copy second, so one of them is whole at every moment. Changes
// that could not be written are remembered, and applied again to whatever another tab has stored since.

import { stringify } from '../core/exact-json';
import { Listeners } from '../core/listeners';
import { createMemoryStorage, SafeStorage, type SaveStorage, type WriteFailure } from './safe-storage';
import { Attachments } from './save-attachments';
import {
  checkFormat,
  type Encoded,
  encodeSave,
  type ImportCause,
  readSave,
  readSaveFile,
  type SaveFormat,
  type SaveReading,
  writeSave,
} from './save-format';

/**
 * What a player should be told. `recovered`: the save was damaged and its last good copy is in use. `damaged`: so was
 * the copy. With `newer` (a later release wrote the save), `unmigrated` (an earlier one did, and migrating it failed),
 * `blocked` and `full`, changes last only until the page closes.
 */
export type SaveProblem = 'recovered' | 'damaged' | 'newer' | 'unmigrated' | 'blocked' | 'full';

/** How an import ended. After a failure the save is as it was. `stored: false` means that it is only in memory. */
export type ImportResult =
  { readonly ok: true; readonly stored?: false } | { readonly ok: false; readonly cause: ImportCause };

/** A save's format, and where it is kept. */
export interface SaveOptions<Data> extends SaveFormat<Data> {
  /** Defaults to `localStorage`. With `memory` nothing outlives the page. */
  readonly storage?: SaveStorage | 'memory';
  /** The window whose storage and events to use. Defaults to the page's. */
  readonly host?: Window;
}

/** A game's saved data. */
export interface SaveFile<Data> {
  /** The current data. Do not modify it. */
  readonly data: Data;
  /** What is wrong, if anything. */
  readonly problem: SaveProblem | undefined;
  /** The attachments that storage refused or gave up. They are exported, but last only until the page closes. */
  readonly unstoredAttachments: ReadonlyMap<string, string>;
  /**
   * Saves what `change` makes of a copy of the latest data, and says whether storage took it. It may be called again,
   * so it must change nothing else. Throws, with the save as it was, if the data would not read back equal.
   */
  update(change: (data: Data) => Data): boolean;
  /** Like `update`, but also replaces every attachment, and an `unmigrated` save. It is for importing and erasing. */
  replace(change: (data: Data) => Data, attachments?: Readonly<Record<string, string>>): boolean;
  /** Hears changes of `data`, `problem` and `unstoredAttachments`. Returns the function that stops listening. */
  onChange(listener: () => void): () => void;
  /** The save and its attachments as the text of a file. A `newer` or `unmigrated` save is given as it is stored. */
  exportText(): string;
  /** Reads an exported file and changes nothing, so that the player can be asked first. */
  readFile(file: Blob): Promise<SaveReading<Data>>;
  /** Replaces the data and the attachments with those of an exported file. */
  importFile(file: Blob): Promise<ImportResult>;
  /** The text stored by `attach`, if it is still there. */
  attachment(name: string): string | undefined;
  /**
   * Stores bulky text beside the save, or removes it given `undefined`, and says whether that worked. Attachments
   * are dropped from storage when the save needs their room.
   */
  attach(name: string, text: string | undefined): boolean;
  /** Stops listening to other tabs. */
  dispose(): void;
}

/** A stored save that only another release can read. Nothing is written while there is one. */
interface Lock {
  readonly cause: 'newer' | 'unmigrated';
  readonly text: string;
}

class StoredSave<Data> implements SaveFile<Data> {
  data: Data;
  private readonly storage: SafeStorage;
  private readonly attachments: Attachments;
  private readonly copyKey: string;
  private readonly unreadablePrefix: string;
  private readonly changes = new Listeners();
  private readonly listening = new AbortController();
  /** The last good stored data, and the text that storage held when it was last looked at. */
  private stored: Data;
  private storedText: string | undefined;
  /** `data` as text, once a change has made it. */
  private dataText: string | undefined;
  private unwritten: ((data: Data) => Data)[] = [];
  private locked: Lock | undefined;
  private failure: WriteFailure | undefined;
  private damage: 'recovered' | 'damaged' | undefined;

  constructor(private readonly format: SaveOptions<Data>) {
    const { key, initial, storage, host = globalThis.window } = format;
    const given = storage === 'memory' ? createMemoryStorage() : storage;
    this.storage = new SafeStorage(() => given ?? host.localStorage);
    this.attachments = new Attachments(this.storage, `${key}.attachment.`);
    this.copyKey = `${key}.copy`;
    this.unreadablePrefix = `${key}.unreadable.`;
    this.data = this.stored = initial;
    this.load();
    if (!this.locked) this.probe();
    if (storage === 'memory') return;
    // A page restored by the Back button has missed the storage events in between.
    for (const type of ['storage', 'pageshow']) {
      host?.addEventListener(type, () => this.withLatest(() => undefined), { signal: this.listening.signal });
    }
  }

  get problem(): SaveProblem | undefined {
    return this.locked?.cause ?? this.failure ?? this.damage;
  }

  get unstoredAttachments(): ReadonlyMap<string, string> {
    return this.attachments.unstored;
  }

  update(change: (data: Data) => Data): boolean {
    return this.withLatest(() => this.commit(change, this.apply(change, this.data)));
  }

  replace(change: (data: Data) => Data, attachments: Readonly<Record<string, string>> = {}): boolean {
    return this.withLatest(() => {
      const changed = this.apply(change, this.data);
      this.damage = undefined;
      if (this.locked?.cause === 'unmigrated') this.locked = undefined;
      this.attachments.replace(attachments);
      return this.commit(change, changed);
    });
  }

  onChange(listener: () => void): () => void {
    return this.changes.add(listener);
  }

  exportText(): string {
    return this.withLatest(() => {
      const save = JSON.parse(this.locked?.text ?? writeSave(this.format, this.data));
      const attachments = this.locked ? Object.fromEntries(this.attachments.stored()) : this.attachments.all();
      if (Object.keys(attachments).length > 0) save.attachments = attachments;
      const unreadable = this.storage.keysStartingWith(this.unreadablePrefix).map((key) => this.storage.read(key));
      if (unreadable.length > 0) save.unreadable = unreadable;
      return `${stringify(save, 2)}\n`;
    });
  }

  readFile(file: Blob): Promise<SaveReading<Data>> {
    return readSaveFile(this.format, file);
  }

  async importFile(file: Blob): Promise<ImportResult> {
    const reading = await this.readFile(file);
    if (!reading.ok) return reading;
    return this.replace(() => reading.data, reading.attachments) ? { ok: true } : { ok: true, stored: false };
  }

  attachment(name: string): string | undefined {
    return this.attachments.read(name);
  }

  attach(name: string, text: string | undefined): boolean {
    return this.withLatest(() => this.attachments.write(name, text, !this.locked));
  }

  dispose(): void {
    this.listening.abort();
    this.changes.clear();
  }

  /** Catches up with other tabs, runs the action, and tells the listeners if either changed anything. */
  private withLatest<Result>(action: () => Result): Result {
    const { data, problem, unstoredAttachments } = this;
    const { key } = this.format;
    // Storage that can no longer be read has not been emptied: what was read before still stands.
    if (this.storage.read(key) !== this.storedText && this.storage.isReadable(key)) this.load();
    try {
      return action();
    } finally {
      const isSame = data === this.data && problem === this.problem && unstoredAttachments === this.unstoredAttachments;
      if (!isSame) this.changes.emit();
    }
  }

  /** Finds out at the start, and not after the first level, whether progress can be kept. */
  private probe(): void {
    const probeKey = `${this.format.key}.probe`;
    const failure = this.storage.write(probeKey, this.storedText ? '' : writeSave(this.format, this.data));
    this.storage.write(probeKey);
    const canMakeRoom = failure === 'full' && this.attachments.stored().length > 0;
    if (!canMakeRoom) this.failure ??= failure;
  }

  private load(): void {
    const { format, storage } = this;
    this.storedText = storage.read(format.key);
    const found = [this.storedText, storage.read(this.copyKey)].map((text) =>
      text === undefined ? undefined : { ...readSave(format, text), text },
    );
    const [main, copy] = found;
    // The copy of a newer save may be one write behind it, and so still in this release's format.
    const usable = main?.ok === false && main.cause === 'newer' ? undefined : found.find((one) => one?.ok);
    const failedAs = (cause: Lock['cause']): Lock | undefined => {
      const text = found.find((one) => one?.ok === false && one.cause === cause)?.text;
      return text === undefined ? undefined : { cause, text };
    };
    this.locked = usable ? undefined : (failedAs('newer') ?? failedAs('unmigrated'));
    if (this.locked) return;
    if (usable?.ok) this.stored = usable.data;
    else if (main || copy) this.damage = 'damaged';
    else this.stored = format.initial;
    if (usable && usable === copy) {
      this.damage = 'recovered';
      if (!this.overwrite(format.key, usable.text)) this.storedText = usable.text;
    }
    this.data = this.stored;
    this.dataText = undefined;
    for (const change of this.unwritten) {
      try {
        this.data = this.apply(change, this.data).data;
      } catch {
        // The change makes no sense after what the other tab has done, and whoever asked for it is long gone.
      }
    }
  }

  /** Runs a change on a copy, so that it may modify its argument and a refusal leaves the data as it was. */
  private apply(change: (data: Data) => Data, data: Data): Encoded<Data> {
    let copy: Data;
    try {
      copy = encodeSave(this.format, data).data;
    } catch {
      // The initial data, or a migration's, may hold what cannot be stored. The change may be about to replace that.
      copy = structuredClone(data);
    }
    return encodeSave(this.format, change(copy));
  }

  private commit(change: (data: Data) => Data, { data, text }: Encoded<Data>): boolean {
    const isChanged = text !== (this.dataText ?? writeSave(this.format, this.data));
    this.dataText = text;
    if (isChanged) {
      this.data = data;
      this.unwritten.push(change);
    }
    if (this.locked) return false;
    if (text !== this.storedText) {
      this.failure = this.overwrite(this.format.key, text);
      if (this.failure) return false;
      this.storedText = text;
      this.overwrite(this.copyKey, text);
    } else if (!this.storage.isReadable(this.format.key)) return false;
    this.stored = this.data;
    this.unwritten = [];
    this.attachments.finishReplacing();
    return true;
  }

  /** Writes the save or its copy. Text there that cannot be read is first kept under a key of its own. */
  private overwrite(key: string, text: string): WriteFailure | undefined {
    const old = this.storage.read(key);
    if (old && !readSave(this.format, old).ok) {
      let number = 1;
      while ((this.storage.read(this.unreadablePrefix + number) ?? old) !== old) number++;
      const failure = this.attachments.writeMakingRoom(this.unreadablePrefix + number, old);
      if (failure) return failure;
    }
    return this.attachments.writeMakingRoom(key, text);
  }
}

/** Opens a game's save, migrating it if it is older. Bad storage and bad saves never throw: see `problem`. */
export function openSaveFile<Data>(options: SaveOptions<Data>): SaveFile<Data> {
  checkFormat(options);
  return new StoredSave(options);
}
