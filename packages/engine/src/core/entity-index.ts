// The only code that touches the fields of bitecs's entity index. A restore must bring back particular rows, and the
// order in which free ones are reused, and bitecs has no call for either. entity-index.test.ts holds the contract.
import { addEntity, type createEntityIndex, type World } from 'bitecs';

export type EntityIndex = ReturnType<typeof createEntityIndex>;

/** The rows that have been used and are free. The last is reused first. */
export function freeRows({ dense, aliveCount }: EntityIndex): number[] {
  return dense.slice(aliveCount).reverse();
}

/** One more than the highest row that has been used. */
export function rowCount({ maxId }: EntityIndex): number {
  return maxId + 1;
}

/** Makes entities of `revived` and frees `free`. With the living rows, they must be every row from 1 to the highest. */
export function setRows(ecs: World, index: EntityIndex, revived: readonly number[], free: readonly number[]): void {
  const { dense, sparse } = index;
  dense.length = index.aliveCount;
  for (const row of [...revived, ...[...free].reverse()]) sparse[row] = dense.push(row) - 1;
  index.maxId = dense.length;
  for (let count = 0; count < revived.length; count++) addEntity(ecs);
}
