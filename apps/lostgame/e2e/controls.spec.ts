// Options that change play, and what differs between devices.
import { pad, touch } from './devices';
import { expect, expectScreen, hold, openGame, state } from './game';
import {
  button,
  expectLevel,
  expectMusic,
  goto,
  openTab,
  PHONE,
  press,
  SAVE_KEY,
  SOON,
  saveText,
  screenName,
  test,
} from './menus';

const LEVEL = 'serene-1-1';
const LEFT = 0;
const RIGHT = 1;
const JUMP = 4;

/** Whether she is higher a few ticks after `act`. */
async function jumpsOn(page, act) {
  await goto(page, LEVEL);
  await hold(page, 90);
  const { y } = (await state(page)).hero;
  await act();
  await hold(page, 5);
  return (await state(page)).hero.y < y - 4;
}

/** The actions held in the last tick, as bits. */
function lastInput(page) {
  return page.evaluate(() => {
    lost.step(2);
    return JSON.parse(lost.replay()).inputs.at(-2);
  });
}

test('a key and a button of an unknown pad are rebound, a clash is settled, and Reset undoes it', async ({ page }) => {
  const odd = await pad(page, { mapping: '', count: 11 });
  await openGame(page, LEVEL, '&renderer=canvas');
  await goto(page, 'settings');
  await openTab(page, 'Controls');
  for (const [slot, act, shown] of [
    ['Jump, Keyboard 1', () => page.keyboard.press('KeyQ'), 'Q'],
    ['Jump, Gamepad 1', () => odd.tap(10), 'L3'],
    ['Dash, Keyboard 1', () => page.keyboard.press('KeyR'), 'R'],
  ]) {
    await press(page, new RegExp(`^${slot}`));
    await expect(button(page, new RegExp(`^${slot}: Press`))).toBeVisible();
    await act();
    await expect(button(page, `${slot}: ${shown}`)).toBeVisible();
  }
  await expect(page.getByText('Taken from: Retry')).toBeVisible();
  await expect(button(page, 'Retry, Keyboard 1: Shift')).toBeVisible();
  expect(await jumpsOn(page, () => page.keyboard.press('Space'))).toBe(false);
  expect(await jumpsOn(page, () => page.keyboard.press('KeyQ'))).toBe(true);
  expect(await jumpsOn(page, () => odd.tap(10))).toBe(true);
  await goto(page, 'settings');
  await openTab(page, 'Controls');
  await press(page, 'Reset controls');
  await expect(button(page, 'Jump, Keyboard 1: Space')).toBeVisible();
  await expect(page.getByText(/Taken from/)).toHaveCount(0);
});

test('slots are cleared on each device, Pause on Enter leaves the menu working, and Esc goes back on it', async ({
  page,
}) => {
  const { tap } = await pad(page);
  async function rebind(slot, act, shown) {
    await press(page, new RegExp(`^${slot}`));
    await expect(button(page, new RegExp(`^${slot}: Press`))).toBeVisible();
    await act();
    await expect(button(page, `${slot}: ${shown}`)).toBeVisible();
  }
  await openGame(page, LEVEL, '&renderer=canvas');
  await goto(page, 'settings');
  await openTab(page, 'Controls');
  await rebind('Jump, Keyboard 2', () => page.keyboard.press('Delete'), 'Not set');
  await rebind('Dash, Gamepad 2', () => press(page, 'Clear slot'), 'Not set');
  await button(page, /^Retry, Gamepad 1/).focus();
  await tap(2);
  await expect(page.getByText('Nothing is set on: Gamepad')).toBeVisible();
  await rebind('Pause, Keyboard 1', () => page.keyboard.press('Enter'), 'Enter');

  await goto(page, LEVEL);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Press P to resume')).toBeVisible();
  await page.keyboard.press('Tab');
  await button(page, 'Options').press('Enter');
  await expectScreen(page, 'settings');
  await openTab(page, 'Controls');
  await rebind('Pause, Keyboard 1', () => page.keyboard.press('Escape'), 'Esc');
});

test('a version 1 save with a clash, an odd key and Hindi opens, where there is no full screen', async ({ page }) => {
  const text = saveText({}, { language: 'hi' }).replace('["KeyR"]', '["Space","Banana"]');
  await page.addInitScript(([key, value]) => localStorage.setItem(key, value), [SAVE_KEY, text]);
  await page.addInitScript(() => Object.defineProperty(document, 'fullscreenEnabled', { value: false }));
  await page.goto('./');
  await expectScreen(page, 'logo');
  await page.keyboard.press('KeyQ');
  await expectScreen(page, 'settings');
  await expect(page.locator('html')).toHaveAttribute('lang', 'hi-Latn');
  await page.getByRole('tab').nth(1).click();
  await expect(page.getByRole('tabpanel').getByRole('switch')).toHaveCount(2);
  await expect(page.locator('.ui-binding[data-conflict]')).toHaveCount(2);
});

test('the retry key restarts from the menus of a level, unless it is one of their own keys', async ({ page }) => {
  await openGame(page, LEVEL, '&renderer=canvas');
  for (const screen of ['pause', 'gameover', 'victory']) {
    await hold(page, 5);
    await goto(page, screen);
    await page.keyboard.press('KeyR');
    await expectLevel(page, LEVEL);
  }
  await goto(page, 'settings');
  await openTab(page, 'Controls');
  for (const [slot, key] of ['Enter', 'ArrowRight'].entries()) {
    await press(page, new RegExp(`^Retry, Keyboard ${slot + 1}`));
    await expect(button(page, /Press a key/)).toBeVisible();
    await page.keyboard.press(key);
    await expect(button(page, /Press a key/)).toBeHidden();
  }
  await goto(page, 'gameover');
  await page.keyboard.press('ArrowRight');
  await button(page, 'Back to title').press('Enter');
  await expectScreen(page, 'title');
});

test.describe('with sound', () => {
  test.use({ audible: true });

  test('the volume, full screen and the assists take effect', async ({ page }) => {
    const level = () => page.evaluate(() => lost.sound().level);
    await openGame(page, 'title', '&renderer=canvas');
    await page.evaluate(() => lost.freeze());
    await press(page, 'Options', 'settings');
    await expectMusic(page, 'title');
    await expect.poll(level, SOON).toBeGreaterThan(0.005);
    await page.getByRole('slider', { name: 'Music volume' }).press('Home');
    await expect.poll(level, SOON).toBeLessThan(0.0001);

    await openTab(page, 'Display');
    await expect(page.getByRole('switch', { name: 'Reduced motion' })).toBeChecked();
    await page.getByRole('switch', { name: 'Full screen' }).click();
    await expect(page.getByRole('switch', { name: 'Full screen' })).toBeChecked();
    expect(await page.evaluate(() => document.fullscreenElement?.tagName)).toBe('HTML');

    await openTab(page, 'Assists');
    await page.getByRole('slider', { name: 'Game speed' }).press('Home');
    await expect(page.getByRole('slider', { name: 'Game speed' })).toHaveAttribute('aria-valuetext', '50%');
    for (const name of ['Invincibility', 'Longer aim line']) await page.getByRole('switch', { name }).click();
    await goto(page, LEVEL);
    expect(await page.evaluate(() => JSON.parse(lost.replay()).setUp)).toMatchObject({
      invincible: true,
      longAim: true,
    });
    await page.evaluate(() => document.exitFullscreen());
    await expectScreen(page, 'pause');
  });
});

test('a pad that drops out pauses the level, unless the keys are in use', async ({ page }) => {
  const { tap } = await pad(page);
  const dropOut = () => page.evaluate(() => dispatchEvent(new Event('gamepaddisconnected')));
  await openGame(page, LEVEL, '&renderer=canvas');
  await hold(page, 1, 'Space');
  await dropOut();
  expect(await screenName(page)).toBe('play');
  await tap(0);
  await dropOut();
  await expectScreen(page, 'pause');
});

test.describe('in a German browser', () => {
  test.use({ locale: 'de-AT' });

  test('the game is in German', async ({ page }) => {
    await openGame(page, 'title');
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
    await expect(button(page, 'Optionen')).toBeVisible();
  });
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, deviceScaleFactor: 2 });

  test('hints, the pause line and the touch controls follow the device in use', async ({ page }) => {
    const gamepad = await pad(page);
    await openGame(page, LEVEL, '&renderer=canvas');
    await hold(page, 90);
    await hold(page, 30);
    const pictures = [];
    for (const [use, line, onScreen] of [
      [() => page.keyboard.press('KeyQ'), 'Press Esc to resume', 0],
      [() => gamepad.tap(10), 'Press Start to resume', 0],
      [() => page.touchscreen.tap(422, 60), 'Tap Resume to carry on', 1],
      [() => page.keyboard.press('KeyQ'), 'Press Esc to resume', 0],
    ]) {
      await use();
      await expect(button(page, 'Jump')).toHaveCount(onScreen);
      await hold(page, 0);
      pictures.push(await page.locator('canvas').evaluate((canvas) => canvas.toDataURL()));
      await page.evaluate(() => dispatchEvent(new Event('blur')));
      await expect(page.getByText(line)).toBeVisible();
      await page.keyboard.press('KeyP');
      await expectScreen(page, 'play');
    }
    expect(pictures.map((picture) => pictures.indexOf(picture))).toEqual([0, 1, 2, 0]);
  });

  test('a control fades while it hides the hero, and still works', async ({ page }) => {
    await page.setViewportSize({ width: 667, height: 375 });
    await openGame(page, LEVEL, '&renderer=canvas');
    const directions = page.getByRole('group', { name: 'Move' });
    const fingers = await touch(page);
    await fingers.set(LEFT, true);
    await hold(page, 150);
    await expect(directions).toHaveCSS('opacity', '0.35');
    await expect(button(page, 'Jump')).toHaveCSS('opacity', '1');
    await fingers.set(LEFT, false);
    await fingers.set(RIGHT, true);
    await hold(page, 60);
    await expect(directions).toHaveCSS('opacity', '1');
  });

  test('the controls keep to the safe area, hold two fingers apart, and survive a turn', async ({ page }) => {
    const session = await page.context().newCDPSession(page);
    const insets = { left: 47, right: 47, bottom: 21 };
    await session.send('Emulation.setSafeAreaInsetsOverride', { insets });
    await openGame(page, LEVEL, '&renderer=canvas');
    async function expectSafe(selector) {
      const boxes = await page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect()));
      expect(boxes.length).toBeGreaterThan(1);
      for (const { left, right, bottom, width, height } of boxes) {
        expect(left).toBeGreaterThanOrEqual(insets.left);
        expect(right).toBeLessThanOrEqual(PHONE.width - insets.right);
        expect(bottom).toBeLessThanOrEqual(PHONE.height - insets.bottom);
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
      }
    }
    await expectSafe('.touch-controls > *');

    const fingers = await touch(page);
    await fingers.set(RIGHT, true);
    await fingers.set(JUMP, true);
    expect(await lastInput(page)).toBe((1 << RIGHT) | (1 << JUMP));
    await fingers.set(JUMP, false);
    expect(await lastInput(page)).toBe(1 << RIGHT);
    await fingers.cancel();
    expect(await lastInput(page)).toBe(0);

    const sizeOf = () => page.locator('canvas').evaluate((one) => [one.width, one.height, one.clientWidth]);
    const before = await sizeOf();
    expect(Math.abs(before[0] - 2 * before[2])).toBeLessThanOrEqual(2);
    await page.setViewportSize({ width: PHONE.height, height: PHONE.width });
    await expect(page.getByRole('alertdialog')).toBeVisible();
    await page.setViewportSize(PHONE);
    await expectScreen(page, 'pause');
    await expect.poll(() => hold(page, 0).then(sizeOf), SOON).toEqual(before);
    await goto(page, 'launch');
    await expectSafe('.footer button');
  });
});
