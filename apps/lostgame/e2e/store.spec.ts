// The stage map's three states, the pips, and purchases.
import { en } from '../locales/en';
import { COIN_PRICES } from '../src/campaign/coin-store';
import { LEVELS, levelsOf } from '../src/campaign/stages';
import { expect, openGame } from './game';
import { button, expectLevel, expectNotice, goto, importSave, press, saveText, test, won } from './menus';

const FIRST_STAGE = won(/^serene-1/);

async function openMap(page, progress) {
  await importSave(page, saveText(progress));
  await goto(page, 'stages');
}

function states(page) {
  return page.locator('[data-stage]').evaluateAll((circles) => circles.map(({ dataset }) => dataset.state[0]).join(''));
}

async function expectRefusal(page, text) {
  await expect(page.getByRole('dialog', { name: 'Nothing was bought' })).toContainText(text);
  await press(page, 'OK');
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('coins buy one stage or everything, and too few buy nothing', async ({ page }) => {
  const purse = page.locator('.map-corner .counter');
  await openGame(page, 'title');
  await openMap(page, { levels: FIRST_STAGE, coins: COIN_PRICES.stage + 7 });
  // Playable, locked or unreached, path by path.
  expect(await states(page)).toBe('pluluuuuu');
  await expect(page.locator('[data-stage=bold-1] img[src*=white]')).toBeVisible();
  await expect(page.locator('[data-stage=bold-2] img[src*=grey]')).toBeVisible();
  await expect(page.locator('[data-stage] .ui-lock:visible')).toHaveCount(8);

  await press(page, /^Serene: The Ember Core, Not reached/);
  await expect(page.getByRole('dialog')).toContainText('first pass:Serene 2-1');
  await press(page, `Unlock all ${COIN_PRICES.all} coins`);
  await expectRefusal(page, `You need ${COIN_PRICES.all - COIN_PRICES.stage - 7} more coins.`);
  await expect(purse).toHaveText(String(COIN_PRICES.stage + 7));

  await press(page, /^Serene: Frozen Drift, Locked/);
  await expect(page.getByRole('dialog')).toContainText('count every formation in:Serene 1-1');
  await press(page, /^Buy stage/);
  await expectNotice(page, 'Unlocked!');
  await expect(purse).toHaveText('7');
  expect(await states(page)).toBe('ppupuuuuu');

  await openMap(page, { coins: COIN_PRICES.all });
  await press(page, /^Insane: The Ember Core/);
  await press(page, /^Unlock all/);
  await expect(purse).toHaveText('0');
  expect(await states(page)).toBe('ppppppppp');
});

test('pips, scores and "To pass" follow the manifest and the best results', async ({ page }) => {
  await openGame(page, 'title');
  const levels = levelsOf('bold-1');
  await openMap(page, { levels: won(/^bold-1-1/), tries: { 'bold-1-2': 1 }, boughtAll: true });
  const best = levels.map((id) => ({ 'bold-1-1': LEVELS[id].pass, 'bold-1-2': 1 })[id] ?? 0);
  const total = levels.reduce((sum, id) => sum + LEVELS[id].total, 0);
  await expect(button(page, /^Bold: Lantern/)).toHaveText(`${best[0] + 1}/${total}`);
  await press(page, /^Bold: Lantern/, 'levels');
  for (const [index, id] of levels.entries()) {
    const { pass, total: count, rule } = LEVELS[id];
    const pips = page.locator('.pips').nth(index);
    await expect(pips.locator('img')).toHaveCount(count);
    await expect(pips.locator('.icon-pip-counted')).toHaveCount(best[index]);
    await expect(pips.locator('.icon-pip-extra')).toHaveCount(count - pass);
    await press(page, new RegExp(`: ${en[`level.${LEVELS[id].map}`]}(,|$)`), 'launch');
    await expect(page.locator('.to-pass')).toHaveText(`To pass${pass}`);
    await expect(page.locator('.to-pass .icon-star')).toHaveCount(Number(rule !== 'edge'));
    await expect(page.locator('.to-pass .icon-edge')).toHaveCount(Number(rule !== 'star'));
    await expect(page.getByRole('img', { name: /^A view of/ })).toBeVisible();
    await press(page, 'Back', 'levels');
  }
});

test('Next level warns of a locked stage, and goes on once it is bought', async ({ page }) => {
  await openGame(page, 'serene-1-1', '&renderer=canvas');
  await importSave(page, saveText({ levels: FIRST_STAGE, coins: COIN_PRICES.stage }));
  await goto(page, levelsOf('serene-1').at(-1));
  await goto(page, 'victory');
  await press(page, 'Next level');
  await press(page, /^Buy stage/);
  await expectLevel(page, 'serene-2-1');
});

/** Runs in the page: a store that owns Bold's first stage, and whose payments end as `window.payment` says. */
function fakeDigitalGoods() {
  window.getDigitalGoodsService = async () => ({
    getDetails: async (ids) => ids.map((itemId) => ({ itemId, price: { currency: 'GBP', value: '1.99' } })),
    listPurchases: async () => [{ itemId: 'unlock_bold_1', purchaseToken: 'earlier' }],
  });
  window.PaymentRequest = class {
    async show() {
      if (window.payment !== 'paid') throw new DOMException('No payment was made.', window.payment);
      return { details: { purchaseToken: 'new' }, complete: async () => {} };
    }
  };
}

test("the platform's store restores at start, and sells beside the coins", async ({ page }) => {
  async function pay(outcome) {
    await page.evaluate((payment) => Object.assign(window, { payment }).name, outcome);
    await press(page, /^Insane: The Ember Core/);
    await expect(button(page, /^Unlock all \d+ coins/)).toBeVisible();
    await press(page, 'Unlock all £1.99');
  }
  await page.addInitScript(fakeDigitalGoods);
  await openGame(page, 'stages');
  await expect.poll(() => states(page)).toBe('puupuuuuu');
  await pay('AbortError');
  await expectRefusal(page, 'The purchase was cancelled.');
  await pay('OperationError');
  await expectRefusal(page, 'could not complete');
  expect(await states(page)).toBe('puupuuuuu');
  await pay('paid');
  await expect.poll(() => states(page)).toBe('ppppppppp');
});
