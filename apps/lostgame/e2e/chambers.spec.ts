import { LEVEL_IDS, LEVELS } from '../src/campaign/stages';
import { expect, expectScreen, hold, openGame, state } from './game';
import { button, expectLevel, goto, press, test } from './menus';

const CHAMBER = LEVEL_IDS.find((id) => LEVELS[id].kind === 'chamber');

test.use({ hasTouch: true });

test('a chamber is retried with no curtain and no wait, by key, from the pause and by touch', async ({ page }) => {
  await openGame(page, CHAMBER, '&renderer=canvas');
  const beginning = await state(page);
  const ways = [
    () => page.keyboard.press('KeyR'),
    async () => {
      await page.keyboard.press('Escape');
      await expectScreen(page, 'pause');
      await press(page, 'Restart level');
    },
    async () => {
      await page.touchscreen.tap(420, 150);
      await button(page, 'Retry').tap();
    },
  ];
  for (const retry of ways) {
    await hold(page, 8, 'Space');
    expect((await state(page)).hero.y).toBeLessThan(beginning.hero.y);
    await retry();
    await expectLevel(page, CHAMBER);
    expect([await page.locator('.curtain').count(), await state(page)]).toEqual([0, beginning]);
  }
  await goto(page, 'launch');
  await expect(page.getByRole('img', { name: /^A view of/ })).toBeVisible();
  await expect(page.getByText('Relics')).toBeHidden();
});
