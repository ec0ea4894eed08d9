import { readFileSync } from 'node:fs';
import { decodeReplay } from '@lostgame/engine';
import { expect, test } from '@playwright/test';

/** In the order of the game's `Controls`. */
const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space'];

declare function showFrames(count: number, ticksEach: number): void;

/** Runs in the page. The test hands out its frames, so a busy machine cannot change what a key press does. */
function takeOverFrames() {
  const waiting = new Map<number, FrameRequestCallback>();
  let now = 0;
  let id = 0;
  Object.assign(window, {
    requestAnimationFrame: (callback: FrameRequestCallback) => waiting.set(++id, callback) && id,
    cancelAnimationFrame: (handle: number) => waiting.delete(handle),
    showFrames(count: number, ticksEach: number) {
      for (let frame = 0; frame < count; frame++) {
        now += (ticksEach * 1000) / 60;
        const due = [...waiting.values()];
        waiting.clear();
        for (const callback of due) callback(now);
      }
    },
  });
}

test('the keyboard alone goes from the title to a win, whose time is kept', async ({ page }) => {
  const errors: string[] = [];
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const choose = async (name: string) => {
    await expect(page.getByRole('button', { name })).toBeFocused();
    await page.keyboard.press('Enter');
  };
  await page.addInitScript(takeOverFrames);
  await page.goto('/');
  await expect(page.getByRole('heading', { name: 'Slackwater' })).toBeVisible();
  await page.evaluate(() => showFrames(1, 0));
  await choose('Set sail');
  await expect(page.getByText('First Light')).toBeVisible();

  // Time spent paused must not reach the clock.
  await page.keyboard.press('Escape');
  await page.evaluate(() => showFrames(3, 5));
  await choose('Carry on');
  await expect(page.getByText('Paused')).toHaveCount(0);

  // The bot changes keys only on multiples of 15 ticks.
  const { inputs } = decodeReplay(readFileSync('replays/first-light.replay', 'utf8'), 'first-light');
  for (let tick = 0; tick < inputs.length; tick += 15) {
    const changed = inputs[tick] ^ (inputs[tick - 1] ?? 0);
    for (const [bit, key] of KEYS.entries()) {
      if (changed & (1 << bit)) await page.keyboard[inputs[tick] & (1 << bit) ? 'down' : 'up'](key);
    }
    await page.evaluate(() => showFrames(3, 5));
  }
  await expect(page.getByText('A new best time!')).toBeVisible();
  const time = `${(Math.ceil(inputs.length / 6) / 10).toFixed(1)} s`;
  await expect(page.getByText(time, { exact: true })).toBeVisible();

  await page.reload();
  await choose('Set sail');
  await expect(page.getByRole('button', { name: 'First Light' })).toContainText(time);
  await expect(page.getByRole('button', { name: 'Smugglers’ Cove' })).toBeFocused();
  expect(errors).toEqual([]);
});

test('two players have a pad each: one wins while the other steers away, rewinds and pauses', async ({ page }) => {
  await page.addInitScript(takeOverFrames);
  await page.addInitScript(() => {
    const masks = [0, 0];
    // The pad's buttons for the game's `Controls`, and then for pause.
    const BUTTONS = [14, 15, 12, 13, 0, 2, 9];
    const isDown = (mask, button) => BUTTONS.includes(button) && (mask & (1 << BUTTONS.indexOf(button))) !== 0;
    navigator.getGamepads = () =>
      masks.map((mask, index) => ({
        ...{ index, id: 'Pad', connected: true, mapping: 'standard', axes: [0, 0, 0, 0] },
        buttons: Array.from({ length: 17 }, (_, button) => ({
          pressed: isDown(mask, button),
          value: +isDown(mask, button),
        })),
      }));
    window.hold = (first, second, frames, ticksEach) => {
      masks.splice(0, 2, first, second);
      showFrames(frames, ticksEach);
    };
  });
  const hold = (...held) => page.evaluate((values) => window.hold(...values), held);
  await page.goto('/');
  await page.getByRole('button', { name: 'Two players' }).click();
  await hold(0, 0, 1, 0);
  await page.getByRole('button', { name: 'First Light' }).click();
  await expect(page.locator('.hud')).toBeVisible();

  await hold(0, 0, 2, 3);
  await hold(0, 1 << 5, 1, 1);
  await expect(page.locator('.hud')).toHaveAttribute('data-rewinding');
  await hold(0, 1 << 6, 1, 0);
  await page.getByRole('button', { name: 'Restart' }).click();
  await expect(page.getByText('Paused')).toHaveCount(0);

  const { inputs } = decodeReplay(readFileSync('replays/first-light.replay', 'utf8'), 'first-light');
  for (let tick = 0; tick < inputs.length; tick += 15) await hold(inputs[tick], 1, 3, 5);
  await expect(page.getByText('A new best time!')).toBeVisible();
  const best = await page.evaluate(() => JSON.parse(localStorage.slackwater).data.best);
  expect(Object.keys(best)).toEqual(['first-light for two']);
});
