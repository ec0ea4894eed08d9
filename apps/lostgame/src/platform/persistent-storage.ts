// A browser may clear a site's storage: under pressure for room, or, in Safari, after seven days without a visit.

/** Safari keeps another site's frame's storage only for the session, whatever `persisted` says. */
function isInForeignFrame(): boolean {
  try {
    return window.top?.location.origin !== origin;
  } catch {
    return true;
  }
}

export interface Persistence {
  /** Whether the browser has promised to keep the save. */
  readonly isAssured: boolean;
  /** Asks for that promise, once a visit. Firefox puts the question to the player, so wait until it makes sense. */
  request(): void;
}

export function watchPersistence(onChange: () => void): Persistence {
  let isAssured = false;
  let hasAsked = false;

  async function ask(question: 'persisted' | 'persist'): Promise<void> {
    // There is no `navigator.storage` without HTTPS, and a sandboxed frame's rejects.
    const granted = await navigator.storage?.[question]?.().catch(() => false);
    if (!granted || isInForeignFrame()) return;
    isAssured = true;
    onChange();
  }

  void ask('persisted');
  return {
    get isAssured(): boolean {
      return isAssured;
    },
    request(): void {
      if (!hasAsked && !isAssured) void ask('persist');
      hasAsked = true;
    },
  };
}
