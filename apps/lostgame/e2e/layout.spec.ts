// Sizes, places, contrast and accessibility, measured on the page.
import { readdirSync } from 'node:fs';
import axe from 'axe-core';
import { PNG } from 'pngjs';
import { expect, expectScreen, hold, openGame } from './game';
import { addInspector, contrasts, dotsOfNine, REDRAWN_NINE } from './inspect-text';
import { button, DESKTOP, goto, importSave, PHONE, saveText, setBrowserLanguage, settled, test } from './menus';
import { tourMenus } from './tour';

const LANGUAGES = readdirSync(new URL('../locales', import.meta.url)).flatMap(
  (file) => file.match(/^\w+(?=\.ts)/) ?? [],
);
const TABLET = { width: 1024, height: 768 };
const SMALL_PHONE = { width: 667, height: 375 };

test.beforeEach(({ page }) => page.addInitScript(addInspector));

/** Resizes, and waits for the page to hear of it. */
async function resize(page, size) {
  await page.setViewportSize(size);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

/** Leaves the page in English. */
function faultsInEachLanguage(page) {
  return page.evaluate(async (languages) => {
    const faults = [];
    for (const tag of [...languages, 'en']) {
      Object.defineProperty(navigator, 'languages', { value: [tag], configurable: true });
      dispatchEvent(new Event('languagechange'));
      // The story's text is fetched after the rest, and has a `lang` of its own.
      while ([...document.querySelectorAll('[lang]')].some(({ lang }) => lang.split('-')[0] !== tag))
        await new Promise((done) => setTimeout(done));
      faults.push(...(await layoutFaults()).map((fault) => `${tag} at ${innerWidth}: ${fault}`));
    }
    return faults;
  }, LANGUAGES);
}

test('no menu has an overflow, a missing glyph or a small button, in any language', async ({ page }) => {
  expect(LANGUAGES).toHaveLength(9);
  const sizes = [PHONE, SMALL_PHONE, DESKTOP];
  await tourMenus(page, async (name) => {
    for (const size of sizes) {
      await resize(page, size);
      expect.soft(await faultsInEachLanguage(page), name).toEqual([]);
    }
    sizes.reverse();
  });
});

test('every menu passes axe-core, and its text has 4.5:1 contrast', async ({ page }) => {
  await page.addInitScript(axe.source);
  await tourMenus(page, async (name) => {
    // Its contrast rule cannot see through pictures, so the pixels are measured instead.
    const options = { resultTypes: ['violations'], rules: { 'color-contrast': { enabled: false } } };
    const violations = await page.evaluate(async (given) => (await axe.run(given)).violations, options);
    const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
    expect
      .soft(
        serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        name,
      )
      .toEqual([]);
    expect
      .soft(
        (await contrasts(page)).filter(({ ratio }) => !(ratio >= 4.5)),
        name,
      )
      .toEqual([]);
  });
});

test('the inspector notices an overflow, a missing glyph and pale text, and finds a hit button readable', async ({
  page,
}) => {
  await openGame(page, 'title');
  await button(page, 'Options').evaluate((target) => target.setAttribute('data-look', 'hit'));
  await page.getByText('Stages').evaluate((label) => {
    label.textContent = 'Stages → stages, stages';
    label.style.cssText = 'width: 40px; white-space: nowrap; color: #444';
  });
  expect((await page.evaluate(() => layoutFaults())).join()).toMatch(/no glyph for →.*overflows its frame/);
  const pale = (await contrasts(page)).filter(({ ratio }) => ratio < 4.5).map(({ text }) => text);
  expect(pale).not.toContain('Options');
  expect(pale).toContain('Stages → stages, stages');
});

test('the logo and the captions lie on a third line and cover their share; Back is in a corner', async ({ page }) => {
  await openGame(page, 'serene-1-1', '&renderer=canvas');
  for (const [screen, share] of Object.entries({ pause: 1 / 6, title: 1 / 4, gameover: 1 / 5, victory: 1 / 5 })) {
    await goto(page, screen);
    for (const size of [DESKTOP, TABLET, PHONE]) {
      await resize(page, size);
      const { x, y, width, height } = await page.getByRole('heading', { level: 1 }).boundingBox();
      const covered = (width * height) / (size.width * size.height);
      expect(covered, screen).toBeGreaterThanOrEqual(share);
      expect(covered, screen).toBeLessThan(screen === 'title' ? 0.4 : share * 1.1);
      expect((y + height / 2) / size.height, screen).toBeCloseTo(1 / 3);
      expect((x + width / 2) / size.width, screen).toBeCloseTo(1 / 2);
    }
  }
  for (const screen of ['credits', 'stages', 'levels', 'launch']) {
    await goto(page, screen);
    const { x, y, height } = await button(page, 'Back').boundingBox();
    expect(Math.max(x, PHONE.height - y - height), screen).toBeLessThan(16);
  }
});

test('every stage’s page holds its seven names on a small phone, in any language', async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await openGame(page, 'stages', '&renderer=canvas');
  await importSave(page, saveText({ boughtAll: true }));
  for (let index = 0; index < 9; index++) {
    await goto(page, 'stages');
    await page.locator('.stage-circle').nth(index).click();
    await expectScreen(page, 'levels');
    await settled(page);
    expect.soft(await faultsInEachLanguage(page), `stage ${index}`).toEqual([]);
  }
});

test('the HUD has its bars and skill at the top left, pips in the middle and takings at the right', async ({
  page,
}) => {
  await page.setViewportSize({ width: 640, height: 360 });
  await openGame(page, 'serene-1-1', '&renderer=canvas');
  await hold(page, 90);
  const { data } = PNG.sync.read(await page.screenshot({ animations: 'disabled' }));
  /** The level runs of one colour that are at least `least` long, in the top quarter. */
  function runs(least, matches) {
    const found = [];
    for (let y = 0; y < 90; y++) {
      const row = Array.from({ length: 640 }, (_, x) =>
        Number(matches(...data.subarray((y * 640 + x) * 4).slice(0, 3))),
      );
      for (const run of row.join('').matchAll(new RegExp(`1{${least},}`, 'g'))) {
        found.push({ y, left: run.index, right: run.index + run[0].length });
      }
    }
    return found;
  }
  const end = (found) => Math.max(...found.map(({ right }) => right)) / 640;
  const health = runs(24, (red, green, blue) => red > 200 && green < 90 && blue < 110);
  const mana = runs(24, (red, green, blue) => blue > 230 && red < 140 && green < 160);
  expect(end(health)).toBeCloseTo(1 / 3, 1.5);
  expect(end(mana)).toBe(end(health));
  expect(mana[0].y).toBeGreaterThan(health.at(-1).y);
  const skillMark = runs(18, (red, green, blue) => red === 255 && green === 251 && blue === 232).at(-1);
  expect(skillMark.y / 360).toBeCloseTo(1 / 5, 1.5);
  expect(skillMark.right).toBeLessThan(640 / 3);

  const rims = runs(50, (red, green, blue) => red > 180 && green > 120 && green < 170 && blue < 110);
  const [pips, strokes, takings] = rims.filter(({ y, left }) => y === rims[0].y && left > 640 / 3);
  expect(rims[0].y).toBeLessThan(12);
  expect(Math.abs((pips.left + pips.right) / 2 - 320)).toBeLessThan(2);
  expect(strokes.left).toBeGreaterThan(pips.right);
  expect(takings.right).toBeGreaterThan(640 * 0.96);
});

test('the guard covers the page exactly while it is no wider than high, in any language', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('./');
  const guard = page.getByRole('alertdialog');
  await expect(guard).toHaveText(/awful.*turn your device sideways.*Thank you/);
  await expect(guard).toHaveCSS('color', 'rgb(255, 255, 255)');
  await expect(guard).toHaveCSS('text-align', 'center');
  // Browsers keep an opacity as one of 256 steps.
  await expect(guard).toHaveCSS('background-color', /^rgba\(0, 0, 0, 0\.(776|777|78)\)$/);
  expect(await guard.evaluate((cover) => Number.parseFloat(getComputedStyle(cover).fontSize))).toBeCloseTo(390 * 0.06);
  expect(await faultsInEachLanguage(page)).toEqual([]);

  await resize(page, { width: 500, height: 500 });
  expect(await guard.boundingBox()).toEqual({ x: 0, y: 0, width: 500, height: 500 });
  expect(await faultsInEachLanguage(page)).toEqual([]);
  await setBrowserLanguage(page, 'de');
  await expect(guard).toContainText('Danke');
  await resize(page, { width: 501, height: 500 });
  await expect(guard).toBeHidden();
});

test('the redrawn digits stand in for the font’s own', async ({ page }) => {
  await openGame(page, 'title');
  expect(await page.evaluate(dotsOfNine)).toBe(REDRAWN_NINE);
});
