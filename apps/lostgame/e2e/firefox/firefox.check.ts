import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from '@playwright/test';
import { PNG } from 'pngjs';
import puppeteer, { type Browser, type Page } from 'puppeteer-core';
import { keyboardControls, playShippedRun, shippedReplay } from '../game';
import { APP, startHost } from '../host';

let browser: Browser;
let page: Page;
let host: Awaited<ReturnType<typeof startHost>>;
let errors: string[];

function findFirefox() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const onPath = ['firefox-esr', 'firefox'].flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = (process.env.FIREFOX_PATH ? [process.env.FIREFOX_PATH] : onPath).find(existsSync);
  if (!found) throw new Error('No Firefox was found. Install one (Debian: firefox-esr), or set FIREFOX_PATH to it.');
  return found;
}

function expectScreen(name) {
  return expect.poll(() => page.evaluate(() => document.documentElement.dataset.screen)).toBe(name);
}

function until(condition) {
  return expect.poll(() => page.evaluate(condition)).toBeTruthy();
}

/** Saves a screenshot under test-results/firefox, and expects a picture in it. */
async function expectPicture(name) {
  const { data } = PNG.sync.read(Buffer.from(await page.screenshot({ path: test.info().outputPath(`${name}.png`) })));
  expect(new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size).toBeGreaterThan(50);
}

async function open(query) {
  await page.goto(host.url + query);
  await until(() => document.documentElement.dataset.screen);
}

test.beforeAll(async () => {
  browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    headless: !process.env.FIREFOX_WINDOW,
    defaultViewport: { width: 640, height: 360 },
  });
  console.log(await browser.version());
});
test.afterAll(() => browser?.close());

test.beforeEach(async () => {
  host = await startHost();
  page = await browser.newPage();
  errors = [];
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('console', (message) => /error|warn/.test(message.type()) && errors.push(message.text()));
});
test.afterEach(async () => {
  await page.close();
  host.close();
  expect(errors).toEqual([]);
});

test('it starts up by keyboard, stores itself, and starts again with the server gone', async () => {
  await open('');
  await page.keyboard.press('KeyQ');
  await expectScreen('settings');
  await page.keyboard.press('Enter');
  await expectScreen('studio');
  await expectScreen('title');
  await until(
    () =>
      !document
        .getAnimations()
        .some(({ effect }) => !effect.pseudoElement && effect.target.matches('.ui-screen, [data-fly]')),
  );
  await expectPicture('title');
  await until(async () => (await navigator.serviceWorker.getRegistration())?.active?.state === 'activated');
  host.close();
  await page.reload();
  await expectScreen('settings');
  await expectPicture('settings');
});

test('the first level is won on real keys, ending on the hash that Node gives', async () => {
  await open('?debug');
  await page.evaluate(() => lost.freeze());
  await page.evaluate(() => lost.goto('serene-1-1').then(() => lost.step(0)));
  const painter = await page.evaluate(() => (document.querySelector('canvas').getContext('2d') ? 'canvas' : 'WebGL'));
  console.log(`Drawn with ${painter}`);
  // Over BiDi, Puppeteer knows the space bar only by its character.
  const press = (way) => (key) => page.keyboard[way](key === 'Space' ? ' ' : key);
  await playShippedRun(page, 'serene-1-1', keyboardControls({ keyboard: { down: press('down'), up: press('up') } }));
  expect((await page.evaluate(() => lost.state())).hash).toBe(shippedReplay('serene-1-1').notes.hash);
  await expectScreen('victory');
  await page.evaluate(() => lost.goto('serene-1-1').then(() => lost.step(240)));
  await until(() => !document.querySelector('.curtain'));
  await expectPicture('level');
});

test('every shipped replay gives the hash that Node gives', async () => {
  const levels = readdirSync(join(APP, 'levels/replays')).flatMap(
    (file) => /^[a-z]+-\d-\d(?=\.json$)/.exec(file) ?? [],
  );
  expect(levels).toContain('serene-1-1');
  const hashes = levels.map((level) => [level, shippedReplay(level).notes.hash]);
  await open('?debug');
  await page.evaluate(() => lost.goto('settings'));
  for (const [level, hash] of hashes) {
    const verdict = await page.evaluate((id) => lost.verify(id), level);
    expect.soft(verdict).toMatchObject({ level, perfect: true, hash });
  }
  console.log(`${levels.length} replays`);
});
