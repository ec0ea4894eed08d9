// Lets a reader skip the rows of a component that cannot have changed. Writes through columns and cursors go
// unseen, so a row stays in doubt for as long as anybody may hold either.
import type { ReadonlyColumns } from './component';

export interface Watch<Fields extends object> {
  /** Unlike `world.columns`, taking these puts no row in doubt. */
  readonly columns: ReadonlyColumns<Fields>;
  /** By row: 1 if it is as it was when `settle` was last called for it. It is replaced when the world grows. */
  settled: Uint8Array;
  /** Set whenever a row is put in doubt or left so. The reader clears it. */
  stirred: boolean;
  /** Says that the row has been read. */
  settle(row: number): void;
  stop(): void;
}
