// Rectangles that entities stay in, wrap round or end outside, for games whose edges are not made of tiles.
import { defineComponent } from '../core/component';
import type { Entity } from '../core/entity';
import { clamp } from '../core/maths';
import { definePlugin } from '../core/plugin';
import { Position } from '../core/position';
import type { World } from '../core/world';
import { Ball, Body, RigidBody } from '../physics/components';
import { physics } from '../physics/physics';
import { createValidator, NOT_NEGATIVE } from '../physics/validation';

/** A rectangle for an entity to keep to. The entity is as large as its `Body`, or else a point. It needs `worldBounds`. */
export const Bounded = /* @__PURE__ */ defineComponent(
  'Bounded',
  {
    /** The rectangle's top left corner. */
    x: 0,
    y: 0,
    width: 640,
    height: 360,
    /** Pixels by which the rectangle is larger on every side, as for art that is larger than its body. */
    margin: 0,
    /** `stop` holds it inside, with its body's `bounce`. `wrap` and `despawn` act once it is wholly outside. */
    edge: 'stop' as 'stop' | 'wrap' | 'despawn',
  },
  { plugin: 'worldBounds', choices: { edge: ['stop', 'wrap', 'despawn'] } },
);

const validate = /* @__PURE__ */ createValidator(Bounded, { width: NOT_NEGATIVE, height: NOT_NEGATIVE });

const AXES = [
  { axis: 'x', size: 'width', velocity: 'vx' },
  { axis: 'y', size: 'height', velocity: 'vy' },
] as const;

function keepInBounds(world: World, bounds: typeof Bounded.defaults, entity: Entity): void {
  const { edge, margin } = bounds;
  if (edge === 'stop' && (world.has(entity, Ball) || world.has(entity, RigidBody))) {
    throw new Error(`Bounded cannot stop entity ${entity}, which is a ball or a rigid body. Give it walls of terrain.`);
  }
  const at = world.get(entity, Position);
  const body = world.has(entity, Body) ? world.get(entity, Body) : undefined;
  for (const { axis, size, velocity } of AXES) {
    const half = (body?.[size] ?? 0) / 2;
    const middle = bounds[axis] + bounds[size] / 2;
    // How far its centre may be from the rectangle's.
    const reach = Math.max(0, bounds[size] / 2 + margin + (edge === 'stop' ? -half : half));
    const offset = at[axis] - middle;
    if (Math.abs(offset) <= reach) continue;
    if (edge === 'despawn') world.despawn(entity);
    else if (edge === 'wrap') {
      const wrapped = reach && offset - 2 * reach * Math.round(offset / (2 * reach));
      // Adding a Position is a teleport, so nothing between the two edges is touched.
      world.add(entity, Position({ ...at, [axis]: middle + wrapped }));
    } else {
      at[axis] = middle + clamp(offset, -reach, reach);
      if (body && body[velocity] * offset > 0) body[velocity] = 0 - body[velocity] * body.bounce;
    }
  }
}

/** Applies every `Bounded` in the `move` phase, after bodies have moved. */
export const worldBounds = /* @__PURE__ */ definePlugin('worldBounds', [physics], (world) => {
  world.system('move', function applyBounds(): void {
    validate(world);
    world.each([Bounded, Position], (bounds, _, entity) => keepInBounds(world, bounds, entity));
  });
});
