// Physics checks the numbers that it is about to use. One that makes no sense would otherwise spread to positions,
// and show up much later as an entity that has vanished.

import { type AnyComponent, type Component, Position, type ReadonlyColumns, type WorldReader } from '../core';
import { perWorld } from './per-world';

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

/** Throws if an entity has a component without another that it needs. Physics would otherwise pass it over. */
export function expectBeside(world: WorldReader, component: AnyComponent, needed: AnyComponent): void {
  const rows = world.rows(component);
  if (rows.length === 0 || rows.length === world.rows(needed, component).length) return;
  const entity = rows.map((row) => world.entityAt(row)).find((each) => !world.has(each, needed));
  const [name, other] = [component.componentName, needed.componentName];
  throw new Error(
    `Entity ${entity} has ${name}, which does nothing without ${other}. Add ${other}, or remove ${name}.`,
  );
}

/**
 * Makes a function that checks every entity with a component, and its `Position`. A number field that `ranges` leaves
 * out must be finite. `needs` is the component that it cannot do without, or null.
 */
export function createValidator<Fields extends object>(
  component: Component<Fields>,
  ranges: Partial<Record<keyof Fields, Range>>,
  needs: AnyComponent | null = Position,
): Validator {
  const fields = Object.entries(component.defaults)
    .filter(([, value]) => typeof value === 'number')
    .map(([name]) => ({ name, range: ranges[name as keyof Fields] ?? FINITE }));
  const limits = Float64Array.from(fields.flatMap(({ range }) => [range.min, range.max]));
  // Looking up each column by name would cost more than checking the few values of an ordinary level.
  const columnsOf = perWorld((world) => ({
    position: world.ownColumns(Position),
    byName: world.ownColumns(component) as unknown as Record<string, Float64Array>,
    list: [] as Float64Array[],
  }));
  return (world) => {
    const rows = world.rows(component);
    if (rows.length === 0) return;
    const columns = columnsOf(world);
    const { position, byName } = columns;
    // A component's columns are all replaced together, when the world grows.
    if (columns.list[0] !== byName[fields[0].name]) columns.list = fields.map(({ name }) => byName[name]);
    if (!areInRange(columns.list, limits, rows) || !areFinite(position, rows)) {
      for (const { name, range } of fields)
        checkColumn(world, `${component.componentName}.${name}`, byName[name], rows, range);
      const placed = world.rows(Position, component);
      checkColumn(world, 'Position.x', position.x, placed, FINITE);
      checkColumn(world, 'Position.y', position.y, placed, FINITE);
    }
    if (needs) expectBeside(world, component, needs);
  };
}

/** `limits` has the least and the greatest value of each column in turn. */
function areInRange(columns: readonly Float64Array[], limits: Float64Array, rows: readonly number[]): boolean {
  for (let field = 0; field < columns.length; field++) {
    const column = columns[field];
    const min = limits[2 * field];
    const max = limits[2 * field + 1];
    for (let i = 0; i < rows.length; i++) {
      const value = column[rows[i]];
      if (!(value >= min && value <= max)) return false;
    }
  }
  return true;
}

/** It can raise a false alarm, as for a row that has no `Position`. */
function areFinite({ x, y }: ReadonlyColumns<typeof Position.defaults>, rows: readonly number[]): boolean {
  let sum = 0;
  for (let i = 0; i < rows.length; i++) sum += x[rows[i]] + y[rows[i]];
  return Number.isFinite(sum);
}

/** Throws for the first value that is out of range, naming its entity. */
function checkColumn(
  world: WorldReader,
  name: string,
  column: ArrayLike<number>,
  rows: readonly number[],
  range: Range,
): void {
  const row = rows.find((at) => !(column[at] >= range.min && column[at] <= range.max));
  if (row !== undefined) expectInRange(`${name} of entity ${world.entityAt(row)}`, column[row], range);
}
