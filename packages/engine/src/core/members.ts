// The rows that have one component. Telling bitecs of a change costs far more than making it, so changes are noted
// here at once and passed on only when a query needs them, by which time many have cancelled out.
import { addComponent, removeComponent, type World } from 'bitecs';
import type { AnyComponent } from './component';

const HAS = 1;
/** bitecs believes that the row has the component. */
const TOLD = 2;
const PENDING = 4;

export class Members {
  /** The queries that involve the component. */
  readonly queries: { stale: boolean }[] = [];
  private flags = new Uint8Array(0);
  private readonly pending: number[] = [];

  constructor(private readonly component: AnyComponent) {}

  has(row: number): boolean {
    return row < this.flags.length && (this.flags[row] & HAS) !== 0;
  }

  add(row: number): void {
    if (row >= this.flags.length) {
      const flags = new Uint8Array(2 * row + 1);
      flags.set(this.flags);
      this.flags = flags;
    }
    if (!this.has(row)) this.toggle(row);
  }

  remove(row: number): void {
    if (this.has(row)) this.toggle(row);
  }

  invalidate(): void {
    const { queries } = this;
    for (let i = 0; i < queries.length; i++) queries[i].stale = true;
  }

  /** Brings bitecs up to date. A row that is not listed can wait: its next owner may well have the component too. */
  tell(ecs: World, isListed: (row: number) => boolean): void {
    const { flags, pending } = this;
    let kept = 0;
    for (let i = 0; i < pending.length; i++) {
      const row = pending[i];
      const state = flags[row] & (HAS | TOLD);
      if (state === TOLD && !isListed(row)) {
        pending[kept++] = row;
        continue;
      }
      if (state === HAS) addComponent(ecs, row, this.component);
      else if (state === TOLD) removeComponent(ecs, row, this.component);
      flags[row] = state & HAS ? HAS | TOLD : 0;
    }
    pending.length = kept;
  }

  private toggle(row: number): void {
    const flags = this.flags[row];
    if ((flags & PENDING) === 0) this.pending.push(row);
    this.flags[row] = (flags ^ HAS) | PENDING;
    this.invalidate();
  }
}
