import { type Entity, rowOf, type WorldReader } from '../core';
import { RigidBody } from './components';
import { geometryOf } from './rigid-shape';

/** A convex part of a rigid body, measured from the body's centre at an angle of 0. */
export type OutlinePart =
  | { readonly x: number; readonly y: number; readonly radius: number }
  | { readonly corners: readonly { x: number; y: number }[] };

/** The circles and polygons that a rigid body is made of. */
export function outlineOf(world: WorldReader, entity: Entity): OutlinePart[] {
  const { shape, width, height, radius } = world.get(entity, RigidBody);
  if (shape === 'circle') return [{ x: 0, y: 0, radius }];
  const [x, y] = [width / 2, height / 2];
  const box = { x: 0, y: 0, radius: 0, points: [-x, -y, x, -y, x, y, -x, y] };
  const parts = geometryOf(world.ownColumns(RigidBody), rowOf(entity))?.parts ?? [box];
  return parts.map(({ x, y, radius, points }) => {
    if (radius > 0) return { x, y, radius };
    const corner = (_: unknown, i: number): { x: number; y: number } => ({
      x: x + points[2 * i],
      y: y + points[2 * i + 1],
    });
    return { corners: Array.from({ length: points.length / 2 }, corner) };
  });
}
