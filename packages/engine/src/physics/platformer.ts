// The platformer controller. It sets a body's velocity, and the body mover then moves it. The steps run in a fixed
// order, which decides how the controls feel: grace timers, dash, run, jump, fall.

import { approach, clamp, definePlugin, Position, TICK_SECONDS } from '../core';
import { Body, Platform } from './components';
import { continueDrop, startDrop } from './drop-through';
import { EventQueue } from './event-queue';
import { Footing } from './footing';
import { MoveSlots } from './move-slots';
import { terrainOf } from './obstacles';
import { physics } from './physics';
import { type Character, Dashed, Jumped, Landed, Platformer } from './platformer-fields';
import { createValidator, NOT_NEGATIVE, NOT_NEGATIVE_OR_INFINITE } from './validation';

/** How far from a wall a wall jump works, in pixels. */
const WALL_REACH = 3;

/** Infinity makes an acceleration instant, and a limit or a wait endless. */
const validatePlatformers = /* @__PURE__ */ createValidator(
  Platformer,
  {
    runSpeed: NOT_NEGATIVE,
    acceleration: NOT_NEGATIVE_OR_INFINITE,
    deceleration: NOT_NEGATIVE_OR_INFINITE,
    airAcceleration: NOT_NEGATIVE_OR_INFINITE,
    airDeceleration: NOT_NEGATIVE_OR_INFINITE,
    jumpSpeed: NOT_NEGATIVE,
    jumpCutSpeed: NOT_NEGATIVE_OR_INFINITE,
    minJumpTicks: NOT_NEGATIVE_OR_INFINITE,
    maxFall: NOT_NEGATIVE_OR_INFINITE,
    cornerCorrection: NOT_NEGATIVE,
    dashSpeed: NOT_NEGATIVE,
    wallSlideSpeed: NOT_NEGATIVE_OR_INFINITE,
    stunTicks: NOT_NEGATIVE_OR_INFINITE,
    coyoteTicks: NOT_NEGATIVE_OR_INFINITE,
    coyoteLeft: NOT_NEGATIVE_OR_INFINITE,
    wallLeft: NOT_NEGATIVE_OR_INFINITE,
  },
  Body,
);

function steer(character: Character): void {
  const { self, body } = character;
  const stunned = self.stunTicks > 0;
  const move = stunned ? 0 : clamp(self.move, -1, 1);
  updateGraceTimers(character, move);
  if (self.dropLeft > 0) continueDrop(character);
  if (stunned) {
    self.stunTicks--;
    self.dashTicks = 0;
  }
  if (stunned || !dash(character, move)) {
    if (!stunned) run(character, move);
    if (!stunned) jump(character);
    fall(character, move, self.jump && !stunned);
    countDown(character);
  }
  body.dropThrough = self.dropLeft > 0;
  body.cornerCorrection = self.cornerCorrection;
  self.jumpPressed = false;
  self.dashPressed = false;
  self.ownVy = body.vy;
}

/** Renews the jump buffer and coyote time, and notes the ground or wall that a jump would leave. */
function updateGraceTimers(character: Character, move: number): void {
  const { world, self, body } = character;
  if (body.vy !== self.ownVy && body.vy < 0) {
    // The game has thrown it upward. That is no jump, so letting go must not cut it, nor a late jump replace it.
    self.jumpAge = 0;
    if (body.vy < -self.jumpCutSpeed) self.coyoteLeft = 0;
  }
  if (self.jumpPressed) self.bufferLeft = self.bufferTicks + 1;
  if (body.grounded && body.vy >= 0) {
    const platform = world.has(body.ground, Platform) ? world.get(body.ground, Platform) : undefined;
    self.carryX = platform?.vx ?? 0;
    self.carryY = Math.min(0, platform?.vy ?? 0);
    self.coyoteLeft = self.coyoteTicks + 1;
    self.dashReady = true;
    self.wallLeft = 0;
  } else if (self.canWallJump) {
    const side = body.wall || wallBeside(character, move);
    if (side !== 0) {
      self.wallSide = side;
      self.wallLeft = self.coyoteTicks;
    }
  }
}

function wallBeside({ world, at, body, self }: Character, move: number): number {
  const terrain = terrainOf(world, body.layer);
  const first = Math.sign(move) || self.facing;
  // The probe is half as tall as the body, so that a slope under its feet is not taken for a wall.
  if (terrain?.overlapsSolid(at.x + first * WALL_REACH, at.y, body.width, body.height / 2)) return first;
  return terrain?.overlapsSolid(at.x - first * WALL_REACH, at.y, body.width, body.height / 2) ? -first : 0;
}

function dash({ events, entity, at, body, self }: Character, move: number): boolean {
  if (self.dashTicks > 0 && (--self.dashTicks === 0 || body.wall === self.facing)) {
    self.dashTicks = 0;
    body.vx = clamp(body.vx, -self.runSpeed, self.runSpeed);
  }
  if (self.dashPressed && self.canDash && self.dashReady && self.dashTicks === 0 && self.cooldownLeft === 0) {
    self.facing = self.wallSliding ? -self.wallSide : Math.sign(move) || self.facing;
    self.dashTicks = self.dashLength;
    self.cooldownLeft = self.dashCooldownTicks;
    self.dashReady = false;
    self.jumpAge = 0;
    self.lockLeft = 0;
    self.momentum = 0;
    events.push(Dashed, { entity, x: at.x, y: at.y, direction: self.facing });
  }
  if (self.dashTicks === 0) return false;
  // A press during a dash waits for its end, but the grace after leaving the ground runs out as usual.
  if (self.coyoteLeft > 0) self.coyoteLeft--;
  self.wallSliding = false;
  body.vx = self.facing * self.dashSpeed;
  body.vy = 0;
  body.gravity = 0;
  return true;
}

function run({ body, self }: Character, move: number): void {
  if (self.lockLeft > 0) return;
  if (move !== 0) self.facing = Math.sign(move);
  if (body.wall !== 0) self.momentum = 0;
  if (move * self.momentum < 0) self.momentum = approach(self.momentum, 0, self.airAcceleration * TICK_SECONDS);
  const target = move * self.runSpeed * self.speedScale + self.momentum;
  const onGround = move === 0 ? self.deceleration : self.acceleration;
  const inAir = move === 0 ? self.airDeceleration : self.airAcceleration;
  body.vx = approach(body.vx, target, (body.grounded ? onGround * body.grip : inAir) * TICK_SECONDS);
}

function jump(character: Character): void {
  const { events, entity, at, body, self } = character;
  if (self.bufferLeft === 0) return;
  if (self.drop && body.grounded && startDrop(character)) {
    self.bufferLeft = 0;
    self.coyoteLeft = 0;
    return;
  }
  const wall = self.coyoteLeft === 0 && self.wallLeft > 0 ? self.wallSide : 0;
  if (self.coyoteLeft > 0) {
    body.vy = -self.jumpSpeed + Math.min(0, self.carryY);
  } else if (wall !== 0) {
    body.vx = -wall * self.wallJumpSpeedX;
    body.vy = -self.wallJumpSpeedY;
    self.facing = -wall;
    self.lockLeft = self.wallJumpLockTicks;
    self.carryY = 0;
    self.momentum = 0;
  } else return;
  self.jumpAge = 1;
  self.bufferLeft = 0;
  self.coyoteLeft = 0;
  self.wallLeft = 0;
  events.push(Jumped, { entity, x: at.x, y: at.y + body.height / 2, wall });
}

function fall({ body, self }: Character, move: number, held: boolean): void {
  if (self.gravityScale === 0) {
    body.vy = 0;
    self.jumpAge = 0;
  }
  if (self.jumpAge > self.minJumpTicks && !held) {
    body.vy = Math.max(body.vy, -self.jumpCutSpeed + Math.min(0, self.carryY));
    self.jumpAge = 0;
  }
  if (self.jumpAge > 0) self.jumpAge = body.vy < self.apexSpeed ? self.jumpAge + 1 : 0;
  const atApex = held && self.jumpAge > 0 && Math.abs(body.vy) < self.apexSpeed;
  const gravity = body.vy < 0 ? self.gravity : self.fallGravity;
  body.gravity = gravity * (atApex ? self.apexGravityScale : 1) * self.gravityScale;
  self.wallSliding = self.canWallJump && !body.grounded && body.vy >= 0 && move * body.wall > 0;
  body.maxFall = self.wallSliding ? self.wallSlideSpeed : self.maxFall + Math.max(0, self.carryY);
}

function countDown({ self }: Character): void {
  if (self.coyoteLeft > 0) self.coyoteLeft--;
  if (self.bufferLeft > 0) self.bufferLeft--;
  if (self.lockLeft > 0) self.lockLeft--;
  if (self.cooldownLeft > 0) self.cooldownLeft--;
  if (self.wallLeft > 0) self.wallLeft--;
}

/** After the move: a body's speed is relative to its platform, so it changes on leaving one and on landing. */
function afterMove({ world, events, entity, at, body, self }: Character): void {
  if (self.wasGrounded && !body.grounded) {
    self.momentum = self.carryX;
    body.vx += self.carryX;
    self.carryX = 0;
  } else if (!self.wasGrounded && body.grounded) {
    if (self.momentum !== 0 && world.has(body.ground, Platform)) body.vx -= self.momentum;
    self.momentum = 0;
    self.jumpAge = 0;
    self.lockLeft = 0;
    self.wallSliding = false;
    events.push(Landed, { entity, x: at.x, y: at.y + body.height / 2, speed: Math.max(0, self.ownVy) });
  }
  if (body.ceiling) self.jumpAge = 0;
  self.wasGrounded = body.grounded;
  self.ownVy = body.vy;
}

/** Steers every entity that has a `Position`, a `Body` and a `Platformer`, just before bodies move. */
export const platformer = /* @__PURE__ */ definePlugin('platformer', [physics], (world) => {
  const events = new EventQueue(world);
  const footing = new Footing(world);
  const forEach = (step: (character: Character) => void): void => {
    for (const row of world.rows(Position, Body, Platformer)) {
      const entity = world.entityAt(row);
      const at = world.get(entity, Position);
      step({ world, events, footing, entity, at, body: world.get(entity, Body), self: world.get(entity, Platformer) });
    }
    events.flush();
  };
  world.resource(MoveSlots).steerCharacters = (): void => {
    validatePlatformers(world);
    footing.isStale = true;
    forEach(steer);
  };
  world.system('move', function afterCharactersMove(): void {
    forEach(afterMove);
  });
});
