/**
 * A handle to an entity. It packs a row of the world's columns with how often that row has been reused,
 * so a handle to a dead entity stays dead. Being a number, it can be stored in a component.
 */
export type Entity = number;

/** The handle that is never alive. */
export const NO_ENTITY: Entity = 0;

/** Rows are the low 20 bits of a handle. */
export const ROW_LIMIT = 1 << 20;

/** The entity's index into `world.columns(...)`. */
export function rowOf(entity: Entity): number {
  return entity & (ROW_LIMIT - 1);
}
