// One field of a component, and the values that it takes.

export type FieldValue = number | string | boolean;

export interface Field {
  /** The name of its component. */
  readonly component: string;
  readonly name: string;
  readonly index: number;
  readonly type: 'number' | 'entity' | 'string' | 'boolean';
  readonly initial: FieldValue;
  readonly choices: readonly string[] | undefined;
}

/** A value as an error message shows it. */
export function printValue(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

function accepts({ type, initial, choices }: Field, value: unknown): boolean {
  if (type === 'entity') return Number.isSafeInteger(value) && (value as number) >= 0;
  if (type === 'number') return typeof value === 'number' && (!Number.isNaN(value) || Number.isNaN(initial));
  if (type === 'string') return typeof value === 'string' && (!choices || choices.includes(value));
  return typeof value === 'boolean';
}

/** Throws unless the field takes the value. NaN is taken only by a field whose default is NaN. */
export function checkValue(field: Field, value: unknown): void {
  if (accepts(field, value)) return;
  const wanted = field.choices?.map(printValue).join(' or ') ?? `${field.type === 'entity' ? 'an' : 'a'} ${field.type}`;
  throw new TypeError(`${field.component}.${field.name} must be ${wanted}, not ${printValue(value)}.`);
}
