// Retries for what the browser fetches by itself: code and fonts. Art and sound have the engine's.
import { retry } from '@lostgame/engine';

/** For all attempts together. These downloads report no progress, and cannot be cancelled. */
const DEADLINE_MS = 30_000;

/** A download that failed in a way which some browsers remember until the page is loaded again. */
export class StickyLoadError extends Error {}

/** Calls `load` until it succeeds. Rejects with a `StickyLoadError` that names `what`. */
export async function loadWithRetry<Value>(what: string, load: () => Promise<Value>): Promise<Value> {
  const loading = retry(() => load()).catch((cause: unknown) => {
    throw new StickyLoadError(`${what}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const deadline = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new StickyLoadError(`${what}: it took too long to load.`)), DEADLINE_MS);
  });
  return await Promise.race([loading, deadline]).finally(() => clearTimeout(timer));
}
