// The warning of a stage that is not playable: what is missing, and the purchase that would open it.

import { type DialogAction, element, openDialog } from '@lostgame/ui';
import {
  type Price,
  type Product,
  type PurchaseResult,
  productFor,
  type StageId,
  type Store,
  whatIsMissing,
} from '../../campaign';
import { levelName, stageName } from '../../campaign/names';
import { LEVELS, type LevelId, STAGES } from '../../campaign/stages';
import { art } from '../parts/art';
import { counter, resultLine } from '../parts/results';
import type { Menus } from '../shell/menus';
import { notifyOfChange } from '../shell/save-notices';

/** More would not fit on a phone. */
const MAX_LISTED = 3;
/** A platform store that is slower than this to name its price is left out. */
const PRICE_WAIT_MS = 1500;

/** The coins in the bank, with their icon. */
export function purse({ save, t }: Menus): HTMLElement {
  return counter(
    art('icon-coin', () => t('store.purse')),
    () => String(save.progress.coins),
  );
}

function missingList(menus: Menus, levels: readonly LevelId[]): HTMLElement {
  const { save, t } = menus;
  const listed = levels.slice(0, MAX_LISTED).map((id) => {
    const { path, stage, label, kind } = LEVELS[id];
    const count = `${save.progress.levels[id]?.counted ?? 0}/${LEVELS[id].total}`;
    const number = kind === 'boss' ? STAGES[stage].label : `${STAGES[stage].label}-${label.toUpperCase()}`;
    const name = (): string => `${t(`path.${path}`)} ${number}: ${levelName(menus, id)}`;
    return resultLine(name, counter(art('icon-formation'), count));
  });
  const count = levels.length - listed.length;
  return element('div', 'field missing', ...listed, count > 0 && element('p', {}, () => t('map.more', { count })));
}

function priceTag({ t, messages }: Menus, price: Price): HTMLElement | (() => string) {
  if (price.kind === 'money') {
    const { currency, value } = price;
    return () => new Intl.NumberFormat(messages.language, { style: 'currency', currency }).format(Number(value));
  }
  const tag = counter(art('icon-coin'), String(price.coins));
  return element('span', { role: 'img', 'aria-label': () => t('store.coins', { count: price.coins }) }, tag);
}

/** Says why nothing was bought, in the words of `reasons` if they are given. */
export function explainFailure(
  { ui, audio, t }: Menus,
  result: Exclude<PurchaseResult, { ok: true }>,
  reasons?: readonly string[],
): void {
  audio.play('ui-denied');
  openDialog(ui, {
    title: () => t('store.notBought'),
    body:
      reasons ??
      (result.cause === 'unaffordable'
        ? [() => t('store.unaffordable', { count: result.missing }), () => t('store.earn')]
        : [() => t(`store.${result.cause}`)]),
    actions: [{ label: () => t('button.ok'), isBack: true }],
  });
}

/** Shows the warning over the present screen. `onBought` runs after a purchase, if that screen is still showing. */
export function showStageWarning(menus: Menus, stage: StageId, onBought: () => void): void {
  const { ui, save, audio, t } = menus;
  const product = productFor(save.progress, stage);
  if (!product) return;
  const screen = ui.root.querySelector('.ui-screen:not([inert])');
  const stillShowing = (): boolean => screen?.isConnected === true && !screen.hasAttribute('inert');

  async function buy(store: Store, wanted: Product): Promise<void> {
    const actions = [{ label: () => t('button.back'), isBack: true }];
    const close = openDialog(ui, { title: () => t('store.waiting'), body: [], actions });
    const result = await store.buy(wanted);
    close();
    if (!result.ok) {
      if (stillShowing()) explainFailure(menus, result);
      return;
    }
    audio.play('purchase');
    // The platform's store keeps its own record, and restores the purchase at each start.
    notifyOfChange(menus, save.isStoring || store.kind !== 'coins', () => t('store.bought'));
    if (stillShowing()) onBought();
  }

  async function offer(store: Store, wanted: Product): Promise<DialogAction[]> {
    const tooSlow = new Promise<undefined>((resolve) => ui.clock.after(PRICE_WAIT_MS, () => resolve(undefined)));
    const price = await Promise.race([store.price(wanted), tooSlow]);
    if (!price) return [];
    const verb = element('span', {}, () => t(wanted.kind === 'stage' ? 'store.buyStage' : 'store.buyAll'));
    return [{ label: [verb, ' ', priceTag(menus, price)], onPress: () => void buy(store, wanted) }];
  }

  const { unpassed, imperfect } = whatIsMissing(save.progress, stage);
  const reached = product.kind === 'stage';
  const resume = ui.suspend();
  audio.play('ui-denied');
  void Promise.all(menus.stores.map((store) => offer(store, product))).then((offers): void => {
    resume();
    if (!stillShowing() || ui.root.querySelector('.stage-warning')) return;
    openDialog(ui, {
      className: 'stage-warning',
      title: () => stageName(menus, stage),
      body: [
        () => t(reached ? 'map.needsPerfect' : 'map.needsPassing'),
        missingList(menus, reached ? imperfect : unpassed),
        () => t(reached ? 'store.offerStage' : 'store.offerAll'),
        element(
          'p',
          'purse-line',
          element('span', { 'aria-hidden': true }, () => `${t('store.purse')}:`),
          purse(menus),
        ),
      ],
      // Back has the focus, so that a hasty second press spends nothing.
      actions: [{ label: () => t('button.back'), isBack: true, isDefault: true }, ...offers.flat()],
    });
  });
}
