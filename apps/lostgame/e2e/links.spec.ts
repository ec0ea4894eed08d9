// Challenge links and codes, from the victory that makes one to the friend who opens it.
import { readFileSync } from 'node:fs';
import { writeLink } from '../src/links';
import { documentOf } from '../src/links/links.fixture';
import { readRunReplay } from '../src/rules/run/run-replay';
import { expect, expectScreen, hold, openGame, playShippedRun, state } from './game';
import { reachTitle } from './host';
import { button, download, expectLevel, expectNotice, goto, openTab, press, test } from './menus';

/** A new player has not reached it. */
const LOCKED = 'serene-1-a';
const RUN = readRunReplay(read(`replays/${LOCKED}.json`), LOCKED);
const MARKUP = '<img src=x onerror=alert(1)> & <b>co';
const HOME_MADE = {
  text: read(`${LOCKED}.toml`).replace(/^name = .*/m, `name = "${MARKUP}"`),
  difficulty: 'serene',
} as const;

function read(file) {
  return readFileSync(new URL(`../levels/${file}`, import.meta.url), 'utf8');
}

async function leaveLogo(page) {
  await expectScreen(page, 'logo');
  await page.keyboard.press('Enter');
  await expectScreen(page, 'launch');
}

async function openLink(page, code, query = '') {
  await page.goto(`./?renderer=canvas${query}#${code}`);
  await leaveLogo(page);
}

function changeFragment(page, code) {
  return page.evaluate((fragment) => location.assign(`#${fragment}`), code);
}

/** Wins the frozen level as its shipped run does, after standing still for `delay` ticks. */
async function win(page, level, delay = 0) {
  await expectLevel(page, level);
  await hold(page, delay);
  await playShippedRun(page, LOCKED);
  await expectScreen(page, 'victory');
}

async function exportedSave(page) {
  await goto(page, 'title');
  await press(page, 'Options', 'settings');
  await openTab(page, 'Save');
  return (await download(page, 'Export save')).text;
}

test('a victory gives a challenge, which a friend beats and sends back, changing no progress', async ({ page }) => {
  await page.addInitScript(() => {
    window.shared = [];
    navigator.share = async (data) => {
      shared.push({ ...data, isPressed: navigator.userActivation.isActive });
      throw new DOMException('Share canceled', 'AbortError');
    };
  });
  await openGame(page, LOCKED, '&renderer=canvas');
  await win(page, LOCKED, 240);
  await expect(button(page, 'Export save')).toBeVisible();
  await press(page, 'Restart level', 'play');
  await win(page, LOCKED, 120);
  await expect(page.getByText('New best!')).toBeVisible();
  await expect(button(page, 'Export save'), 'offered once').toBeHidden();
  await press(page, 'Challenge');
  await page.waitForFunction(() => shared.length === 1);
  const [{ url, text, isPressed }] = await page.evaluate(() => shared);
  expect([text, isPressed]).toEqual(['Lost Stars, Soft Landing: can you beat my 2 strokes?', true]);
  expect(url).toMatch(/^http:[^?]+#\w+$/);
  await expect(page.locator('.notice, .ui-modal')).toHaveCount(0);

  await page.goto('about:blank');
  await openLink(page, url.split('#')[1], '&debug');
  await expect(page.getByRole('heading', { name: 'Beat 2 strokes' })).toBeVisible();
  await page.evaluate(() => lost.freeze());
  await press(page, 'Play', 'play');
  await win(page, LOCKED);
  await expect(page.locator('.challenge-verdict')).toContainText('Challenge beaten!Decided by time');

  await page.evaluate(() => {
    navigator.share = () => Promise.reject(new DOMException('No', 'NotAllowedError'));
    navigator.clipboard.writeText = async (copied) => void shared.push(copied);
  });
  await press(page, 'Challenge');
  await expectNotice(page, 'The link has been copied. Paste it to a friend.');
  await page.evaluate(() => {
    navigator.clipboard.writeText = navigator.share;
  });
  await press(page, 'Challenge');
  const [answer] = await page.evaluate(() => shared);
  await expect(page.getByRole('textbox', { name: 'Your link' })).toHaveValue(answer);
  expect(answer).not.toBe(url);

  const after = await exportedSave(page);
  await openGame(page, 'title');
  expect(after).toBe(await exportedSave(page));
});

test('a first visit stores nothing, a reload returns to the link, and the title forgets it', async ({ page }) => {
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  await page.goto('about:blank');
  await openLink(page, writeLink({ level: LOCKED, run: RUN }));
  const before = await stored();
  await expect(page.getByRole('heading', { name: 'How to play' })).toBeVisible();
  await page.goBack();
  expect(page.url()).toBe('about:blank');
  await page.goForward();
  await page.reload();
  await leaveLogo(page);
  await press(page, 'Play', 'play');
  await expect(page.locator('[data-running]')).toBeVisible();
  await page.goBack();
  await expectScreen(page, 'pause');
  await press(page, 'Back to title', 'title');
  await expect(page).toHaveURL(/canvas$/);
  await expect(button(page, 'Resume')).toBeHidden();
  expect(await stored()).toBe(before);
});

test('a link won over a suspended run leaves all that is stored as it was', async ({ page }) => {
  const stored = () => page.evaluate(() => Object.entries(localStorage).sort());
  await page.goto('./?renderer=canvas');
  await reachTitle(page);
  await press(page, 'Start', 'play');
  await expect(page.locator('[data-running]')).toBeVisible();
  await changeFragment(page, writeLink({ level: documentOf() }));
  await press(page, 'Open', 'launch');
  const before = await stored();
  expect(before.map(([key]) => key)).toContainEqual(expect.stringContaining('suspended'));

  await press(page, 'Play', 'play');
  await expect(page.locator('[data-running]')).toBeVisible();
  // Time is not frozen, so the formation may take a moment to come within reach.
  await expect(async () => {
    await page.keyboard.press('KeyJ', { delay: 500 });
    await expect(page.locator('html')).toHaveAttribute('data-screen', 'victory', { timeout: 4000 });
  }).toPass();
  await press(page, 'Leave level', 'launch');
  await press(page, 'Back to title', 'title');
  await expect(button(page, 'Resume')).toBeVisible();
  expect(await stored()).toEqual(before);
});

test('a name stays text, a run that loses is unconfirmed, and a new link waits for the run in play', async ({
  page,
}) => {
  await openLink(page, writeLink({ level: HOME_MADE, run: { ...RUN, inputs: RUN.inputs.slice(0, 60) } }), '&debug');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(MARKUP);
  await expect(page.getByRole('img', { name: `A view of ${MARKUP}` })).toBeVisible();
  await expect(page.getByText('Unconfirmed run')).toBeVisible();
  await page.evaluate(() => lost.freeze());
  await press(page, 'Play', 'play');
  await expectLevel(page, MARKUP);
  await hold(page, 60);

  await changeFragment(page, writeLink({ level: 'insane-3-boss' }));
  await press(page, 'Later', 'pause');
  await press(page, 'Resume', 'play');
  expect((await state(page)).tick).toBe(60);
  await page.keyboard.press('Escape');
  await press(page, 'Back to title', 'launch');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The Hollow Sun');
});

test('a link that does not open names the cause, and leads on to the title', async ({ page }) => {
  const code = writeLink({ level: HOME_MADE });
  await openLink(page, code.slice(0, -40));
  await expect(page.getByRole('alert')).toContainText('cut short');
  await changeFragment(page, `${code.slice(0, 50)}${code[50] === 'a' ? 'b' : 'a'}${code.slice(51)}`);
  await expect(page.getByRole('alert')).toContainText('altered');
  await changeFragment(page, code.replace('ls1', 'ls2'));
  await expect(page.getByRole('alert')).toContainText('newer version');
  await changeFragment(page, `${code.slice(0, 50).padEnd(70_000, 'a')}Zz`);
  await expect(page.getByRole('alert')).toContainText('too large for a link. Characters: at most 60,000.');
  await press(page, 'Back to title', 'title');
});

test("a daily's link opens that day's chamber, unless the day is still to come", async ({ page }) => {
  await openLink(page, writeLink({ daily: '2999-01-01' }));
  await expect(page.getByRole('alert')).toContainText('1 January');
  await changeFragment(page, writeLink({ daily: '2026-03-14' }));
  await expect(page.getByRole('img', { name: /^A view of .*14 March/ })).toBeVisible();
  await expect(button(page, 'Play')).toBeFocused();
});
