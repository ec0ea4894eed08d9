// The daily: a chamber made in the browser's worker, won with the keys of the proof that Node made for that date.
import { generateDaily } from '../src/daily/daily';
import { writeLink } from '../src/links';
import { expect, expectScreen, openGame, playRun } from './game';
import { button, expectLevel, goto, importSave, press, saveText, test } from './menus';

test.use({ timezoneId: 'Pacific/Auckland', permissions: ['clipboard-read', 'clipboard-write'] });

async function win(page, date) {
  await expectLevel(page, date);
  const { inputs } = generateDaily(date).proof;
  const changes = [...inputs.keys()].filter((tick) => inputs[tick] !== inputs[tick - 1]);
  const pairs = changes.flatMap((tick, index) => [inputs[tick], (changes[index + 1] ?? inputs.length) - tick]);
  await playRun(page, pairs);
  await page.evaluate(() => lost.step(60));
  await expectScreen(page, 'victory');
}

test('a run over midnight keeps the streak, is shared, and stays the score; a missed day is late', async ({ page }) => {
  await page.clock.setFixedTime('2027-01-07T23:59:00+13:00');
  await openGame(page, 'title', '&renderer=canvas');
  await page.evaluate(() => lost.freeze());
  await importSave(page, saveText({ dailies: { '2027-01-05': { strokes: 3, par: 2 } } }));
  await goto(page, 'title');
  await press(page, 'Daily', 'daily');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/Thu,? 7 January 2027/);
  await expect(page.getByRole('img', { name: /7 January/ })).toBeVisible();
  await expect(button(page, / 5 January 2027, 3 strokes, par 2 \(\+1\)/)).toBeVisible();
  await expect(button(page, / 8 January/)).toBeHidden();

  await press(page, 'Play', 'play');
  await page.clock.setFixedTime('2027-01-08T00:01:00+13:00');
  await win(page, '2027-01-07');
  await expect(page.getByText('Your score: 1 stroke, par 1', { exact: true })).toBeVisible();
  await press(page, 'Share');
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/^Lost Stars, 7 January 2027: 1 stroke, par 1\nhttp.*#\S+$/);

  await press(page, 'Restart level', 'play');
  await win(page, '2027-01-07');
  await expect(page.getByText('Practice. Your score stays: 1 stroke, par 1')).toBeVisible();
  await page.keyboard.press('Escape');
  await expectScreen(page, 'daily');

  await press(page, / 6 January/);
  await expect(button(page, 'Play')).toBeFocused();
  await page.keyboard.press('Enter');
  await win(page, '2027-01-06');
  await page.keyboard.press('Escape');
  await expect(button(page, / 6 January 2027, 1 stroke, par 1, late/)).toBeVisible();
  await expect(page.locator('.daily-streaks')).toHaveText('Streak 1Best 1');
});

test("a friend's challenge on a daily gives both its result and the day's score", async ({ page }) => {
  const date = '2026-03-14';
  await page.goto(`./?debug&renderer=canvas#${writeLink({ daily: date, run: generateDaily(date).proof })}`);
  await expectScreen(page, 'logo');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: /^Beat \d/ })).toBeVisible();
  await page.evaluate(() => lost.freeze());
  await press(page, 'Play', 'play');
  await win(page, date);
  await expect(page.locator('.challenge-verdict')).toContainText(/A tie!.*Your score: /);
});
