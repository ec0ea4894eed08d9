// A cursor is what `world.get` returns: a plain object whose own properties read and write one entity's values.
// While the entity lacks the component it keeps its last values, and it is live again if the entity gets it back.
import type { ChangeLog } from './change-log';
import type { AnyComponent } from './component';
import type { Entity } from './entity';
import { checkValue, type Field, type FieldValue } from './field';

export interface Column {
  [index: number]: FieldValue;
}

export interface CursorSource {
  readonly columns: readonly Column[];
  readonly changes: ChangeLog;
  /** Called before a cursor writes an entity field. */
  readonly onReference: ((entity: Entity, target: Entity) => void) | undefined;
  /** The entity's cursor, if it has the component. */
  find(entity: Entity): Cursor | undefined;
}

/** Where a cursor's values are. */
export class Slot {
  readonly columns: readonly Column[];
  /** The last values, by field, once the entity has lost the component. */
  last: FieldValue[] | undefined = undefined;

  constructor(
    readonly source: CursorSource,
    readonly entity: Entity,
    public index: number,
  ) {
    this.columns = source.columns;
  }
}

export interface Cursor {
  /** Not enumerable, so copies and comparisons leave it out. */
  $slot: Slot;
}

export function isCursor(value: object): value is Cursor {
  return '$slot' in value;
}

function reattach(cursor: Cursor): Slot {
  cursor.$slot = (cursor.$slot.source.find(cursor.$slot.entity) ?? cursor).$slot;
  return cursor.$slot;
}

function read(cursor: Cursor, field: Field): FieldValue {
  const { last, columns, index } = cursor.$slot.last ? reattach(cursor) : cursor.$slot;
  const value = last ? last[field.index] : columns[field.index][index];
  return field.type === 'boolean' ? Boolean(value) : value;
}

function write(cursor: Cursor, field: Field, value: FieldValue): void {
  checkValue(field, value);
  const { last, columns, index, source, entity } = cursor.$slot.last ? reattach(cursor) : cursor.$slot;
  if (last) last[field.index] = value;
  else {
    if (field.type === 'entity') source.onReference?.(entity, value as Entity);
    columns[field.index][index] = value;
    source.changes.noteWrite(entity);
  }
}

function accessor(field: Field): PropertyDescriptor & ThisType<Cursor> {
  if (field.type !== 'number') {
    return {
      enumerable: true,
      get(): FieldValue {
        return read(this, field);
      },
      set(value: FieldValue): void {
        write(this, field, value);
      },
    };
  }
  // Numbers have code of their own. It meets only Float64Arrays, which makes it several times faster.
  const at = field.index;
  return {
    enumerable: true,
    get(): FieldValue {
      const slot = this.$slot;
      return slot.last ? read(this, field) : slot.columns[at][slot.index];
    },
    set(value: number): void {
      const slot = this.$slot;
      if (slot.last || typeof value !== 'number' || Number.isNaN(value)) write(this, field, value);
      else {
        slot.columns[at][slot.index] = value;
        slot.source.changes.noteWrite(slot.entity);
      }
    },
  };
}

/** Has Node print the values, where it would print "[Getter/Setter]". */
function inspect(this: object): object {
  return { ...this };
}

function createFactory({ componentName, fields }: AnyComponent): (slot: Slot) => Cursor {
  // V8 turns objects into slow dictionaries if they start alike and then differ in their accessors.
  const brand = Symbol(componentName);
  const properties = [...fields.values()].map((field) => [field.name, accessor(field)] as const);
  return (slot) => {
    const cursor = Object.defineProperty({}, brand, { value: true }) as Cursor;
    Object.defineProperty(cursor, '$slot', { value: slot, writable: true });
    Object.defineProperty(cursor, Symbol.for('nodejs.util.inspect.custom'), { value: inspect });
    for (const [name, property] of properties) Object.defineProperty(cursor, name, property);
    // A misspelt field then throws, where it would be kept outside every snapshot.
    return Object.preventExtensions(cursor);
  };
}

/** One for each component, shared by all worlds, so that call sites stay fast from level to level. */
const factories = new WeakMap<AnyComponent, (slot: Slot) => Cursor>();

export function createCursor(component: AnyComponent, slot: Slot): Cursor {
  const factory = factories.get(component) ?? createFactory(component);
  factories.set(component, factory);
  return factory(slot);
}
