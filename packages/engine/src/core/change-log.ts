// Lets an index over some components follow a system's writes without reading every entity again. It is no part of
// the state: it lasts for one system at most. Writes to column arrays cannot be logged, so it notes who may make them.
import type { AnyComponent } from './component';

/** Between ticks nothing else ends the log, so it ends at this length. */
const MAX_LENGTH = 1 << 18;

export class ChangeLog {
  /** Rises whenever the log ends, because something may have changed that it cannot list. */
  epoch = 0;
  isOpen = false;
  /** The entities written through a cursor, and those that gained or lost a component or were despawned. */
  readonly written: number[] = [];
  readonly restructured: number[] = [];
  /** What to call as the current system ends, while the log can still be read. */
  readonly audits: (() => void)[] = [];
  /** A number for the system that is running, or 0 between systems. */
  private system = 0;
  private systemCount = 0;
  /** The last system that took each component's columns. Infinity if they were taken outside any, and so may be kept. */
  private readonly takenBy = new Map<AnyComponent, number>();

  beginSystem(): void {
    this.end();
    this.system = ++this.systemCount;
  }

  endSystem(): void {
    try {
      for (let audit = this.audits.pop(); audit; audit = this.audits.pop()) audit();
    } finally {
      this.leaveSystem();
    }
  }

  /** Call it in place of `endSystem` if the system may have thrown. */
  leaveSystem(): void {
    this.system = 0;
    this.end();
  }

  noteWrite(entity: number): void {
    if (this.isOpen && this.written.push(entity) > MAX_LENGTH) this.end();
  }

  noteRestructure(entity: number): void {
    if (this.isOpen && this.restructured.push(entity) > MAX_LENGTH) this.end();
  }

  noteColumns(component: AnyComponent): void {
    if (!this.isInHand(component) || this.system === 0) this.takenBy.set(component, this.system || Infinity);
  }

  /** Whether the code that is running may have a component's columns. Between systems, any that were ever taken. */
  isInHand(component: AnyComponent): boolean {
    return (this.takenBy.get(component) ?? -1) >= this.system;
  }

  end(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.epoch++;
    this.written.length = 0;
    this.restructured.length = 0;
    this.audits.length = 0;
  }
}
