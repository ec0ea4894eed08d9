// A level that was left, or whose tab was closed, is taken up again from the title.
import { encodeSnapshot } from '@lostgame/engine';
import { readLevel } from '../src/headless/level-files';
import { createRun } from '../src/rules/run/create-run';
import { replayOf, verifyReplay } from '../src/rules/run/recording';
import { readRunReplay, writeRunReplay } from '../src/rules/run/run-replay';
import { pointsOf } from '../src/rules/run/track';
import { expect, expectScreen } from './game';
import { button, expectNotice, press, SAVE_KEY, settled, test } from './menus';

test.use({ painted: false });

const KEY = `${SAVE_KEY}.attachment.suspended`;
const kept = (page) => page.evaluate((key) => JSON.parse(localStorage.getItem(key)), KEY);

async function openTitle(context) {
  const page = await context.newPage();
  await page.goto('./?renderer=canvas');
  await page.locator('.logo-screen').click();
  await press(page, 'Continue', 'studio');
  await press(page, 'Skip', 'title');
  return page;
}

/** Holds a key until the page has drawn enough frames for the hero to have moved. */
async function run(page, key) {
  await expect(page.locator('.play-screen[data-running]')).toBeVisible();
  await page.keyboard.down(key);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 45; frame++) await new Promise(requestAnimationFrame);
  });
}

test('a tab closed in mid-level is taken up at that tick, and the run goes on as one replay', async ({ context }) => {
  const closing = await openTitle(context);
  await expect(button(closing, 'Resume')).toHaveCount(0);
  await press(closing, 'Start', 'play');
  await run(closing, 'ArrowRight');
  await closing.close();

  const page = await openTitle(context);
  const before = await kept(page);
  const first = readRunReplay(before.replay, 'kept');
  const track = pointsOf(first.notes.track);
  expect(track.at(-1).x).toBeGreaterThan(track[0].x + 16);
  await expect(button(page, 'Resume')).toContainText('First Light');
  await page.evaluate((key) => localStorage.setItem(key, localStorage.getItem(key).replace('{', '{"old":1,')), KEY);
  await press(page, 'Resume', 'pause');
  const again = await kept(page);
  expect([again.old, again.replay]).toEqual([undefined, before.replay]);

  await press(page, 'Resume', 'play');
  await run(page, 'ArrowLeft');
  await page.keyboard.press('Escape');
  await expectScreen(page, 'pause');
  const whole = readRunReplay((await kept(page)).replay, 'kept');
  expect(whole.inputs.length).toBeGreaterThan(first.inputs.length);
  expect(whole.inputs.slice(0, first.inputs.length)).toEqual(first.inputs);
  expect(verifyReplay(readLevel(whole.level), whole).hash).toBe(whole.notes.hash);

  await settled(page);
  await press(page, 'Restart level', 'play');
  await expect.poll(() => kept(page)).toBeNull();
});

for (const [change, rules, length, notice] of [
  ['other rules', 'older', Infinity, 'The game has changed since you left this level, so it starts afresh.'],
  ['damage', undefined, 500, 'The level that you left could not be read, so it starts afresh.'],
]) {
  test(`after ${change} the game says so, and starts the level afresh`, async ({ context }) => {
    const level = 'serene-1-1';
    const world = createRun(readLevel(level), undefined, rules);
    const snapshot = encodeSnapshot(world.snapshot()).slice(0, length);
    const stored = JSON.stringify({ level, replay: writeRunReplay(replayOf(world, [])), snapshot, slowed: false });
    await context.addInitScript(([key, text]) => localStorage.setItem(key, text), [KEY, stored]);
    const page = await openTitle(context);
    await press(page, 'Resume', 'play');
    await expectNotice(page, notice);
    expect(await kept(page)).toBeNull();
  });
}
