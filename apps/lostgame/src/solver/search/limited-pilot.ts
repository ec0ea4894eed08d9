import type { PlayerInput, World } from '@lostgame/engine';
import { Pilot } from '@lostgame/engine/solver';

class OutOfEffort extends Error {}

/** A pilot whose work is bounded. Effort is counted in ticks and never in time, so a search gives the same answer anywhere. */
export class LimitedPilot extends Pilot<PlayerInput> {
  private limit = Infinity;
  private charged = 0;

  /** `check` is called as it works, and may throw to cancel. What it returns is charged as ticks. */
  constructor(
    world: World,
    private readonly check?: () => number,
  ) {
    super(world);
  }

  /** Ticks stepped, and other work charged as ticks. */
  get spent(): number {
    return this.effort + this.charged;
  }

  charge(ticks: number): void {
    this.charged += ticks + (this.check?.() ?? 0);
  }

  override hold(held: PlayerInput, ticks = 1): void {
    this.charge(0);
    if (this.spent > this.limit) throw new OutOfEffort();
    super.hold(held, ticks);
  }

  /** Whether `work` ended within so many ticks. If not, the world is left wherever it had got to. */
  within(effort: number, work: () => void): boolean {
    this.limit = this.spent + effort;
    try {
      work();
      return true;
    } catch (error) {
      if (error instanceof OutOfEffort) return false;
      throw error;
    } finally {
      this.limit = Infinity;
    }
  }
}
