// Sells the two products for money where the platform has the Digital Goods API, as an app installed from Google Play
// does. The service gives prices and past purchases, and the Payment Request API takes the payment. Each stage is an
// item of its own and nothing is consumed, so that a new device can tell what to restore.

import { STAGE_IDS } from './stages';
import {
  isForSale,
  type Price,
  type Product,
  type ProgressKeeper,
  type PurchaseResult,
  type Store,
  withoutUnlisted,
  withStoreProduct,
} from './store';

const PROVIDER = 'https://play.google.com/billing';

interface DigitalGoodsService {
  getDetails(itemIds: string[]): Promise<{ itemId: string; price: PaymentCurrencyAmount }[]>;
  listPurchases(): Promise<{ itemId: string; purchaseToken: string }[]>;
}

/** The parts of `window` that the store uses. */
export interface DigitalGoodsHost {
  getDigitalGoodsService?(provider: string): Promise<DigitalGoodsService | null>;
  readonly PaymentRequest?: new (
    methods: PaymentMethodData[],
    details: PaymentDetailsInit,
  ) => { show(): Promise<Pick<PaymentResponse, 'details' | 'complete'>> };
}

/** The id under which a product is listed with the provider: `unlock_all`, or `unlock_bold_2` and the like. */
function itemIdOf(product: Product): string {
  return `unlock_${product.kind === 'all' ? 'all' : product.stage.replace('-', '_')}`;
}

/** What the player owns in the store, or `undefined` if it does not answer, as when offline. */
async function listOwned(service: DigitalGoodsService): Promise<Product[] | undefined> {
  const purchases = await service.listPurchases().catch(() => undefined);
  const products: Product[] = [{ kind: 'all' }, ...STAGE_IDS.map((stage): Product => ({ kind: 'stage', stage }))];
  return purchases && products.filter((product) => purchases.some(({ itemId }) => itemId === itemIdOf(product)));
}

/**
 * Connects to the platform's store, restores what was bought there, and takes back what it no longer lists, as after a
 * refund. Gives `undefined` where there is no store.
 */
export async function connectDigitalGoods(
  keeper: ProgressKeeper,
  host: DigitalGoodsHost = window,
  onTakenBack?: () => void,
): Promise<Store | undefined> {
  const { PaymentRequest } = host;
  const service = await host.getDigitalGoodsService?.(PROVIDER).catch(() => undefined);
  if (!service || !PaymentRequest) return undefined;
  const listed = await listOwned(service);
  if (listed) {
    const takesBack = withoutUnlisted(keeper.progress, listed) !== keeper.progress;
    keeper.changeProgress((progress) => listed.reduce(withStoreProduct, withoutUnlisted(progress, listed)));
    if (takesBack) onTakenBack?.();
  }

  const price = async (product: Product): Promise<Extract<Price, { kind: 'money' }> | undefined> => {
    const itemId = itemIdOf(product);
    const details = await service.getDetails([itemId]).catch(() => []);
    const amount = details.find((item) => item.itemId === itemId)?.price;
    return amount && { kind: 'money', currency: amount.currency, value: amount.value };
  };

  const buy = async (product: Product): Promise<PurchaseResult> => {
    // The player may own it already: restoring fails offline, and erasing the save forgets purchases.
    const wasForSale = isForSale(keeper.progress, product);
    // Nothing is taken back here, because the list may lag behind a payment just made.
    const owned = wasForSale ? await listOwned(service) : undefined;
    if (owned) keeper.changeProgress((progress) => owned.reduce(withStoreProduct, progress));
    if (wasForSale && !isForSale(keeper.progress, product)) return { ok: true };
    const amount = wasForSale && (await price(product));
    if (!amount) return { ok: false, cause: 'unavailable' };
    const itemId = itemIdOf(product);
    try {
      // The specification's example calls the item `itemId`, and Google Play calls it `sku`.
      const method = { supportedMethods: PROVIDER, data: { itemId, sku: itemId } };
      const total = { label: itemId, amount: { currency: amount.currency, value: amount.value } };
      const response = await new PaymentRequest([method], { total }).show();
      const isPaid = Boolean(response.details?.purchaseToken);
      if (isPaid) keeper.changeProgress((progress) => withStoreProduct(progress, product));
      // This only closes the payment sheet, so its failure does not undo a payment.
      await response.complete(isPaid ? 'success' : 'fail').catch(() => undefined);
      return isPaid ? { ok: true } : { ok: false, cause: 'failed' };
    } catch (error) {
      return { ok: false, cause: error instanceof Error && error.name === 'AbortError' ? 'cancelled' : 'failed' };
    }
  };

  return { kind: 'digital-goods', price, buy };
}
