// What a player has earned survives exports, imports and impatience, by mouse and by touch.
import { readFileSync } from 'node:fs';
import { expect, expectScreen, hold, keyboardControls, openGame, shippedReplay, state } from './game';
import {
  button,
  chooseFile,
  DESKTOP,
  expectLevel,
  expectNotice,
  goto,
  OLD_REPLAY,
  PHONE,
  releasedFile,
  SAVE_KEY,
  saveText,
  settled,
  test,
} from './menus';

test.use({ painted: false });

const LEVEL = 'serene-1-1';

/** Plays the shipped run of a frozen level until the hero cheers in the lift. */
async function enterLift(page) {
  const set = keyboardControls(page);
  const { inputs } = shippedReplay(LEVEL);
  let held = 0;
  for (let i = 0; (await state(page)).hero.animation !== 'cheer'; i += 2) {
    for (let bit = 0; bit < 9; bit++) if (((held ^ inputs[i]) >> bit) & 1) await set(bit, (inputs[i] >> bit) & 1);
    held = inputs[i];
    await page.evaluate((ticks) => lost.step(ticks), i === inputs.length - 2 ? 5 : inputs[i + 1]);
  }
  for (let bit = 0; bit < 9; bit++) if ((held >> bit) & 1) await set(bit, false);
}

for (const [device, viewport] of Object.entries({ mouse: DESKTOP, touch: PHONE })) {
  test.describe(`by ${device}`, () => {
    test.use({ viewport, hasTouch: device === 'touch' });

    async function press(page, name, screen?) {
      await settled(page);
      const target = typeof name === 'string' || name instanceof RegExp ? button(page, name) : name;
      await (device === 'touch' ? target.tap() : target.click());
      if (screen) await expectScreen(page, screen);
    }

    async function exported(page) {
      const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Export save')]);
      await expectNotice(page, 'The save has been exported.');
      return readFileSync(await file.path(), 'utf8');
    }

    test('storage of save 1 comes back whole from an export, and an import replaces what it names', async ({
      page,
    }) => {
      const released = JSON.parse(releasedFile('local-storage-1').replaceAll('\\"de\\"', '\\"en\\"'));
      const replayKey = `${SAVE_KEY}.attachment.${LEVEL}`;
      const stored = (key) => page.evaluate((name) => localStorage.getItem(name), key);
      const storedData = async () => JSON.parse(await stored(SAVE_KEY)).data;
      const { data } = JSON.parse(released[SAVE_KEY]);
      const dialog = page.getByRole('dialog');
      await page.addInitScript((items) => Object.assign(localStorage, items), released);
      await page.goto('./');
      await expectScreen(page, 'logo');
      await page.keyboard.press('KeyQ');
      await expectScreen(page, 'settings');
      await press(page, page.getByRole('tab', { name: 'Save' }));
      await expect(page.getByRole('tabpanel')).toContainText('This browser may forget your progress.');
      const text = await exported(page);
      await press(page, 'Erase save');
      await press(page, dialog.getByRole('button', { name: 'Erase save' }));
      await expectNotice(page, 'The save has been erased.');
      expect(await stored(replayKey)).toBeNull();
      await chooseFile(page, 'save.json', text);
      await expectNotice(page, 'The save has been imported.');
      const progress = { ...data.progress, headStart: ['serene-1-1', 'serene-1-2', 'serene-1-3', 'serene-2-1'] };
      expect([await storedData(), await stored(replayKey)]).toEqual([{ ...data, progress }, released[replayKey]]);

      await chooseFile(page, 'other.json', saveText({ coins: 5 }, { language: 'pl' }));
      await expect(dialog).toContainText(/other.json will replace .* replays.*your settings: language, volume/);
      await press(page, 'Import, but keep my settings');
      await expectNotice(page, 'The save has been imported.');
      expect(await storedData()).toMatchObject({ settings: data.settings, progress: { coins: 5 } });
      expect(await stored(replayKey)).toBeNull();
    });

    test('a win is kept though the player leaves during the cheer, and a race ends with a result', async ({ page }) => {
      await openGame(page, LEVEL, '&renderer=canvas');
      await enterLift(page);
      const { score, coins } = await state(page);
      if (device === 'mouse') {
        await page.keyboard.press('KeyR');
        await expectLevel(page, LEVEL);
      } else {
        await page.touchscreen.tap(400, 200);
        await press(page, page.locator('.touch-pause'), 'pause');
        await press(page, 'Back to title', 'title');
      }
      await goto(page, 'stages');
      await expect(page.locator('.map-corner .counter')).toHaveText(String(coins));
      await goto(page, 'launch');
      await expect(page.locator('.launch-facts')).toContainText(`Score${score}`);
      await press(page, 'Replays');
      await expect(page.getByRole('dialog')).toContainText(new RegExp(`Your best run.*Score ${score}`));
      await expect(page.getByRole('dialog')).not.toContainText('other rules');
      await press(page, 'Back');
      await expect(page.getByRole('dialog')).toBeHidden();
      await chooseFile(page, 'friend.json', OLD_REPLAY.replace('"inputs":[', '"inputs":[0,6000,'));
      await expect(button(page, 'Watch')).toBeVisible();
      await expect(button(page, 'Your run')).toBeVisible();
      await press(page, 'Race the ghost');
      await expectLevel(page, LEVEL);
      await enterLift(page);
      await hold(page, 120);
      await expect(page.locator('.race-verdict')).toHaveText(/^You beat the ghost by [\d.]+ s!$/);
    });

    test('a run from other rules is watched as its track, left from the pause, and remembered', async ({ page }) => {
      await openGame(page, 'launch', '&renderer=canvas');
      await page.evaluate(() => lost.freeze());
      await chooseFile(page, 'friend.json', OLD_REPLAY);
      await press(page, 'Watch');
      await expectLevel(page, LEVEL);
      const { x } = (await state(page)).hero;
      await hold(page, 600, 'ArrowRight');
      // Neither its inputs nor the player's move the level's own hero.
      expect((await state(page)).hero.x).toBe(x);
      await page.keyboard.press('Escape');
      await press(page, 'Back to level', 'launch');
      await press(page, 'Replays');
      await expect(page.getByRole('dialog')).toContainText(/friend.json.*5\/5.*Score 10480.*Time 0:35/);
      await press(page, 'Watch');
      await expectLevel(page, LEVEL);
      await hold(page, 2146);
      await expectScreen(page, 'launch');
    });

    test('a new best offers an export, unless the browser promises to keep the save', async ({ page }) => {
      await page.addInitScript(() => {
        navigator.storage.persist = () => new Promise((answer) => Object.assign(window, { answer }));
      });
      await openGame(page, LEVEL, '&renderer=canvas');
      await enterLift(page);
      await hold(page, 120);
      await expectScreen(page, 'victory');
      await expect(button(page, 'Next level')).toBeFocused();
      expect(JSON.parse(await exported(page)).attachments).toHaveProperty([LEVEL]);
      await page.evaluate(() => answer(true));
      await expect(button(page, 'Export save')).toBeHidden();
    });
  });
}

test('a long run is checked while the page answers, and the check can be left', async ({ page }) => {
  await openGame(page, 'launch');
  const long = JSON.parse(OLD_REPLAY);
  await chooseFile(
    page,
    'long.json',
    JSON.stringify({ ...long, setUp: { ...long.setUp, invincible: true }, inputs: [0, 1_296_000] }),
  );
  await expect(page.getByRole('dialog')).toContainText(/Checking the run: [1-9]/);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
});
