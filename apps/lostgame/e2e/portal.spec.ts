// The zip, as a portal serves it: from a sub-path of another origin, in a sandboxed frame, under a strict policy.

import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { writeLink } from '../src/links';
import { readRunReplay } from '../src/rules/run/run-replay';
import { expect, expectScreen, keyboardControls, playShippedRun, shippedReplay } from './game';
import { APP, choose, expectPlaying, reachTitle, SITE, startHost, test } from './host';
import { dotsOfNine, REDRAWN_NINE } from './inspect-text';
import { button, chooseFile, expectLevel, OLD_REPLAY, openTab } from './menus';
import { verifyWin } from './worker';

const STRICT = "default-src 'self'; base-uri 'none'; form-action 'none'; object-src 'none'";

test.describe.configure({ mode: 'default' });
test.use({ viewport: { width: 800, height: 500 }, hasTouch: true, serviceWorkers: 'allow' });

let unzipped: string;
let portal: Awaited<ReturnType<typeof startHost>>;

test.beforeAll(async () => {
  unzipped = mkdtempSync(join(tmpdir(), 'lost-stars-'));
  const zip = join(unzipped, 'game.zip');
  execFileSync(process.execPath, ['--import', 'tsx', 'publishing/zip.ts', zip], { cwd: APP });
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(dirname(join(unzipped, path)), { recursive: true });
    writeFileSync(join(unzipped, path), bytes);
  }
  portal = await startHost();
});

test.afterAll(() => {
  portal.close();
  rmSync(unzipped, { recursive: true });
});

/** Opens a long page, scrolled part of the way, with the game in it. Gives the frame and all that it requests. */
async function embed(page, address, sandbox) {
  const frame = `<iframe sandbox="${sandbox}" src="${address}" width="640" height="360"></iframe>`;
  const html = `<!doctype html><link rel="icon" href="data:,"><body style="width:3000px;padding:600px 0 2000px">${frame}`;
  portal.before = (_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(html);
  const requests = [];
  page.on('request', (request) => request.frame() === page.mainFrame() || requests.push(request.url()));
  await page.goto(portal.url);
  await page.evaluate(() => {
    scrollTo(0, 560);
    window.scrolledTo = new Set();
    addEventListener('scroll', () => scrolledTo.add(`${scrollX},${scrollY}`));
  });
  return { game: page.frames()[1], requests };
}

async function tryToScroll(page) {
  await page.mouse.move(320, 60);
  for (const by of [300, -100]) await page.mouse.wheel(by, by);
  for (const key of ['PageDown', 'End', 'Home', 'ArrowDown', 'ArrowUp']) await page.keyboard.press(key);
  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: 30, y: 200 }] });
  for (const y of [160, 80])
    await browser.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: 30, y }] });
  await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('the zip plays, with sound, in a frame that may only run scripts, and keeps to itself', async ({ page, host }) => {
  Object.assign(host, { folder: unzipped, headers: { 'content-security-policy': STRICT } });
  const warnings = [];
  page.on('console', (message) => message.text().startsWith('Audio:') && warnings.push(message.text()));
  const { game, requests } = await embed(page, `${host.url}?debug&renderer=canvas`, 'allow-scripts');
  const entries = await page.evaluate(() => history.length);
  await reachTitle(game);
  await tryToScroll(page);
  await game.evaluate(() => lost.freeze());
  await choose(game, 'Start');
  await expectPlaying(game);
  await tryToScroll(page);
  const { hero } = await game.evaluate(() => lost.state());
  await page.keyboard.press('Space');
  await page.keyboard.down('ArrowRight');
  await game.evaluate(() => lost.step(90));
  expect((await game.evaluate(() => lost.state())).hero.x).toBeGreaterThan(hero.x);
  await expect.poll(() => game.evaluate(() => lost.sound().music)).toBe('stage-1');
  await expect.poll(() => game.evaluate(() => lost.sound().level), { intervals: [50] }).toBeGreaterThan(0.005);
  expect(await game.evaluate(async () => (await document.fonts.load('8px Tiny5', 'AŁЖ')).length)).toBe(3);
  expect(await game.evaluate(dotsOfNine)).toBe(REDRAWN_NINE);

  // The other stages' art and the later menus' pictures load behind the level, and any that was missing would be an error.
  await expect.poll(() => requests.some((address) => address.includes('scenery-3-near'))).toBe(true);
  await game.evaluate(() => lost.goto('launch'));
  await game.waitForFunction(() => [...document.images].every(({ complete }) => complete));
  expect(requests.filter((address) => !address.startsWith(host.url))).toEqual([]);
  expect(warnings).toEqual([]);
  expect(await page.evaluate(() => history.length)).toBe(entries);
  expect(await page.evaluate(() => [...scrolledTo.add(`${scrollX},${scrollY}`)])).toEqual(['0,560']);
});

test('in a frame that may not download, the zip offers the text of an export, and checks a replay', async ({
  page,
  host,
}) => {
  Object.assign(host, { folder: unzipped, headers: { 'content-security-policy': STRICT } });
  const { game } = await embed(page, `${host.url}?debug`, 'allow-scripts');
  await game.waitForFunction(() => window.lost);
  await game.evaluate(() => lost.goto('launch'));
  await chooseFile(game, 'friend.json', OLD_REPLAY);
  await expect(button(game, 'Watch')).toBeVisible();
  await game.evaluate(() => lost.goto('settings'));
  await openTab(game, 'Save');
  await button(game, 'Export save').click();
  await expect(game.getByRole('dialog')).toContainText('This page may block downloads.');
  await expect(game.locator('main > .notices')).toBeEmpty();
  await button(game, 'Copy text').click();
  await expect(game.locator('main > .notices')).toHaveText('The text has been copied.');
  await page.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus());
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.locator('textarea')).toHaveValue(/"lost-stars-save".*friend\.json/s);
});

test('in a frame a challenge is a code, which is pasted on the title', async ({ page, host, errors }) => {
  const level = 'serene-1-a';
  const code = writeLink({ level, run: readRunReplay(JSON.stringify(shippedReplay(level)), level) });
  Object.assign(host, { folder: unzipped, headers: { 'content-security-policy': STRICT } });
  const { game } = await embed(page, `${host.url}?debug&renderer=canvas`, 'allow-scripts');
  await reachTitle(game);
  await button(game, 'Enter code').click();
  await game.getByRole('textbox').fill(`Try this: ${code}`);
  await page.keyboard.press('Enter');
  await expect(game.getByText('Beat 2 strokes')).toBeVisible();
  await game.evaluate(() => lost.freeze());
  await button(game, 'Play').click();
  await expectLevel(game, level);
  await playShippedRun(game, level, keyboardControls(page));
  await expect(game.getByText('A tie!')).toBeVisible();
  await button(game, 'Challenge').click();
  await expect(game.getByRole('textbox', { name: 'Your code' })).toHaveValue(/^ls1\w+$/);
  // The policy allows no worker, so the run was checked on the page.
  expect(errors.splice(0)).toEqual([expect.stringMatching(/^Creating a worker/)]);
});

test('the zip plays on WebGL from a folder, with no server', async ({ page }) => {
  await page.goto(`${pathToFileURL(join(unzipped, 'index.html'))}?debug`);
  await page.waitForFunction(() => window.lost);
  await page.evaluate(() => lost.freeze());
  await page.evaluate(() => lost.goto('serene-1-1').then(() => lost.step(1)));
  await expectPlaying(page);
});

test('the zip runs jobs in a worker from its file, or from text, or else on the page', async ({
  page,
  host,
  errors,
}) => {
  await page.goto(`${pathToFileURL(join(unzipped, 'index.html'))}?debug`);
  expect(await verifyWin(page)).toBe('blob');
  for (const [policy, sandbox, scheme] of [
    [STRICT, 'allow-scripts allow-same-origin', 'http'],
    ['', 'allow-scripts', 'blob'],
    [STRICT, 'allow-scripts', undefined],
  ]) {
    Object.assign(host, {
      folder: unzipped,
      headers: { 'content-security-policy': policy, 'cache-control': 'no-store' },
    });
    const { game } = await embed(page, `${host.url}?debug`, sandbox);
    expect(await verifyWin(page, game)).toBe(scheme);
  }
  // Only trying tells that the policy forbids a worker.
  errors.splice(0, errors.length, ...errors.filter((error) => !/worker.*Content Security Policy/s.test(error)));
});

test('the ordinary site plays in such a frame too if its host sends CORS, though no worker can', async ({
  page,
  host,
}) => {
  Object.assign(host, {
    folder: SITE,
    headers: { 'content-security-policy': STRICT, 'access-control-allow-origin': '*' },
  });
  const { game } = await embed(page, `${host.url}?renderer=canvas`, 'allow-scripts');
  await reachTitle(game);
  await expect(game.getByRole('status')).toContainText('not be kept');
  await choose(game, 'Start');
  await expectPlaying(game);
  await expectScreen(game, 'play');
});
