// Devices report at any time, but the simulation sees one mask a tick and finds presses by comparing it with the
// last. The latch spreads what happened between two ticks over the next ones, so that no press is lost.

/** Presses beyond these, made while no tick runs, would play out too late to be wanted. */
const MAX_WAITING = 4;

/** Turns presses and releases of action bits into one mask a tick. */
export class Latch {
  private readonly waiting = new Map<number, number>();
  private last = 0;

  /** Notes that the action with this bit went down. */
  press(bit: number): void {
    this.waiting.set(bit, Math.min((this.waiting.get(bit) ?? 0) + 1, MAX_WAITING));
  }

  /** Drops the presses that no tick has seen yet. */
  clear(): void {
    this.waiting.clear();
  }

  /** The next tick's mask, given the bits that are down now. */
  next(held: number): number {
    let mask = held;
    if (this.waiting.size > 0) {
      for (const [bit, count] of this.waiting) {
        // The last tick saw it down, so it has to be up for one tick before it can be pressed again.
        if (this.last & bit) mask &= ~bit;
        else {
          mask |= bit;
          if (count > 1) this.waiting.set(bit, count - 1);
          else this.waiting.delete(bit);
        }
      }
    }
    this.last = mask;
    return mask;
  }
}
