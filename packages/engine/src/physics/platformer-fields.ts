import { defineComponent, defineEvent, type Entity, type Position, type World } from '../core';
import type { Body } from './components';
import type { EventQueue } from './event-queue';
import type { Footing } from './footing';

/**
 * Makes a `Body` run and jump. Set the intents every tick in `think`. The defaults suit 16 px tiles.
 * It overwrites the body's `gravity`, `maxFall`, `dropThrough` and `cornerCorrection`.
 */
export const Platformer = /* @__PURE__ */ defineComponent(
  'Platformer',
  {
    /** Intent: from -1 (left) to 1 (right). */
    move: 0,
    /** Intent: the jump button is held. */
    jump: false,
    /** Intent: the jump button went down. Cleared once read. */
    jumpPressed: false,
    /** Intent: down is held, so that a jump press drops through thin ground. */
    drop: false,
    /** Intent: the dash button went down. Cleared once read. */
    dashPressed: false,

    canDash: false,
    canWallJump: false,
    /** While it counts down there is no control and no friction, so a knock-back carries. */
    stunTicks: 0,
    speedScale: 1,
    /** 0 hangs in the air. */
    gravityScale: 1,

    /** Out: -1 or 1. */
    facing: 1,
    /** Out: ticks left of the current dash. */
    dashTicks: 0,
    /** Out: whether this airtime's dash is unspent. Set it to give the dash back. */
    dashReady: true,
    /** Out: whether it is sliding down a wall. */
    wallSliding: false,

    /** px/s. */
    runSpeed: 160,
    /** px/s², scaled on the ground by its grip. */
    acceleration: 1800,
    deceleration: 2200,
    airAcceleration: 1400,
    airDeceleration: 1000,
    /** px/s. */
    jumpSpeed: 300,
    /** The rising speed left when the button is let go, in px/s. */
    jumpCutSpeed: 70,
    /** A jump is not cut before this, so that every quick tap is the same hop. */
    minJumpTicks: 3,
    /** px/s², rising and falling. */
    gravity: 800,
    fallGravity: 1250,
    /** With the button held and a vertical speed under `apexSpeed`, gravity is scaled by `apexGravityScale`. */
    apexSpeed: 50,
    apexGravityScale: 0.5,
    /** px/s. */
    maxFall: 380,
    /** How long after leaving the ground, or a wall, a jump still works. */
    coyoteTicks: 6,
    /** How long before landing a press still counts. */
    bufferTicks: 5,
    /** Pixels. */
    cornerCorrection: 4,
    /** px/s, kept up for `dashLength` ticks. */
    dashSpeed: 384,
    dashLength: 10,
    dashCooldownTicks: 14,
    /** px/s. */
    wallSlideSpeed: 70,
    wallJumpSpeedX: 170,
    wallJumpSpeedY: 285,
    /** How long steering is ignored after a wall jump. */
    wallJumpLockTicks: 10,

    // The controller's memory from tick to tick.
    coyoteLeft: 0,
    bufferLeft: 0,
    dropLeft: 0,
    lockLeft: 0,
    cooldownLeft: 0,
    wallLeft: 0,
    wallSide: 0,
    /** Ticks since its own jump began; 0 once the jump is over. */
    jumpAge: 0,
    /** The velocity that it takes from its ground on leaving it. Downward speed is only taken in a drop. */
    carryX: 0,
    carryY: 0,
    /** The part of its speed that a platform gave it, which air control does not brake. */
    momentum: 0,
    /** Its vertical speed as physics left it. If the body's differs, the game has set it. */
    ownVy: 0,
    wasGrounded: false,
  },
  { plugin: 'platformer' },
);

type Fields<Definition extends { defaults: object }> = {
  -readonly [Name in keyof Definition['defaults']]: Definition['defaults'][Name];
};

/** One entity, as the controller's steps see it. */
export interface Character {
  readonly world: World;
  readonly events: EventQueue;
  readonly footing: Footing;
  readonly entity: Entity;
  readonly at: Fields<typeof Position>;
  readonly body: Fields<typeof Body>;
  readonly self: Fields<typeof Platformer>;
}

/** A platformer has jumped from (x, y), its feet. `wall` is the side of the wall it left, or 0 for the ground. */
export const Jumped = /* @__PURE__ */ defineEvent<{ entity: Entity; x: number; y: number; wall: number }>('Jumped');

/** A platformer has landed with its feet at (x, y), falling at `speed`. */
export const Landed = /* @__PURE__ */ defineEvent<{ entity: Entity; x: number; y: number; speed: number }>('Landed');

/** A platformer has begun a dash from (x, y), its centre, toward -1 or 1. */
export const Dashed = /* @__PURE__ */ defineEvent<{ entity: Entity; x: number; y: number; direction: number }>(
  'Dashed',
);
