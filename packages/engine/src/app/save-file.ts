// A save that survives damage, other tabs, newer releases and bad storage.
//
// Every change reads the stored save afresh, applies a function to it and writes it back, so tabs never undo each
// other. It is written twice, the save first and its copy second, so one of them is whole at every moment. Changes
// that could not be written are remembered, and applied again to whatever another tab has stored since.

import { decodeText } from '../assets/decode-text';
import { Listeners } from '../core/listeners';
import { checkFormat, type ImportCause, readSave, type SaveFormat, writeSave } from './save-format';
import { createMemoryStorage, type SaveStorage, Shelf, type WriteFailure } from './shelf';

const LARGEST_IMPORT_BYTES = 5 * 1024 * 1024;

/**
 * What a player should be told. `recovered`: the save was damaged and its last good copy is in use. `damaged`: so was
 * the copy. With `newer` (a later release wrote the save), `blocked` and `full`, changes last only until the page closes.
 */
export type SaveProblem = 'recovered' | 'damaged' | 'newer' | 'blocked' | 'full';

/** How an import ended. After a failure the save is as it was. */
export type ImportResult = { readonly ok: true } | { readonly ok: false; readonly cause: ImportCause };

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
  /** Saves what `change` makes of the latest data. It must be pure, for it may be called again. */
  update(change: (data: Data) => Data): void;
  /** Hears changes of `data` and `problem`, from this tab or another. Returns the function that stops listening. */
  onChange(listener: () => void): () => void;
  /** The save as the text of a file. */
  exportText(): string;
  /** Replaces the data with that of an exported file. */
  importFile(file: Blob): Promise<ImportResult>;
  /** The text stored by `attach`, if it is still there. */
  attachment(name: string): string | undefined;
  /**
   * Stores bulky text beside the save, or removes it given `undefined`, and says whether that worked. Attachments
   * are not exported, and are dropped when the save needs their room.
   */
  attach(name: string, text: string | undefined): boolean;
  /** Stops listening to other tabs. */
  dispose(): void;
}

class StoredSave<Data> implements SaveFile<Data> {
  data: Data;
  private readonly shelf: Shelf;
  private readonly copyKey: string;
  private readonly attachmentPrefix: string;
  private readonly changes = new Listeners();
  private readonly listening = new AbortController();
  /** The last good stored data, and the text that storage held when it was last looked at. */
  private stored: Data;
  private storedText: string | undefined;
  private unwritten: ((data: Data) => Data)[] = [];
  private isNewer = false;
  private failure: WriteFailure | undefined;
  private damage: 'recovered' | 'damaged' | undefined;

  constructor(private readonly format: SaveOptions<Data>) {
    const { key, initial, storage, host = globalThis.window } = format;
    const given = storage === 'memory' ? createMemoryStorage() : storage;
    this.shelf = new Shelf(() => given ?? host.localStorage);
    this.copyKey = `${key}.copy`;
    this.attachmentPrefix = `${key}.attachment.`;
    this.data = this.stored = initial;
    this.load();
    if (!this.isNewer) this.probe();
    if (storage === 'memory') return;
    // A page restored by the Back button has missed the storage events in between.
    for (const type of ['storage', 'pageshow']) {
      host?.addEventListener(type, () => this.announce(() => this.refresh()), { signal: this.listening.signal });
    }
  }

  get problem(): SaveProblem | undefined {
    return this.isNewer ? 'newer' : (this.failure ?? this.damage);
  }

  update(change: (data: Data) => Data): void {
    this.announce(() => {
      this.refresh();
      const changed = change(this.data);
      if (changed === this.data) return;
      this.data = this.format.parse(changed);
      this.unwritten.push(change);
      if (!this.isNewer) this.store();
    });
  }

  onChange(listener: () => void): () => void {
    return this.changes.add(listener);
  }

  exportText(): string {
    this.announce(() => this.refresh());
    return `${writeSave(this.format, this.data, 2)}\n`;
  }

  async importFile(file: Blob): Promise<ImportResult> {
    if (file.size > LARGEST_IMPORT_BYTES) return { ok: false, cause: 'oversized' };
    const bytes = await file.arrayBuffer().catch(() => undefined);
    if (!bytes) return { ok: false, cause: 'damaged' };
    const reading = readSave(this.format, decodeText(new Uint8Array(bytes)));
    if (!reading.ok) return reading;
    this.damage = undefined;
    this.update(() => reading.data);
    return { ok: true };
  }

  attachment(name: string): string | undefined {
    return this.shelf.read(this.attachmentPrefix + name);
  }

  attach(name: string, text: string | undefined): boolean {
    this.announce(() => this.refresh());
    return !this.isNewer && !this.shelf.write(this.attachmentPrefix + name, text);
  }

  dispose(): void {
    this.listening.abort();
    this.changes.clear();
  }

  private announce(action: () => void): void {
    const { data, problem } = this;
    action();
    if (data !== this.data || problem !== this.problem) this.changes.emit();
  }

  /** Finds out at the start, and not after the first level, whether progress can be kept. */
  private probe(): void {
    const probeKey = `${this.format.key}.probe`;
    const text = this.storedText === undefined ? writeSave(this.format, this.data) : '';
    this.failure = this.shelf.writeMakingRoom(probeKey, text, this.attachmentPrefix);
    this.shelf.write(probeKey);
  }

  private refresh(): void {
    // Storage that can no longer be read has not been emptied: what was read before still stands.
    if (this.shelf.read(this.format.key) !== this.storedText && this.shelf.isReadable()) this.load();
  }

  private load(): void {
    const { format, shelf } = this;
    this.storedText = shelf.read(format.key);
    const texts = [this.storedText, shelf.read(this.copyKey)];
    const [main, copy] = texts.map((text) => (text === undefined ? undefined : readSave(format, text)));
    const isNewer = main?.ok === false && main.cause === 'newer';
    this.isNewer = isNewer || (!main?.ok && copy?.ok === false && copy.cause === 'newer');
    if (this.isNewer) return;
    if (main?.ok) this.stored = main.data;
    else if (copy?.ok) {
      this.stored = copy.data;
      this.damage = 'recovered';
      if (!shelf.write(format.key, texts[1])) this.storedText = texts[1];
    } else if (main || copy) this.damage = 'damaged';
    else this.stored = format.initial;
    this.data = this.unwritten.reduce((data, change) => change(data), this.stored);
  }

  private store(): void {
    const text = writeSave(this.format, this.data);
    this.failure = this.shelf.writeMakingRoom(this.format.key, text, this.attachmentPrefix);
    if (this.failure) return;
    this.shelf.writeMakingRoom(this.copyKey, text, this.attachmentPrefix);
    this.stored = this.data;
    this.storedText = text;
    this.unwritten = [];
  }
}

/** Opens a game's save, migrating it if it is older. Bad storage and bad saves never throw: see `problem`. */
export function openSaveFile<Data>(options: SaveOptions<Data>): SaveFile<Data> {
  checkFormat(options);
  return new StoredSave(options);
}
