// Presses that must not count: a second tap, a swipe over a slider, a release in a pause. And the browser's Back.
import { pad, touch } from './devices';
import { expect, expectScreen, hold, openGame } from './game';
import { button, DESKTOP, goto, openTab, PHONE, press, settled, stopTime, test } from './menus';

async function centreOf(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

for (const [device, viewport] of [
  ['mouse', DESKTOP],
  ['touch', PHONE],
]) {
  test.describe(`by ${device}`, () => {
    test.use({ viewport, hasTouch: device === 'touch' });

    async function tapOften(page, { x, y }, taps) {
      for (let tap = 0; tap < taps; tap++) {
        await (device === 'touch' ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
        await page.clock.runFor(220);
      }
      await page.clock.runFor(600);
    }

    test('a run of taps neither answers a question nor goes on from the logo into Settings', async ({ page }) => {
      await stopTime(page);
      await openGame(page, 'settings');
      await page.clock.runFor(600);
      const slider = page.getByRole('slider', { name: 'Music volume' });
      const track = await centreOf(slider.locator('.ui-track'));
      await goto(page, 'logo');
      await tapOften(page, track, 9);
      await expect(slider).toHaveAttribute('aria-valuenow', '0.8');
      await tapOften(page, track, 1);
      await expect(slider).toHaveAttribute('aria-valuenow', '0.5');

      await tapOften(page, await centreOf(page.getByRole('tab', { name: 'Save' })), 1);
      const erase = await centreOf(button(page, /^Erase/));
      const reached = await page.evaluateHandle(() => {
        const clicks = [];
        addEventListener('click', ({ target }) => target.closest('.ui-modal') && clicks.push(target.className), true);
        return clicks;
      });
      await tapOften(page, erase, 9);
      expect(await reached.jsonValue()).toEqual([]);
      await expect(page.getByRole('dialog')).toContainText('Erase');
    });
  });
}

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });

  test('a swipe up or down leaves a slider alone, and one sideways drags it', async ({ page }) => {
    await openGame(page, 'settings');
    const slider = page.getByRole('slider', { name: 'Music volume' });
    const { x, y } = await centreOf(slider.locator('.ui-track'));
    const session = await page.context().newCDPSession(page);
    async function swipe(dx, dy) {
      const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
      await send('touchStart', [{ x, y }]);
      for (let step = 1; step <= 6; step++) await send('touchMove', [{ x: x + dx * step, y: y + dy * step }]);
      await send('touchEnd', []);
    }
    await swipe(-4, -12);
    await expect(slider).toHaveAttribute('aria-valuenow', '0.8');
    await swipe(-30, 2);
    await expect(slider).toHaveAttribute('aria-valuenow', '0');
  });

  test('an aim that is interrupted is put down, whatever interrupts it', async ({ page }) => {
    const ATTACK = 5;
    const gamepad = await pad(page);
    await openGame(page, 'serene-3-2', '&renderer=canvas');
    const finger = await touch(page);
    const animation = () => page.evaluate(() => lost.state().hero.animation);
    async function interruptAim(aim, interrupt) {
      await aim();
      await hold(page, 30);
      expect(await animation()).toMatch(/aim/);
      await interrupt();
      await hold(page, 6);
      expect(await animation()).toBe('idle');
    }
    async function resume() {
      await expectScreen(page, 'pause');
      await page.keyboard.up('KeyJ');
      await press(page, 'Resume', 'play');
    }
    await hold(page, 90);
    await hold(page, 88, 'ArrowRight');
    const byKey = () => page.keyboard.down('KeyJ');
    await interruptAim(byKey, () => page.keyboard.press('Escape').then(resume));
    await interruptAim(byKey, () => page.evaluate(() => dispatchEvent(new Event('blur'))).then(resume));
    await interruptAim(byKey, async () => {
      await page.setViewportSize({ width: 390, height: 844 });
      await expect(page.getByRole('alertdialog')).toBeVisible();
      await page.setViewportSize(PHONE);
      await resume();
    });
    await page.touchscreen.tap(400, 100);
    await interruptAim(() => finger.set(ATTACK, true), finger.cancel);
    await interruptAim(
      () => gamepad.set(ATTACK, true),
      () => page.evaluate(() => Object.assign(navigator, { getGamepads: () => [] }) && undefined),
    );
  });
});

test("the browser's Back closes a dialog, goes back a screen, pauses a level, and leaves from the title", async ({
  page,
}) => {
  async function backTo(screen) {
    await page.goBack();
    await expectScreen(page, screen);
    await settled(page);
  }
  await openGame(page, 'title', '&renderer=canvas');
  await page.evaluate(() => lost.freeze());
  await press(page, 'Options', 'settings');
  await openTab(page, 'Save');
  await press(page, /^Erase/);
  await expect(page.getByRole('dialog')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('dialog')).toBeHidden();
  await backTo('title');
  await press(page, 'Stages', 'stages');
  await press(page, /^Serene: Lantern Galleries/, 'levels');
  await press(page, /^Level 1/, 'launch');
  for (const screen of ['levels', 'stages', 'title']) await backTo(screen);
  await press(page, 'Start', 'play');
  await backTo('pause');
  await press(page, 'Back to title', 'title');
  await page.waitForFunction(() => history.state === null);
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});
