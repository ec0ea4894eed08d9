// Every menu, tab and dialog of the game, at its fullest.
import { writeLink } from '../src/links';
import { readRunReplay } from '../src/rules/run/run-replay';
import { expect, expectScreen, openGame, shippedReplay } from './game';
import {
  button,
  chooseFile,
  expectLevel,
  expectNotice,
  goto,
  importSave,
  OLD_REPLAY,
  openTab,
  press,
  saveText,
  settled,
  won,
} from './menus';
import { tourEditor } from './workshop';

const ADVANCED = {
  levels: { ...won(/^serene-1/, 'total'), ...won(/^(serene-2|bold-1|bold-2)/) },
  coins: 12,
};

const EVERYTHING = {
  levels: {
    ...won(/^(serene|bold|insane-[12])/, 'total'),
    'insane-3-1': { ...won(/./)['insane-3-1'], assisted: true },
    'insane-3-3': { ...won(/./)['insane-3-3'], score: 123456, assisted: true },
  },
  coins: 12345,
  boughtAll: true,
};

/** Calls `visit(name)` on each in turn. It must leave the page in English. */
export async function tourMenus(page, visit) {
  async function stop(name) {
    await settled(page);
    await visit(name);
  }
  async function dialog(name) {
    await expect(page.getByRole('dialog')).toBeVisible();
    await stop(name);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }

  await openGame(page, 'title', '&renderer=canvas');
  await page.evaluate(() => lost.freeze());
  for (const screen of ['logo', 'studio', 'title', 'credits', 'gameover', 'victory', 'stages', 'levels']) {
    await goto(page, screen);
    await stop(screen);
  }
  await press(page, /^Level 2/);
  await dialog('locked level');
  await goto(page, 'title');
  await press(page, 'Enter code');
  await page.getByRole('textbox').fill('ls1xabc');
  await press(page, 'Open');
  await expect(page.getByRole('alert')).toBeVisible();
  await dialog('a code that is cut short');
  await press(page, 'Enter code');
  const run = readRunReplay(JSON.stringify(shippedReplay('serene-1-a')), 'run');
  // Another level's run cannot be confirmed, which gives the page its longest text.
  await page.getByRole('textbox').fill(writeLink({ level: 'serene-3-2', run }));
  await press(page, 'Open', 'launch');
  await expect(page.getByText('Unconfirmed run')).toBeVisible();
  await stop('a link');
  await goto(page, 'launch');
  await stop('launch');
  await press(page, 'Replays');
  await dialog('replays');
  await chooseFile(page, 'A friend.json', OLD_REPLAY);
  await expect(button(page, 'Watch')).toBeVisible();
  await stop('an imported replay');
  await press(page, 'Race the ghost', 'play');
  await expectLevel(page, 'serene-1-1');
  await page.keyboard.press('Escape');
  await expectScreen(page, 'pause');
  await stop('a paused race');
  await goto(page, 'pause');
  await page.evaluate(() => lost.step(90));
  await stop('pause');
  await press(page, 'Options', 'settings');
  for (const tab of ['General', 'Display', 'Assists', 'Controls']) {
    await openTab(page, tab);
    await stop(`${tab} options`);
  }
  await press(page, /^Left, Keyboard 2/);
  await expect(button(page, /Press a key/)).toBeVisible();
  await page.keyboard.press('KeyR');
  await expect(page.getByText('Taken from: Retry')).toBeVisible();
  await press(page, /^Left, Gamepad 1/);
  await expect(button(page, 'Clear slot')).toBeVisible();
  await stop('a key taken from another action, and a waiting slot');
  await openTab(page, 'Save');
  await stop('Save options');
  await press(page, 'Erase save');
  await dialog('erase');
  await chooseFile(page, 'save.json', saveText(ADVANCED));
  await dialog('import');
  await chooseFile(page, 'holiday.json', '{}');
  await dialog('not imported');

  await goto(page, 'settings');
  await chooseFile(page, 'save.json', saveText(ADVANCED));
  await page.getByRole('dialog').getByRole('button', { name: 'Import save' }).click();
  await expect(page.locator('main .notice')).toBeVisible();
  await stop('start-up settings, with a notice');
  await expectNotice(page, 'The save has been imported.');
  await goto(page, 'stages');
  await press(page, /^Insane: The Ember Core/);
  await dialog('unreached stage');
  await press(page, /^Insane: Lantern Galleries/);
  await expect(page.getByRole('dialog')).toBeVisible();
  await stop('locked stage');
  await press(page, /^Buy stage/);
  await expect(page.getByRole('dialog', { name: 'Nothing was bought' })).toBeVisible();
  await dialog('unaffordable');
  await stop('stages, part-way');

  await importSave(page, saveText(EVERYTHING));
  await goto(page, 'stages');
  await button(page, /^Insane: The Ember Core/).focus();
  await stop('stages, all open');
  await press(page, /^Insane: The Ember Core/, 'levels');
  await stop('levels, Insane');
  await press(page, /^Level 3/, 'launch');
  await stop('launch, Insane');
  await goto(page, 'daily');
  await expect(page.getByText(/^Par \d/)).toBeVisible();
  await stop('daily');
  for (const screen of ['ending', 'log', 'shop']) {
    await goto(page, screen);
    await expect(page.locator('[data-first]')).toBeFocused();
    if (screen === 'log') await press(page, 'Page 9');
    await stop(screen);
  }
  await tourEditor(page, stop, dialog);
}
