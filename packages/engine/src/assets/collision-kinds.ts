// What a tile, an object or a layer says about collision, by its kind or by its properties.
import { matchName, pickProperties } from './property-lookup';
import type { Properties } from './tile-map';

/** Of several that are given, the first counts, since a slope or a thin floor may also be called solid. */
const KINDS = ['thin', 'slope-up', 'slope-down', 'solid'] as const;
const EXAMPLES = { thin: true, 'slope-up': true, 'slope-down': true, solid: true };

export type CollisionKind = (typeof KINDS)[number];

/** Whether a kind is one of those that make terrain. */
export function isCollisionKind(kind: string): boolean {
  return matchName(KINDS, kind) !== undefined;
}

/** `none` for `solid: false`, and undefined if nothing is said. */
export function collisionOf(owner: { kind: string; properties: Properties }): CollisionKind | 'none' | undefined {
  const flags = pickProperties(owner.properties, EXAMPLES);
  if (flags.solid === false) return 'none';
  const named = matchName(KINDS, owner.kind);
  return KINDS.find((kind) => flags[kind] ?? kind === named);
}
