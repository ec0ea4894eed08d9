// The story's scenes, the log and the shop, on a stored save.
import { expect, expectScreen } from './game';
import { expectPlaying, reachTitle } from './host';
import { button, press, releasedFile, SAVE_KEY, settled, test } from './menus';

async function openTitle(page) {
  await page.goto('./?renderer=canvas');
  await reachTitle(page);
  await settled(page);
}

test('the opening is told once, two lines at a time, and the log tells it again', async ({ page }) => {
  const lines = page.locator('.story-words > p');
  await openTitle(page);
  await press(page, 'Start', 'story');
  await expect(lines).toHaveText([/This mine is a ship/, /Nobody told the night shift/]);
  await page.keyboard.press('Enter');
  await expect(lines).toHaveText([/^Pip: Ow/, /^Wren: /]);
  await page.mouse.click(400, 100);
  await expect(lines).toHaveText([/wake stars/, /go home/]);
  await press(page, 'Continue');
  await expect(page.locator('.play-screen[data-running]')).toBeVisible();

  await openTitle(page);
  await button(page, 'Start').click();
  await expect(page.locator('.play-screen[data-running]')).toBeVisible();

  await openTitle(page);
  await press(page, 'Log', 'log');
  await expect(page.getByText('Relics to find: 1')).toBeVisible();
  await press(page, 'The night shift', 'story');
  await page.keyboard.press('Escape');
  await expectScreen(page, 'log');
  await expect(button(page, 'The night shift')).toBeFocused();
});

test('a released save opens pages with its relics, and buys a helmet that is worn in play', async ({ page }) => {
  const released = JSON.parse(releasedFile('save-1'));
  released.data.progress.coins = 70;
  released.data.settings.language = 'en';
  await page.addInitScript(
    ([key, text]) => localStorage.getItem(key) ?? localStorage.setItem(key, text),
    [SAVE_KEY, JSON.stringify(released)],
  );
  await openTitle(page);
  await expect(page.locator('.title-stars > .core').first()).toBeAttached();
  await press(page, 'Log', 'log');
  await press(page, 'Page 1');
  await expect(page.getByText(/Sails set, stars bright/)).toBeVisible();
  await settled(page);
  await press(page, 'Back', 'title');

  await press(page, 'Shop', 'shop');
  await press(page, /^Top hat/);
  await expect(page.getByRole('dialog', { name: 'Nothing was bought' })).toContainText('You need 230 more coins.');
  await press(page, 'OK');
  await press(page, /^Toadstool/);
  await press(page, /^Buy/);
  await expect(button(page, /^Toadstool/)).toHaveAttribute('aria-pressed', 'true');
  await expect(page.locator('.cabin-takings .counter').first()).toHaveText('10');

  await openTitle(page);
  await press(page, 'Stages', 'stages');
  await press(page, /^Serene: Lantern/, 'levels');
  await press(page, /^Level 1/, 'launch');
  const helmet = page.waitForResponse(/helmet-toadstool\.png/);
  await press(page, 'Play');
  await expectPlaying(page);
  expect((await helmet).ok()).toBe(true);
});
