// The properties that a level may set on a thing, with their defaults and ranges.

/** `step` is what one press of an arrow adds in the editor. */
export type Property =
  | {
      readonly default: number;
      readonly min: number;
      readonly max: number;
      readonly whole: boolean;
      readonly step: number;
    }
  | { readonly default: string; readonly choices: readonly string[] };

export type Properties = Readonly<Record<string, Property>>;

/** The values that a placed thing has for these properties. */
export type ValuesOf<Table extends Properties> = { readonly [Name in keyof Table]: Table[Name]['default'] };

type NumberProperty = Extract<Property, { readonly default: number }>;

export function number(initial: number, min: number, max: number, step = 0.5): NumberProperty {
  return { default: initial, min, max, whole: false, step };
}

export function whole(initial: number, min: number, max: number, step = 1): NumberProperty {
  return { default: initial, min, max, whole: true, step };
}

export function choice<Choice extends string>(
  initial: NoInfer<Choice>,
  choices: readonly Choice[],
): { readonly default: Choice; readonly choices: readonly Choice[] } {
  return { default: initial, choices };
}

/** What the value should have been, or undefined if it is allowed. */
export function expectation(property: Property, value: unknown): string | undefined {
  if ('choices' in property) {
    return property.choices.some((known) => known === value) ? undefined : `one of ${property.choices.join(', ')}`;
  }
  const { min, max, whole: isWhole } = property;
  const fits = typeof value === 'number' && value >= min && value <= max && (!isWhole || Number.isInteger(value));
  return fits ? undefined : `a ${isWhole ? 'whole ' : ''}number from ${min} to ${max}`;
}
