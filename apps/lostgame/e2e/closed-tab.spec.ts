// Storage changes one whole item at a time, so the moments at which a tab can close are those between its writes.
import { expect, expectScreen } from './game';
import { test } from './host';
import { chooseFile, download, openTab, SAVE_KEY, saveText, won } from './menus';

const BEFORE = saveText({ levels: won(/serene-1-1/), coins: 40 });
const AFTER = saveText({ levels: won(/serene-1/), coins: 90 });

function migrated(text) {
  const file = JSON.parse(text);
  file.data.progress.headStart = Object.keys(file.data.progress.levels);
  return { ...file, version: 4 };
}

async function openSavePage(page) {
  await page.goto('./');
  await expectScreen(page, /logo|settings/);
  await page.evaluate(() => document.querySelector('.logo-screen')?.click());
  await openTab(page, 'Save');
}

test('a tab closed after any write of a change keeps the save from before it or after it', async ({ context }) => {
  const seen = [];
  for (let writes = 0, cutShort = true; cutShort; writes++) {
    const closing = await context.newPage();
    await closing.goto('assets/art/icon-32.png');
    await closing.evaluate(
      ([key, text]) => Object.assign(localStorage, { [key]: text, [`${key}.copy`]: text }),
      [SAVE_KEY, BEFORE],
    );
    await openSavePage(closing);
    await closing.evaluate((allowed) => {
      window.writesLeft = allowed;
      for (const method of ['setItem', 'removeItem']) {
        const write = Storage.prototype[method];
        Storage.prototype[method] = function (...args) {
          if (--window.writesLeft >= 0) write.apply(this, args);
        };
      }
    }, writes);
    await chooseFile(closing, 'save.json', AFTER);
    await closing.getByRole('dialog').getByRole('button', { name: 'Import save' }).click();
    await expect(closing.getByRole('status')).toContainText('imported');
    cutShort = await closing.evaluate(() => writesLeft < 0);
    await closing.close();

    const next = await context.newPage();
    await openSavePage(next);
    await expect(next.locator('.conflict:visible')).toHaveCount(0);
    seen.push(JSON.parse((await download(next, 'Export save')).text));
    await next.close();
  }
  expect(seen).toEqual([BEFORE, AFTER, AFTER].map(migrated));
});
