// The service worker. The page always comes from the network if it can, and names files that never change, so a new
// release runs on the next load and a running one is never touched. Each release has a cache of its own, which gets
// the page last: a cache that has the page is whole.

/** What the build tells the worker. */
export interface Release {
  readonly name: string;
  /** The integrity hash of each file, by path. */
  readonly files: Readonly<Record<string, string>>;
}

// TypeScript's types for workers cannot be loaded beside those for pages.
interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  readonly registration: ServiceWorkerRegistration;
  readonly clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};
declare const RELEASE: Release;

const { name, files } = RELEASE;
const { scope } = self.registration;
/** Other sites on this origin share the list of caches. The page holds a lock of the same name as its cache. */
const PREFIX = `${scope} release `;
const CACHE = PREFIX + name;
const PAGE = `${scope}index.html`;
/** An entry which says that the server has a later release. */
const OUTDATED = `${scope}outdated`;
/** Paths with a hash in them. */
const IMMUTABLE_PATH = /^(code|[\da-f]{10})\//;
/** How long a poor connection may hold up the start. */
const NETWORK_TIMEOUT_MS = 3000;
const UNUSED_SOUND = new URL(location.href).searchParams.get('sound') === 'mp3' ? '.ogg' : '.mp3';

function kept(address: string, cacheName?: string): Promise<Response | undefined> {
  return caches.match(address, { cacheName, ignoreVary: true }).catch(() => undefined);
}

async function isThisRelease(page: Response): Promise<boolean> {
  return (await page.text()).includes(name);
}

async function download(path: string): Promise<Response> {
  const integrity = files[path];
  // The first try takes what the page has already fetched.
  return await fetch(scope + path, { integrity, cache: 'force-cache', priority: 'low' }).catch(() =>
    fetch(scope + path, { integrity, cache: 'reload' }),
  );
}

/** One file at a time, to leave the connection to the game. After a failure the next visit carries on. */
async function keepRelease(): Promise<void> {
  const cache = await caches.open(CACHE);
  for (const path of Object.keys(files).filter((file) => !file.endsWith(UNUSED_SOUND))) {
    const held = IMMUTABLE_PATH.test(path) ? await kept(scope + path) : undefined;
    await cache.put(scope + path, held ?? (await download(path)));
  }
  const page = await fetch(scope, { cache: 'no-cache' }).then((folder) =>
    folder.ok ? folder : fetch(PAGE, { cache: 'no-cache' }),
  );
  if (!(await isThisRelease(page.clone()))) throw new Error('The site changed while it was being stored.');
  // A copy, since a response that was redirected may not answer a navigation.
  await cache.put(PAGE, new Response(page.body, page));
  await cache.delete(OUTDATED);
  await self.skipWaiting();
}

/** Deletes the caches of other releases, unless a page still runs one. `unfinished` ones may yet be carried on. */
async function forgetOthers(unfinished: 'keep' | 'delete'): Promise<void> {
  const inUse = (await navigator.locks?.query())?.held?.map((lock) => lock.name) ?? [];
  for (const other of await caches.keys()) {
    if (!other.startsWith(PREFIX) || other === CACHE || inUse.includes(other)) continue;
    if (unfinished === 'keep' && !(await kept(PAGE, other))) continue;
    if (!self.registration.installing && !self.registration.waiting) await caches.delete(other);
  }
}

async function noteIfOutdated(page: Response): Promise<void> {
  if (page.ok && !(await isThisRelease(page))) await (await caches.open(CACHE)).put(OUTDATED, new Response());
}

async function openPage(event: WorkerEvent): Promise<Response> {
  const fresh = fetch(event.request, { cache: 'no-cache' });
  event.waitUntil(Promise.allSettled([fresh.then((page) => noteIfOutdated(page.clone())), forgetOthers('keep')]));
  const [stored, outdated] = await Promise.all([kept(PAGE, CACHE), kept(OUTDATED, CACHE)]);
  if (!stored) return await fresh;
  const answer = fresh.then((page) => (page.status >= 500 ? stored : page)).catch(() => stored);
  // However slow the server is, a release that it has been seen to replace does not start again while it answers.
  if (outdated) return await answer;
  return await Promise.race([
    answer,
    new Promise<Response>((resolve) => setTimeout(resolve, NETWORK_TIMEOUT_MS, stored)),
  ]);
}

async function openFile(request: Request, path: string): Promise<Response> {
  if (IMMUTABLE_PATH.test(path)) return (await kept(scope + path)) ?? (await fetch(request));
  return await fetch(request).catch(async () => (await kept(scope + path, CACHE)) ?? Response.error());
}

self.addEventListener('install', (event) => event.waitUntil(keepRelease()));
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim().then(() => forgetOthers('delete'))));
self.addEventListener('fetch', (event): void => {
  const { request } = event;
  if (request.method !== 'GET' || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, '');
  if (request.mode === 'navigate' && (path === '' || path === 'index.html')) event.respondWith(openPage(event));
  else if (IMMUTABLE_PATH.test(path) || Object.hasOwn(files, path)) event.respondWith(openFile(request, path));
});
