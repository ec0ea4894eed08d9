// What the tests of the menus share: saves to start from, ways to press things, and a tour of every menu.
import { readFileSync } from 'node:fs';
import { LEVEL_IDS, LEVELS } from '../src/campaign/stages';
import { test as base, expect, expectScreen, reachPlay } from './game';
import { decodeAsSilence, skipPixels } from './spare-work';

export const PHONE = { width: 844, height: 390 };
export const DESKTOP = { width: 1280, height: 720 };
export const SOON = { intervals: [30] };
export const SAVE_KEY = 'lost-stars-save';

/** Runs in the page. Waits of three seconds or more never end, so that no test races the logo or a notice. */
export function holdLongTimers() {
  const { setTimeout: set } = window;
  window.setTimeout = (task, ms, ...values) => set(ms >= 3000 ? () => {} : task, ms, ...values);
}

/**
 * A phone-sized page with long waits held. Still backdrops cost the test machine nothing to draw. A test that listens
 * sets `audible`, and one that plays long and never looks at the canvas turns `painted` off.
 */
export const test = base.extend({
  viewport: PHONE,
  contextOptions: { reducedMotion: 'reduce' },
  audible: [false, { option: true }],
  painted: [true, { option: true }],
  async context({ context, audible, painted }, use) {
    await context.addInitScript(holdLongTimers);
    if (!audible) await context.addInitScript(decodeAsSilence);
    if (!painted) await context.addInitScript(skipPixels);
    await use(context);
  },
});

/** Records of the levels whose ids match: won at the pass mark, or with every formation. */
export function won(pattern, result: 'pass' | 'total' = 'pass') {
  const record = (id) => ({
    counted: LEVELS[id][result],
    score: 1000,
    ticks: 9000,
    relics: [true, false, true],
    assisted: false,
  });
  return Object.fromEntries(LEVEL_IDS.filter((id) => pattern.test(id)).map((id) => [id, record(id)]));
}

/** A version 1 save, written out by hand: it must load in every later release. */
export function saveText(progress = {}, settings = {}) {
  const actions = ['left', 'right', 'up', 'down', 'jump', 'attack', 'skill', 'switch', 'dash', 'pause', 'retry'];
  const bind = (controls) => Object.fromEntries(actions.map((action, index) => [action, [controls[index]]]));
  const keys = 'ArrowLeft ArrowRight ArrowUp ArrowDown Space KeyJ KeyK KeyL ShiftLeft Escape KeyR'.split(' ');
  const buttons = [14, 15, 12, 13, 0, 2, 1, 3, 5, 9, 8].map((index) => `button${index}`);
  const data = {
    settings: {
      language: null,
      volume: { master: 0.8, music: 0.8, effects: 1 },
      bindings: { keyboard: bind(keys), pad: bind(buttons) },
      screenShake: true,
      reducedMotion: null,
      showAtStartup: true,
      assists: { speed: 1, invincible: false, longAim: false },
      ...settings,
    },
    progress: { levels: {}, tries: {}, coins: 0, boughtStages: [], boughtAll: false, lastPath: 'serene', ...progress },
  };
  return JSON.stringify({ format: SAVE_KEY, version: 1, data });
}

/** A file that release 0.1.0 wrote. */
export function releasedFile(name) {
  return readFileSync(new URL(`../src/campaign/save/fixtures/${name}.json`, import.meta.url), 'utf8');
}

/** A won run of the first level whose inputs do not lead to its hash, as after a change of rules. */
export const OLD_REPLAY = releasedFile('replay-1').replace(/"hash":"\w+"/, '"hash":"other"');

export function button(page, name) {
  return page.getByRole('button', { name, exact: typeof name === 'string' });
}

/** Resolves once no button is blinking and no screen is coming or going. */
export async function settled(page) {
  await page.waitForFunction(
    () =>
      !document.querySelector('[data-look="hit"], .ui-shards') &&
      document.querySelector('.ui-screen:not([inert])') &&
      [...document.querySelectorAll('.ui-screen, .ui-modal, [data-fly]')].every((one) => !one.getAnimations().length),
  );
}

/** Clicks a button by its name, and waits for `screen` if the press should lead to one. */
export async function press(page, name, screen?) {
  await button(page, name).click();
  if (!screen) return;
  await (screen === 'play' ? reachPlay(page) : expectScreen(page, screen));
  await settled(page);
}

export async function goto(page, screen) {
  await page.evaluate((name) => lost.goto(name), screen);
}

export async function openTab(page, name) {
  await page.getByRole('tab', { name }).click();
  await expect(page.getByRole('tabpanel', { name })).toBeVisible();
}

/** Gives a file to the screen's file input. */
export async function chooseFile(page, name, content) {
  const file = { name, mimeType: 'application/json', buffer: Buffer.from(content) };
  await page.locator('.ui-screen:not([inert]) input[type=file]').setInputFiles(file);
}

/** With ?debug the save is in memory, so progress is brought in as a player would bring it. */
export async function importSave(page, text) {
  await goto(page, 'settings');
  await chooseFile(page, 'save.json', text);
  await confirmImport(page);
}

/** Answers the import's question, if it asks one. */
export async function confirmImport(page) {
  const confirm = page.getByRole('dialog').getByRole('button', { name: 'Import save' });
  await expect(confirm.or(page.getByText('The save has been imported.'))).toBeVisible();
  if (await confirm.isVisible()) await confirm.click();
  await expectNotice(page, 'The save has been imported.');
}

/** Expects a notice, and takes it down as its held timer would. */
export async function expectNotice(page, text) {
  await expect(page.locator('main > .notices')).toHaveText(text);
  await page.locator('main > .notices').evaluate((region) => region.replaceChildren());
}

/** Presses a button that hands over a file, and gives the file's name and text. */
export async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, name)]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

/** Stops the page's timers and frames before it loads. `page.clock.runFor` then moves them on. */
export async function stopTime(page) {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
}

export function screenName(page) {
  return page.locator('html').getAttribute('data-screen');
}

export async function expectMusic(page, track) {
  await expect.poll(() => page.evaluate(() => lost.sound().music), SOON).toBe(track);
}

/** Waits for a new run of a frozen level. */
export async function expectLevel(page, level) {
  await reachPlay(page);
  await page.waitForFunction(
    (id) => lost.replay() !== undefined && lost.state().level === id && lost.state().tick === 0,
    level,
  );
}

/** Changes the browser's language under the running game. */
export async function setBrowserLanguage(page, language) {
  await page.evaluate(async (tag) => {
    Object.defineProperty(navigator, 'languages', { value: [tag], configurable: true });
    dispatchEvent(new Event('languagechange'));
    while (document.documentElement.lang !== tag) await new Promise((done) => setTimeout(done));
  }, language);
}
