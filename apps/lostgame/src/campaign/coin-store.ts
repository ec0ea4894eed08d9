import type { Progress } from './progress';
import { isForSale, type Product, type ProgressKeeper, type PurchaseResult, type Store, withProduct } from './store';

/** One ordinary passing run of a stage's levels should pay for one stage. */
export const COIN_PRICES: Readonly<Record<Product['kind'], number>> = { stage: 200, all: 1000 };

function checkPurchase(progress: Progress, product: Product): PurchaseResult {
  if (!isForSale(progress, product)) return { ok: false, cause: 'unavailable' };
  const missing = COIN_PRICES[product.kind] - progress.coins;
  return missing > 0 ? { ok: false, cause: 'unaffordable', missing } : { ok: true };
}

/** The default store, which charges the coins earned in play. */
export function createCoinStore(keeper: ProgressKeeper): Store {
  return {
    kind: 'coins',
    price: async (product) => ({ kind: 'coins', coins: COIN_PRICES[product.kind] }),
    async buy(product: Product): Promise<PurchaseResult> {
      let result: PurchaseResult = { ok: false, cause: 'failed' };
      // Checked inside the change, against the latest save: another tab may just have spent the same coins.
      keeper.changeProgress((progress) => {
        result = checkPurchase(progress, product);
        if (!result.ok) return progress;
        return { ...withProduct(progress, product), coins: progress.coins - COIN_PRICES[product.kind] };
      });
      return result;
    },
  };
}
