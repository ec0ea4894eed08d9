// What every browser test of the game shares: a page that must stay free of errors, and ways to play on it.
import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';

export { expect };

/** `errors` collects the console's errors and uncaught ones. A test that expects some takes them out of the list. */
export const test = base.extend({
  errors: [
    async ({ page }, use) => {
      const errors = [];
      page.on(
        'console',
        (message) => message.type() === 'error' && errors.push(`${message.text()} ${message.location().url}`),
      );
      page.on('pageerror', (error) => errors.push(error.stack ?? error.message));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** The default key of each action, in the order of their bits. */
const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Space', 'KeyJ', 'KeyK', 'KeyL', 'ShiftLeft'];

export async function expectScreen(page, name) {
  await expect(page.locator('html')).toHaveAttribute('data-screen', name);
}

/** Opens the game with its page hooks, on a screen or in a level. A level starts frozen at tick 0. */
export async function openGame(page, screenOrLevel, query = '') {
  await page.goto(`./?debug${query}`);
  await page.waitForFunction(() => window.lost);
  if (/\d/.test(screenOrLevel)) await page.evaluate(() => lost.freeze());
  await page.evaluate((name) => lost.goto(name), screenOrLevel);
}

export function state(page) {
  return page.evaluate(() => lost.state());
}

/** Holds real keys for a number of stepped ticks. */
export async function hold(page, ticks, ...keys) {
  for (const key of keys) await page.keyboard.down(key);
  await page.evaluate((count) => lost.step(count), ticks);
  for (const key of keys) await page.keyboard.up(key);
}

export function shippedReplay(level) {
  return JSON.parse(readFileSync(new URL(`../levels/replays/${level}.json`, import.meta.url), 'utf8'));
}

/** Plays a level's shipped replay from a frozen tick 0. `set(bit, down)` works one control; real keys by default. */
export async function playShippedRun(page, level, set = (bit, down) => page.keyboard[down ? 'down' : 'up'](KEYS[bit])) {
  const runs = [...shippedReplay(level).inputs, 0, 0];
  let held = 0;
  for (let i = 0; i < runs.length; i += 2) {
    for (const bit of KEYS.keys()) if ((held ^ runs[i]) & (1 << bit)) await set(bit, (runs[i] & (1 << bit)) !== 0);
    held = runs[i];
    await page.evaluate((count) => lost.step(count), runs[i + 1]);
  }
}

/** Runs right in a frozen first level, jumping only when stuck, which ends in a pit again and again. */
export async function playUntilDead(page) {
  let last = await state(page);
  let stuck = false;
  while (last.hero.hp > 0) {
    await hold(page, 40, 'ArrowRight', ...(stuck ? ['Space'] : []));
    const now = await state(page);
    expect(now.tick).toBeLessThan(8000);
    stuck = !stuck && Math.abs(now.hero.x - last.hero.x) < 30;
    last = now;
  }
  await hold(page, 120);
}
