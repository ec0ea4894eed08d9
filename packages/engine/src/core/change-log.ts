// Lets an index over some components follow a system's writes without reading every entity again. It is no part of
// the state: it lasts for one system at most.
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
  private components: readonly AnyComponent[] = [];

  /** Starts logging. The log ends if the columns of one of `components` are handed out, since they log nothing. */
  open(components: readonly AnyComponent[]): void {
    this.components = components;
    this.isOpen = true;
  }

  noteWrite(entity: number): void {
    if (this.isOpen && this.written.push(entity) > MAX_LENGTH) this.end();
  }

  noteRestructure(entity: number): void {
    if (this.isOpen && this.restructured.push(entity) > MAX_LENGTH) this.end();
  }

  noteColumns(component: AnyComponent): void {
    if (this.isOpen && this.components.includes(component)) this.end();
  }

  end(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.epoch++;
    this.written.length = 0;
    this.restructured.length = 0;
  }
}
