// Which actions are down, and what holds each of them: a key, a pad control or a finger. An action stays down until
// the last thing holding it lets go.

import { Latch } from './latch';

interface Hold<Action> {
  readonly action: Action;
  readonly holder: string;
}

/** The state of the actions, whatever device they come from. */
export class Holds<Action extends string> {
  private holds: Hold<Action>[] = [];
  private readonly latch = new Latch();
  private listening = true;
  /** The actions that the last tick saw. */
  private lastMask = 0;
  /** True if something other than the player may have ended an action since the last tick. */
  private interrupted = false;

  constructor(
    private readonly bits: ReadonlyMap<string, number>,
    private readonly carryOver: readonly Action[],
    private readonly onPress: (action: Action) => void,
    private readonly cancelBit: number,
  ) {}

  get enabled(): boolean {
    return this.listening;
  }

  setEnabled(enabled: boolean): void {
    if (enabled === this.listening) return;
    this.latch.clear();
    this.interrupt();
    this.listening = enabled;
  }

  /** A new press. While disabled it belongs to a menu, and only carries over. */
  press(holder: string, action: Action): void {
    if (!this.listening) {
      this.carry(holder, action);
      return;
    }
    const wasDown = this.holds.some((hold) => hold.action === action);
    this.holds.push({ holder, action });
    if (wasDown) return;
    const bit = this.bits.get(action);
    if (bit !== undefined) this.latch.press(bit);
    this.onPress(action);
  }

  /** A control that went down outside play. It counts only for actions that carry over. */
  carry(holder: string, action: Action): void {
    const known = this.holds.some((hold) => hold.holder === holder && hold.action === action);
    if (!known && this.carryOver.includes(action)) this.holds.push({ holder, action });
  }

  /** Lets go of one of a holder's actions, or of all of them. */
  release(holder: string, action?: Action): void {
    this.holds = this.holds.filter((hold) => hold.holder !== holder || (action && hold.action !== action));
  }

  /** Marks the actions that end before the next tick as cancelled. */
  interrupt(): void {
    this.interrupted = true;
  }

  /** Forgets everything but the held actions that carry over. */
  reset(): void {
    this.holds = this.holds.filter((hold) => this.carryOver.includes(hold.action));
    this.latch.clear();
    this.lastMask = 0;
  }

  /** The last tick saw `mask`, though it did not come from here. */
  takeOver(mask: number): void {
    this.lastMask = mask & ~this.cancelBit;
    this.interrupt();
  }

  releaseAll(): void {
    this.holds = [];
    this.latch.clear();
    this.interrupt();
  }

  sample(): number {
    let held = 0;
    if (this.listening) for (const hold of this.holds) held |= this.bits.get(hold.action) ?? 0;
    const mask = this.latch.next(held);
    const cancelled = this.interrupted && (this.lastMask & ~mask) !== 0;
    this.lastMask = mask;
    this.interrupted = false;
    return cancelled ? mask | this.cancelBit : mask;
  }
}
