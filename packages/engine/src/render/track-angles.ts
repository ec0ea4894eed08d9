// Angles between the last two ticks, as a view gives positions.
import { Sprite } from '../assets/sprite';
import { type Entity, rowOf } from '../core/entity';
import { Or } from '../core/query-terms';
import type { View } from '../core/view';
import { RigidBody } from '../physics/components';

const TURN = 2 * Math.PI;
/** Radians. A sprite that turns further in one tick has been set to face another way, and is not drawn turning. */
const MAX_SWING = 1;

/**
 * Gives a function for the angle to draw an entity at in this frame: its RigidBody's `angle` plus its Sprite's
 * `rotation`, interpolated the short way round. Pass it to `drawSprites` as `rotation`.
 */
export function trackAngles(view: View): (entity: Entity) => number {
  const { world } = view;
  const turnable = Or(Sprite, RigidBody);
  /** By row, before the last tick. */
  const owners: Entity[] = [];
  const angles: number[] = [];
  const flips: number[] = [];

  const flipOf = (entity: Entity): number =>
    world.has(entity, Sprite) ? world.ownColumns(Sprite).flipX[rowOf(entity)] : 0;

  function angleOf(entity: Entity): number {
    const row = rowOf(entity);
    const body = world.has(entity, RigidBody) ? world.ownColumns(RigidBody).angle[row] : 0;
    return body + (world.has(entity, Sprite) ? world.ownColumns(Sprite).rotation[row] : 0);
  }

  view.beforeTick(() => {
    owners.length = 0;
    for (const row of world.rows(turnable)) {
      const entity = world.entityAt(row);
      owners[row] = entity;
      angles[row] = angleOf(entity);
      flips[row] = flipOf(entity);
    }
  });

  return (entity) => {
    const row = rowOf(entity);
    const angle = angleOf(entity);
    if (owners[row] !== entity || flips[row] !== flipOf(entity)) return angle;
    const change = angle - angles[row];
    const swing = change - Math.round(change / TURN) * TURN;
    return Math.abs(swing) <= MAX_SWING || world.has(entity, RigidBody) ? angle - swing * (1 - view.alpha) : angle;
  };
}
