import { AssetError } from './asset-error';

/** How hard a loader tries. */
export interface LoadOptions {
  /** 3 by default. */
  readonly attempts?: number;
  /** An attempt is given up after this long with no data; 10 by default. */
  readonly stallSeconds?: number;
}

const FIRST_PAUSE_MS = 200;

async function fetchOnce(url: string, stallSeconds: number, again: boolean): Promise<Blob> {
  const controller = new AbortController();
  const giveUp = (): void => controller.abort(new Error(`no data came for ${stallSeconds} s`));
  let timer = setTimeout(giveUp, stallSeconds * 1000);
  try {
    // A second try goes past the cache, which may be holding the failure.
    const response = await fetch(url, { signal: controller.signal, cache: again ? 'reload' : 'default' });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const parts: BlobPart[] = [];
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      parts.push(part.value);
      clearTimeout(timer);
      timer = setTimeout(giveUp, stallSeconds * 1000);
    }
    return new Blob(parts);
  } finally {
    clearTimeout(timer);
  }
}

/** Fetches a file, trying again after a failure or a stall. Rejects with an `AssetError`. */
export async function fetchBytes(url: string, { attempts = 3, stallSeconds = 10 }: LoadOptions): Promise<Blob> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await fetchOnce(url, stallSeconds, attempt > 1);
    } catch (cause) {
      if (attempt >= attempts) throw new AssetError(url, `could not be loaded: ${(cause as Error).message}`, { cause });
      await new Promise((resolve) => setTimeout(resolve, FIRST_PAUSE_MS * attempt));
    }
  }
}
