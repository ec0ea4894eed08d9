// The save in real storage, so without ?debug.
import { expect, expectScreen } from './game';
import {
  button,
  chooseFile,
  confirmImport,
  download,
  expectNotice,
  OLD_REPLAY,
  openTab,
  press,
  SAVE_KEY,
  saveText,
  test,
  won,
} from './menus';

const PROGRESS = { levels: won(/^serene-1/, 'total'), coins: 321 };

/** Stores texts before the game first loads, and not again. */
async function store(page, texts) {
  await page.addInitScript((entries) => {
    if (localStorage.length === 0) for (const [key, text] of entries) localStorage.setItem(key, text);
  }, Object.entries(texts));
}

async function skipLogo(page, next = 'settings') {
  await page.goto('./');
  await expectScreen(page, 'logo');
  await page.keyboard.press('KeyQ');
  await expectScreen(page, next);
}

function stored(page) {
  return page.evaluate((key) => localStorage.getItem(key), SAVE_KEY);
}

async function storedData(page) {
  return JSON.parse(await stored(page)).data;
}

test('settings apply at once and outlive the page', async ({ page }) => {
  await skipLogo(page);
  await page.getByRole('switch', { name: 'Show at start-up' }).click();
  await page.getByRole('spinbutton', { name: 'Language' }).click();
  await expect(button(page, 'Dalej')).toBeVisible();
  await skipLogo(page, 'studio');
  await expect(page.locator('html')).toHaveAttribute('lang', 'pl');
});

test('an exported save comes back after erasing, also from a Windows editor', async ({ page }) => {
  await store(page, { [SAVE_KEY]: saveText(PROGRESS) });
  await skipLogo(page);
  const original = await storedData(page);
  await openTab(page, 'Save');
  const { name, text } = await download(page, 'Export save');
  expect(name).toBe('lost-stars-save.json');
  const exported = JSON.parse(text).data;
  expect(exported).toMatchObject(original);
  await press(page, 'Erase save');
  await press(page, 'Cancel');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await storedData(page)).toEqual(original);
  await press(page, 'Erase save');
  await page.getByRole('dialog').getByRole('button', { name: 'Erase save' }).click();
  await expectNotice(page, 'The save has been erased.');
  expect((await storedData(page)).progress).toMatchObject({ coins: 0 });

  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Import save')]);
  await chooser.setFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
  await expectNotice(page, 'The save has been imported.');
  expect(await storedData(page)).toEqual(exported);

  const edited = `\ufeff${JSON.stringify(JSON.parse(text), null, '\t').replaceAll('\n', '\r\n')}\r\n`;
  for (const bytes of [Buffer.from(edited), Buffer.from(edited, 'utf16le'), Buffer.from(edited, 'utf16le').swap16()]) {
    await chooseFile(page, 'empty.json', saveText());
    await confirmImport(page);
    await chooseFile(page, 'SAVE.TXT', bytes);
    await confirmImport(page);
    expect(await storedData(page)).toEqual(exported);
  }
});

test('an unusable file is refused with its name and the cause, and the save is untouched', async ({ page }) => {
  const good = saveText(PROGRESS);
  await store(page, { [SAVE_KEY]: good });
  await skipLogo(page);
  for (const [name, content, cause] of [
    ['cut.json', good.slice(0, 400), 'is damaged'],
    ['edited.json', saveText({ coins: -5 }), 'is damaged'],
    ['<img src=x>.json', '{"name":"a package"}', 'is not a Lost Stars save'],
    ['photo.png', Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0xff]), 'is not a UTF-8 text file'],
    ['future.json', good.replace('"version":1', '"version":99'), 'comes from a newer version'],
    ['huge.json', good.padEnd(5 * 1024 * 1024 + 1), 'is too large'],
  ]) {
    await chooseFile(page, name, content);
    await expect(page.getByRole('dialog', { name: 'Not imported' })).toContainText(`${name} ${cause}`);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
    expect(await stored(page)).toBe(good);
  }
});

test('a damaged save falls back to its copy, and says so', async ({ page }) => {
  await store(page, { [SAVE_KEY]: '{"format":"lost-st', [`${SAVE_KEY}.copy`]: saveText(PROGRESS) });
  await skipLogo(page);
  await expectNotice(page, /the last good copy was loaded/);
  expect((await storedData(page)).progress.coins).toBe(321);
});

test("a newer version's save is never overwritten", async ({ page }) => {
  const newer = saveText(PROGRESS).replace('"version":1', '"version":99');
  await store(page, { [SAVE_KEY]: newer });
  await skipLogo(page);
  await expectNotice(page, /from a newer version/);
  await page.getByRole('switch', { name: 'Show at start-up' }).click();
  await expect(page.getByRole('switch', { name: 'Show at start-up' })).not.toBeChecked();
  await openTab(page, 'Save');
  expect(JSON.parse((await download(page, 'Export save')).text)).toEqual(JSON.parse(newer));
  await expectNotice(page, /other version's save has been exported/);
  await press(page, 'Erase save');
  await page.getByRole('dialog').getByRole('button', { name: 'Erase save' }).click();
  await expectNotice(page, /^This change lasts only until the page closes. Your save is from a newer version/);
  expect(await stored(page)).toBe(newer);
});

test("two tabs keep each other's purchases and settings", async ({ page, context }) => {
  await store(page, { [SAVE_KEY]: saveText({ levels: won(/^serene-1/), coins: 1000 }) });
  const other = await context.newPage();
  await skipLogo(page);
  await skipLogo(other);
  await press(page, 'Continue', 'studio');
  await press(page, 'Skip', 'title');
  await press(page, 'Stages', 'stages');
  await press(page, /^Serene: Frozen Drift/);
  await press(page, /^Buy stage/);
  await expectNotice(page, 'Unlocked!');
  await other.getByRole('spinbutton', { name: 'Language' }).click();
  await expect(page.locator('html')).toHaveAttribute('lang', 'pl');
  expect(await storedData(other)).toMatchObject({
    settings: { language: 'pl' },
    progress: { boughtStages: ['serene-2'] },
  });
});

test('where storage and pads are forbidden the game says that progress will not be kept, and plays', async ({
  page,
}) => {
  await page.addInitScript(() => {
    const forbid = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
    Object.defineProperty(window, 'localStorage', { get: forbid });
    navigator.getGamepads = forbid;
  });
  await page.goto('./?renderer=canvas');
  await expectScreen(page, 'logo');
  await page.keyboard.press('KeyQ');
  await expectNotice(page, /Storage is blocked.*Progress will not be kept/);
  await chooseFile(page, 'save.json', saveText({ levels: won(/^serene-1/), coins: 1000 }));
  await expectNotice(page, /^This change lasts only until the page closes. Storage is blocked/);
  await press(page, 'Continue', 'studio');
  await press(page, 'Skip', 'title');
  await press(page, 'Stages', 'stages');
  await press(page, /^Serene: Frozen Drift/);
  await press(page, /^Buy stage/);
  await expectNotice(page, /^This change lasts only until the page closes/);
  await press(page, 'Back', 'title');
  await press(page, 'Start', 'play');
  await expect(page.locator('.touch-controls')).toBeAttached();
  await page.keyboard.press('Escape');
  await expectScreen(page, 'pause');
});

async function fillStorage(page) {
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem(`ballast-${size}`, 'x'.repeat(size));
      } catch {
        // Too large for what is left: the next is half the size.
      }
    }
  });
}

test('storage that fills up is reported', async ({ page }) => {
  await skipLogo(page);
  await fillStorage(page);
  await page.getByRole('switch', { name: 'Show at start-up' }).click();
  await expectNotice(page, 'Storage is full. Progress will not be kept.');
});

test('a replay that gives way to the save is reported, and can still be exported', async ({ page }) => {
  const replayKey = `${SAVE_KEY}.attachment.serene-1-1`;
  await store(page, { [SAVE_KEY]: saveText(PROGRESS), [replayKey]: `10480 ${OLD_REPLAY}` });
  await skipLogo(page);
  await fillStorage(page);
  await page.getByRole('switch', { name: 'Show at start-up' }).click();
  await expectNotice(page, /some replays will not be kept/);
  expect(await page.evaluate((key) => localStorage.getItem(key), replayKey)).toBeNull();
  await openTab(page, 'Save');
  expect(JSON.parse((await download(page, 'Export save')).text).attachments['serene-1-1']).toContain(OLD_REPLAY);
});
