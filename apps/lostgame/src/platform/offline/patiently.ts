// Retries for what the browser fetches by itself: code and fonts. Art and sound have the engine's.

const ATTEMPTS = 3;
const FIRST_PAUSE_MS = 200;
/** For all attempts together. These downloads report no progress, and cannot be cancelled. */
const DEADLINE_MS = 30_000;

/** A download that failed in a way which some browsers remember until the page is loaded again. */
export class StickyLoadError extends Error {}

/** Calls `load` until it succeeds. Rejects with a `StickyLoadError` that names `what`. */
export async function patiently<Value>(what: string, load: () => Promise<Value>): Promise<Value> {
  async function attempt(count: number): Promise<Value> {
    try {
      return await load();
    } catch (cause) {
      if (count === ATTEMPTS) {
        throw new StickyLoadError(`${what}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
      }
      await new Promise((resolve) => setTimeout(resolve, FIRST_PAUSE_MS * count));
      return await attempt(count + 1);
    }
  }

  let timer: ReturnType<typeof setTimeout> | undefined;
  const deadline = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new StickyLoadError(`${what}: it took too long to load.`)), DEADLINE_MS);
  });
  return await Promise.race([attempt(1), deadline]).finally(() => clearTimeout(timer));
}
