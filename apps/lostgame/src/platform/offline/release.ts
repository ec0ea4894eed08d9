// The page's side of releases: which one it is, storing it for play without a connection, and noticing the next.

/** Empty in development and in the portal build, which have no service worker. */
const RELEASE = document.querySelector<HTMLMetaElement>('meta[name="release"]')?.content ?? '';
const SCOPE = new URL('./', location.href).href;

/** Keeps the service worker from deleting this release's files for as long as the page is open. */
export function holdRelease(): void {
  if (!RELEASE) return;
  navigator.locks
    ?.request(`${SCOPE} release ${RELEASE}`, { mode: 'shared' }, () => new Promise(() => {}))
    // Refused where storage is blocked, and there is no worker there either.
    .catch(() => undefined);
}

/** Has the service worker store the whole game, with the one sound format that this browser will ask for. */
export async function storeRelease(): Promise<void> {
  if (!RELEASE) return;
  try {
    const sound = new Audio().canPlayType('audio/ogg; codecs="vorbis"') ? 'ogg' : 'mp3';
    const registration = await navigator.serviceWorker.register(`sw.js?sound=${sound}`);
    if (!registration.installing) await registration.update();
  } catch {
    // Offline, on plain HTTP, in a private window or in a sandbox. The game needs no worker to play.
  }
}

/** What the server has now. It is `unknown` when the server does not answer. */
export async function releaseOnServer(): Promise<'same' | 'other' | 'unknown'> {
  if (!RELEASE) return 'unknown';
  try {
    const page = await fetch(location.href, { cache: 'no-store' });
    if (!page.ok) return 'unknown';
    return (await page.text()).includes(RELEASE) ? 'same' : 'other';
  } catch {
    return 'unknown';
  }
}
