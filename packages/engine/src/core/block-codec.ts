// A component's block as JSON data: only the values that differ from the block before it. A row that was not in that
// block is compared with the defaults. Most values are never written after a spawn, so this keeps a history small.
import type { AnyComponent } from './component';
import type { Block } from './component-store';
import { checkValue, type Field } from './field';
import { damaged } from './snapshot-error';
import { decodeNumber, encodeNumber } from './tree-codec';

/** Pairs: how many values to pass over, then a value that differs. */
export type Changes = (number | string)[];

type Cell = number | string;

export const EMPTY_BLOCK: Block = { rows: [], numbers: new Float64Array(0), strings: [] };

/** The fields in the order in which a block holds them: the numbers, then the strings. */
function fieldsOf(component: AnyComponent): Field[] {
  return [...component.fields.values()].sort((a, b) => Number(a.type === 'string') - Number(b.type === 'string'));
}

function cellsOf({ numbers, strings }: Block): Cell[] {
  return [...numbers, ...strings];
}

/** What the cells of `rows` hold if nothing has changed since `before`. */
function expectedCells(fields: readonly Field[], rows: readonly number[], before: Block): Cell[] {
  const old = cellsOf(before);
  const indices = new Map(before.rows.map((row, index) => [row, index]));
  const oldIndices = rows.map((row) => indices.get(row));
  const cells: Cell[] = [];
  for (const [at, { initial }] of fields.entries()) {
    const fresh = typeof initial === 'string' ? initial : Number(initial);
    for (const index of oldIndices) cells.push(index === undefined ? fresh : old[at * before.rows.length + index]);
  }
  return cells;
}

function checkCell(field: Field, cell: Cell): void {
  checkValue(field, field.type === 'boolean' && (cell === 0 || cell === 1) ? cell === 1 : cell);
}

export function encodeChanges(component: AnyComponent, block: Block, before: Block): Changes {
  const fields = fieldsOf(component);
  const expected = expectedCells(fields, block.rows, before);
  const changes: Changes = [];
  let next = 0;
  cellsOf(block).forEach((cell, index) => {
    if (Object.is(cell, expected[index])) return;
    checkCell(fields[Math.floor(index / block.rows.length)], cell);
    changes.push(index - next, typeof cell === 'string' ? cell : encodeNumber(cell));
    next = index + 1;
  });
  return changes;
}

export function decodeChanges(
  component: AnyComponent,
  rows: readonly number[],
  changes: Changes,
  before: Block,
): Block {
  const fields = fieldsOf(component);
  const cells = expectedCells(fields, rows, before);
  for (let at = 0, index = -1; at < changes.length; at += 2) {
    const skipped = changes[at] as number;
    index += skipped + 1;
    if (!Number.isInteger(skipped) || skipped < 0 || index >= cells.length) {
      throw damaged(`${component.componentName} has a value for no entity`);
    }
    const field = fields[Math.floor(index / rows.length)];
    cells[index] = field.type === 'string' ? changes[at + 1] : decodeNumber(changes[at + 1]);
    checkCell(field, cells[index]);
  }
  const count = fields.filter(({ type }) => type !== 'string').length * rows.length;
  return {
    rows,
    numbers: new Float64Array(cells.slice(0, count) as number[]),
    strings: cells.slice(count) as string[],
  };
}
