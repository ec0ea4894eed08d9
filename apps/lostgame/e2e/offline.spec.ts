// The installed app: its manifest, play without a connection, and one release taking over from another.
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { build } from 'vite';
import { filesIn } from '../publishing/site-files';
import { expect, expectScreen, openGame } from './game';
import { APP, choose, expectPlaying, forgiveFailedRequests, reachTitle, SITE, test } from './host';

const GAME = './?renderer=canvas';

test.use({ serviceWorkers: 'allow' });

async function expectStored(page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

function releaseOf(page) {
  return page.locator('meta[name=release]').getAttribute('content');
}

/** The releases that have a cache, and whether each is whole. */
function storedReleases(page) {
  return page.evaluate(async () => {
    const whole = async (cacheName) => [
      cacheName.split(' ').at(-1),
      !!(await caches.match('index.html', { cacheName })),
    ];
    return Object.fromEntries(await Promise.all((await caches.keys()).map(whole)));
  });
}

async function goOffline(page, host) {
  host.close();
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
}

test('it can be installed, asks for landscape, and after one visit plays with the server gone', async ({
  page,
  host,
}) => {
  await page.addInitScript(() => {
    screen.orientation.lock = async (to) => Object.assign(window, { lockedTo: to });
  });
  await page.goto(GAME);
  await expectStored(page);
  expect(await page.evaluate(() => window.lockedTo)).toBe('landscape');
  const browser = await page.context().newCDPSession(page);
  const { errors, data, url } = await browser.send('Page.getAppManifest');
  const manifest = JSON.parse(data);
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ orientation: 'landscape', display: 'fullscreen' });
  expect(new URL(manifest.start_url, url).href).toBe(host.url);
  expect(manifest.icons.map(({ purpose }) => purpose)).toContain('maskable');
  for (const { src, sizes } of manifest.icons) {
    const { width, height } = PNG.sync.read(await (await page.request.get(src)).body());
    expect(`${width}x${height}`).toBe(sizes);
  }
  const { installabilityErrors } = await browser.send('Page.getInstallabilityErrors');
  // Every test runs in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  const notFetched = filesIn(SITE).filter((path) => !host.asked.includes(path));
  expect(notFetched.filter((path) => /\.(png|json|ogg|woff2|css)$|code\/(\d-\d|\d-boss|uk)-/.test(path))).toEqual([]);
  expect(host.asked.filter((path) => /\.mp3$|code\/(debug|serene-\d-(\d|boss))-/.test(path))).toEqual([]);
  // A chamber's file and its replay share a name, and only the first is kept.
  expect(new Set(host.asked.filter((path) => /code\/\w+-\d-[abc]-/.test(path))).size).toBe(27);

  await goOffline(page, host);
  await page.goto(`index.html${GAME.slice(2)}`);
  await reachTitle(page);
  await choose(page, 'Start');
  await expectPlaying(page);
});

test('?debug installs no worker', async ({ page, host }) => {
  await openGame(page, 'serene-1-1', '&renderer=canvas');
  await expect.poll(() => host.asked.some((path) => path.includes('scenery-3'))).toBe(true);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
  expect(host.asked).not.toContain('sw.js');
});

test.describe('with a second release', () => {
  test.describe.configure({ mode: 'default' });
  let folder: string;
  let next: string;

  test.beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'lost-stars-'));
    next = join(folder, 'site');
    const publicDir = join(folder, 'public');
    cpSync(join(APP, 'public'), publicDir, { recursive: true });
    const hud = join(publicDir, 'assets/art/hud.json');
    writeFileSync(hud, readFileSync(hud, 'utf8').replace('"meta":{', '"meta":{"release":2,'));
    const define = { APP_VERSION: '"99.0.0"' };
    await build({ root: APP, publicDir, define, logLevel: 'error', build: { outDir: next, emptyOutDir: true } });
  });
  test.afterAll(() => rmSync(folder, { recursive: true }));

  test('one reload runs it, unmixed, while an open level goes on with the old', async ({ page, context, host }) => {
    await page.goto(GAME);
    await expectStored(page);
    const old = await releaseOf(page);
    await reachTitle(page);
    await choose(page, 'Start');
    await expectPlaying(page);
    await page.keyboard.press('Escape');

    host.folder = next;
    const tab = await context.newPage();
    const used = [];
    tab.on('request', (request) => used.push(request.url().replace(host.url, '')));
    await tab.goto('./');
    await expect(tab.locator('.version')).toHaveText('99.0.0');
    const fresh = await releaseOf(tab);
    await expect.poll(() => storedReleases(tab)).toEqual({ [old]: true, [fresh]: true });
    const registration = await tab.evaluateHandle(() => navigator.serviceWorker.ready);
    await tab.waitForFunction(
      ({ installing, waiting, active }) => !installing && !waiting && active.state === 'activated',
      registration,
    );
    expect(used.length).toBeGreaterThan(50);
    expect(filesIn(next)).toEqual(expect.arrayContaining(used.filter(Boolean)));
    await tab.close();

    // The old page has not been reloaded, and still finds files that the server no longer has.
    await goOffline(page, host);
    await expectScreen(page, 'pause');
    const oldFile = filesIn(SITE).find((path) => path.endsWith('ending.json'));
    expect(await page.evaluate(async (path) => (await fetch(path)).ok, oldFile)).toBe(true);

    await page.reload();
    await expect(page.locator('.version')).toHaveText('99.0.0');
    await page.reload();
    await expect.poll(() => storedReleases(page)).toEqual({ [fresh]: true });
  });

  test('a half-uploaded one leaves the old whole, and a slow server still gets it through', async ({
    page,
    host,
    errors,
  }) => {
    await page.goto(GAME);
    await expectStored(page);
    const old = await releaseOf(page);
    host.folder = next;
    host.before = (path, response) => path.endsWith('ending.ogg') && response.end('Please sign in');
    await page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing.state !== 'redundant')
        await new Promise((done) => installing.addEventListener('statechange', done));
    });
    expect(Object.values(await storedReleases(page))).toEqual([true, false]);

    const answer = {};
    const held = new Promise((resolve) => Object.assign(answer, { resolve }));
    host.before = (path, response) =>
      path === 'index.html' ? held : path === 'sw.js' && response.writeHead(503).end();
    await page.reload();
    expect(await releaseOf(page)).toBe(old);
    await expectScreen(page, 'logo');
    answer.resolve();
    await expect.poll(() => page.evaluate(async () => !!(await caches.match('outdated')))).toBe(true);
    // Longer than the worker waits for a server that has nothing new.
    host.before = (path) => path === 'index.html' && new Promise((resolve) => setTimeout(resolve, 3500));
    await page.reload();
    await expect(page.locator('.version')).toHaveText('99.0.0');
    errors.splice(0, errors.length, ...errors.filter((error) => !/503|fetching the script/.test(error)));
  });

  test.describe('and no worker', () => {
    test.use({ serviceWorkers: 'block' });

    test('a page whose files have gone says so, and Try again loads the new release', async ({
      page,
      host,
      errors,
    }) => {
      host.headers = { 'cache-control': 'no-store' };
      host.before = (path) => {
        if (path.includes('hud.json')) host.folder = next;
      };
      await page.goto('./?debug&renderer=canvas');
      await page.waitForFunction(() => window.lost);
      await page.evaluate(() => lost.goto('serene-1-1').catch(() => undefined));
      await choose(page, 'Try again');
      await expect(page.locator('.version')).toHaveText('99.0.0');
      forgiveFailedRequests(errors);
    });
  });
});
