import { assert, describe, expect, it, vi } from 'vitest';
import { connectDigitalGoods } from './digital-goods';
import { after, keeperOf, passing } from './runs.fixture';
import { type Product, withProduct } from './store';
import { stageState } from './unlocks';

const STAGE: Product = { kind: 'stage', stage: 'serene-2' };
const PRICES = { unlock_serene_2: '0.99', unlock_all: '4.99' };
const refusal = (name: string) => new DOMException('Refused', name);

/** A provider that behaves as https://wicg.github.io/digital-goods/ lays down, behind a Payment Request sheet. */
function fakePlatform() {
  const state = { owned: [] as string[], online: true, sheet: 'pay', completed: [] as string[], isShowing: false };
  const online = <T>(value: T) => (state.online ? Promise.resolve(value) : Promise.reject(refusal('OperationError')));
  const service = {
    getDetails(itemIds: string[]) {
      if (itemIds.length === 0) return Promise.reject(new TypeError('No item ids'));
      const known = itemIds.filter((itemId) => itemId in PRICES).reverse();
      return online(
        known.map((itemId) => ({ itemId, title: itemId, price: { currency: 'EUR', value: PRICES[itemId] } })),
      );
    },
    listPurchases: () => online(state.owned.map((itemId) => ({ itemId, purchaseToken: `token ${itemId}` }))),
  };
  class PaymentRequest {
    constructor(private readonly methods) {}
    async show() {
      if (state.sheet.endsWith('Error')) throw refusal(state.sheet);
      if (state.isShowing) throw refusal('AbortError');
      state.isShowing = true;
      const { itemId } = this.methods[0].data;
      if (state.sheet === 'pay') state.owned.push(itemId);
      const complete = async (result: string) => {
        state.completed.push(result);
        state.isShowing = false;
      };
      return { details: state.sheet === 'pay' ? { purchaseToken: `token ${itemId}` } : {}, complete };
    }
  }
  return { state, host: { getDigitalGoodsService: async () => service, PaymentRequest } };
}

async function connect({ state, host } = fakePlatform()) {
  const keeper = keeperOf(after(...passing('serene-1')));
  const store = await connectDigitalGoods(keeper, host);
  assert(store);
  return { state, host, keeper, store };
}

describe('the Digital Goods store', () => {
  it('is absent without the API, and where the provider is refused', async () => {
    const refusing = {
      ...fakePlatform().host,
      getDigitalGoodsService: () => Promise.reject(refusal('OperationError')),
    };
    for (const host of [{}, refusing]) expect(await connectDigitalGoods(keeperOf(after()), host)).toBeUndefined();
  });

  it("gives the provider's prices, and none for an item that it does not list", async () => {
    const { store } = await connect();
    expect(await store.price({ kind: 'all' })).toEqual({ kind: 'money', currency: 'EUR', value: '4.99' });
    expect(await store.price({ kind: 'stage', stage: 'bold-1' })).toBeUndefined();
    expect(await store.buy({ kind: 'stage', stage: 'bold-1' })).toEqual({ ok: false, cause: 'unavailable' });
  });

  it('sells a stage once, takes no coins, and restores it on another device', async () => {
    const { store, keeper, state, host } = await connect();
    const { coins } = keeper.progress;
    expect([await store.buy(STAGE), await store.buy(STAGE)]).toEqual([
      { ok: true },
      { ok: false, cause: 'unavailable' },
    ]);
    expect([state.owned, state.completed, keeper.progress.coins]).toEqual([['unlock_serene_2'], ['success'], coins]);
    const elsewhere = await connect({ state, host });
    for (const { progress } of [keeper, elsewhere.keeper]) expect(stageState(progress, 'serene-2')).toBe('playable');
  });

  it.each([
    ['AbortError', 'cancelled'],
    ['NotSupportedError', 'failed'],
    ['no token', 'failed'],
  ])('changes nothing after %s, and says %s', async (sheet, cause) => {
    const { store, keeper, state } = await connect();
    const before = keeper.progress;
    state.sheet = sheet;
    expect(await store.buy(STAGE)).toEqual({ ok: false, cause });
    expect([keeper.progress, state.isShowing]).toEqual([before, false]);
  });

  it('takes back what it sold and no longer lists, but not while offline, and not what coins bought', async () => {
    const { store, keeper, state, host } = await connect();
    keeper.changeProgress((progress) => withProduct(progress, { kind: 'stage', stage: 'bold-1' }));
    await store.buy({ kind: 'all' });
    const onTakenBack = vi.fn();
    async function restart(changes) {
      Object.assign(state, changes);
      await connectDigitalGoods(keeper, host, onTakenBack);
      return [keeper.progress.boughtAll, keeper.progress.boughtStages, onTakenBack.mock.calls.length];
    }
    expect(await restart({ online: false, owned: [] })).toEqual([true, ['bold-1'], 0]);
    expect(await restart({ online: true, owned: ['unlock_bold_1', 'unlock_serene_2'] })).toEqual([
      false,
      ['bold-1', 'serene-2'],
      1,
    ]);
    expect(await restart({ owned: [] })).toEqual([false, ['bold-1'], 2]);
    expect(await restart({})).toEqual([false, ['bold-1'], 2]);
  });

  it('does not charge again for what could not be restored at the start', async () => {
    const platform = fakePlatform();
    Object.assign(platform.state, { online: false, owned: ['unlock_all', 'some_other_item'] });
    const { store, keeper, state } = await connect(platform);
    expect(await store.buy({ kind: 'all' })).toEqual({ ok: false, cause: 'unavailable' });
    state.online = true;
    expect(await store.buy({ kind: 'all' })).toEqual({ ok: true });
    expect([keeper.progress.boughtAll, state.completed]).toEqual([true, []]);
  });
});
