// Physics checks the numbers that it is about to use. One that makes no sense would otherwise spread to positions,
// and show up much later as an entity that has vanished.

import { type Component, Position, type WorldReader } from '../core';

/** The values that a number field may hold, both ends included. */
export interface Range {
  readonly min: number;
  readonly max: number;
  /** Completes "it must be". */
  readonly text: string;
}

const MAX = Number.MAX_VALUE;
export const ANY: Range = { min: -Infinity, max: Infinity, text: 'a number' };
export const FINITE: Range = { min: -MAX, max: MAX, text: 'a finite number' };
export const POSITIVE: Range = { min: Number.MIN_VALUE, max: MAX, text: 'finite and above 0' };
export const NOT_NEGATIVE: Range = { min: 0, max: MAX, text: 'finite and 0 or more' };
/** For a limit or an extent, where Infinity means that there is none. */
export const NOT_NEGATIVE_OR_INFINITE: Range = { min: 0, max: Infinity, text: '0 or more' };

/** Throws unless a value is in range. `name` says whose it is. */
export function expectInRange(name: string, value: number, { min, max, text }: Range): void {
  if (!(value >= min && value <= max)) throw new Error(`${name} is ${value}, but it must be ${text}.`);
}

type Validator = (world: WorldReader) => void;

/**
 * Makes a function that checks every entity with a component, and its `Position` if it has one. A number field that
 * `ranges` leaves out must be finite.
 */
export function createValidator<Fields extends object>(
  component: Component<Fields>,
  ranges: Partial<Record<keyof Fields, Range>>,
): Validator {
  const fields = Object.entries(component.defaults)
    .filter(([, value]) => typeof value === 'number')
    .map(([name]) => ({ name, range: ranges[name as keyof Fields] ?? FINITE }));
  // Looking up each column by name would cost more than checking the few values of an ordinary level.
  const columnLists = new WeakMap<object, Float64Array[]>();
  return (world) => {
    const rows = world.rows(component);
    if (rows.length === 0) return;
    const byName = world.columns(component) as unknown as Record<string, Float64Array>;
    let columns = columnLists.get(byName);
    // A component's columns are all replaced together, when the world grows.
    if (!columns || columns[0] !== byName[fields[0].name]) {
      columns = fields.map(({ name }) => byName[name]);
      columnLists.set(byName, columns);
    }
    for (let i = 0; i < fields.length; i++) {
      checkColumn(world, component.componentName, fields[i].name, columns[i], rows, fields[i].range);
    }
    const placed = world.rows(Position, component);
    const { x, y } = world.columns(Position);
    checkColumn(world, 'Position', 'x', x, placed, FINITE);
    checkColumn(world, 'Position', 'y', y, placed, FINITE);
  };
}

function checkColumn(
  world: WorldReader,
  component: string,
  field: string,
  column: ArrayLike<number>,
  rows: readonly number[],
  range: Range,
): void {
  const { min, max } = range;
  for (let i = 0; i < rows.length; i++) {
    const value = column[rows[i]];
    if (!(value >= min && value <= max))
      expectInRange(`${component}.${field} of entity ${world.entityAt(rows[i])}`, value, range);
  }
}
