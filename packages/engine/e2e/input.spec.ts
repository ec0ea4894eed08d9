import { expect, type Page, test } from '@playwright/test';
import type { Game } from './pages/input';

declare const game: Game;

/** Runs a few ticks by hand, and tells what the simulation saw. */
function step(page: Page) {
  return page.evaluate(() => {
    game.loop.step(3);
    return game.seen;
  });
}

test('real keys play without scrolling, and a menu keeps its own presses', async ({ page }) => {
  await page.goto('/input.html');
  await page.keyboard.press('Space');
  await expect.poll(() => page.evaluate(() => game.seen.jumps)).toBe(1);

  await page.keyboard.down('Space');
  await expect.poll(() => page.evaluate(() => game.seen.jumps)).toBe(2);
  await page.keyboard.press('Escape');
  await page.keyboard.down('Space');
  await page.keyboard.up('Space');
  expect(await page.evaluate(() => [game.scenes.size, scrollY])).toEqual([2, 0]);

  await page.keyboard.press('Space');
  expect(await page.evaluate(() => game.scenes.size)).toBe(1);
  expect(await step(page)).toEqual({ jumps: 2, held: '' });
});

test('two fingers hold two actions, and lifting outside or a cancel lets go', async ({ browser, baseURL }) => {
  const page = await browser.newPage({ baseURL, hasTouch: true });
  await page.goto('/input.html');
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const held = () => expect.poll(async () => (await step(page)).held);
  const thumb = { id: 1, x: 90, y: 150 };
  const strayed = { id: 2, x: 550, y: 20 };

  await touch('touchStart', thumb, { id: 2, x: 350, y: 150 });
  await held().toBe('right jump');
  await touch('touchMove', { ...thumb, x: 10 }, strayed);
  await held().toBe('left jump');
  await touch('touchEnd', strayed);
  await held().toBe('left');
  await touch('touchCancel');
  await held().toBe('');
  expect(await page.evaluate(() => [game.input.device, game.seen.jumps])).toEqual(['touch', 1]);
  await page.close();
});

test('a tap on a pause button does not click the menu that takes its place', async ({ browser, baseURL }) => {
  const page = await browser.newPage({ baseURL, hasTouch: true });
  await page.goto('/input.html');
  await page.evaluate(() => {
    const button = document.body.appendChild(document.createElement('div'));
    for (const element of [button, document.getElementById('resume')]) {
      element?.style.setProperty('inset', '0');
      element?.style.setProperty('position', 'fixed');
    }
    const unbind = game.input.bindButton(button, 'pause');
    game.input.onPress('pause', () => {
      unbind();
      button.remove();
    });
  });
  await page.touchscreen.tap(20, 10);
  expect(await page.evaluate(() => game.scenes.size)).toBe(2);
  await page.touchscreen.tap(20, 10);
  expect(await page.evaluate(() => game.scenes.size)).toBe(1);
  await page.close();
});

test('a sandboxed frame with no storage and no pads still plays', async ({ page }) => {
  // A sandboxed frame has no origin, so its modules are cross-origin requests.
  await page.route('**/*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), 'access-control-allow-origin': '*' } });
  });
  await page.goto('/input.html');
  await page.setContent(`<iframe src="/input.html" sandbox="allow-scripts" allow="gamepad 'none'"></iframe>`);
  const frame = page.frames()[1];
  await expect(frame.evaluate(() => navigator.getGamepads())).rejects.toThrow();
  await frame.locator('#resume').press('Space');
  await expect.poll(() => frame.evaluate(() => [game.seen.jumps, game.save.problem])).toEqual([1, 'blocked']);
});

test('two tabs share a save, and a full store is reported', async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await tab.goto('/input.html');
  const add = (tab: Page, name: string) => tab.evaluate((won) => game.save.update((all) => [...all, won]), name);
  await add(page, 'first');
  await expect.poll(() => other.evaluate(() => game.save.data)).toEqual(['first']);
  await add(other, 'second');
  await expect.poll(() => page.evaluate(() => game.save.data)).toEqual(['first', 'second']);

  await page.evaluate(() => game.save.update((all) => [...all, 'x'.repeat(6_000_000)]));
  expect(await page.evaluate(() => game.save.problem)).toBe('full');
  await page.reload();
  expect(await page.evaluate(() => game.save.data)).toEqual(['first', 'second']);
});
