// What the player sees when the graphics, the sound, the network or the game itself fails.
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, expectScreen, hold, openGame, state } from './game';
import { choose, expectPlaying, forgiveFailedRequests, reachTitle, test } from './host';

async function picture(page) {
  await expect(page.locator('.curtain')).toHaveCount(0);
  return PNG.sync.read(await page.screenshot()).data;
}

function colourCount(pixels) {
  return new Set(new Uint32Array(pixels.buffer, pixels.byteOffset, pixels.length / 4)).size;
}

async function expectHeroRuns(page) {
  const { x } = (await state(page)).hero;
  await hold(page, 90, 'ArrowRight');
  expect((await state(page)).hero.x).toBeGreaterThan(x);
}

/** Gives functions that take the canvas's context away and give it back. */
function contextOf(page) {
  return page.evaluateHandle(() => {
    const canvas = document.querySelector('.play-canvas canvas');
    const extension = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    const cause = (event, method) =>
      new Promise((resolve) => {
        canvas.addEventListener(event, () => setTimeout(resolve), { once: true });
        extension[method]();
      });
    return {
      lose: () => cause('webglcontextlost', 'loseContext'),
      restore: () => cause('webglcontextrestored', 'restoreContext'),
    };
  });
}

test('the picture returns whole from two lost contexts; one that stays lost pauses, and a restart replaces it', async ({
  page,
}) => {
  await openGame(page, 'serene-1-1');
  const context = await contextOf(page);
  for (let loss = 0; loss < 2; loss++) {
    await expectHeroRuns(page);
    const before = await picture(page);
    expect(colourCount(before)).toBeGreaterThan(200);
    await context.evaluate(({ lose }) => lose());
    expect((await picture(page)).equals(before)).toBe(false);
    await context.evaluate(({ restore }) => restore());
    expect((await picture(page)).equals(before)).toBe(true);
  }
  await context.evaluate(({ lose }) => lose().then(lost.resume));
  await expectScreen(page, 'pause');
  await page.evaluate(() => lost.freeze());
  await choose(page, 'Restart level');
  await page.waitForFunction(() => lost.state().tick === 0);
  await expectHeroRuns(page);
  await expect(page.locator('.play-canvas canvas')).toHaveCount(1);
  expect(colourCount(await picture(page))).toBeGreaterThan(200);
});

test('with no WebGL it plays on the canvas, and with no audio device silently', async ({ page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, settings) {
      return kind === '2d' ? getContext.call(this, kind, settings) : null;
    };
    window.AudioContext = class {
      constructor() {
        throw new DOMException('No device', 'NotSupportedError');
      }
    };
  });
  await page.goto('./?debug');
  await page.waitForFunction(() => window.lost);
  await expect(page.locator('.speaker')).toBeHidden();
  await page.evaluate(() => lost.freeze());
  await page.evaluate(() => lost.goto('serene-1-1'));
  await hold(page, 120, 'Space', 'KeyJ');
  await expectHeroRuns(page);
  expect(colourCount(await picture(page))).toBeGreaterThan(200);
  expect(await page.evaluate(() => lost.sound())).toMatchObject({ music: null, effectVoices: 0, level: 0 });
});

test.describe('a download', () => {
  const startLevel = (page) =>
    page.evaluate(() => {
      lost.freeze();
      lost.goto('serene-1-1').catch(() => undefined);
    });
  const open = async (page) => {
    await page.goto('./?debug&renderer=canvas', { waitUntil: 'commit' });
    await page.waitForFunction(() => window.lost);
  };
  const failure = (page) => page.getByRole('dialog', { name: 'Something did not load' });
  const countOf = (host, name) => host.asked.filter((path) => path.includes(name)).length;

  test.afterEach(({ errors }) => forgiveFailedRequests(errors));

  test('of any kind that fails once is fetched again, unnoticed', async ({ page, host }) => {
    const flaky = [
      'title-sky.png',
      'hud.json',
      'actors.png',
      'code/1-1',
      'code/run-',
      'canvas-painter',
      'stage-1.json',
      'stage-1.ogg',
    ];
    host.before = (path, response) =>
      flaky.some((name) => path.includes(name)) && countOf(host, path) === 1 && response.writeHead(503).end();
    await open(page);
    await page.keyboard.press('KeyQ');
    await expectScreen(page, 'settings');
    await startLevel(page);
    await expectPlaying(page);
    await expect.poll(() => page.evaluate(() => lost.sound().music)).toBe('stage-1');
    expect(flaky.filter((name) => countOf(host, name) < 2)).toEqual([]);
  });

  test('that keeps failing is named, and Try again carries on, behind the logo and before a level', async ({
    page,
    host,
  }) => {
    const broken = new Set(['title-sky.png', 'scenery-1.png']);
    host.before = (path, response) => broken.has(path.split('/').at(-1)) && response.destroy();
    await open(page);
    await expect(failure(page)).toContainText('title-sky.png');
    expect(countOf(host, 'title-sky.png')).toBeGreaterThanOrEqual(3);
    broken.delete('title-sky.png');
    await choose(page, 'Try again');
    await expect(failure(page)).toBeHidden();
    await page.keyboard.press('KeyQ');
    await expectScreen(page, 'settings');

    await startLevel(page);
    await expect(failure(page)).toContainText('scenery-1.png');
    await choose(page, 'Back to title');
    await choose(page, 'Start');
    await choose(page, 'Skip');
    await expect(failure(page)).toContainText('scenery-1.png');
    broken.clear();
    await choose(page, 'Try again');
    await expectPlaying(page);
    await expectHeroRuns(page);
  });

  for (const [name, named] of [
    ['title-sky.png', 'title-sky.png'],
    ['hud.png', 'hud.png'],
    ['code/1-1', 'Map 1-1'],
  ]) {
    test(`of ${name} that stalls is given up`, async ({ page, host }) => {
      const server = {};
      const stall = new Promise((resolve) => Object.assign(server, { recover: resolve }));
      host.before = (path) => path.includes(name) && stall;
      await page.clock.install();
      await open(page);
      if (name !== 'title-sky.png') await startLevel(page);
      await expect.poll(() => countOf(host, name)).toBeGreaterThan(0);
      await expect(async () => {
        await page.clock.fastForward(10_000);
        await expect(failure(page)).toContainText(named, { timeout: 100 });
      }).toPass({ intervals: [50] });
      server.recover();
      await choose(page, 'Try again');
      await expect(failure(page)).toBeHidden();
      if (name === 'title-sky.png') await reachTitle(page);
      else await expectPlaying(page);
    });
  }

  test('that the browser will not repeat, a font, is had by reloading the page', async ({ page, host }) => {
    host.before = (path, response) => path.includes('tiny5') && response.writeHead(503).end();
    await open(page);
    await startLevel(page);
    await expect(failure(page)).toContainText('Tiny5');
    host.before = undefined;
    await choose(page, 'Try again');
    await expect.poll(() => countOf(host, 'index.html')).toBe(2);
    await Promise.all([page.waitForEvent('load'), choose(page, 'Try again')]);
    await page.waitForFunction(() => window.lost);
    await startLevel(page);
    await expectPlaying(page);
  });

  test('of the first script that fails leaves a message and a way to try again', async ({ page, host }) => {
    host.before = (path, response) => /index-.*js$/.test(path) && response.writeHead(503).end();
    await page.goto('./');
    await page.evaluate(() => document.getAnimations().map((wait) => wait.finish()));
    await expect(page.getByRole('alert')).toContainText('has not started');
    host.before = undefined;
    await page.getByRole('link', { name: 'Try again' }).click();
    await expectScreen(page, /logo|settings/);
    await expect(page.getByText('has not started')).toHaveCount(0);
  });
});

test('an error in a level shows in words, offers the run, and leaves the save whole and the game playable', async ({
  page,
  errors,
}) => {
  const stored = () => page.evaluate(() => ({ ...localStorage }));
  await page.goto('./?renderer=canvas');
  await reachTitle(page);
  await choose(page, 'Start');
  await expectPlaying(page);
  await page.keyboard.down('ArrowRight');
  await expect(page.locator('.curtain')).toHaveCount(0);
  await page.keyboard.up('ArrowRight');
  const save = await stored();
  await page.evaluate(() => {
    const { drawImage } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.drawImage = () => {
      CanvasRenderingContext2D.prototype.drawImage = drawImage;
      throw new TypeError('<b>Loose rock</b>');
    };
  });
  const crash = page.getByRole('dialog', { name: 'The mine caved in' });
  await expect(crash).toContainText('<b>Loose rock</b>');
  await expect(crash).toBeInViewport({ ratio: 1 });
  expect(errors.splice(0)).toEqual([expect.stringContaining('Loose rock')]);

  const [file] = await Promise.all([page.waitForEvent('download'), crash.getByText('Save bug report').click()]);
  const report = readFileSync(await file.path(), 'utf8');
  const { level, inputs } = JSON.parse(report);
  expect(level).toBe('serene-1-1');
  expect(inputs.length).toBeGreaterThan(0);
  expect(await stored()).toEqual(save);

  await choose(crash, 'Back to title');
  await page.getByRole('button', { name: 'Start' }).click();
  await expectPlaying(page);
  await page.keyboard.press('Escape');
  await expectScreen(page, 'pause');
  await page.evaluate(() => void Promise.reject(new Error('A second fall')));
  await expect(crash).toContainText('A second fall');
  errors.splice(0);
});
