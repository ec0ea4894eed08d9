// Two things are sold: one stage, and everything. Every store sells them through the same interface.

import type { Progress } from './progress';
import { STAGE_IDS, type StageId } from './stages';
import { stageState } from './unlocks';

export type Product = { readonly kind: 'stage'; readonly stage: StageId } | { readonly kind: 'all' };

/** An amount of money is a decimal string beside an ISO 4217 currency code. */
export type Price =
  | { readonly kind: 'coins'; readonly coins: number }
  | { readonly kind: 'money'; readonly currency: string; readonly value: string };

/** After a failure nothing has changed. `missing` is in coins. */
export type PurchaseResult =
  | { readonly ok: true }
  | { readonly ok: false; readonly cause: 'unaffordable'; readonly missing: number }
  | { readonly ok: false; readonly cause: 'cancelled' | 'failed' | 'unavailable' };

/** A way to pay. Its promises never reject. */
export interface Store {
  readonly kind: 'coins' | 'digital-goods';
  /** `undefined` if this store does not sell the product now. */
  price(product: Product): Promise<Price | undefined>;
  buy(product: Product): Promise<PurchaseResult>;
}

/** The part of the save that a store needs. */
export interface ProgressKeeper {
  readonly progress: Progress;
  /** Saves what `change` makes of the latest progress. It must be pure, for it may be called again. */
  changeProgress(change: (progress: Progress) => Progress): void;
}

/** What a stage's warning offers: that stage if it is reached, everything if it is not. */
export function productFor(progress: Progress, stage: StageId): Product | undefined {
  const state = stageState(progress, stage);
  if (state === 'playable') return undefined;
  return state === 'locked' ? { kind: 'stage', stage } : { kind: 'all' };
}

/** Nobody pays for what they already have, nor for a single stage that they have not reached. */
export function isForSale(progress: Progress, product: Product): boolean {
  if (product.kind === 'stage') return stageState(progress, product.stage) === 'locked';
  return STAGE_IDS.some((stage) => stageState(progress, stage) !== 'playable');
}

function owns(progress: Progress, product: Product): boolean {
  return product.kind === 'all' ? progress.boughtAll : progress.boughtStages.includes(product.stage);
}

export function withProduct(progress: Progress, product: Product): Progress {
  if (owns(progress, product)) return progress;
  if (product.kind === 'all') return { ...progress, boughtAll: true };
  return { ...progress, boughtStages: [...progress.boughtStages, product.stage] };
}

function nameOf(product: Product): StageId | 'all' {
  return product.kind === 'all' ? 'all' : product.stage;
}

/** Adds a purchase from the platform's store. What coins have bought already stays the player's for good. */
export function withStoreProduct(progress: Progress, product: Product): Progress {
  if (owns(progress, product)) return progress;
  return { ...withProduct(progress, product), fromStore: [...(progress.fromStore ?? []), nameOf(product)] };
}

/** Takes back what came from the platform's store and is not among the products that it lists. */
export function withoutUnlisted(progress: Progress, listed: readonly Product[]): Progress {
  const { fromStore = [], boughtAll, boughtStages } = progress;
  const unlisted = fromStore.filter((name) => !listed.map(nameOf).includes(name));
  if (unlisted.length === 0) return progress;
  return {
    ...progress,
    boughtAll: boughtAll && !unlisted.includes('all'),
    boughtStages: boughtStages.filter((stage) => !unlisted.includes(stage)),
    fromStore: fromStore.filter((name) => !unlisted.includes(name)),
  };
}
