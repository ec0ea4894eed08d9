import { defineComponent, defineEvent, type Entity } from '../../core';

/** Beside a `Body`, makes it one that is seen from above: it has no gravity and no floor, and slides along any wall. */
export const Floating = /* @__PURE__ */ defineComponent(
  'Floating',
  {
    /** The layers of the floating bodies that it collides with. Two collide if the mask of each has the other's layer. */
    mask: 0,
    /** Whether a body that collides with it moves it. If not, it only blocks. */
    pushable: true,
    /** How many pixels it may be steered aside to pass a corner that it only clips. Make it 0 for a shot. */
    cornerSlip: 5,
    /** Out: the side on which its own move met something this tick: -1, 0 or 1. A slope sets both. */
    wallX: 0,
    wallY: 0,
  },
  { plugin: 'topDown' },
);

/**
 * A floating body has run into terrain (NO_ENTITY), a platform, a rigid body or another floating body. The normal points
 * back at it, and `speed` is its own along that, in px/s. It is not sent again while the body keeps pressing that way.
 */
export const WallHit = /* @__PURE__ */ defineEvent<{
  entity: Entity;
  other: Entity;
  normalX: number;
  normalY: number;
  speed: number;
}>('WallHit');
