// One world's values for one component: a column for each field, and immutable copies of them for snapshots.
// A rare component's values are packed, so that memory follows the entities that have it. They are spread out, with
// each at its entity's row, once the component is common or somebody asks for its columns.
import type { ChangeLog } from './change-log';
import type { AnyComponent } from './component';
import { type Column, type Cursor, type CursorSource, createCursor, isCursor, Slot } from './cursor';
import { type Entity, rowOf } from './entity';
import { checkValue, type Field, type FieldValue } from './field';

const FIRST_PACKED_CAPACITY = 4;
/** A component is common when more than this share of the world's rows have it. */
const COMMON_SHARE = 1 / 8;

/** An immutable copy of a component's values, field by field, for the rows that have it. */
export interface Block {
  readonly rows: readonly number[];
  /** The values of every field that is not a string. */
  readonly numbers: Float64Array;
  readonly strings: readonly string[];
}

/** What a store needs to know of its world's entities. */
export interface StoreOwner {
  /** How many rows the world has room for. */
  readonly capacity: number;
  readonly changes: ChangeLog;
  entityAt(row: number): Entity;
  has(entity: Entity, component: AnyComponent): boolean;
}

function createColumn({ type, initial }: Field, capacity: number): Column {
  if (type === 'string') return new Array<FieldValue>(capacity).fill(initial);
  return type === 'boolean' ? new Uint8Array(capacity) : new Float64Array(capacity);
}

export class ComponentStore implements CursorSource {
  /** By field index. This array lasts; the columns in it are replaced when they grow. */
  readonly columns: Column[] = [];
  readonly changes: ChangeLog;
  onReference: CursorSource['onReference'];
  private readonly named: Record<string, Column>;
  private readonly fields: readonly Field[];
  private readonly numberFields: readonly Field[];
  private readonly stringFields: readonly Field[];
  /** While the values are packed, each row's index in the columns. */
  private indices: Map<number, number> | undefined = new Map();
  private readonly freeIndices: number[] = [];
  /** By index, and as long as the columns. */
  private cursors: (Cursor | undefined)[] = [];
  private lastBlock: Block | undefined;

  constructor(
    readonly definition: AnyComponent,
    private readonly owner: StoreOwner,
  ) {
    this.changes = owner.changes;
    this.fields = [...definition.fields.values()];
    // Given more than a dozen keys one by one, V8 would make it a dictionary, and every `body.vx` a hash lookup.
    this.named = Object.fromEntries(this.fields.map((field) => [field.name, createColumn(field, 0)]));
    this.numberFields = this.fields.filter(({ type }) => type !== 'string');
    this.stringFields = this.fields.filter(({ type }) => type === 'string');
  }

  /** Call it when the world's capacity has risen. */
  grow(): void {
    if (!this.indices) this.resize(this.owner.capacity);
  }

  /** The columns by field name, indexed by row. */
  namedColumns(): Record<string, Column> {
    if (this.indices) this.spread(this.indices);
    return this.named;
  }

  /** Writes every field, so that nothing of the row's last owner is left. The values must have been checked. */
  write(row: number, values: object | undefined): void {
    // A cursor may be on this very row, so it is read before anything is written.
    const given = (values && isCursor(values) ? { ...values } : values) as Record<string, FieldValue> | undefined;
    const index = this.claim(row);
    const { fields, columns } = this;
    for (let at = 0; at < fields.length; at++) columns[at][index] = fields[at].initial;
    for (const name in given) {
      const field = this.definition.fields.get(name);
      if (field) columns[field.index][index] = given[name] ?? field.initial;
    }
  }

  /** The row must have the component. */
  cursor(row: number): Cursor {
    return this.cursors[this.indexOf(row)] ?? this.createCursor(row);
  }

  find(entity: Entity): Cursor | undefined {
    // A cursor is dropped when its row loses the component, so one that is here settles the matter.
    const known = this.cursors[this.indices ? (this.indices.get(rowOf(entity)) ?? this.cursors.length) : rowOf(entity)];
    if (known?.$slot.entity === entity) return known;
    return this.owner.has(entity, this.definition) ? this.cursor(rowOf(entity)) : undefined;
  }

  /** The row must have the component. */
  read(row: number, field: string): FieldValue {
    return this.named[field][this.indexOf(row)];
  }

  /** Call it when the row loses the component. A cursor that somebody may still hold is left with a copy. */
  release(row: number): void {
    const index = this.indexOf(row);
    const cursor = this.cursors[index];
    if (cursor) cursor.$slot.last = this.columns.map((column) => column[index]);
    this.cursors[index] = undefined;
    if (this.indices?.delete(row)) this.freeIndices.push(index);
  }

  /** Reuses the last block when nothing has changed, so that successive snapshots share most of their memory. */
  save(rows: readonly number[]): Block {
    const indices = this.indicesOf(rows);
    if (this.lastBlock?.rows === rows && this.matches(this.lastBlock, indices)) return this.lastBlock;
    const numbers = new Float64Array(rows.length * this.numberFields.length);
    const strings: string[] = [];
    let at = 0;
    for (const field of this.numberFields) {
      const column = this.columns[field.index] as Float64Array;
      for (let i = 0; i < indices.length; i++) {
        const value = column[indices[i]];
        // Nothing checks a write through the columns as it is made.
        if (Number.isNaN(value)) checkValue(field, value);
        numbers[at++] = value;
      }
    }
    for (const field of this.stringFields) {
      const column = this.columns[field.index] as string[];
      for (let i = 0; i < indices.length; i++) strings.push(column[indices[i]]);
    }
    this.lastBlock = { rows, numbers, strings };
    return this.lastBlock;
  }

  load(block: Block): void {
    const { rows, numbers, strings } = block;
    for (let i = 0; this.indices && i < rows.length; i++) this.claim(rows[i]);
    const indices = this.indicesOf(rows);
    let at = 0;
    for (const field of this.numberFields) {
      const column = this.columns[field.index] as Float64Array;
      for (let i = 0; i < indices.length; i++) column[indices[i]] = numbers[at++];
    }
    at = 0;
    for (const field of this.stringFields) {
      const column = this.columns[field.index] as string[];
      for (let i = 0; i < indices.length; i++) column[indices[i]] = strings[at++];
    }
    this.lastBlock = block;
  }

  private createCursor(row: number): Cursor {
    const index = this.indexOf(row);
    this.cursors[index] = createCursor(this.definition, new Slot(this, this.owner.entityAt(row), index));
    return this.cursors[index];
  }

  private matches({ numbers, strings }: Block, indices: readonly number[]): boolean {
    let at = 0;
    for (const field of this.numberFields) {
      const column = this.columns[field.index] as Float64Array;
      for (let i = 0; i < indices.length; i++) if (!Object.is(numbers[at++], column[indices[i]])) return false;
    }
    at = 0;
    for (const field of this.stringFields) {
      const column = this.columns[field.index] as string[];
      for (let i = 0; i < indices.length; i++) if (strings[at++] !== column[indices[i]]) return false;
    }
    return true;
  }

  private indexOf(row: number): number {
    return this.indices ? (this.indices.get(row) as number) : row;
  }

  private indicesOf(rows: readonly number[]): readonly number[] {
    return this.indices ? rows.map((row) => this.indexOf(row)) : rows;
  }

  /** The row's index, for which room is made if it has none. */
  private claim(row: number): number {
    const { indices } = this;
    if (!indices || indices.has(row)) return this.indexOf(row);
    if (indices.size >= this.owner.capacity * COMMON_SHARE) {
      this.spread(indices);
      return row;
    }
    const index = this.freeIndices.pop() ?? indices.size;
    if (index === this.cursors.length) this.resize(Math.max(FIRST_PACKED_CAPACITY, 2 * index));
    indices.set(row, index);
    return index;
  }

  private spread(indices: ReadonlyMap<number, number>): void {
    this.resize(this.owner.capacity, [...indices]);
    this.indices = undefined;
  }

  /** Replaces the columns. `moves` are pairs of a new index and an old one; by default every value stays in place. */
  private resize(capacity: number, moves = Array.from(this.cursors, (_, index) => [index, index])): void {
    for (const field of this.fields) {
      const column = createColumn(field, capacity);
      for (const [to, from] of moves) column[to] = this.columns[field.index][from];
      this.columns[field.index] = column;
      this.named[field.name] = column;
    }
    const cursors = new Array<Cursor | undefined>(capacity).fill(undefined);
    for (const [to, from] of moves) {
      cursors[to] = this.cursors[from];
      if (cursors[to]) cursors[to].$slot.index = to;
    }
    this.cursors = cursors;
  }
}
