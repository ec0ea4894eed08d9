// What the shop sells. None of it changes how the game plays.

export type Currency = 'coins' | 'medals';

/** The first of each kind is free, and is worn until another is. */
export const ITEMS = {
  miner: { slot: 'helmet', currency: 'coins', price: 0 },
  toadstool: { slot: 'helmet', currency: 'coins', price: 60 },
  bobble: { slot: 'helmet', currency: 'coins', price: 120 },
  horns: { slot: 'helmet', currency: 'medals', price: 6 },
  topper: { slot: 'helmet', currency: 'coins', price: 300 },
  captain: { slot: 'helmet', currency: 'medals', price: 25 },
  dust: { slot: 'trail', currency: 'coins', price: 0 },
  leaves: { slot: 'trail', currency: 'coins', price: 40 },
  bubbles: { slot: 'trail', currency: 'medals', price: 3 },
  snow: { slot: 'trail', currency: 'coins', price: 150 },
  notes: { slot: 'trail', currency: 'medals', price: 12 },
  moths: { slot: 'trail', currency: 'medals', price: 20 },
} as const satisfies Record<string, { slot: 'helmet' | 'trail'; currency: Currency; price: number }>;

export type ItemId = keyof typeof ITEMS;
export type Slot = (typeof ITEMS)[ItemId]['slot'];
export type Outfit = Readonly<Record<Slot, ItemId>>;

export const ITEM_IDS = Object.keys(ITEMS) as readonly ItemId[];
export const PLAIN_OUTFIT: Outfit = { helmet: 'miner', trail: 'dust' };

export function itemsFor(slot: Slot): ItemId[] {
  return ITEM_IDS.filter((item) => ITEMS[item].slot === slot);
}
