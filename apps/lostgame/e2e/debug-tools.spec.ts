import { expect, expectScreen, hold, openGame, state, test } from './game';

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();
const replayOf = (page) => page.evaluate(() => lost.replay());

async function openPanel(page) {
  await openGame(page, 'serene-1-1', '&renderer=canvas');
  await hold(page, 40);
  await expect(page.getByRole('region', { name: 'Debug tools' })).toBeHidden();
  await page.keyboard.press('Backquote');
}

async function type(page, field, text) {
  await page.getByLabel(field, { exact: true }).fill(text);
  await page.keyboard.press('Enter');
}

test('the panel edits the run and times it, keeps its keys from the game, and withholds an edited replay', async ({
  page,
}) => {
  await openPanel(page);
  const before = await state(page);
  await page.getByLabel('Filter entities').pressSequentially('hero');
  await page.getByRole('button', { name: /Hero/ }).focus();
  await hold(page, 10, 'ArrowRight', 'Space');
  expect((await state(page)).hero).toMatchObject({ x: before.hero.x, y: before.hero.y });

  await type(page, 'Position.x', 'far');
  await expect(page.getByLabel('Position.x')).toHaveAttribute('aria-invalid', 'true');
  await page.keyboard.press('Escape');
  await expectScreen(page, 'play');
  expect(await replayOf(page)).toContain('lostgame-replay');

  await type(page, 'Position.x', '200');
  await page.getByRole('tab', { name: 'Resources' }).click();
  await type(page, 'Run.coins', '42');
  expect(await state(page)).toMatchObject({ coins: 42, hero: { x: 200 } });
  await expect(page.getByText('edited', { exact: true })).toBeVisible();
  expect(await replayOf(page)).toBeUndefined();

  // The build shortens functions' names, so only the plugin or stage can be told here.
  await page.getByRole('tab', { name: 'Systems' }).click();
  await hold(page, 10, 'ArrowLeft');
  expect((await state(page)).hero.x).toBeLessThan(200);
  await expect(page.getByRole('table', { name: 'Tick' })).toContainText('physics/');
  await expect(page.getByRole('table', { name: 'Frame' })).toContainText('draw/');

  await page.getByRole('tab', { name: 'Resources' }).click();
  await type(page, 'Run.phase', 'won');
  await hold(page, 1);
  await expectScreen(page, 'victory');
  await page.keyboard.press('Backquote');
  await page.evaluate(() => lost.goto('launch'));
  await press(page, 'Replays');
  await expect(page.getByRole('button', { name: /Import/ })).toBeVisible();
  await expect(page.getByRole('button', { name: /Export|Watch/ })).toHaveCount(0);
});

test('the timeline goes back and forth, and play from an earlier tick records as if it had always gone so', async ({
  page,
}) => {
  await openPanel(page);
  const fork = await state(page);
  await hold(page, 30, 'ArrowLeft');
  const straight = await replayOf(page);

  const timeline = page.getByLabel('Timeline');
  await expect(timeline).toHaveAttribute('max', '70');
  await timeline.fill('41');
  await press(page, 'Step back');
  expect(await state(page)).toEqual(fork);
  await hold(page, 90, 'ArrowRight', 'Space');
  const end = await state(page);
  await press(page, 'Step back');
  await press(page, 'Step forward');
  expect(await state(page)).toEqual(end);
  await press(page, 'Step forward');
  expect((await state(page)).tick).toBe(131);

  await timeline.fill('40');
  await page.keyboard.press('Escape');
  await hold(page, 30, 'ArrowLeft');
  expect(await replayOf(page)).toBe(straight);

  await press(page, 'Play');
  await page.waitForFunction(() => lost.state().tick > 70);
  await press(page, 'Pause');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
});

test('debug code is fetched only with ?debug', async ({ page }) => {
  async function fetchesDebugCode() {
    const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
    const scripts = urls.filter((url) => /\.js(\?|$)/.test(url));
    const code = await Promise.all(scripts.map(async (url) => (await page.request.get(url)).text()));
    return code.some((text) => /Filter entities|lost-debug|lostgame:saved/.test(text));
  }
  // Art is asked for by the code that plays a level, so by then all of a player's own code is here.
  const art = page.waitForResponse(/art\/actors\.json/);
  await page.goto('./');
  await art;
  expect(await fetchesDebugCode()).toBe(false);
  expect(await page.evaluate(() => 'lost' in window)).toBe(false);
  await openGame(page, 'title');
  expect(await fetchesDebugCode()).toBe(true);
});
