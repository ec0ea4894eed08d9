import { describe, expect, it } from 'vitest';
import { COIN_PRICES } from './coin-store';
import { ITEMS, PLAIN_OUTFIT } from './items';
import { NO_PROGRESS } from './progress';
import { site } from './save/site.fixture';
import { LEVEL_IDS, LEVELS } from './stages';
import { balanceOf, buyItem, outfitOf, spendsStageMoney, wearing } from './wardrobe';

function perfect(count) {
  const record = (id) => ({ counted: LEVELS[id].total, score: 1, ticks: 999_999, relics: [], assisted: false });
  return Object.fromEntries(LEVEL_IDS.slice(0, count).map((id) => [id, record(id)]));
}

function saveWith(progress) {
  const save = site().open();
  save.changeProgress((old) => ({ ...old, ...progress }));
  return save;
}

describe('the shop', () => {
  it('charges coins once, and puts the item on', () => {
    const save = saveWith({ coins: 200 });
    expect(buyItem(save, 'toadstool')).toEqual({ ok: true });
    expect(buyItem(save, 'toadstool')).toEqual({ ok: false, cause: 'unavailable' });
    expect(save.progress.coins).toBe(200 - ITEMS.toadstool.price);
    expect(outfitOf(save.progress)).toEqual({ helmet: 'toadstool', trail: 'dust' });
  });

  it('spends medals without taking them from their levels', () => {
    const save = saveWith({ levels: perfect(7), coins: 5 });
    expect(buyItem(save, 'horns')).toEqual({ ok: true });
    expect(balanceOf(save.progress, 'medals')).toBe(1);
    expect(save.progress).toMatchObject({ levels: perfect(7), coins: 5 });
    expect(buyItem(save, 'bubbles')).toEqual({ ok: false, cause: 'unaffordable', missing: 2 });
  });

  it('changes nothing when a purchase fails', () => {
    const save = saveWith({ coins: 59 });
    const before = save.progress;
    expect(buyItem(save, 'toadstool')).toEqual({ ok: false, cause: 'unaffordable', missing: 1 });
    expect(save.progress).toEqual(before);
  });

  it('wears only what is owned, one of each kind', () => {
    expect(wearing(NO_PROGRESS, 'topper')).toBe(NO_PROGRESS);
    expect(outfitOf({ ...NO_PROGRESS, itemsWorn: ['topper'] })).toEqual(PLAIN_OUTFIT);
    const owner = { ...NO_PROGRESS, itemsBought: ['topper', 'snow'] } as const;
    const dressed = wearing(wearing(wearing(owner, 'topper'), 'snow'), 'miner');
    expect(outfitOf(dressed)).toEqual({ helmet: 'miner', trail: 'snow' });
  });

  it('warns of spending the price of a stage only while one is shut', () => {
    const coins = COIN_PRICES.stage + ITEMS.leaves.price;
    expect(spendsStageMoney({ ...NO_PROGRESS, coins }, 'leaves')).toBe(false);
    expect(spendsStageMoney({ ...NO_PROGRESS, coins: coins - 1 }, 'leaves')).toBe(true);
    expect(spendsStageMoney({ ...NO_PROGRESS, coins: coins - 1, boughtAll: true }, 'leaves')).toBe(false);
  });

  it('keeps purchases and seen scenes through an export and an import', async () => {
    const save = saveWith({ coins: 100, scenesSeen: ['opening'] });
    buyItem(save, 'leaves');
    const other = saveWith({});
    const reading = await other.readFile(new Blob([save.exportText()]));
    expect(reading.ok && reading.apply({ settings: false })).toBe(true);
    expect(other.progress).toEqual(save.progress);
  });

  it('lets two tabs spend the same coins only once, and loses neither’s purchase', () => {
    const { open } = site();
    const [first, second] = [open(), open()];
    first.changeProgress((progress) => ({ ...progress, coins: 170 }));
    expect(buyItem(second, 'bobble').ok).toBe(true);
    expect(buyItem(first, 'toadstool')).toEqual({ ok: false, cause: 'unaffordable', missing: 10 });
    expect(buyItem(first, 'leaves').ok).toBe(true);
    expect(open().progress).toMatchObject({ coins: 10, itemsBought: ['bobble', 'leaves'] });
  });
});
