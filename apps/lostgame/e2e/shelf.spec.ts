// The editor's list of levels: starting points, files, a second tab and the save's export.
import { expect } from './game';
import { button, download, PHONE, press, SAVE_KEY, test } from './menus';
import { drag, MAP, openWorkshop } from './workshop';

const savedTexts = (page) =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key)).data.drafts.map(({ text }) => text), SAVE_KEY);

async function expectOpen(page, name) {
  await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
  await page.locator(MAP).waitFor();
}

async function importFile(page, name, text) {
  await page
    .locator('.shelf input[type=file]')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

test('a shipped chamber is changed in two tabs, exported, deleted and imported', async ({ page, context }) => {
  await page.setViewportSize(PHONE);
  await openWorkshop(page);
  await press(page, 'Levels');
  await page.getByRole('tab', { name: "The game's chambers" }).click();
  await expect(page.locator('.shelf-grid button')).toHaveCount(27);
  await press(page, 'Soft Landing Serene');
  await expectOpen(page, 'Soft Landing');
  const [original] = await savedTexts(page);

  const second = await context.newPage();
  await openWorkshop(second);
  await expectOpen(second, 'Soft Landing');
  await drag(second, [5, 9]);
  await expect.poll(async () => (await savedTexts(page))[0]).not.toBe(original);
  await second.close();
  await drag(page, [7, 9]);
  const [changed, ...others] = await savedTexts(page);
  expect(changed).toContain('#....# #.....');
  expect(others).toHaveLength(1);

  await press(page, 'Levels');
  const file = await download(page, 'Export: Soft Landing');
  expect(file).toEqual({ name: 'soft-landing.toml', text: changed });
  await press(page, 'Delete: Soft Landing');
  await press(page, 'Delete');
  await expect(page.getByRole('button', { name: /^Export: / })).toHaveAccessibleName('Export: Untitled');
  await importFile(page, '<b>notes.toml', 'terrain = "#?#"');
  await expect(page.getByText('<b>notes.toml is not a level')).toBeVisible();
  await press(page, 'OK');
  await press(page, 'Back');
  await expect(page.getByRole('heading', { name: 'Soft Landing' })).toHaveCount(0);
  expect(await savedTexts(page)).toEqual(others);

  await press(page, 'Levels');
  await button(page, 'Import').waitFor();
  await importFile(page, file.name, `\uFEFF${changed.replaceAll('\n', '\r\n')}`);
  await expectOpen(page, 'Soft Landing');
  expect(await savedTexts(page)).toEqual([changed, ...others]);
});
