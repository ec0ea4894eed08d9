// Random keys, clicks, pad presses, resizes and blurs on a stopped clock, so that many land in mid-transition.
import { pad } from './devices';
import { expect, openGame, seeded, test } from './game';
import { goto, screenName, stopTime } from './menus';

const KEYS = 'Enter Enter Enter Space Escape Tab ArrowUp ArrowDown ArrowLeft ArrowRight KeyP KeyR'.split(' ');
const LANDSCAPE = { width: 640, height: 360 };
const SIZES = [LANDSCAPE, { width: 844, height: 390 }, { width: 361, height: 360 }, { width: 300, height: 500 }];
const STARTS =
  'logo settings studio title credits stages levels launch play pause gameover victory ending story log shop editor'.split(
    ' ',
  );
/** `MONKEY_SEED` and `MONKEY_MOVES` make a different or a longer run. */
const SEED = Number(process.env.MONKEY_SEED ?? 20_261_225);
const MOVES = Number(process.env.MONKEY_MOVES ?? 14);

/** Runs in the page. */
function look() {
  const names = (selector) => [...document.querySelectorAll(selector)].map(({ classList }) => classList[0]);
  const controls = [...document.querySelectorAll('[data-control]')].filter((one) => !one.closest('[inert], [hidden]'));
  return {
    screens: names('.ui-screen, .ui-shards').join(' '),
    active: names('.ui-screen:not([inert])'),
    crash: document.querySelector('.crash')?.textContent,
    hasDialog: document.querySelector('.ui-modal') !== null,
    voices: lost.sound().musicVoices,
    points: controls
      .map((control) => control.getBoundingClientRect())
      .map(({ x, y, width, height }) => [x + width / 2, y + height / 2]),
  };
}

function movesOf(page, gamepad, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const key = () => page.keyboard.press(pick(KEYS));
  const clickAnywhere = () => page.mouse.click(random() * 300, random() * 360);
  const clickControl = ({ points }) => page.mouse.click(...pick(points.length > 0 ? points : [[9, 9]]));
  async function padPress() {
    const index = pick([0, 1, 9, 12, 13, 14, 15]);
    for (const down of [true, false]) {
      await gamepad.hold(index, down);
      await page.clock.runFor(17);
    }
  }
  async function resize() {
    await page.setViewportSize(pick(SIZES));
    // The browser's own event waits for a frame.
    await page.evaluate(() => dispatchEvent(new Event('resize')));
  }
  const blur = () => page.evaluate(() => dispatchEvent(new Event('blur')));
  const moves = [key, key, key, key, clickControl, clickControl, clickControl, clickAnywhere, padPress, resize, blur];
  return { next: () => pick(moves), wait: () => pick([0, 0, 50, 150, 150, 300]) };
}

/** Lets every blink and transition end, and every fade of the music. */
async function rest(page) {
  for (let phases = 0; phases < 4; phases++) await page.clock.fastForward(1000);
  return page.evaluate(look);
}

/** Does the obvious thing on each screen, as a lost player would, until the title shows. */
async function goHome(page) {
  for (let steps = 0; steps < 14; steps++) {
    const { screens, active, hasDialog, voices, points } = await rest(page);
    const name = await screenName(page);
    expect(active).toEqual([`${name}-screen`]);
    expect(screens).toMatch(/^(\S+|play-screen pause-screen( settings-screen)?)$/);
    expect(voices).toBeLessThanOrEqual(1);
    if (name === 'title' && !hasDialog) return;
    if (name === 'play' && !hasDialog) {
      await expect(page.locator('.touch-controls')).toBeAttached();
      await page.evaluate(() => dispatchEvent(new Event('blur')));
      continue;
    }
    await page.evaluate(() => {
      for (const animation of document.getAnimations()) animation.cancel();
    });
    if (hasDialog || !['pause', 'settings'].includes(name)) await page.keyboard.press('Escape');
    else await page.mouse.click(...points.at(-1));
  }
  throw new Error(`Stranded on ${await screenName(page)}.`);
}

test('a monkey never breaks the game, strands the player or leaves two screens or tunes running', async ({ page }) => {
  const gamepad = await pad(page);
  const { next, wait } = movesOf(page, gamepad, seeded(SEED));
  page.on('filechooser', () => {});
  // A window in full screen cannot be resized.
  await page.addInitScript(() => {
    Element.prototype.requestFullscreen = () => Promise.reject(new TypeError('Not allowed.'));
  });
  await stopTime(page);
  await openGame(page, 'serene-1-1', '&renderer=canvas');
  for (const start of STARTS) {
    await test.step(`from ${start}`, async () => {
      await goto(page, start);
      for (let moves = 0; moves < MOVES; moves++) {
        const seen = await page.evaluate(look);
        expect(seen.crash).toBeUndefined();
        expect(seen.active.length).toBeLessThanOrEqual(1);
        await next()(seen);
        await page.clock.runFor(wait());
      }
      await page.setViewportSize(LANDSCAPE);
      await expect(page.getByRole('alertdialog')).toBeHidden();
      await goHome(page);
    });
  }
});
