// A component is a stateless definition: a name, and fields with defaults. Each world stores its own values.

export type FieldValue = number | string | boolean;

/** What every component has, whatever its fields. */
export interface AnyComponent {
  readonly componentName: string;
  readonly defaults: object;
}

/** A component with starting values, ready for `world.spawn` or `world.add`. */
export interface ComponentValues {
  readonly component: AnyComponent;
  readonly values: object | undefined;
}

/** Call it to pair it with values: `Position({ x: 8 })`. Fields left out take their defaults. */
export interface Component<Fields extends object> extends AnyComponent {
  (values?: Partial<Fields>): ComponentValues;
  readonly defaults: Readonly<Fields>;
}

/** One array for each field, indexed by row. Booleans are stored as 0 and 1. */
export type Columns<Fields> = {
  readonly [Name in keyof Fields]: Fields[Name] extends number
    ? Float64Array
    : Fields[Name] extends boolean
      ? Uint8Array
      : Fields[Name][];
};

/** Columns as presentation sees them. */
export type ReadonlyColumns<Fields> = { readonly [Name in keyof Fields]: Readonly<Columns<Fields>[Name]> };

/** Defines a component. Fields are numbers, strings or booleans; with no fields it is a tag. */
export function defineComponent<Fields extends object = object>(name: string, defaults?: Fields): Component<Fields> {
  for (const [field, value] of Object.entries(defaults ?? {})) {
    if (!['number', 'string', 'boolean'].includes(typeof value)) {
      throw new Error(`Component ${name}: field "${field}" must be a number, a string or a boolean.`);
    }
  }
  const component: Component<Fields> = Object.assign(
    (values?: Partial<Fields>): ComponentValues => ({ component, values }),
    { componentName: name, defaults: Object.freeze({ ...defaults }) as Fields },
  );
  return component;
}
