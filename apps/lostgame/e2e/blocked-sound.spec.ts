import { chromiumLaunchOptions } from '@lostgame/chromium';
import { expect } from './game';
import { SOON, test } from './menus';

test.use({ audible: true });

const launchOptions = chromiumLaunchOptions();
const args = [...launchOptions.args, '--autoplay-policy=document-user-activation-required'];
test.use({ launchOptions: { ...launchOptions, args } });

/** Opens the logo. Scripts go through the protocol, because Playwright's own count as a gesture. */
async function openBlocked(page) {
  const session = await page.context().newCDPSession(page);
  const read = async (expression) =>
    (await session.send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
  const until = (expression, value) => expect.poll(() => read(expression), SOON).toEqual(value);
  await page.goto('./?debug');
  await until(`document.querySelector('.speaker')?.hidden`, false);
  await until('lost.sound().decoded', ['logo']);
  expect(await read('lost.sound().music')).toBe(null);
  return { read, until };
}

test('the speaker button starts the theme without skipping the logo', async ({ page }) => {
  const { read, until } = await openBlocked(page);
  const { x, y } = await read(`document.querySelector('.speaker').getBoundingClientRect().toJSON()`);
  await page.mouse.click(x + 20, y + 20);
  await until('lost.sound().music', 'logo');
  await until(`document.querySelector('.speaker').hidden`, true);
  expect(await read(`document.querySelector('.logo-screen').inert`)).toBe(false);
});

test('the key that skips a silent logo does not start its theme on the next screen', async ({ page }) => {
  const { until } = await openBlocked(page);
  await page.keyboard.press('KeyQ');
  await until('document.documentElement.dataset.screen', 'settings');
  await until('[lost.sound().musicVoices, lost.sound().decoded]', [0, []]);
});
