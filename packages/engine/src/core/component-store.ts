// One world's values for one component: a column for each field, and packed copies of them for snapshots.
import type { AnyComponent, FieldValue } from './component';
import { type Column, Cursor, cursorClassOf } from './cursor';
import type { Members } from './members';
import type { Watch } from './watch';

/** An immutable copy of a component's values, field by field, for the rows that have it. */
export interface Block {
  readonly rows: readonly number[];
  readonly numbers: Float64Array;
  readonly strings: readonly string[];
}

function createColumn(sample: FieldValue, capacity: number, old?: Column): Column {
  if (typeof sample === 'string') return Array.from({ length: capacity }, (_, row) => old?.[row] ?? sample);
  const column = typeof sample === 'number' ? new Float64Array(capacity) : new Uint8Array(capacity);
  if (old) column.set(old as Float64Array);
  return column;
}

function copyOf(cursor: Cursor): object {
  const copy = {};
  for (const name in cursor) Reflect.set(copy, name, Reflect.get(cursor, name));
  return copy;
}

export class ComponentStore {
  /** Columns by field name. This object lasts; the arrays in it are replaced when the world grows. */
  private readonly named: Record<string, Column> = {};
  private readonly names: string[];
  private readonly defaults: FieldValue[];
  /** Number fields are reset in a loop of their own, which sees one kind of array and so runs much faster. */
  private floatColumns: Float64Array[] = [];
  private readonly floatDefaults: Float64Array;
  private readonly otherFields: number[];
  private readonly columns: Column[] = [];
  private numberColumns: (Float64Array | Uint8Array)[] = [];
  private stringColumns: string[][] = [];
  private readonly cursors: (Cursor | undefined)[] = [];
  private readonly cursorClass: typeof Cursor;
  private lastBlock: Block | undefined;
  private readonly watches: Watch<object>[] = [];
  private lent = false;

  constructor(
    readonly definition: AnyComponent,
    readonly members: Members,
    capacity: number,
  ) {
    this.names = Object.keys(definition.defaults);
    this.defaults = Object.values(definition.defaults);
    this.floatDefaults = Float64Array.from(this.defaults.filter((value) => typeof value === 'number'));
    this.otherFields = [...this.defaults.keys()].filter((index) => typeof this.defaults[index] !== 'number');
    this.cursorClass = cursorClassOf(definition);
    this.grow(capacity);
  }

  grow(capacity: number): void {
    this.names.forEach((name, index) => {
      this.columns[index] = createColumn(this.defaults[index], capacity, this.columns[index]);
      this.named[name] = this.columns[index];
    });
    this.floatColumns = this.columns.filter((column) => column instanceof Float64Array);
    this.numberColumns = this.columns.filter((column) => !Array.isArray(column)) as Float64Array[];
    this.stringColumns = this.columns.filter((column) => Array.isArray(column));
    while (this.cursors.length < capacity) this.cursors.push(undefined);
    for (const watch of this.watches) watch.settled = new Uint8Array(capacity);
    this.unsettleAll();
  }

  /** The columns by field name, to be written at any time from now on. */
  lend(): Record<string, Column> {
    if (!this.lent) {
      this.lent = true;
      this.unsettleAll();
    }
    return this.named;
  }

  watch(): Watch<object> {
    const watch: Watch<object> = {
      columns: this.named,
      settled: new Uint8Array(this.cursors.length),
      stirred: true,
      settle: (row) => {
        if (this.lent || this.cursors[row]) watch.stirred = true;
        else watch.settled[row] = 1;
      },
      stop: () => void this.watches.splice(this.watches.indexOf(watch), 1),
    };
    this.watches.push(watch);
    return watch;
  }

  /** Writes every field, so that nothing of the row's last owner is left. */
  write(row: number, values: object | undefined): void {
    // A cursor may be a window on this very row, so it is read before anything is written.
    const given = (values instanceof Cursor ? copyOf(values) : values) as
      | Record<string, FieldValue | undefined>
      | undefined;
    this.unsettle(row);
    const { names, columns, floatColumns, floatDefaults, otherFields, defaults } = this;
    for (let index = 0; index < floatColumns.length; index++) floatColumns[index][row] = floatDefaults[index];
    for (let at = 0; at < otherFields.length; at++) columns[otherFields[at]][row] = defaults[otherFields[at]];
    // Going through the few values given is several times quicker than looking each field up among them.
    for (const name in given) {
      const value = given[name];
      let index = 0;
      while (index < names.length && names[index] !== name) index++;
      if (index < names.length) columns[index][row] = value ?? defaults[index];
    }
  }

  cursor(row: number): Cursor {
    return this.cursors[row] ?? this.createCursor(row);
  }

  /** Points a cursor that somebody may still hold at the unused row 0, away from the row's next owner. */
  retire(row: number): void {
    const cursor = this.cursors[row];
    if (!cursor) return;
    cursor.$row = 0;
    this.cursors[row] = undefined;
  }

  /** Reuses the last block when nothing has changed, so that successive snapshots share most of their memory. */
  save(rows: readonly number[]): Block {
    if (this.lastBlock?.rows === rows && this.matches(this.lastBlock)) return this.lastBlock;
    const numbers = new Float64Array(rows.length * this.numberColumns.length);
    const strings: string[] = [];
    let at = 0;
    for (const column of this.numberColumns) for (let i = 0; i < rows.length; i++) numbers[at++] = column[rows[i]];
    for (const column of this.stringColumns) for (let i = 0; i < rows.length; i++) strings.push(column[rows[i]]);
    this.lastBlock = { rows, numbers, strings };
    return this.lastBlock;
  }

  load(block: Block): void {
    const { rows, numbers, strings } = block;
    let at = 0;
    for (const column of this.numberColumns) for (let i = 0; i < rows.length; i++) column[rows[i]] = numbers[at++];
    at = 0;
    for (const column of this.stringColumns) for (let i = 0; i < rows.length; i++) column[rows[i]] = strings[at++];
    this.lastBlock = block;
    this.unsettleAll();
  }

  private createCursor(row: number): Cursor {
    this.unsettle(row);
    this.cursors[row] = new this.cursorClass(this.columns, row);
    return this.cursors[row];
  }

  private unsettle(row: number): void {
    const { watches } = this;
    for (let index = 0; index < watches.length; index++) {
      watches[index].settled[row] = 0;
      watches[index].stirred = true;
    }
  }

  private unsettleAll(): void {
    for (const watch of this.watches) {
      watch.settled.fill(0);
      watch.stirred = true;
    }
  }

  private matches({ rows, numbers, strings }: Block): boolean {
    let at = 0;
    for (const column of this.numberColumns) {
      for (let i = 0; i < rows.length; i++) if (!Object.is(numbers[at++], column[rows[i]])) return false;
    }
    at = 0;
    for (const column of this.stringColumns) {
      for (let i = 0; i < rows.length; i++) if (strings[at++] !== column[rows[i]]) return false;
    }
    return true;
  }
}
