// The whole way round the game on a phone-sized page, once with each device alone.
import { keyboard, pad, touch } from './devices';
import { expect, expectScreen, hold, playShippedRun, playUntilDead, shippedReplay, state } from './game';
import { expectLevel, settled, test } from './menus';

test.use({ painted: false });

async function goRound(page, player) {
  async function reach(screen) {
    await expectScreen(page, screen);
    await settled(page);
  }
  async function choose(target, screen) {
    await player.choose(target);
    await reach(screen);
  }

  await page.goto('./?debug&renderer=canvas');
  await page.waitForFunction(() => window.lost);
  await page.evaluate(() => lost.freeze());
  await reach('logo');
  await player.anything();
  await reach('settings');
  await choose('Continue', 'studio');
  await choose('Skip', 'title');

  await choose('Options', 'settings');
  const music = page.getByRole('slider', { name: 'Music volume' });
  await player.turnDown(music);
  expect(Number(await music.getAttribute('aria-valuenow'))).toBeLessThan(0.8);
  await player.back();
  await reach('title');

  await choose('Stages', 'stages');
  await player.choose(/^Insane: The Ember Core/);
  await expect(page.getByRole('dialog')).toContainText('Unlock all');
  await player.back();
  await expect(page.getByRole('dialog')).toBeHidden();
  await choose(/^Serene: Lantern Galleries/, 'levels');
  await choose(/^Level 1/, 'launch');
  await choose('Play', 'story');
  await player.choose('Continue');
  await expect(page.getByText(/I'm Pip/)).toBeVisible();
  await choose('Skip', 'play');
  await expectLevel(page, 'serene-1-1');

  await player.pause();
  await reach('pause');
  await choose('Resume', 'play');
  await playShippedRun(page, 'serene-1-1', player.set);
  expect((await state(page)).score).toBe(shippedReplay('serene-1-1').notes.score);
  await reach('victory');
  await expect(page.getByText('Perfect', { exact: true })).toBeVisible();

  await player.choose('Restart level');
  await expectLevel(page, 'serene-1-1');
  await hold(page, 1);
  await playUntilDead(page, player.set);
  await reach('gameover');
  await choose('Back to title', 'title');
}

test('a full round by keyboard', async ({ page }) => {
  await goRound(page, keyboard(page));
});

test('a full round by pad', async ({ page }) => {
  await goRound(page, await pad(page));
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true });

  test('a full round by touch', async ({ page }) => {
    await goRound(page, await touch(page));
  });
});
