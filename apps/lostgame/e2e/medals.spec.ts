import { expect, expectScreen, openGame, playShippedRun, state } from './game';
import { goto, press, test } from './menus';

const LEVEL = 'serene-1-1';

test.use({ viewport: { width: 844, height: 390 }, painted: false });

test('a perfect win at par earns two medals, which stay, and its best shot can be watched', async ({ page }) => {
  await openGame(page, LEVEL, '&renderer=canvas');
  await playShippedRun(page, LEVEL);
  await expectScreen(page, 'victory');
  const earned = page.getByRole('img', { name: /^Medal earned/ });
  await expect(earned).toHaveCount(2);
  await expect(page.getByRole('img', { name: /^Medal to earn: Cue ball/ })).toBeVisible();

  await press(page, 'Best shot');
  await expectScreen(page, 'play');
  await page.waitForFunction(() => lost.replay() !== undefined);
  const { counted } = (await state(page)).formations;
  await page.evaluate(() => lost.step(600));
  expect((await state(page)).formations.counted).toBeGreaterThan(counted);
  await expectScreen(page, 'victory');

  await goto(page, 'launch');
  await expect(earned).toHaveCount(2);
});
