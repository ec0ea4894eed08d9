// What entity-index.ts relies on in bitecs. A release of bitecs that fails here cannot restore snapshots.
import { addEntity, createEntityIndex, createWorld, entityExists, query, removeEntity } from 'bitecs';
import { expect, test } from 'vitest';
import { freeRows, rowCount, setRows } from './entity-index';

function worldOf(count) {
  const index = createEntityIndex();
  const ecs = createWorld(index);
  return { index, ecs, rows: Array.from({ length: count }, () => addEntity(ecs)) };
}

test('rows start at 1, and the last one freed is reused first', () => {
  const { index, ecs, rows } = worldOf(5);
  for (const row of [4, 1, 3]) removeEntity(ecs, row);
  expect([rows, freeRows(index), rowCount(index)]).toEqual([[1, 2, 3, 4, 5], [4, 1, 3], 6]);
  expect(Array.from({ length: 4 }, () => addEntity(ecs))).toEqual([3, 1, 4, 6]);
});

test.each([2, 9])('setRows decides which rows exist and which come next, after %i were used', (used) => {
  const { index, ecs, rows } = worldOf(used);
  for (const row of rows) if (row !== 2) removeEntity(ecs, row);
  setRows(ecs, index, [3, 5], [4, 1]);
  expect([1, 2, 3, 4, 5, 6, 9].filter((row) => entityExists(ecs, row))).toEqual([2, 3, 5]);
  expect([...query(ecs, [])].sort()).toEqual([2, 3, 5]);
  expect(Array.from({ length: 3 }, () => addEntity(ecs))).toEqual([1, 4, 6]);
});
