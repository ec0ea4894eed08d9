// A plain static host, as a game portal or GitHub Pages is: a sub-path, no CORS, and a cache that may go stale.
import { existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { extname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test as base, expect, reachPlay } from './game';

export const APP = fileURLToPath(new URL('..', import.meta.url));
export const SITE = resolve(APP, process.env.SITE_DIR ?? 'dist');

const BASE = '/games/lost%20stars/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.png': 'image/png',
  '.webmanifest': 'application/manifest+json',
};

/** Change its fields at any time. `before(path, response)` may delay a request, or answer it by ending the response. */
export async function startHost(folder = SITE) {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, host.url);
    const path = pathname.startsWith(BASE) ? pathname.slice(BASE.length) || 'index.html' : pathname;
    host.asked.push(path);
    await host.before?.(path, response);
    if (response.writableEnded || response.destroyed) return;
    const file = join(host.folder, path);
    if (path.startsWith('/') || !existsSync(file) || !statSync(file).isFile()) return response.writeHead(404).end();
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(200, { 'content-type': type, 'cache-control': 'max-age=600', ...host.headers });
    response.end(readFileSync(file));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  const host = {
    url: `http://127.0.0.1:${server.address().port}${BASE}`,
    folder,
    headers: {},
    asked: [],
    before: undefined,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
  return host;
}

/** `host` serves the built site and is the base address. `scratch` is an empty folder. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.close();
  },
  baseURL: ({ host }, use) => use(host.url),
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  scratch: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'lost-stars-'));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  // Fades are cheaper to draw than flights.
  reducedMotion: 'reduce',
});

/** Presses a button with the keyboard, which does not wait for it to stop moving. */
export function choose(page, name) {
  return page.getByRole('button', { name, exact: true }).press('Enter');
}

/** Clicks through to the title, in a page or a frame. The logo and the studio may also have left by themselves. */
export async function reachTitle(page) {
  await page.waitForFunction(
    () => {
      const top = document.querySelector('.ui-screen:not([inert])');
      const onward = [...(top?.querySelectorAll('button') ?? [])].find((one) =>
        /^(Continue|Skip)$/.test(one.textContent),
      );
      (top?.matches('.logo-screen') ? top : onward)?.click();
      return document.documentElement.dataset.screen === 'title';
    },
    undefined,
    { polling: 50 },
  );
}

export async function expectPlaying(page) {
  await reachPlay(page);
  await expect(page.locator('.play-screen[data-running] canvas')).toBeVisible();
}

/** Takes the console's reports of failed requests out of `errors`. */
export function forgiveFailedRequests(errors) {
  errors.splice(0, errors.length, ...errors.filter((error) => !error.startsWith('Failed to load resource')));
}
