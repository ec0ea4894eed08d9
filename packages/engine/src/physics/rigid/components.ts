import { defineComponent, defineEvent, defineResource, type Entity, NO_ENTITY } from '../../core';

/** Holds a point of one rigid body to a point of another, or of the world. It lives on an entity of its own. */
export const Joint = /* @__PURE__ */ defineComponent(
  'Joint',
  {
    /** The joint despawns when either end stops being a rigid body. */
    a: NO_ENTITY,
    /** With NO_ENTITY, (bx, by) is a point in the world. */
    b: NO_ENTITY,
    /** The anchors, relative to each body's centre and turning with it. */
    ax: 0,
    ay: 0,
    bx: 0,
    by: 0,
    /** The distance between the anchors. 0 is a pin. */
    length: 0,
    /** From 0 to 1. Well below 1 it is a spring that swings about 60 × stiffness times a second. */
    stiffness: 1,
    /** A spring's damping ratio: 0 rings on, and 1 just fails to overshoot. */
    damping: 1,
    /** Limits on a's angle minus b's, in radians. */
    minAngle: -Infinity,
    maxAngle: Infinity,
    /** Out: the force with which it pulls on a, in mass × px/s². */
    forceX: 0,
    forceY: 0,
  },
  { plugin: 'rigidBodies', entities: ['a', 'b'], ends: ['a', 'b'] },
);

/** Put it beside a `Joint` with a length, and that joint only pulls: it goes slack when its anchors are closer. */
export const Rope = /* @__PURE__ */ defineComponent('Rope', {}, { plugin: 'rigidBodies' });

/** Beside a `Joint`: the greatest force with which it pulls, and the greatest torque with which it keeps its angle. */
export const MaxForce = /* @__PURE__ */ defineComponent('MaxForce', { force: 0, torque: 0 }, { plugin: 'rigidBodies' });

/** Gravity for rigid bodies in px/s², and the share of its speed that each loses a second. Top-down games set y to 0. */
export const RigidGravity = /* @__PURE__ */ defineResource('RigidGravity', () => ({ x: 0, y: 900, airFriction: 0 }));

/** A rigid body has hit terrain (NO_ENTITY), a platform, a body or another rigid body, at 40 px/s or more. */
export const RigidImpact = /* @__PURE__ */ defineEvent<{
  entity: Entity;
  other: Entity;
  x: number;
  y: number;
  speed: number;
}>('RigidImpact');
