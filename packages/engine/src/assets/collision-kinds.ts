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

/** The bits of the collision layers that it stops, if it does not stop everything. */
export function collisionMaskOf(owner: { properties: Properties }): number | undefined {
  const { collisionMask: mask } = pickProperties(owner.properties, { collisionMask: 0 });
  if (mask === undefined) return undefined;
  if (mask === (mask | 0) || mask === mask >>> 0) return mask | 0;
  throw new Error(`"collisionMask" must be a whole number of up to 32 bits, but is ${mask}`);
}

/** `none` for `solid: false`, and undefined if nothing is said. */
export function collisionOf(owner: { kind: string; properties: Properties }): CollisionKind | 'none' | undefined {
  const flags = pickProperties(owner.properties, EXAMPLES);
  if (flags.solid === false) return 'none';
  const named = matchName(KINDS, owner.kind);
  const given = KINDS.find((kind) => flags[kind] ?? kind === named);
  return given ?? (collisionMaskOf(owner) === undefined ? undefined : 'solid');
}
