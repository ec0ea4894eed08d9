// Web storage without the exceptions. Even naming `window.localStorage` throws in some embedded pages, and any write
// may find it full.

/** The part of `localStorage` that a save uses. */
export type SaveStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

export type WriteFailure = 'blocked' | 'full';

export function createMemoryStorage(): SaveStorage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => void items.set(key, text),
    removeItem: (key) => void items.delete(key),
    key: (index) => [...items.keys()][index] ?? null,
    get length(): number {
      return items.size;
    },
  };
}

function failureOf(error: unknown): WriteFailure {
  return error instanceof Error && /quota/i.test(error.name) ? 'full' : 'blocked';
}

/** Storage whose reads and writes report failure and never throw. */
export class SafeStorage {
  constructor(private readonly storage: () => SaveStorage) {}

  read(key: string): string | undefined {
    try {
      return this.storage().getItem(key) ?? undefined;
    } catch {
      return undefined;
    }
  }

  isReadable(key: string): boolean {
    try {
      this.storage().getItem(key);
      return true;
    } catch {
      return false;
    }
  }

  /** Stores the text, or removes the key if there is none. */
  write(key: string, text?: string): WriteFailure | undefined {
    // A store that cannot be read is not written either: it may hold a save that this one knows nothing of.
    if (!this.isReadable(key)) return 'blocked';
    try {
      if (text === undefined) this.storage().removeItem(key);
      else this.storage().setItem(key, text);
      return undefined;
    } catch (error) {
      return failureOf(error);
    }
  }

  keysStartingWith(prefix: string): string[] {
    try {
      const storage = this.storage();
      const keys = Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? '');
      return keys.filter((key) => key.startsWith(prefix));
    } catch {
      return [];
    }
  }
}
