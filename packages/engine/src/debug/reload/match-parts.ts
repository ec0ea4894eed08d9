// Says which entity of a new blueprint is which of the old one. Nothing has an id that survives a save, so they are
// paired by likeness: first those that are the same, then those in the same place, then the nearest of the same sort.
import { type AnyComponent, Position } from '../../core';
import { type Blueprint, entityKeysOf, type Part } from './blueprint';

type Key = (part: Part, blueprint: Blueprint) => string | undefined;

/** With more candidates than this, as when a whole layer has moved, they are paired in order. */
const MAX_COMPARED = 200;

export function placeOf(part: Part | undefined): string {
  return JSON.stringify(part?.components.get(Position)) ?? '';
}

function distance(a: Part, b: Part): number {
  const [from, to] = [a, b].map((part) => part.components.get(Position) ?? Position.defaults);
  return Math.hypot(Number(from.x) - Number(to.x), Number(from.y) - Number(to.y));
}

/** Its components and its string fields, since games keep kinds in strings. */
function sortOf({ components }: Part): string {
  const texts = (values: object): unknown[] => Object.values(values).filter((value) => typeof value === 'string');
  return JSON.stringify([...components].map(([{ componentName }, values]) => [componentName, texts(values)]));
}

/** Every value, with the place of an entity that it refers to standing for the handle. */
const sameness: Key = (part, { parts }) => {
  const texts = [...part.components].map(([component, values]) => {
    const entityKeys = entityKeysOf(component);
    return JSON.stringify(values, (key, value) => (entityKeys.includes(key) ? placeOf(parts.get(value)) : value));
  });
  return sortOf(part) + texts.join();
};

/** The old part of each new one that has one. */
export function matchParts(before: Blueprint, after: Blueprint, keep: readonly AnyComponent[]): Map<Part, Part> {
  const matches = new Map<Part, Part>();
  const unmatched = new Set(before.parts.values());
  const keys: Key[] = [
    sameness,
    (part) => sortOf(part) + placeOf(part),
    sortOf,
    (part) => keep.find((component) => part.components.has(component))?.componentName,
  ];
  for (const keyOf of keys) {
    const groups = new Map<string | undefined, Part[]>();
    for (const part of unmatched) {
      const key = keyOf(part, before);
      if (key !== undefined) (groups.get(key) ?? groups.set(key, []).get(key))?.push(part);
    }
    for (const part of after.parts.values()) {
      const group = matches.has(part) ? undefined : groups.get(keyOf(part, after));
      if (!group?.length) continue;
      const distances = group.length > MAX_COMPARED ? [0] : group.map((other) => distance(part, other));
      const [old] = group.splice(Math.max(0, distances.indexOf(Math.min(...distances))), 1);
      matches.set(part, old);
      unmatched.delete(old);
    }
  }
  return matches;
}
