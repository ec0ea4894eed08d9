import { AssetError } from './asset-error';
import { decodeText } from './decode-text';
import { retry } from './retry';

/** How hard a loader tries. */
export interface LoadOptions {
  /** 3 by default. */
  readonly attempts?: number;
  /** An attempt is given up after this long with no data; 10 by default. */
  readonly stallSeconds?: number;
}

async function fetchOnce(url: string, stallSeconds: number, again: boolean): Promise<Blob> {
  const controller = new AbortController();
  const giveUp = (): void => controller.abort(new Error(`no data came for ${stallSeconds} s`));
  let timer = setTimeout(giveUp, stallSeconds * 1000);
  try {
    // A second try goes past the cache, which may be holding the failure.
    const response = await fetch(url, { signal: controller.signal, cache: again ? 'reload' : 'default' });
    if (response.status === 404) throw new Error('the server answered 404, so the file is missing');
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const parts: BlobPart[] = [];
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      parts.push(part.value);
      clearTimeout(timer);
      timer = setTimeout(giveUp, stallSeconds * 1000);
    }
    return new Blob(parts, { type: response.headers.get('content-type') ?? '' });
  } finally {
    clearTimeout(timer);
  }
}

/** Development servers answer with their front page when they have no such file. Some also call XML files HTML. */
async function isWebPage(contents: Blob): Promise<boolean> {
  const page = contents.type.startsWith('text/html') ? /^\s*<(?!\?xml|map|tileset|template)/ : /^\s*<(!doctype )?html/i;
  return page.test(await contents.slice(0, 256).text());
}

/** Fetches a file, trying again after a failure or a stall. Rejects with an `AssetError`. */
export async function fetchBytes(url: string, { attempts, stallSeconds = 10 }: LoadOptions): Promise<Blob> {
  try {
    const contents = await retry((attempt) => fetchOnce(url, stallSeconds, attempt > 1), attempts);
    if (/\.html?([?#]|$)/i.test(url) || !(await isWebPage(contents))) return contents;
    throw new Error('the server answered with a web page, so the file is missing');
  } catch (cause) {
    throw new AssetError(url, `could not be loaded: ${(cause as Error).message}`, { cause });
  }
}

/** Fetches a text file, as `fetchBytes` and `decodeText` do. */
export async function fetchText(url: string, options: LoadOptions = {}): Promise<string> {
  return decodeText(new Uint8Array(await (await fetchBytes(url, options)).arrayBuffer()), url);
}
