// A component is a stateless definition: a name, and fields with defaults. Each world stores its own values.
import { Definitions } from './definitions';
import { checkValue, type Field, type FieldValue, printValue } from './field';

/** What every component has, whatever its fields. */
export interface AnyComponent {
  readonly componentName: string;
  readonly defaults: object;
  /** @internal By name, in the order of `defaults`. */
  readonly fields: ReadonlyMap<string, Field>;
  /** The name of the plugin that runs it, if it has one. */
  readonly plugin: string | undefined;
  /** @internal As in `ComponentOptions`. */
  readonly owner: string | undefined;
  /** @internal */
  readonly times: readonly string[];
  /** @internal */
  readonly ends: readonly string[];
  /** @internal */
  readonly transient: readonly string[];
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

/** What a component's defaults cannot say. */
export interface ComponentOptions<Fields extends object> {
  /** The name of the plugin that runs it. A world without that plugin refuses to step while an entity has it. */
  readonly plugin?: string;
  /** The fields that hold an entity. */
  readonly entities?: readonly (keyof Fields & string)[];
  /** One of those, which holds the entity that this one belongs to. `packEntities` takes it along with its owner. */
  readonly owner?: keyof Fields & string;
  /** Those of them that it ties together, as a joint does. `packEntities` takes it along only with them all. */
  readonly ends?: readonly (keyof Fields & string)[];
  /** The fields that hold a value of `world.time`. `unpackEntities` moves them to the new world's clock. */
  readonly times?: readonly (keyof Fields & string)[];
  /** The fields that are true only of this world, which `packEntities` leaves out so that they take their defaults. */
  readonly transient?: readonly (keyof Fields & string)[];
  /** For a string field, the only values that it takes. */
  readonly choices?: { readonly [Name in keyof Fields]?: readonly (Fields[Name] & string)[] };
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

export const definedComponents = /* @__PURE__ */ new Definitions<AnyComponent>();

function fieldsOf(component: string, defaults: object, options: ComponentOptions<object>): Map<string, Field> {
  const entities: readonly string[] = options.entities ?? [];
  const choices = new Map<string, readonly string[]>(Object.entries(options.choices ?? {}));
  const times: readonly string[] = options.times ?? [];
  if (options.owner !== undefined && !entities.includes(options.owner)) {
    throw new Error(`Component ${component}: its owner "${options.owner}" must be among its entities.`);
  }
  const ends: readonly string[] = options.ends ?? [];
  const stray = ends.find((name) => !entities.includes(name));
  if (stray !== undefined) throw new Error(`Component ${component}: its end "${stray}" must be among its entities.`);
  const unknown = [...entities, ...times, ...(options.transient ?? []), ...choices.keys()].find(
    (name) => !Object.hasOwn(defaults, name),
  );
  if (unknown !== undefined) throw new Error(`Component ${component} has no field "${unknown}".`);
  const fields = new Map<string, Field>();
  for (const [name, initial] of Object.entries(defaults) as [string, FieldValue][]) {
    const type = entities.includes(name) ? 'entity' : typeof initial;
    if (type !== 'entity' && type !== 'number' && type !== 'string' && type !== 'boolean') {
      throw new Error(`Component ${component}: field "${name}" must be a number, a string or a boolean.`);
    }
    const field: Field = { component, name, index: fields.size, type, initial, choices: choices.get(name) };
    checkValue(field, initial);
    fields.set(name, field);
  }
  return fields;
}

/** Defines a component. Fields are numbers, strings or booleans; with no fields it is a tag. */
export function defineComponent<Fields extends object = object>(
  name: string,
  defaults?: Fields,
  options: ComponentOptions<NoInfer<Fields>> = {},
): Component<Fields> {
  const component: Component<Fields> = Object.assign(
    (values?: Partial<Fields>): ComponentValues => ({ component, values }),
    {
      componentName: name,
      defaults: Object.freeze({ ...defaults }) as Fields,
      fields: fieldsOf(name, defaults ?? {}, options as ComponentOptions<object>),
      plugin: options.plugin,
      owner: options.owner,
      times: options.times ?? [],
      ends: options.ends ?? [],
      transient: options.transient ?? [],
    },
  );
  definedComponents.add(name, component);
  return component;
}

/** Throws unless the values can be written as they are. An undefined value counts as left out. */
export function checkValues(given: ComponentValues): void {
  if (!given?.component?.fields) {
    const name = (given as Partial<AnyComponent> | undefined)?.componentName;
    throw new TypeError(
      `Expected a component with its values, as in ${name ?? 'Position'}(), but got ${name ?? printValue(given)}.`,
    );
  }
  const { componentName, fields } = given.component;
  const values = given.values as Record<string, unknown> | undefined;
  if (values === undefined) return;
  if (typeof values !== 'object' || values === null) {
    throw new TypeError(`${componentName} takes an object of values, not ${printValue(values)}.`);
  }
  let known = 0;
  let unknown: string | undefined;
  for (const name in values) {
    const field = fields.get(name);
    if (!field) unknown ??= name;
    else if (values[name] !== undefined) {
      checkValue(field, values[name]);
      known++;
    }
  }
  // A wider object that has every field, such as an event given to Position, cannot hide a misspelt one.
  if (unknown !== undefined && (known < fields.size || known === 0)) {
    const names = [...fields.keys()].join(', ');
    throw new TypeError(`${componentName} has no field "${unknown}". ${names ? `It has: ${names}.` : 'It is a tag.'}`);
  }
}
