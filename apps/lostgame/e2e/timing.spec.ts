// Whatever waits, measured on a stopped clock: the start-up, blinks, the restart and the portrait guard.
import { readFileSync } from 'node:fs';
import { expect, expectScreen, hold, openGame, state, test } from './game';
import { button, goto, SOON, screenName, stopTime } from './menus';

const { version } = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

test.beforeEach(({ page }) => stopTime(page));

async function after(page, ms) {
  await page.clock.runFor(ms);
  return screenName(page);
}

/** Whether a screen still takes input, which it does until its exit begins. */
async function isActive(page, screen) {
  return (await page.locator(`.${screen}-screen:not([inert])`).count()) > 0;
}

/** Loading a piece needs timers that are due at once, but no time. */
async function expectMusic(page, track) {
  const playing = () => page.clock.runFor(0).then(() => page.evaluate(() => lost.sound().music));
  await expect.poll(playing, SOON).toBe(track);
}

test('the logo stays 7 s and the studio 5 s, and time stands still while the page is upright', async ({ page }) => {
  await openGame(page, 'logo');
  await expect(page.locator('main')).toHaveText(version, { useInnerText: true });
  expect(version).toMatch(/^\d+\.\d+\.\d+$/);
  const label = page.getByText(version);
  await expect(label).toHaveCSS('color', 'rgb(255, 255, 255)');
  await expect(label).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  await expect(label).toHaveCSS('text-shadow', /^rgb\(0, 0, 0\)/);
  const { x, y } = await label.boundingBox();
  expect([x < 640 * 0.05, y > 360 * 0.9]).toEqual([true, true]);
  await expectMusic(page, 'logo');

  await page.clock.fastForward(6000);
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(page.getByRole('alertdialog')).toBeVisible();
  await expectMusic(page, null);
  await page.keyboard.press('Enter');
  await page.mouse.click(180, 320);
  await page.clock.fastForward(60_000);
  await page.setViewportSize({ width: 640, height: 360 });
  await expect(page.getByRole('alertdialog')).toBeHidden();

  await page.clock.runFor(990);
  expect(await isActive(page, 'logo')).toBe(true);
  await page.clock.runFor(20);
  expect(await isActive(page, 'logo')).toBe(false);
  expect(await after(page, 300)).toBe('settings');
  await expectMusic(page, null);

  await expect(button(page, 'Continue')).toBeFocused();
  await expect(page.getByRole('switch', { name: 'Show at start-up' })).toBeChecked();
  await page.keyboard.press('Enter');
  while ((await after(page, 20)) === 'settings');
  await expectMusic(page, 'studio');
  await page.clock.fastForward(4970);
  expect(await isActive(page, 'studio')).toBe(true);
  await page.clock.runFor(40);
  expect(await isActive(page, 'studio')).toBe(false);
  expect(await after(page, 300)).toBe('title');
});

test('the logo waits for the menus behind a progress bar', async ({ page }) => {
  let release = () => {};
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/title-sky.png', (route) => released.then(() => route.continue()));
  await page.goto('./', { waitUntil: 'domcontentloaded' });
  await expectScreen(page, 'logo');
  await expect(page.getByRole('progressbar')).toBeHidden();
  await page.keyboard.press('KeyQ');
  await expect(page.getByRole('progressbar')).toBeVisible();
  expect(await after(page, 1000)).toBe('logo');
  release();
  await expect.poll(() => after(page, 100), SOON).toBe('settings');
});

test('a button blinks, sounds, and acts once within 400 ms however often it is pressed', async ({ page }) => {
  async function blinkOf(name) {
    const looks = await button(page, name).evaluateHandle((target) => {
      const seen = [];
      new MutationObserver(() => seen.push(target.dataset.look)).observe(target, { attributeFilter: ['data-look'] });
      return seen;
    });
    await button(page, name).focus();
    for (let presses = 0; presses < 4; presses++) {
      await page.keyboard.press('Enter');
      await page.clock.runFor(30);
    }
    await page.clock.runFor(280);
    expect(await isActive(page, 'title')).toBe(false);
    return (await looks.jsonValue()).filter((look) => look === 'hit').length;
  }
  /** Effects are regions of one recording, and so are known by where they start in it. */
  async function timesHeard(name) {
    const { start } = (await (await manifest).json()).effects[name];
    return (await page.evaluate(() => offsets)).filter((offset) => Math.abs(offset - start) < 0.001).length;
  }
  const manifest = page.waitForResponse('**/sound/effects.json');
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.offsets = [];
    AudioBufferSourceNode.prototype.start = function (...values) {
      if (!this.loop) offsets.push(values[1]);
      start.apply(this, values);
    };
  });
  await openGame(page, 'title', '&renderer=canvas');
  await page.evaluate(() => lost.freeze());

  await expect(button(page, 'Start')).toHaveAttribute('data-look', 'hover');
  await expect(async () => {
    for (const name of ['Stages', 'Options']) await button(page, name).hover();
    await page.clock.runFor(100);
    expect(await timesHeard('ui-hover')).toBeGreaterThan(0);
  }).toPass();
  await expect(button(page, 'Start')).toHaveAttribute('data-look', 'neutral');
  await expect(button(page, 'Options')).toHaveAttribute('data-look', 'hover');
  expect(await timesHeard('ui-hit')).toBe(0);
  expect(await blinkOf('Options')).toBe(1);
  expect(await timesHeard('ui-hit')).toBeGreaterThan(0);
  expect(await after(page, 1000)).toBe('settings');
  await goto(page, 'title');
  expect(await blinkOf('Start')).toBe(3);
});

test('after game over, control is back within 1.5 s of the press', async ({ page }) => {
  await openGame(page, 'serene-1-1', '&renderer=canvas');
  const { x } = (await state(page)).hero;
  await goto(page, 'gameover');
  await page.keyboard.press('Enter');
  expect(await after(page, 500)).toBe('play');
  await expect.poll(() => page.evaluate(() => lost.replay()), SOON).toBeDefined();
  await hold(page, 60, 'ArrowRight');
  expect((await state(page)).hero.x).toBeGreaterThan(x);
});

test('a level comes back paused from the guard, even if it was being resumed', async ({ page }) => {
  async function turnAndReturn() {
    await page.setViewportSize({ width: 360, height: 360 });
    await expect(page.getByRole('alertdialog')).toBeVisible();
    await page.keyboard.press('KeyP');
    await hold(page, 30, 'ArrowRight');
    await page.setViewportSize({ width: 361, height: 360 });
    await expect(page.getByRole('alertdialog')).toBeHidden();
    expect(await after(page, 500)).toBe('pause');
    expect(await state(page)).toEqual(before);
  }
  await openGame(page, 'serene-1-1', '&renderer=canvas');
  await hold(page, 90);
  const before = await state(page);
  await turnAndReturn();
  await expectMusic(page, 'stage-1');
  await page.keyboard.press('KeyP');
  expect(await isActive(page, 'pause')).toBe(false);
  await turnAndReturn();
});

test('a jump meant for the level does not dismiss the error that stopped it', async ({ page, errors }) => {
  await openGame(page, 'serene-1-1', '&renderer=canvas');
  await page.evaluate(() => reportError(new Error('Loose rock')));
  await page.keyboard.press('Space');
  expect(await after(page, 1000)).toBe('play');
  await page.keyboard.press('Space');
  expect(await after(page, 500)).toBe('title');
  expect(errors.splice(0)).toEqual([expect.stringContaining('Loose rock')]);
});
