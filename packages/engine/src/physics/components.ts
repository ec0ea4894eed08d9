// The things that move and collide. Lengths are pixels, speeds px/s and accelerations px/s²; Position is the centre.

import { defineComponent, defineEvent, type Entity, NO_ENTITY } from '../core';

/**
 * An upright box that is swept against terrain, platforms and rigid bodies, and passes through other bodies. In a game
 * seen from above, put `Floating` beside it.
 */
export const Body = /* @__PURE__ */ defineComponent(
  'Body',
  {
    width: 16,
    height: 16,
    vx: 0,
    vy: 0,
    gravity: 900,
    maxFall: 400,
    /** The share of its speed that it keeps, reversed, at a wall. With no gravity, floors and ceilings are walls too. */
    bounce: 0,
    /** While true, it falls through thin ground. */
    dropThrough: false,
    /** How far it may be nudged round a corner that it only clips. */
    cornerCorrection: 0,
    /** A bit field, matched against the masks of sensors, hit boxes, floating bodies and tiles. */
    layer: 1,
    /** Decides how much it weighs rigid bodies down, and how hard it pushes them and floating bodies. */
    mass: 220,
    /** The fastest that it pushes a rigid or a floating body along. */
    pushSpeed: 60,
    /** Out: whether it stands on something. */
    grounded: false,
    /** Out: the platform or rigid body that it stands on; NO_ENTITY on terrain and in the air. */
    ground: NO_ENTITY,
    /** Out: the grip of its ground; 1 in the air. */
    grip: 1,
    /** Out: the side on which it was stopped this tick: -1, 0 or 1. */
    wall: 0,
    /** Out: whether it was stopped from above this tick. */
    ceiling: false,
    /** Out: whether a platform has it trapped. */
    crushed: false,
    /** Out: a box stands on a slope by its corner, and this is the drop under its middle. Add it to y when drawing. */
    footGap: 0,
  },
  { plugin: 'physics', entities: ['ground'] },
);

/** A box that moves at its own velocity whatever is in the way, carrying and pushing bodies. At rest it is a gate. */
export const Platform = /* @__PURE__ */ defineComponent(
  'Platform',
  {
    width: 16,
    height: 8,
    /** Only its top collides, and balls pass through. */
    thin: false,
    vx: 0,
    vy: 0,
    grip: 1,
  },
  { plugin: 'physics' },
);

/** A circle that bounces off terrain, platforms, bumpers, rigid bodies and other balls. */
export const Ball = /* @__PURE__ */ defineComponent(
  'Ball',
  {
    radius: 10,
    vx: 0,
    vy: 0,
    /** Downward. A ball with gravity is slowed by `drag` only while it rolls. */
    gravity: 0,
    /** A constant deceleration. A ball travels speed² / (2 × drag), and then both speeds are exactly 0. */
    drag: 120,
    /** The share of its speed that it keeps in a head-on bounce. A glancing one costs less. */
    restitution: 0.9,
    mass: 300,
    /** Physics adds one at each `BallBounced`. Set it to 0 to count afresh for an attractor's `minBounces`. */
    bounces: 0,
    /** A ghost moves and slows, but touches nothing, is sensed by nothing and is not pulled. */
    ghost: false,
    layer: 1,
    /** The layers of the balls and rigid bodies that it collides with. -1 is all of them, even those on no layer. */
    mask: -1,
  },
  { plugin: 'balls' },
);

/** A fixed circle that throws balls back faster than they came. */
export const Bumper = /* @__PURE__ */ defineComponent(
  'Bumper',
  {
    radius: 12,
    /** Added to the ball's speed. */
    kick: 120,
  },
  { plugin: 'balls' },
);

/** A fixed box at any angle that only balls meet. A ball that it has been put or turned into passes out of it. */
export const Cushion = /* @__PURE__ */ defineComponent(
  'Cushion',
  {
    width: 32,
    height: 4,
    /** Radians, clockwise on screen. */
    angle: 0,
    /** It stops a ball dead instead of returning it. */
    absorbs: false,
  },
  { plugin: 'balls' },
);

/** A fixed circle. A ball that runs into it comes out at the centre of its `exit`, as fast as it went in. */
export const Portal = /* @__PURE__ */ defineComponent(
  'Portal',
  {
    radius: 8,
    /** Another portal. With none, this is only a way out. */
    exit: NO_ENTITY,
    /** The direction in which balls come out of this one, in radians clockwise from the right. */
    angle: 0,
  },
  { plugin: 'balls', entities: ['exit'] },
);

/** Draws in, to rest on its centre, every ball whose centre enters its ring with no terrain in between. */
export const Attractor = /* @__PURE__ */ defineComponent(
  'Attractor',
  {
    radius: 56,
    /** How fast a caught ball speeds up. 0 turns it off. */
    strength: 900,
    /** It leaves alone a ball whose `bounces` are fewer. */
    minBounces: 0,
    /** Set this if the game moves it: a trace cannot know where it will be, and ends at its ring. */
    moving: false,
  },
  { plugin: 'balls' },
);

/** A fixed circle that bends the path of a moving ball toward its centre, through terrain too. It changes no speed. */
export const GravityWell = /* @__PURE__ */ defineComponent(
  'GravityWell',
  {
    radius: 160,
    /** Radians that a ball crossing it turns for each pixel flown, at the centre. This falls evenly to 0 at the rim. */
    bend: 0.01,
  },
  { plugin: 'balls' },
);

/** Something that tumbles, stacks or hangs. It needs the `rigidBodies` plugin. */
export const RigidBody = /* @__PURE__ */ defineComponent(
  'RigidBody',
  {
    /** A box has `width` and `height`, and a circle `radius`. `polygonShape` and `compoundShape` make the others. */
    shape: 'box' as 'box' | 'circle' | 'polygon' | 'compound',
    width: 20,
    height: 20,
    radius: 10,
    /** What a polygon or a compound is made of, as those two functions write it. */
    parts: '',
    /** Radians, clockwise on screen. */
    angle: 0,
    vx: 0,
    vy: 0,
    /** Radians a second. */
    spin: 0,
    /** Mass for each square pixel. */
    density: 1,
    friction: 0.5,
    restitution: 0.1,
    /** The share of its speed and spin that it loses a second. */
    airFriction: 0,
    /** Rigid bodies with the same group, other than 0, pass through each other. */
    group: 0,
    layer: 1,
    /** Bodies collide with its top only, and balls pass through: a plank. */
    thin: false,
    /** A sleeping body is not simulated. It wakes when it is hit, or when it or what holds it is changed. */
    asleep: false,
    /** Kept by physics: the ticks for which it has been still. */
    restTicks: 0,
    /** Kept by physics: the mass standing on it, and that mass times its distance to the right of the centre. */
    load: 0,
    loadMoment: 0,
  },
  {
    plugin: 'rigidBodies',
    choices: { shape: ['box', 'circle', 'polygon', 'compound'] },
    transient: ['asleep', 'restTicks', 'load', 'loadMoment'],
  },
);

/** A platform has trapped a body that it cannot push aside. The body stays where it is, and may walk out. */
export const Crushed = /* @__PURE__ */ defineEvent<{ entity: Entity; platform: Entity }>('Crushed');
