// Children that keep their place on a parent: a sword in a hand, a turret on a hull.
import { Sprite } from '../assets/sprite';
import { defineComponent } from '../core/component';
import { type Entity, NO_ENTITY } from '../core/entity';
import { ChildOf } from '../core/hierarchy';
import { cos, sin } from '../core/maths';
import { definePlugin } from '../core/plugin';
import { Position } from '../core/position';
import type { Plugin, World } from '../core/world';
import { RigidBody } from '../physics/components';

/** Where a child sits on its `ChildOf` parent, while that is upright, unscaled and not flipped. It needs `childTransforms`. */
export const LocalTransform = /* @__PURE__ */ defineComponent(
  'LocalTransform',
  {
    x: 0,
    y: 0,
    /** Radians, clockwise. */
    rotation: 0,
    scale: 1,
    flipX: false,
  },
  { plugin: 'childTransforms' },
);

interface Pose {
  readonly x: number;
  readonly y: number;
  readonly angle: number;
  readonly scale: number;
  readonly flipX: boolean;
}

function ownPose(world: World, entity: Entity): Pose | undefined {
  if (!world.has(entity, Position)) return undefined;
  const { x, y } = world.get(entity, Position);
  const sprite = world.has(entity, Sprite) ? world.get(entity, Sprite) : undefined;
  const angle = world.has(entity, RigidBody) ? world.get(entity, RigidBody).angle : (sprite?.rotation ?? 0);
  return { x, y, angle, scale: sprite?.scale ?? 1, flipX: sprite?.flipX ?? false };
}

/** Worked out from the root down, so the order in which entities were spawned does not matter. */
function poseOf(world: World, entity: Entity): Pose | undefined {
  const parent = world.has(entity, LocalTransform) ? world.parentOf(entity) : NO_ENTITY;
  const base = parent === NO_ENTITY ? undefined : poseOf(world, parent);
  if (!base) return ownPose(world, entity);
  const { x, y, rotation, scale, flipX } = world.get(entity, LocalTransform);
  const side = base.flipX ? -1 : 1;
  const [cosine, sine] = [base.scale * cos(base.angle), base.scale * sin(base.angle)];
  return {
    x: base.x + side * x * cosine - y * sine,
    y: base.y + side * x * sine + y * cosine,
    angle: base.angle + side * rotation,
    scale: base.scale * scale,
    flipX: base.flipX !== flipX,
  };
}

/** Puts every child with a `LocalTransform` in its place. Call it after set-up to have them there before the first tick. */
export function placeChildren(world: World): void {
  for (const row of world.rows(LocalTransform, ChildOf)) {
    const child = world.entityAt(row);
    const pose = world.isAlive(child) ? poseOf(world, child) : undefined;
    if (!pose) continue;
    const { x, y, angle, scale, flipX } = pose;
    if (world.has(child, Position)) Object.assign(world.get(child, Position), { x, y });
    else world.add(child, Position({ x, y }));
    const isBody = world.has(child, RigidBody);
    if (isBody) world.get(child, RigidBody).angle = angle;
    if (world.has(child, Sprite))
      Object.assign(world.get(child, Sprite), isBody ? { flipX, scale } : { flipX, scale, rotation: angle });
  }
}

/** Has children follow their parent's place, angle, scale and flip. List it after the plugins that move parents. */
export const childTransforms: Plugin = /* @__PURE__ */ definePlugin('childTransforms', [], (world) => {
  // Once for the sensors on children, and again for whatever has moved or been spawned since.
  world.system('move', placeChildren);
  world.system('end', placeChildren);
});
