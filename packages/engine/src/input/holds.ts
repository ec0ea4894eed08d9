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

  constructor(
    private readonly bits: ReadonlyMap<string, number>,
    private readonly carryOver: readonly Action[],
    private readonly onPress: (action: Action) => void,
  ) {}

  get enabled(): boolean {
    return this.listening;
  }

  setEnabled(enabled: boolean): void {
    if (enabled !== this.listening) this.latch.clear();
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

  /** Forgets everything but the held actions that carry over. */
  reset(): void {
    this.holds = this.holds.filter((hold) => this.carryOver.includes(hold.action));
    this.latch.clear();
  }

  releaseAll(): void {
    this.holds = [];
    this.latch.clear();
  }

  sample(): number {
    let held = 0;
    if (this.listening) for (const hold of this.holds) held |= this.bits.get(hold.action) ?? 0;
    return this.latch.next(held);
  }
}
