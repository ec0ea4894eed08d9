// A cursor is what `world.get` returns: an object whose properties read and write one row of a component's columns.
import type { AnyComponent, FieldValue } from './component';

export interface Column {
  [row: number]: FieldValue;
}

export class Cursor {
  /** The `$` keeps these two apart from field names. */
  constructor(
    readonly $columns: readonly Column[],
    public $row: number,
  ) {}
}

/** One class a component, shared by all worlds, so that call sites stay fast from level to level. */
const classes = new WeakMap<AnyComponent, typeof Cursor>();

function accessor(index: number, isBoolean: boolean): PropertyDescriptor & ThisType<Cursor> {
  function set(this: Cursor, value: FieldValue): void {
    this.$columns[index][this.$row] = value;
  }
  function getValue(this: Cursor): FieldValue {
    return this.$columns[index][this.$row];
  }
  function getBoolean(this: Cursor): boolean {
    return this.$columns[index][this.$row] === 1;
  }
  return { enumerable: true, get: isBoolean ? getBoolean : getValue, set };
}

export function cursorClassOf(component: AnyComponent): typeof Cursor {
  const known = classes.get(component);
  if (known) return known;
  const fields = Object.entries(component.defaults);
  class ComponentCursor extends Cursor {
    toJSON(): object {
      return Object.fromEntries(fields.map(([name]) => [name, Reflect.get(this, name)]));
    }
  }
  fields.forEach(([name, value], index) => {
    Object.defineProperty(ComponentCursor.prototype, name, accessor(index, typeof value === 'boolean'));
  });
  classes.set(component, ComponentCursor);
  return ComponentCursor;
}
