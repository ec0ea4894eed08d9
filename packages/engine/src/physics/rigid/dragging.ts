// Dragging and flinging rigid bodies with the pointer. The hold is a joint, so it restores and replays like any other.

import {
  type AnalogActions,
  approach,
  clamp,
  cos,
  defineComponent,
  defineEvent,
  definePlugin,
  type Entity,
  NO_ENTITY,
  type Plugin,
  Position,
  rowOf,
  sin,
  TICK_SECONDS,
  type World,
  type WorldReader,
} from '../../core';
import { pointerClaims } from '../../core/pointer-claims';
import { RigidBody } from '../components';
import { massOf } from '../mass';
import { nearest } from '../queries';
import { boundingRadius } from '../rigid-shape';
import { createValidator, POSITIVE } from '../validation';
import { Joint, MaxForce } from './components';
import { rigidBodies } from './rigid-bodies';

/** A press this near to a body's outline takes it, in pixels. */
const REACH = 6;
/** A spring of 6 Hz: the body trails the pointer by about a fifteenth of a second. */
const STIFFNESS = 0.1;
/** Radians a second, for a steady body. */
const TURN_SPEED = 7;
/** How far the hold's angle may run ahead of a body that cannot turn, in radians. */
const MAX_TWIST = 0.4;
/** The share of its spin that a hanging body keeps each tick, so that it does not swing for ever. */
const SPIN_KEPT = 0.9;

/** Put it beside a `RigidBody`, and the pointer can pick that up. */
export const Draggable = /* @__PURE__ */ defineComponent(
  'Draggable',
  {
    /** A steady body is held at `Dragged.angle`. Any other hangs from the point where it was taken. */
    steady: false,
    /** The hardest pull, as the acceleration that it gives this body in px/s². Under gravity's, it cannot be lifted. */
    strength: 12000,
  },
  { plugin: 'dragging' },
);

/** On the body that the pointer holds. Remove it to make the pointer let go. */
export const Dragged = /* @__PURE__ */ defineComponent(
  'Dragged',
  {
    /** The angle that a steady body turns to, in radians. It starts as the body's own. */
    angle: 0,
    /** Kept by the plugin: the spring, and where its end is from the pointer. */
    joint: NO_ENTITY,
    offsetX: 0,
    offsetY: 0,
  },
  { plugin: 'dragging', entities: ['joint'] },
);

/** The pointer has taken hold of a body. */
export const Grabbed = /* @__PURE__ */ defineEvent<{ entity: Entity }>('Grabbed');
/** A body is no longer held, for whatever reason. It keeps its speed. */
export const Dropped = /* @__PURE__ */ defineEvent<{ entity: Entity }>('Dropped');

const validate = /* @__PURE__ */ createValidator(Draggable, { strength: POSITIVE }, RigidBody);

/** The body that a press on a world point would take, or NO_ENTITY. */
export function draggableAt(world: WorldReader, x: number, y: number): Entity {
  return nearest(world, x, y, { having: Draggable, maxDistance: REACH });
}

function grab(world: World, x: number, y: number): void {
  const entity = draggableAt(world, x, y);
  if (entity === NO_ENTITY) return;
  const at = world.get(entity, Position);
  const { angle } = world.get(entity, RigidBody);
  const { steady } = world.get(entity, Draggable);
  const [dx, dy] = [x - at.x, y - at.y];
  // A steady body is held by its centre, so that moving it does not twist it.
  const hold = steady
    ? { minAngle: angle, maxAngle: angle }
    : { ax: dx * cos(angle) + dy * sin(angle), ay: dy * cos(angle) - dx * sin(angle) };
  const joint = world.spawn(Joint({ a: entity, stiffness: STIFFNESS, ...hold }), MaxForce());
  world.add(entity, Dragged({ angle, joint, offsetX: steady ? -dx : 0, offsetY: steady ? -dy : 0 }));
  world.emit(Grabbed, { entity });
}

function pull(world: World, entity: Entity, pointer: { x: number; y: number } | undefined): void {
  const dragged = world.get(entity, Dragged);
  const body = world.get(entity, RigidBody);
  const joint = world.get(dragged.joint, Joint);
  const max = world.get(dragged.joint, MaxForce);
  max.force = massOf(world, entity) * world.get(entity, Draggable).strength;
  max.torque = max.force * boundingRadius(world.ownColumns(RigidBody), rowOf(entity));
  if (pointer) {
    joint.bx = pointer.x + dragged.offsetX;
    joint.by = pointer.y + dragged.offsetY;
  }
  if (joint.minAngle === -Infinity) {
    body.spin *= SPIN_KEPT;
    return;
  }
  const turned = approach(joint.minAngle, dragged.angle, TURN_SPEED * TICK_SECONDS);
  joint.minAngle = joint.maxAngle = clamp(turned, body.angle - MAX_TWIST, body.angle + MAX_TWIST);
}

/** Makes the plugin with which the first player's pointer holds a `Draggable` for as long as `action` is down. */
export function dragging<Name extends string>(controls: AnalogActions<Name, string>, action: NoInfer<Name>): Plugin {
  return definePlugin('dragging', [rigidBodies], (world) => {
    pointerClaims.set(world, (x, y) => draggableAt(world, x, y) !== NO_ENTITY);
    world.onRemove(Dragged, (entity) => {
      world.despawn(world.get(entity, Dragged).joint);
      world.emit(Dropped, { entity });
    });
    world.system('think', function drag(): void {
      validate(world);
      const input = world.input(controls);
      const pointer = input.pointer();
      const isPressed = input.pressed(action);
      world.each([Dragged], ({ joint }, entity) => {
        // After a rewind the button may be down for a later press than the one that took this body.
        const holds = input.held(action) && !isPressed && world.has(entity, Draggable) && world.isAlive(joint);
        if (!holds) world.remove(entity, Dragged);
      });
      if (pointer && isPressed && input.held(action)) grab(world, pointer.x, pointer.y);
      world.each([Dragged], (_, entity) => pull(world, entity, pointer));
    });
  });
}
