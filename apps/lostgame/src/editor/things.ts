// What the editor makes of a thing's definition: where it lies, how it is sized, and what it is linked to.
// Properties with the same name mean the same on every kind: `dx` and `dy` place a far end, and `channel` links.

import { clamp } from '@lostgame/engine';
import { SINGLE_KINDS } from '../rules/level/compile';
import { expectation, type Property } from '../rules/level/properties';
import { PLACEABLE } from '../rules/run/create-run';
import { NO_CHANNEL } from '../rules/things/star-state';
import type { Spans, Thing } from '../rules/things/thing';
import { type Area, type Cell, contains } from './cells';
import type { Plan, PlanThing, Values } from './plan';

/** A point of a thing that can be dragged: its far end, or the corner that sizes it. */
export interface Handle {
  readonly role: 'far' | 'size';
  /** In cells, of which the first spans 0 to 1. */
  readonly at: Cell;
}

const DEFINITIONS = new Map(PLACEABLE.map((thing) => [thing.kind, thing]));

/** Undefined for a kind that a file names and the game does not know. */
export function definitionOf(kind: string): Thing | undefined {
  return DEFINITIONS.get(kind);
}

/** With the defaults of those that are not set. */
export function valuesOf({ kind, values }: PlanThing): Values {
  const defaults = Object.entries(definitionOf(kind)?.properties ?? {}).map(([name, one]) => [name, one.default]);
  return { ...Object.fromEntries(defaults), ...values };
}

/** A kind's properties in the order of their fields. `channel` is first, as linking is what is most often wanted. */
export function fieldsOf(kind: string): [name: string, Property][] {
  const properties = Object.entries(definitionOf(kind)?.properties ?? {});
  return properties.sort(([a], [b]) => Number(b === 'channel') - Number(a === 'channel'));
}

/** Whether a property does nothing as the thing stands. One with a wrong value stops play, so it is never idle. */
export function isIdle(thing: PlanThing, name: string): boolean {
  const definition = definitionOf(thing.kind);
  const values = valuesOf(thing);
  return (
    definition?.unused?.(values).includes(name) === true && !expectation(definition.properties[name], values[name])
  );
}

/** Whether a drag that places one goes on to place more. */
export function laysTrail(kind: string): boolean {
  return definitionOf(kind)?.mark !== undefined && !SINGLE_KINDS.includes(kind);
}

/** The nearest number that a property allows. */
export function allowed(
  { min, max, whole }: Pick<Extract<Property, { min: number }>, 'min' | 'max' | 'whole'>,
  value: number,
): number {
  return clamp(whole ? Math.round(value) : Number(value.toFixed(3)), min, max);
}

/** Numbers are brought into range, and a default is left out of the file. */
export function withValues(thing: PlanThing, changes: Values): PlanThing {
  const values = { ...thing.values };
  for (const [name, wanted] of Object.entries(changes)) {
    const property = definitionOf(thing.kind)?.properties[name];
    if (!property) continue;
    values[name] = 'choices' in property ? wanted : allowed(property, Number(wanted));
    if (values[name] === property.default) delete values[name];
  }
  return JSON.stringify(values) === JSON.stringify(thing.values) ? thing : { ...thing, values };
}

export function withThing(plan: Plan, index: number, thing: PlanThing): Plan {
  return plan.things[index] === thing ? plan : { ...plan, things: plan.things.with(index, thing) };
}

/** Adds a thing. Of a kind that a level has only one of, it moves that one. */
export function place(plan: Plan, thing: PlanThing): { plan: Plan; index: number } {
  const only = SINGLE_KINDS.includes(thing.kind) ? plan.things.findIndex(({ kind }) => kind === thing.kind) : -1;
  if (only >= 0) return { plan: withThing(plan, only, { ...plan.things[only], at: thing.at }), index: only };
  return { plan: { ...plan, things: [...plan.things, thing] }, index: plan.things.length };
}

export function spansOf(thing: PlanThing): Spans {
  const { spans, properties = {} } = definitionOf(thing.kind) ?? {};
  const has = (name: string): boolean => name in properties;
  return spans?.(valuesOf(thing)) ?? { right: ['width', 'length'].find(has), down: ['height'].find(has) };
}

export function areaOf(thing: PlanThing): Area {
  const { right, down, up } = spansOf(thing);
  const values = valuesOf(thing);
  const size = (name: string | undefined): number => (name && Number(values[name])) || 1;
  return { left: thing.at[0], top: thing.at[1] + 1 - size(up), width: size(right), height: size(down ?? up) };
}

export function centreOf({ at: [column, row] }: Pick<PlanThing, 'at'>): Cell {
  return [column + 0.5, row + 0.5];
}

export function distance([x0, y0]: Cell, [x1, y1]: Cell): number {
  return Math.hypot(x1 - x0, y1 - y0);
}

/** The centre of the cell that `dx` and `dy` lead to, if they lead anywhere. */
export function farEndOf(thing: PlanThing): Cell | undefined {
  const { dx, dy } = valuesOf(thing);
  const [x, y] = centreOf(thing);
  return dx || dy ? [x + Number(dx), y + Number(dy)] : undefined;
}

export function handlesOf(thing: PlanThing): Handle[] {
  const { right, down, up } = spansOf(thing);
  const { left, top, width, height } = areaOf(thing);
  const [x, y] = centreOf(thing);
  const handles: Handle[] = [];
  const corner: Cell = [left + (right ? width : 0.5), up ? top : top + (down ? height : 0.5)];
  if (right || down || up) handles.push({ role: 'size', at: corner });
  // A far end that has not left home is shown above it, so that each can be taken hold of.
  if ('dx' in valuesOf(thing)) handles.push({ role: 'far', at: farEndOf(thing) ?? [x, y - 1] });
  return handles;
}

/** The thing with its far end in a cell, or with its size reaching to take that cell in. */
export function pulledTo(thing: PlanThing, role: Handle['role'], [column, row]: Cell): PlanThing {
  const [dx, dy] = [Math.round(column - thing.at[0]), Math.round(row - thing.at[1])];
  if (role === 'far') return withValues(thing, { dx, dy });
  const { right = '', down = '', up = '' } = spansOf(thing);
  return withValues(thing, { [right]: Math.max(1, 1 + dx), [down]: Math.max(1, 1 + dy), [up]: Math.max(1, 1 - dy) });
}

/** The channel that links it to other things, if it has one. */
export function channelOf(thing: PlanThing): number | undefined {
  const { channel } = valuesOf(thing);
  return typeof channel === 'number' && channel !== NO_CHANNEL ? channel : undefined;
}

/** The index of the thing whose own cell's centre is nearest to a point and within `reach` cells of it. */
export function thingNear({ things }: Plan, point: Cell, reach: number): number | undefined {
  const distances = things.map((thing) => distance(centreOf(thing), point));
  const least = Math.min(...distances);
  return least <= reach ? distances.lastIndexOf(least) : undefined;
}

/** The same, or else the topmost thing that covers the point. */
export function thingAt(plan: Plan, point: Cell, reach: number): number | undefined {
  const covering = plan.things.findLastIndex((thing) => contains(areaOf(thing), point));
  return thingNear(plan, point, reach) ?? (covering < 0 ? undefined : covering);
}
