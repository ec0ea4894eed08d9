import { type Entity, Position, rowOf, type World, type WorldReader } from '../core';
import { Ball, Body, RigidBody } from './components';
import { geometryOf, type RigidColumns } from './rigid-shape';
import { expectInRange, FINITE } from './validation';

/** A body pushes with its mass times this, in px/s²: enough for three crates in a row. */
export const PUSH_ACCELERATION = 3000;

export function rigidMass(rigid: RigidColumns, row: number): number {
  const radius = rigid.radius[row];
  const area = rigid.shape[row] === 'circle' ? Math.PI * radius * radius : rigid.width[row] * rigid.height[row];
  return (geometryOf(rigid, row)?.area ?? area) * rigid.density[row];
}

export function rigidInertia(rigid: RigidColumns, row: number): number {
  const geometry = geometryOf(rigid, row);
  if (geometry) return geometry.inertia * rigid.density[row];
  const mass = rigidMass(rigid, row);
  if (rigid.shape[row] === 'circle') return (mass * rigid.radius[row] * rigid.radius[row]) / 2;
  return (mass * (rigid.width[row] * rigid.width[row] + rigid.height[row] * rigid.height[row])) / 12;
}

/** The mass of a rigid body, ball or body, and 0 for anything else. */
export function massOf(world: WorldReader, entity: Entity): number {
  if (world.has(entity, RigidBody)) return rigidMass(world.ownColumns(RigidBody), rowOf(entity));
  if (world.has(entity, Ball)) return world.get(entity, Ball).mass;
  return world.has(entity, Body) ? world.get(entity, Body).mass : 0;
}

/**
 * Adds momentum, in mass × px/s, to a rigid body, ball or body; anything else is ignored.
 * Given a point in the world, it also spins a rigid body.
 */
export function applyImpulse(world: World, entity: Entity, ix: number, iy: number, x?: number, y?: number): void {
  expectInRange('applyImpulse: ix', ix, FINITE);
  expectInRange('applyImpulse: iy', iy, FINITE);
  expectInRange('applyImpulse: x', x ?? 0, FINITE);
  expectInRange('applyImpulse: y', y ?? 0, FINITE);
  const mass = massOf(world, entity);
  if (!(mass > 0)) return;
  const row = rowOf(entity);
  const isRigid = world.has(entity, RigidBody);
  const position = world.ownColumns(Position);
  const rigid = world.ownColumns(RigidBody);
  // No query reads a velocity.
  const { vx, vy } = isRigid ? rigid : world.has(entity, Ball) ? world.ownColumns(Ball) : world.ownColumns(Body);
  vx[row] += ix / mass;
  vy[row] += iy / mass;
  if (!isRigid || x === undefined || y === undefined) return;
  rigid.spin[row] += ((x - position.x[row]) * iy - (y - position.y[row]) * ix) / rigidInertia(rigid, row);
}
