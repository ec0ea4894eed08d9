import { readFileSync } from 'node:fs';
import { LEVEL_IDS } from '../src/campaign/stages';
import { levelOfReplay } from '../src/headless/level-files';
import { verifyReplay } from '../src/rules/run/recording';
import { readRunReplay } from '../src/rules/run/run-replay';
import {
  expect,
  expectScreen,
  hold,
  openGame,
  playShippedRun,
  playUntilDead,
  reachPlay,
  shippedReplay,
  state,
  test,
} from './game';

async function expectSound(page, music) {
  await expect.poll(() => page.evaluate(() => lost.sound().music)).toBe(music);
  await expect.poll(() => page.evaluate(() => lost.sound().level), { intervals: [50] }).toBeGreaterThan(0.005);
}

async function startFromTitle(page) {
  await openGame(page, 'title');
  await page.evaluate(() => lost.freeze());
  await expect(page.getByRole('button', { name: 'Start' })).toBeFocused();
  await page.keyboard.press('Enter');
  await reachPlay(page);
  await page.waitForFunction(() => lost.state()?.tick === 0);
}

test('from the title to victory on real keys, with sound, ending on the hash that Node gives', async ({ page }) => {
  await startFromTitle(page);
  await expectSound(page, 'stage-1');
  await playShippedRun(page, 'serene-1-1');
  const end = await state(page);
  expect(end.formations).toEqual({ counted: 5, pass: 3, total: 5 });
  expect(end.hash).toBe(shippedReplay('serene-1-1').notes.hash);
  await expectScreen(page, 'victory');
  await expectSound(page, 'victory');
  await expect(page.getByRole('button', { name: 'Next level' })).toBeVisible();
});

test('from the title to game over, and a restart from the beginning', async ({ page }) => {
  await startFromTitle(page);
  const beginning = await state(page);
  await playUntilDead(page);
  await expectScreen(page, 'gameover');
  await expectSound(page, 'gameover');
  await expect(page.getByRole('button', { name: 'Restart level' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expectScreen(page, 'play');
  await expect.poll(() => state(page)).toEqual(beginning);
  await hold(page, 60, 'ArrowRight');
  expect((await state(page)).hero.x).toBeGreaterThan(beginning.hero.x + 40);
});

test('every shipped replay gives the same hash in the browser as in Node', async ({ page }) => {
  await openGame(page, 'settings');
  for (const level of LEVEL_IDS) {
    const verdict = await page.evaluate((id) => lost.verify(id), level);
    expect(verdict).toMatchObject({ level, won: true, perfect: true, hash: shippedReplay(level).notes.hash });
  }
});

test('left to itself the game runs, and losing focus pauses it and lets go of the keys', async ({ page }) => {
  await openGame(page, 'serene-1-1', '&renderer=canvas');
  const { x } = (await state(page)).hero;
  await page.evaluate(() => lost.resume());
  await page.keyboard.down('KeyD');
  await page.waitForFunction((from) => lost.state().hero.x > from + 20, x);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expectScreen(page, 'pause');
  await page.evaluate(() => lost.freeze());
  const paused = await state(page);
  await hold(page, 30);
  expect(await state(page)).toEqual(paused);
  await page.keyboard.press('KeyP');
  await expectScreen(page, 'play');
  await expect(async () => {
    await hold(page, 30);
    expect((await state(page)).tick).toBeGreaterThan(paused.tick);
  }).toPass();
  expect((await state(page)).hero.x).toBeLessThan(paused.hero.x + 16);
});

test('the page hooks exist only with ?debug', async ({ page }) => {
  await page.goto('./');
  await expectScreen(page, 'logo');
  await page.keyboard.press('Enter');
  await expectScreen(page, 'settings');
  expect(await page.evaluate(() => 'lost' in window)).toBe(false);
});

test('the solver runs in a worker, and Node gives its replay the same hash', async ({ page }) => {
  await openGame(page, 'settings');
  const started = page.waitForEvent('worker');
  const text = readFileSync(new URL('../levels/1-1.toml', import.meta.url), 'utf8');
  const replay = readRunReplay(await page.evaluate((level) => lost.solve(level), text), 'solved.json');
  await started;
  const verdict = verifyReplay(levelOfReplay(replay, 'solved.json'), replay);
  expect(verdict).toMatchObject({ level: 'First Light', perfect: true, hash: replay.notes.hash });
  await expect(page.evaluate(() => lost.solve('terrain = 1'))).rejects.toThrow('level.toml: terrain');
});
