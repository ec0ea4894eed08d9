// Undo and redo without limit. A step is a whole edit, which shares all that did not change with the one before.

import type { Edit } from './selection';

export class History {
  /** What is on screen, which in the middle of a drag is not yet a step. */
  current: Edit;
  private settled: Edit;
  private readonly past: Edit[] = [];
  private readonly future: Edit[] = [];
  private lastGroup: unknown;

  constructor(first: Edit) {
    this.current = this.settled = first;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /**
   * Makes a step of `current`, unless only the selection has changed.
   * Steps that follow one another with the same `group`, such as the letters of a name, become one.
   */
  commit(group?: unknown): void {
    if (this.current.plan !== this.settled.plan) {
      if (group === undefined || group !== this.lastGroup) this.past.push(this.settled);
      this.future.length = 0;
      this.lastGroup = group;
    }
    this.settled = this.current;
  }

  /** Drops what has not been committed. */
  revert(): void {
    this.current = this.settled;
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  private travel(from: Edit[], to: Edit[]): void {
    const edit = from.pop();
    if (!edit) return;
    to.push(this.settled);
    this.current = this.settled = edit;
    this.lastGroup = undefined;
  }
}
