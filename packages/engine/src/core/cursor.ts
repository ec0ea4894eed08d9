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

type Accessor = PropertyDescriptor & ThisType<Cursor>;

/** Each kind of field has code of its own, which then meets one kind of array, and so need not box a number. */
function accessor(index: number, sample: FieldValue): Accessor {
  if (typeof sample === 'number') {
    return {
      get(): FieldValue {
        return this.$columns[index][this.$row];
      },
      set(value: number): void {
        this.$columns[index][this.$row] = value;
      },
    };
  }
  if (typeof sample === 'string') {
    return {
      get(): FieldValue {
        return this.$columns[index][this.$row];
      },
      set(value: string): void {
        this.$columns[index][this.$row] = value;
      },
    };
  }
  return {
    get(): boolean {
      return this.$columns[index][this.$row] === 1;
    },
    set(value: boolean): void {
      this.$columns[index][this.$row] = value;
    },
  };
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
    Object.defineProperty(ComponentCursor.prototype, name, { ...accessor(index, value), enumerable: true });
  });
  classes.set(component, ComponentCursor);
  return ComponentCursor;
}
