// Helmets for Wren and trails for Pip. The highlighted one is tried on, and pressing it buys or wears it.
import { type Child, element, live, openDialog } from '@lostgame/ui';
import type { PurchaseResult } from '../../campaign';
import { type Currency, ITEMS, type ItemId, itemsFor, type Slot } from '../../campaign/items';
import { balanceOf, buyItem, checkItem, outfitOf, ownsItem, spendsStageMoney, wearing } from '../../campaign/wardrobe';
import type { Story } from '../../platform/language/story-text';
import { explainFailure } from '../map/stage-warning';
import { art } from '../parts/art';
import { counter } from '../parts/results';
import type { Menus } from '../shell/menus';
import { notifyOfChange } from '../shell/save-notices';
import { cabin, previewButton } from './cabin';

/** `worn` pictures are strips of eight frames. */
function pictureOf(item: ItemId, use: 'icon' | 'worn'): string {
  return `assets/art/shop-${use}-${item}.png`;
}

function amount({ t }: Menus, story: Story, currency: Currency, value: Child): HTMLElement {
  const icon =
    currency === 'coins'
      ? art('icon-coin', () => t('store.purse'))
      : art('icon-medal-perfect', () => story.text.shop.medals);
  return counter(icon, value);
}

function refuse(menus: Menus, story: Story, item: ItemId, result: Exclude<PurchaseResult, { ok: true }>): void {
  const lacksMedals = result.cause === 'unaffordable' && ITEMS[item].currency === 'medals';
  const { shop: words } = story.text;
  explainFailure(menus, result, lacksMedals ? [`${words.fewMedals} ${result.missing}`, words.earnMedals] : undefined);
}

function offer(menus: Menus, story: Story, item: ItemId): void {
  const { ui, save, audio, t } = menus;
  const { currency, price } = ITEMS[item];
  const check = checkItem(save.progress, item);
  if (!check.ok) {
    refuse(menus, story, item, check);
    return;
  }

  function buy(): void {
    const result = buyItem(save, item);
    if (result.ok) {
      audio.play('purchase');
      notifyOfChange(menus, save.isStoring, () => t('store.bought'));
      ui.refresh();
    } else refuse(menus, story, item, result);
  }

  const verb = element('span', {}, () => story.text.shop.buy);
  openDialog(ui, {
    title: () => story.text.items[item],
    body: [
      element('img', { class: 'shop-icon', src: pictureOf(item, 'icon'), alt: '' }),
      ...(spendsStageMoney(save.progress, item) ? [() => story.text.shop.reserve, () => t('store.earn')] : []),
    ],
    // Back has the focus, so that a hasty second press spends nothing.
    actions: [
      { label: () => t('button.back'), isBack: true, isDefault: true },
      { label: [verb, ' ', amount(menus, story, currency, String(price))], onPress: buy },
    ],
  });
}

function shelf(menus: Menus, story: Story, slot: Slot, onHighlight: (item: ItemId) => void): HTMLElement {
  const { ui, save } = menus;
  const choices = itemsFor(slot).map((item) => {
    const isOwned = (): boolean => ownsItem(save.progress, item);
    const isWorn = (): boolean => outfitOf(save.progress)[slot] === item;
    const icon = element('img', {
      class: 'shop-icon',
      src: pictureOf(item, 'icon'),
      alt: () => story.text.items[item],
    });
    const price = amount(menus, story, ITEMS[item].currency, String(ITEMS[item].price));
    const state = element('span', {}, () => story.text.shop[isWorn() ? 'worn' : 'owned']);

    function onPress(): void {
      if (isOwned()) save.changeProgress((progress) => wearing(progress, item));
      else offer(menus, story, item);
      ui.refresh();
    }

    const choice = previewButton(menus, { label: [icon, price, state], onPress }, () => onHighlight(item));
    choice.toggleAttribute('data-first', slot === 'helmet' && isWorn());
    live(choice, (): void => {
      price.hidden = isOwned();
      state.hidden = !isOwned();
      choice.setAttribute('aria-pressed', String(isWorn()));
    });
    return choice;
  });
  return element(
    'div',
    'shop-shelf',
    element('h2', {}, () => story.text.shop[`${slot}s`]),
    ...choices,
  );
}

export function shop(menus: Menus, story: Story): HTMLElement {
  const { save, t } = menus;
  let tried = outfitOf(save.progress).helmet;
  const tryOn = (item: ItemId): void => {
    tried = item;
  };
  const model = (slot: Slot): HTMLElement => {
    const src = (): string => pictureOf(ITEMS[tried].slot === slot ? tried : outfitOf(save.progress)[slot], 'worn');
    return element('div', `shop-model shop-${slot}`, element('img', { src, alt: '', draggable: 'false' }));
  };
  const preview = element(
    'section',
    'panel shop-preview',
    element('h2', {}, () => story.text.items[tried]),
    element('div', 'shop-stage', model('trail'), model('helmet')),
  );
  const shelves = [shelf(menus, story, 'helmet', tryOn), shelf(menus, story, 'trail', tryOn)];
  const purse = (['coins', 'medals'] as const).map((currency) =>
    amount(menus, story, currency, () => String(balanceOf(save.progress, currency))),
  );
  return cabin(story, () => t('button.shop'), purse, preview, element('section', 'panel shop-shelves', ...shelves));
}
