import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { PNG } from 'pngjs';
import { generateDaily } from '../../src/daily/daily';
import { writeLink } from '../../src/links';
import { playShippedRun, shippedReplay } from '../game';
import { APP, startHost } from '../host';
import { openFirefox } from './firefox';
import type { Tab } from './tab';
import { openWebKit } from './webkit';

const BROWSERS = { firefox: openFirefox, webkit: openWebKit };

let page: Tab;
let host: Awaited<ReturnType<typeof startHost>>;

function expectScreen(name) {
  return expect.poll(() => page.evaluate(() => document.documentElement.dataset.screen)).toBe(name);
}

function until(condition) {
  return expect.poll(() => page.evaluate(condition)).toBeTruthy();
}

async function press(key) {
  await page.keyboard.down(key);
  await page.keyboard.up(key);
}

/** Saves a screenshot under test-results, and expects a picture in it. */
async function expectPicture(name) {
  const picture = Buffer.from(await page.screenshot());
  writeFileSync(test.info().outputPath(`${name}.png`), picture);
  const { data } = PNG.sync.read(picture);
  expect(new Set(new Uint32Array(data.buffer, data.byteOffset, data.length / 4)).size).toBeGreaterThan(50);
}

async function open(query) {
  await page.goto(host.url + query);
  await until(() => document.documentElement.dataset.screen);
}

test.beforeEach(async () => {
  host = await startHost();
  page = await BROWSERS[test.info().project.name]();
});
test.afterEach(async () => {
  host.close();
  expect((await page?.errors().finally(page.close)) ?? []).toEqual([]);
});

test('it starts up by keyboard, stores itself, and starts again with the server gone', async () => {
  await open('');
  await press('KeyQ');
  await expectScreen('settings');
  await press('Enter');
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
  console.log(`${page.version}, drawn with ${painter}`);
  await playShippedRun(page, 'serene-1-1');
  expect((await page.evaluate(() => lost.state())).hash).toBe(shippedReplay('serene-1-1').notes.hash);
  await expectScreen('victory');
  await page.evaluate(() => lost.goto('serene-1-1').then(() => lost.step(240)));
  await until(() => !document.querySelector('.curtain'));
  await expectPicture('level');
});

test('every shipped replay gives the hash that Node gives', async () => {
  const levels = readdirSync(join(APP, 'levels/replays')).flatMap((file) => /^.+(?=\.json$)/.exec(file) ?? []);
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

test("its worker makes a week's dailies, and Node's proofs win them", async () => {
  for (let day = 10; day < 17; day++) {
    const date = `2026-03-${day}`;
    await open(`?debug&${day}#${writeLink({ daily: date, run: generateDaily(date).proof })}`);
    await press('Enter');
    await until(() => /Beat \d stroke/.test(document.body.textContent));
  }
  await expectPicture('daily');
});

test('the editor draws its level, and Check wins it', async () => {
  await open('?debug');
  await page.evaluate(() => lost.goto('editor'));
  await until(() => document.querySelector('.editor-map canvas') !== null);
  await press('KeyC');
  await until(() => document.body.textContent.includes('The solver won'));
  await expectPicture('editor');
});
