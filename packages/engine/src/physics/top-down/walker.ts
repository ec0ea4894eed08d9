// The controller for characters seen from above: what `Platformer` is to those seen from the side.
import { defineComponent, definePlugin, type Entity, hypot, Position, TICK_SECONDS, type World } from '../../core';
import { Body } from '../components';
import { MoveSlots } from '../move-slots';
import { ANY, createValidator, NOT_NEGATIVE, NOT_NEGATIVE_OR_INFINITE } from '../validation';
import { Floating } from './components';
import { topDown } from './top-down';

/** Walks a floating body where the game asks, and says which of four ways it faces. */
export const Walker = /* @__PURE__ */ defineComponent(
  'Walker',
  {
    /** In: the way to go. A length under 1 is a slower walk, and one over 1 is no faster, so diagonals need no care. */
    moveX: 0,
    moveY: 0,
    /** In px/s. */
    speed: 90,
    /** In px/s². It brakes at the same rate. */
    acceleration: 900,
    /** While above 0 it counts down, and the walker keeps its velocity and its facing. */
    stunTicks: 0,
    /** The way that it last asked to go. On a diagonal it keeps the facing it had, if that is one of the two. */
    facing: 'down',
  },
  { plugin: 'walkers', choices: { facing: ['down', 'up', 'left', 'right'] } },
);

/** The unit vector of each value of `Walker.facing`. */
export const FACINGS: Readonly<Record<string, { readonly x: number; readonly y: number }>> = {
  down: { x: 0, y: 1 },
  up: { x: 0, y: -1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** The cosine of 53°. A facing holds a little past the diagonal, so a stick held near there does not flicker. */
const KEEP_FACING = 0.6;

const validateWalkers = /* @__PURE__ */ createValidator(
  Walker,
  { speed: NOT_NEGATIVE, acceleration: NOT_NEGATIVE_OR_INFINITE, stunTicks: ANY },
  Floating,
);

function facingFor(facing: string, x: number, y: number, length: number): string {
  if (FACINGS[facing].x * x + FACINGS[facing].y * y >= KEEP_FACING * length) return facing;
  if (Math.abs(x) >= Math.abs(y)) return x < 0 ? 'left' : 'right';
  return y < 0 ? 'up' : 'down';
}

function steer(world: World, entity: Entity): void {
  const [walker, body] = [world.get(entity, Walker), world.get(entity, Body)];
  if (walker.stunTicks > 0) {
    walker.stunTicks = Math.max(0, walker.stunTicks - 1);
    return;
  }
  const { moveX, moveY } = walker;
  const length = hypot(moveX, moveY);
  walker.facing = facingFor(walker.facing, moveX, moveY, length);
  const speed = walker.speed / Math.max(1, length);
  const [lackX, lackY] = [moveX * speed - body.vx, moveY * speed - body.vy];
  const [lack, step] = [hypot(lackX, lackY), walker.acceleration * TICK_SECONDS];
  body.vx = lack <= step ? moveX * speed : body.vx + (lackX * step) / lack;
  body.vy = lack <= step ? moveY * speed : body.vy + (lackY * step) / lack;
}

/** Steers every entity that has a `Position`, a `Body`, `Floating` and a `Walker`, just before bodies move. */
export const walkers = /* @__PURE__ */ definePlugin('walkers', [topDown], (world) => {
  world.resource(MoveSlots).steerWalkers = (): void => {
    validateWalkers(world);
    for (const row of world.rows(Walker, Body)) steer(world, world.entityAt(row));
  };
});

/** Throws a walker straight away from a point at `speed` px/s, and stuns it for `ticks`. From on top, it goes backward. */
export function knockBack(
  world: World,
  entity: Entity,
  from: { readonly x: number; readonly y: number },
  { speed, ticks }: { readonly speed: number; readonly ticks: number },
): void {
  const [at, walker, body] = [world.get(entity, Position), world.get(entity, Walker), world.get(entity, Body)];
  const distance = hypot(at.x - from.x, at.y - from.y);
  const ahead = FACINGS[walker.facing];
  body.vx = speed * (distance > 0 ? (at.x - from.x) / distance : -ahead.x);
  body.vy = speed * (distance > 0 ? (at.y - from.y) / distance : -ahead.y);
  walker.stunTicks = ticks;
}
