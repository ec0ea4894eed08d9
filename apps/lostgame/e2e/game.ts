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

/** Waits for the play screen, and skips any scene that comes before it. */
export async function reachPlay(page) {
  await page.waitForFunction(
    () => {
      const { screen } = document.documentElement.dataset;
      if (screen === 'story') document.querySelector('.ui-screen:not([inert]) [data-back]')?.click();
      return screen === 'play';
    },
    undefined,
    { polling: 50 },
  );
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

/** Returns `set(bit, down)`, which works the control of one action. */
export function keyboardControls(page) {
  return (bit, down) => page.keyboard[down ? 'down' : 'up'](KEYS[bit]);
}

/** Plays a level's shipped replay from a frozen tick 0. */
export function playShippedRun(page, level, set = keyboardControls(page)) {
  return playRun(page, shippedReplay(level).inputs, set);
}

/** `pairs` is a flat list: the buttons that are held, then for how many ticks. */
export async function playRun(page, pairs, set = keyboardControls(page)) {
  const runs = [...pairs, 0, 0];
  let held = 0;
  for (let i = 0; i < runs.length; i += 2) {
    const changed = [...KEYS.keys()].filter((bit) => (held ^ runs[i]) & (1 << bit));
    await Promise.all(changed.map((bit) => set(bit, (runs[i] & (1 << bit)) !== 0)));
    held = runs[i];
    await page.evaluate((count) => lost.step(count), runs[i + 1]);
  }
}

/** Numbers from 0 up to 1 that are the same on every run. */
export function seeded(seed) {
  let value = seed;
  return () => {
    value = (value * 48_271) % 2_147_483_647;
    return value / 2_147_483_647;
  };
}

/** Blunders about a frozen level until her health runs out, turning round when one way has long been harmless. */
export async function playUntilDead(page, set = keyboardControls(page)) {
  const random = seeded(20_260_101);
  let { hp } = (await state(page)).hero;
  let onward = 1;
  for (let move = 1, harmless = 0; hp > 0; move++) {
    expect(move, 'moves without dying').toBeLessThan(1000);
    const bits = [random() < 0.85 ? onward : 1 - onward, ...(random() < 0.5 ? [KEYS.indexOf('Space')] : [])];
    for (const bit of bits) await set(bit, true);
    const now = await page.evaluate(
      (ticks) => {
        lost.step(ticks);
        return lost.state().hero.hp;
      },
      30 + Math.floor(random() * 60),
    );
    for (const bit of bits) await set(bit, false);
    harmless = now < hp ? 0 : harmless + 1;
    if (harmless % 40 === 39) onward = 1 - onward;
    hp = now;
  }
  await hold(page, 180);
}
