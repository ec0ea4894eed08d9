// Ways to work in the editor, on a level of one screen that is shown whole.
import { expect, expectScreen } from './game';
import { button, goto, press, SAVE_KEY, saveText } from './menus';

export const MAP = '.editor-map canvas';

/** As a player does, with a save that is kept. */
export async function openWorkshop(page) {
  const text = saveText({}, { showAtStartup: false });
  await page.addInitScript(
    ([key, save]) => localStorage.getItem(key) ?? localStorage.setItem(key, save),
    [SAVE_KEY, text],
  );
  await page.goto('./?renderer=canvas');
  await expectScreen(page, 'logo');
  await expect(async () => {
    if (!(await button(page, 'Workshop').isVisible())) await page.keyboard.press('Escape');
    await expect(button(page, 'Workshop')).toBeVisible({ timeout: 500 });
  }).toPass();
  await press(page, 'Workshop', 'editor');
  await page.locator(MAP).waitFor();
}

/** Where the middle of a cell is on the page, in the editor or in play. The top half row is off screen. */
export async function placeOf(page, [column, row]) {
  const { x, y, width } = await page.locator('.play-canvas canvas').boundingBox();
  return [x + ((column + 0.5) * width) / 40, y + (row * width) / 40];
}

export async function drag(page, from, to = from) {
  await page.mouse.move(...(await placeOf(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await placeOf(page, to)), { steps: 2 });
  await page.mouse.up();
}

/** Presses tiles, which act at once. */
export async function take(page, ...names) {
  for (const name of names) await button(page, name).click();
}

export function status(page) {
  return page.locator('.editor-status [role=status]');
}

export async function tourEditor(page, stop, dialog) {
  await goto(page, 'editor');
  await page.locator(MAP).waitFor();
  await take(page, 'The Hollow Sun');
  await drag(page, [20, 10]);
  await expect(status(page)).toContainText('The Sun needs');
  await take(page, 'Level settings');
  await stop('the editor, with a problem and the settings');
  await take(page, 'Undo');
  await drag(page, [29, 11]);
  await expect(page.getByRole('spinbutton', { name: 'Orbit' })).toBeVisible();
  await stop('the editor, with a star selected');
  await press(page, 'Shortcuts');
  await dialog("the editor's shortcuts");
}
