// Buying and wearing helmets and trails.
import { COIN_PRICES } from './coin-store';
import { type Currency, ITEM_IDS, ITEMS, type ItemId, type Outfit, PLAIN_OUTFIT, type Slot } from './items';
import { medalsOf } from './medals';
import type { Progress } from './progress';
import { LEVEL_IDS } from './stages';
import { isForSale, type ProgressKeeper, type PurchaseResult } from './store';

export function ownsItem(progress: Progress, item: ItemId): boolean {
  return ITEMS[item].price === 0 || progress.itemsBought?.includes(item) === true;
}

export function outfitOf(progress: Progress): Outfit {
  const worn = (slot: Slot): ItemId =>
    progress.itemsWorn?.find((item) => ITEMS[item].slot === slot && ownsItem(progress, item)) ?? PLAIN_OUTFIT[slot];
  return { helmet: worn('helmet'), trail: worn('trail') };
}

/** What is left to spend. Medals stay on their levels, so theirs is those won less the price of what they bought. */
export function balanceOf(progress: Progress, currency: Currency): number {
  if (currency === 'coins') return progress.coins;
  const won = LEVEL_IDS.flatMap((level) => medalsOf(level, progress.levels[level])).length;
  const bought = ITEM_IDS.filter((item) => ITEMS[item].currency === 'medals' && ownsItem(progress, item));
  return Math.max(0, won - bought.reduce((sum, item) => sum + ITEMS[item].price, 0));
}

export function checkItem(progress: Progress, item: ItemId): PurchaseResult {
  if (ownsItem(progress, item)) return { ok: false, cause: 'unavailable' };
  const missing = ITEMS[item].price - balanceOf(progress, ITEMS[item].currency);
  return missing > 0 ? { ok: false, cause: 'unaffordable', missing } : { ok: true };
}

/** Whether buying the item would leave too few coins for a stage, while some stage is still shut. */
export function spendsStageMoney(progress: Progress, item: ItemId): boolean {
  const { currency, price } = ITEMS[item];
  return currency === 'coins' && progress.coins - price < COIN_PRICES.stage && isForSale(progress, { kind: 'all' });
}

export function wearing(progress: Progress, item: ItemId): Progress {
  if (!ownsItem(progress, item)) return progress;
  return { ...progress, itemsWorn: Object.values({ ...outfitOf(progress), [ITEMS[item].slot]: item }) };
}

/** Buys an item and puts it on. */
export function buyItem(keeper: ProgressKeeper, item: ItemId): PurchaseResult {
  const { currency, price } = ITEMS[item];
  let result: PurchaseResult = { ok: false, cause: 'failed' };
  // Checked inside the change, against the latest save: another tab may just have spent the same coins.
  keeper.changeProgress((progress) => {
    result = checkItem(progress, item);
    if (!result.ok) return progress;
    const coins = progress.coins - (currency === 'coins' ? price : 0);
    return wearing({ ...progress, coins, itemsBought: [...(progress.itemsBought ?? []), item] }, item);
  });
  return result;
}
