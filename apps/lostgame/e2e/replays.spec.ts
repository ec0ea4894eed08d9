// The launch page's replays.
import { expect, expectScreen, hold, openGame, playShippedRun, playUntilDead, shippedReplay, state } from './game';
import { button, chooseFile, download, expectLevel, goto, importSave, press, saveText, test } from './menus';

const LEVEL = 'serene-1-1';

test.use({ viewport: { width: 640, height: 360 } });

function ticksOf({ inputs }) {
  return inputs.reduce((sum, value, index) => sum + (index % 2) * value, 0);
}

async function pictureAfter(page, ticks) {
  await expectLevel(page, LEVEL);
  await hold(page, ticks);
  return page.locator('canvas').evaluate((canvas) => canvas.toDataURL());
}

test('a win with assists is banked and marked, and its run can be exported and watched', async ({ page }) => {
  await openGame(page, LEVEL, '&renderer=canvas');
  await importSave(page, saveText({}, { assists: { speed: 0.5, invincible: false, longAim: false } }));
  await goto(page, LEVEL);
  await playShippedRun(page, LEVEL);
  const end = await state(page);
  await expectScreen(page, 'victory');
  await expect(page.locator('.tally-total')).toHaveText(`Score${end.score}`);
  await expect(page.getByRole('img', { name: 'With assists' })).toBeVisible();
  await goto(page, 'launch');
  await expect(page.locator('.launch-facts')).toContainText(`Score${end.score}`);
  await expect(page.getByRole('img', { name: 'With assists' })).toBeVisible();

  await press(page, 'Replays');
  const { name, text } = await download(page, 'Export');
  expect(name).toBe(`lost-stars-${LEVEL}.json`);
  expect(JSON.parse(text)).toMatchObject({ level: LEVEL, notes: { hash: end.hash } });

  await press(page, 'Replays');
  await press(page, 'Watch');
  await expectLevel(page, LEVEL);
  await hold(page, ticksOf(JSON.parse(text)), 'ArrowLeft');
  expect((await state(page)).hash).toBe(end.hash);
  await expectScreen(page, 'launch');
  // Watching earns nothing.
  await goto(page, 'stages');
  await expect(page.locator('.map-corner .counter')).toHaveText(String(end.coins));

  await goto(page, LEVEL);
  const alone = await pictureAfter(page, 80);
  await goto(page, LEVEL);
  expect((await pictureAfter(page, 80)) === alone).toBe(true);
  const { hash } = await state(page);
  // As if made under other rules: its inputs no longer play out, but its track is still good.
  await goto(page, 'launch');
  await chooseFile(page, 'old.json', Buffer.from(`\ufeff${text.replace(end.hash, 'other')}`, 'utf16le'));
  await expect(page.getByRole('dialog')).toContainText('made with other rules');
  await press(page, 'Race the ghost');
  const raced = await pictureAfter(page, 80);
  expect(raced === alone).toBe(false);
  expect((await state(page)).hash).toBe(hash);

  // The race goes on through every kind of restart.
  await page.keyboard.press('KeyR');
  await expectLevel(page, LEVEL);
  await page.keyboard.press('Escape');
  await press(page, 'Restart level', 'play');
  for (const [play, screen] of [
    [() => playShippedRun(page, LEVEL), 'victory'],
    [() => playUntilDead(page), 'gameover'],
  ]) {
    await expectLevel(page, LEVEL);
    await play();
    await expectScreen(page, screen);
    await expect(page.locator('.race-verdict')).toHaveText(screen === 'victory' ? /dead heat/ : /ghost wins/);
    await press(page, 'Restart level', 'play');
  }
  expect((await pictureAfter(page, 80)) === raced).toBe(true);
});

test("a friend's run can be watched; any other file is refused with its name and the cause", async ({ page }) => {
  const replay = shippedReplay(LEVEL);
  const text = JSON.stringify(replay);
  await openGame(page, 'launch');
  for (const [name, content, answer] of [
    ['cut.json', text.slice(0, 200), 'is damaged'],
    ['edited.json', JSON.stringify({ ...replay, inputs: [1, -4] }), 'is damaged'],
    ['save.json', saveText(), 'is not a Lost Stars replay'],
    ['<b>empty</b>', '', 'is not a Lost Stars replay'],
    ['another-game.json', JSON.stringify({ ...replay, level: 'moon' }), 'is not a Lost Stars replay'],
    ['future.json', JSON.stringify({ ...replay, version: 99 }), 'comes from a newer version'],
    ['huge.json', text.padEnd(5 * 1024 * 1024 + 1), 'is too large'],
    ['bold.json', JSON.stringify({ ...replay, level: 'bold-1-1' }), 'is a run of another level: First Light (Bold'],
  ]) {
    await chooseFile(page, name, content);
    await expect(page.getByRole('dialog')).toContainText(`${name} ${answer}`);
    await page.keyboard.press('Escape');
    await expect(page.getByRole('dialog')).toBeHidden();
  }
  await press(page, 'Replays');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), press(page, 'Import')]);
  await chooser.setFiles({ name: 'friend.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  await expect(button(page, 'Watch')).toBeFocused();
});
