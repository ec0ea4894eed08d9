// Bulky texts kept beside a save, each under a key of its own. The save may take their room.

import type { SafeStorage, WriteFailure } from './safe-storage';

export class Attachments {
  /** Those that storage refused or gave up. It is replaced, never modified, so that a change can be noticed. */
  unstored: ReadonlyMap<string, string> = new Map();
  /** True while the stored ones belong to a save that has been replaced in memory but not yet in storage. */
  private stale = false;

  constructor(
    private readonly storage: SafeStorage,
    private readonly prefix: string,
  ) {}

  read(name: string): string | undefined {
    return this.stale ? undefined : this.storage.read(this.prefix + name);
  }

  /** Every attachment by name, stored or not. */
  all(): Record<string, string> {
    return Object.fromEntries([...(this.stale ? [] : this.stored()), ...this.unstored]);
  }

  stored(): [name: string, text: string][] {
    const keys = this.storage.keysStartingWith(this.prefix).sort();
    return keys.map((key) => [key.slice(this.prefix.length), this.storage.read(key) ?? '']);
  }

  /** Stores or removes one, and says whether that worked. */
  write(name: string, text: string | undefined, mayStore = true): boolean {
    const isStored = mayStore && !this.stale && !this.storage.write(this.prefix + name, text);
    if (!isStored && text !== undefined) this.unstored = new Map(this.unstored).set(name, text);
    else if (this.unstored.has(name)) this.unstored = new Map([...this.unstored].filter(([other]) => other !== name));
    return isStored;
  }

  /** Replaces them all in memory. Storage keeps the old ones for the old save until `finishReplacing`. */
  replace(attachments: Readonly<Record<string, string>>): void {
    this.stale = true;
    this.unstored = new Map(Object.entries(attachments));
  }

  finishReplacing(): void {
    if (!this.stale) return;
    this.stale = false;
    for (const key of this.storage.keysStartingWith(this.prefix)) this.storage.write(key);
    for (const [name, text] of this.unstored) this.write(name, text);
  }

  /** Writes one of the save's own keys, giving up attachments for room, largest first. If that fails too they all stay. */
  writeMakingRoom(key: string, text: string): WriteFailure | undefined {
    let failure = this.storage.write(key, text);
    if (failure !== 'full') return failure;
    const dropped: [string, string][] = [];
    for (const attachment of this.stored().sort((a, b) => b[1].length - a[1].length)) {
      this.storage.write(this.prefix + attachment[0]);
      dropped.push(attachment);
      failure = this.storage.write(key, text);
      if (failure !== 'full') break;
    }
    const lost = failure ? dropped.filter(([name, kept]) => this.storage.write(this.prefix + name, kept)) : dropped;
    if (lost.length > 0 && !this.stale) this.unstored = new Map([...lost, ...this.unstored]);
    return failure;
  }
}
