// In the portal build each file that the game fetches is a script, `<file>.js`, which leaves the bytes on its element.
import { fromBase64 } from '@exodus/bytes/base64.js';

/** A script cannot be cancelled and reports no progress, so a second try waits for the first, if it is still coming. */
const pending = new Map<string, Promise<string>>();

export function loadPacked(address: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const script: HTMLScriptElement & { packed?: string } = document.createElement('script');
    script.onload = script.onerror = (): void => {
      script.remove();
      pending.delete(address);
      if (script.packed === undefined) reject(new Error('the server did not send it'));
      else resolve(script.packed);
    };
    script.src = `${address}.js`;
    document.head.append(script);
  });
}

/** Makes `fetch` read the game's assets from their scripts. */
export function fetchPackedFiles(): void {
  const plainFetch = fetch;
  globalThis.fetch = async (address, options): Promise<Response> => {
    if (typeof address !== 'string' || !address.startsWith('assets/')) return await plainFetch(address, options);
    const loading = pending.get(address) ?? loadPacked(address);
    pending.set(address, loading);
    const signal = options?.signal;
    const aborted = new Promise<never>((_, reject) => signal?.addEventListener('abort', () => reject(signal.reason)));
    return new Response(fromBase64(await Promise.race([loading, aborted])));
  };
}
