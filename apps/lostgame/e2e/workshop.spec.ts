// The editor, by mouse, keys and touch, and a level's way from it to a friend.
import { STARTER } from '../src/editor/starter';
import { pad } from './devices';
import { expect, expectScreen, hold, openGame, state } from './game';
import { button, DESKTOP, expectNotice, PHONE, press, SAVE_KEY, test } from './menus';
import { drag, MAP, openWorkshop, placeOf, status, take } from './workshop';

const STAR = [31, 8];
const BALL = [16, 13];

/** The file of the level that was changed last. */
function savedText(page) {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(key)).data.drafts[0].text, SAVE_KEY);
}

async function savedRow(page, row) {
  return (await savedText(page)).split("'''\n")[1].split('\n')[row];
}

/** In a frozen level, shoots the formation beside her toward a cell. */
async function shoot(page, cell, ticks) {
  await page.mouse.move(...(await placeOf(page, cell)));
  await page.mouse.down();
  await hold(page, 20);
  await page.mouse.up();
  await hold(page, ticks);
}

async function waitForRun(page) {
  await expectScreen(page, 'play');
  await page.locator('.play-screen[data-running]').waitFor();
  await hold(page, 40);
}

test('a level is built with the mouse, won and shared, and a friend beats it', async ({ page, browser, baseURL }) => {
  await page.setViewportSize(DESKTOP);
  await page.addInitScript(() => {
    navigator.share = async ({ url }) => void Object.assign(window, { url });
  });
  await openGame(page, 'editor', '&renderer=canvas');
  await page.evaluate(() => lost.freeze());
  await page.locator(MAP).waitFor();

  await take(page, 'Erase');
  await drag(page, [10, 17], [29, 11]);
  await take(page, 'Rectangle');
  await drag(page, [10, 15], [17, 18]);
  await take(page, 'Start');
  await drag(page, [14, 14]);
  await expect(status(page)).toHaveText('Still missing: Formation (+1)');
  // Play puts what is missing in her hand.
  await press(page, 'Play');
  await expect(button(page, 'Formation')).toHaveAttribute('aria-pressed', 'true');
  await drag(page, [16, 17]);
  await expect(status(page)).toContainText('Formation: it is stuck in rock.');
  await take(page, 'Select');
  await drag(page, [16, 17], BALL);
  await take(page, 'Star');
  await drag(page, STAR);
  await take(page, 'Level settings');
  await page.getByRole('textbox', { name: 'Name' }).pressSequentially('Up <b>there');
  await expect(button(page, 'Share')).toBeDisabled();

  await press(page, 'Play');
  await waitForRun(page);
  await shoot(page, [16, 11], 600);
  await shoot(page, STAR, 400);
  await expectScreen(page, 'editor');
  await expect(status(page)).toHaveText('Won! This level can be shared.');
  await take(page, 'Look: more');
  await drag(page, [24, 17]);
  await expect(button(page, 'Share')).toBeDisabled();
  await take(page, 'Undo');
  await press(page, 'Share');
  await press(page, 'With my run');
  const url = await (await page.waitForFunction(() => window.url)).jsonValue();
  await page.close();

  const profile = await browser.newContext({
    baseURL,
    viewport: PHONE,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  const friend = await profile.newPage();
  await friend.goto(url.replace('#', '?debug&renderer=canvas#'));
  await expectScreen(friend, 'logo');
  await friend.keyboard.press('Enter');
  await expect(friend.getByRole('heading', { name: 'Beat 2 strokes' })).toBeVisible();
  await expect(friend.getByRole('heading', { name: 'Up <b>there' })).toBeVisible();
  await friend.evaluate(() => lost.freeze());
  await press(friend, 'Play');
  await waitForRun(friend);
  await shoot(friend, STAR, 1);
  expect((await state(friend)).strokes).toBeLessThan(2);
  await hold(friend, 400);
  await expect(friend.locator('.challenge-verdict')).toContainText('Challenge beaten!Decided by strokes');
  await profile.close();
});

test('the keys build, test and check a level, which outlives its tab', async ({ page }) => {
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  const gamepad = await pad(page);
  await openWorkshop(page);
  await keys('Shift+ArrowUp');
  await page.keyboard.down('Space');
  await keys('ArrowRight', 'ArrowRight');
  await page.keyboard.up('Space');
  expect(await savedRow(page, 13)).toMatch(/^##\.{4}###\./);

  await keys('p');
  await page.locator('.play-screen[data-running]').waitFor();
  await keys('p');
  await page.locator(MAP).waitFor();
  await keys('Control+z');
  expect(await savedRow(page, 13)).toMatch(/^##\.{36}##/);

  await take(page, 'Level settings');
  await page.getByRole('textbox', { name: 'Name' }).click();
  await button(page, 'Play').hover();
  await page.keyboard.type('pace ?');
  await page.getByRole('spinbutton', { name: 'Par' }).fill('5000');
  await keys('Enter');
  expect(await savedText(page)).toMatch(/name = "pace \?"[^']*par = 999|par = 999[^']*name = "pace \?"/);
  await expect(button(page, 'Brush')).toHaveAttribute('aria-pressed', 'true');

  await keys('c');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await button(page, 'Set par to 1').click({ timeout: 60_000 });
  await expect(page.getByText('Par is 1.')).toBeVisible();

  // The tab goes in the middle of a stroke, which only changes the backdrop and so keeps the win.
  await take(page, 'Palette', 'Sky');
  await page.mouse.move(...(await placeOf(page, [3, 17])));
  await page.mouse.down();
  expect((await savedRow(page, 17))[3]).toBe('.');
  await openWorkshop(page);
  await page.mouse.up();
  expect((await savedRow(page, 17))[3]).toBe(' ');
  await expect(page.getByRole('heading', { name: 'pace ?' })).toBeVisible();
  await expect(button(page, 'Share')).toBeEnabled();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  await drag(page, [20, 15]);
  await expect(page.getByText('Not saved! Export it from Levels.')).toBeVisible();
  await expectNotice(page, 'Storage is full. Progress will not be kept.');
  await gamepad.hold(1, true);
  await expectScreen(page, 'title');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a finger paints, and a pinch zooms without leaving a mark', async ({ page }) => {
    await openWorkshop(page);
    const session = await page.context().newCDPSession(page);
    async function fingers(type, ...cells) {
      const places = await Promise.all(cells.map((cell) => placeOf(page, cell)));
      await session.send('Input.dispatchTouchEvent', { type, touchPoints: places.map(([x, y], id) => ({ x, y, id })) });
    }
    await button(page, 'Planks').tap();
    await expect(page.getByText('Planks: A floor that you can jump up through')).toBeVisible();
    await fingers('touchStart', [15, 14]);
    await fingers('touchMove', [19, 14]);
    await fingers('touchEnd');
    const painted = await savedText(page);
    expect(await savedRow(page, 14)).toMatch(/^##\.{13}={5}\./);

    await fingers('touchStart', [18, 16]);
    await fingers('touchStart', [18, 16], [22, 16]);
    await fingers('touchMove', [16, 16], [24, 16]);
    await fingers('touchEnd');
    expect(await savedText(page)).toBe(painted);
    // At twice the size, ten cells from the middle of the pinch are five.
    await fingers('touchStart', [30, 16]);
    await fingers('touchEnd');
    expect(await savedRow(page, 16)).toMatch(/^##\.{23}=\./);
  });

  test("what a file names and the game lacks can be removed, and a star's channel is in sight", async ({ page }) => {
    const odd = '[29, 11], rign = 3, dx = 1e12';
    const text = STARTER.replace('"bolt"', '"fly"').replace('[29, 11]', odd);
    await openWorkshop(page);
    await press(page, 'Levels');
    await page
      .locator('.shelf input[type=file]')
      .setInputFiles({ name: 'odd.toml', mimeType: 'text/plain', buffer: Buffer.from(text) });
    await expect(status(page)).toContainText('Star: it cannot work');
    await button(page, 'Play').tap();
    for (const name of ['rign', 'dx']) await button(page, `Delete: ${name}`).tap();
    await button(page, 'Level settings').tap();
    await button(page, 'fly').tap();
    await expect(status(page)).toContainText('To share this level');

    await page.touchscreen.tap(...(await placeOf(page, [29, 11])));
    await expect(page.getByRole('spinbutton', { name: 'Channel' })).toBeInViewport({ ratio: 1 });
    await expect(page.getByRole('spinbutton', { name: 'Seconds' })).toBeHidden();
    await button(page, 'Orbit: more').tap();
    await expect(page.getByRole('spinbutton', { name: 'Seconds' })).toBeVisible();
  });
});
