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
  withProduct,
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

async function restore(service: DigitalGoodsService, keeper: ProgressKeeper): Promise<void> {
  const purchases = await service.listPurchases().catch(() => []);
  const products: Product[] = [{ kind: 'all' }, ...STAGE_IDS.map((stage): Product => ({ kind: 'stage', stage }))];
  const owned = products.filter((product) => purchases.some(({ itemId }) => itemId === itemIdOf(product)));
  keeper.changeProgress((progress) => owned.reduce(withProduct, progress));
}

/** Connects to the platform's store and restores what was bought there. Gives `undefined` where there is none. */
export async function connectDigitalGoods(
  keeper: ProgressKeeper,
  host: DigitalGoodsHost = window,
): Promise<Store | undefined> {
  const { PaymentRequest } = host;
  const service = await host.getDigitalGoodsService?.(PROVIDER).catch(() => undefined);
  if (!service || !PaymentRequest) return undefined;
  await restore(service, keeper);

  const price = async (product: Product): Promise<Extract<Price, { kind: 'money' }> | undefined> => {
    const itemId = itemIdOf(product);
    const details = await service.getDetails([itemId]).catch(() => []);
    const amount = details.find((item) => item.itemId === itemId)?.price;
    return amount && { kind: 'money', currency: amount.currency, value: amount.value };
  };

  const buy = async (product: Product): Promise<PurchaseResult> => {
    // The player may own it already: restoring fails offline, and erasing the save forgets purchases.
    const wasForSale = isForSale(keeper.progress, product);
    if (wasForSale) await restore(service, keeper);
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
      if (isPaid) keeper.changeProgress((progress) => withProduct(progress, product));
      // This only closes the payment sheet, so its failure does not undo a payment.
      await response.complete(isPaid ? 'success' : 'fail').catch(() => undefined);
      return isPaid ? { ok: true } : { ok: false, cause: 'failed' };
    } catch (error) {
      return { ok: false, cause: error instanceof Error && error.name === 'AbortError' ? 'cancelled' : 'failed' };
    }
  };

  return { kind: 'digital-goods', price, buy };
}
