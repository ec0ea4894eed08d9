// The pickaxe as a cue: which ball she can aim, and an aim from its start to the shot.
import {
  Ball,
  Body,
  cos,
  defineEvent,
  type Entity,
  hypot,
  NO_ENTITY,
  Platformer,
  Position,
  raycast,
  TICK_SECONDS,
  type World,
  type WorldReader,
} from '@lostgame/engine';
import { Controls } from '../controls';
import { beginStroke, Flight, knock } from '../state/flight';
import { begin, Hero } from '../state/hero';
import { Pip, pipOf, setPipState } from '../state/pip';
import { shotVelocity } from '../things/destination';
import { Formation } from '../things/formation-state';
import { Ice } from '../things/ice';
import { AIM } from '../tuning';
import { Aim, heldDirections, steerAim } from './aim-steering';
import { likeliestDirection } from './likeliest-target';
import { setPip } from './pip';

/** The cosine of how far past upright an aim must lean before she turns round. */
const TURN_ROUND = 0.35;

export const AimStarted = defineEvent<{ readonly volley: boolean }>('AimStarted');
export const AimCancelled = defineEvent('AimCancelled');

/**
 * The nearest ball in plain sight within `range` of the hero that passes a test, or NO_ENTITY.
 * With `throughIce`, one block of ice does not hide it.
 */
export function nearestBall(
  world: WorldReader,
  hero: Entity,
  range: number,
  test: (ball: Entity) => boolean,
  throughIce = false,
): Entity {
  const from = world.get(hero, Position);
  const { x, y } = world.columns(Position);
  const { ghost } = world.columns(Ball);
  let nearest = NO_ENTITY;
  let least = range;
  for (const row of world.rows(Flight)) {
    const distance = hypot(x[row] - from.x, y[row] - from.y);
    if (ghost[row] || distance > least || !test(world.entityAt(row))) continue;
    // Shut gates and ice hide a ball as rock does.
    let wall = raycast(world, from.x, from.y, x[row], y[row], { mask: 0 });
    if (throughIce && wall && world.has(wall.entity, Ice))
      wall = raycast(world, from.x, from.y, x[row], y[row], { mask: 0, ignore: wall.entity });
    if (wall) continue;
    nearest = world.entityAt(row);
    least = distance;
  }
  return nearest;
}

function speedOf(world: WorldReader, ball: Entity): number {
  const { vx, vy } = world.get(ball, Ball);
  return hypot(vx, vy);
}

/** Whether a ball is coming toward her, and could be shot again within its stroke. */
function isVolleyable(world: WorldReader, hero: Entity, ball: Entity): boolean {
  const { vx, vy } = world.get(ball, Ball);
  const [from, to] = [world.get(ball, Position), world.get(hero, Position)];
  return world.get(ball, Flight).volleys > 0 && vx * (to.x - from.x) + vy * (to.y - from.y) > 0;
}

/** The ball that holding attack would catch now, or NO_ENTITY. Pip counts only as he passes. */
export function ballInReach(world: WorldReader, hero: Entity, range = AIM.reach): Entity {
  return nearestBall(world, hero, range, (ball) => {
    if (isVolleyable(world, hero, ball)) return speedOf(world, ball) <= AIM.volleySpeed;
    return world.has(ball, Formation) && speedOf(world, ball) <= AIM.catchSpeed;
  });
}

/** A ball within `range` that will pass through her reach slowly enough to be volleyed, or NO_ENTITY. */
export function incomingBall(world: WorldReader, hero: Entity, range: number): Entity {
  return nearestBall(world, hero, range, (ball) => {
    if (!isVolleyable(world, hero, ball)) return false;
    const { vx, vy, drag } = world.get(ball, Ball);
    const [from, to] = [world.get(ball, Position), world.get(hero, Position)];
    const speed = hypot(vx, vy);
    const along = (vx * (to.x - from.x) + vy * (to.y - from.y)) / speed;
    const aside = Math.abs(vx * (to.y - from.y) - vy * (to.x - from.x)) / speed;
    const squaredSpeedAt = (distance: number): number => speed * speed - 2 * drag * distance;
    const arrives = aside <= AIM.reach && squaredSpeedAt(along - AIM.reach) > 0;
    return arrives && squaredSpeedAt(along) <= AIM.volleySpeed * AIM.volleySpeed;
  });
}

export function startAim(world: World, entity: Entity, target: Entity): void {
  const aim = world.get(entity, Aim);
  const volley = world.get(target, Flight).volleys > 0 && speedOf(world, target) > 0;
  const isPip = world.has(target, Pip);
  if (!volley) beginStroke(world, Math.min(aim.heldTicks, AIM.holdTicks + 1));
  if (isPip) setPip(world);
  Object.assign(world.get(target, Ball), { vx: 0, vy: 0 });
  // Pip is always at hand, so with him she hangs only once in a jump. Otherwise she could hover.
  const hangs = !isPip || volley || !aim.hasHung;
  world.add(
    entity,
    Aim({
      target,
      volley,
      hangs,
      hasHung: aim.hasHung || (isPip && !world.get(entity, Body).grounded),
      direction: likeliestDirection(world, entity, target),
      ignoredKeys: heldDirections(world),
      spent: true,
    }),
  );
  world.get(entity, Platformer).dashTicks = 0;
  begin(world.get(entity, Hero), 'aim');
  steerAim(world, entity);
  world.emit(AimStarted, { volley });
}

/** Whether the ball being aimed is still hers to strike. */
export function holdsTarget(world: World, entity: Entity): boolean {
  const { target } = world.get(entity, Aim);
  const from = world.get(entity, Position);
  const to = world.get(target, Position);
  return !world.get(target, Ball).ghost && hypot(to.x - from.x, to.y - from.y) <= AIM.leash;
}

/**
 * Whether attack has ended without the player letting it go: by a pause, by the cancel button, or in a rewind that
 * ends inside an old aim. That is no release, so it must not strike.
 */
export function isEmptyHanded(world: WorldReader): boolean {
  const input = world.input(Controls);
  return input.pressed('cancel') || (!input.held('attack') && !input.released('attack'));
}

function shoot(world: World, entity: Entity): void {
  const { target, direction, power, volley } = world.get(entity, Aim);
  if (target === pipOf(world)) setPipState(world, 'loose');
  const { vx, vy } = shotVelocity(world, target, direction, power);
  knock(world, target, vx, vy, volley ? 'volley' : 'shot');
  begin(world.get(entity, Hero), 'shoot');
  world.hold(1 + power);
}

/** She faces a formation. With Pip she faces the way that she aims, and he stays before her. */
function faceShot(world: World, entity: Entity): void {
  const { target, direction } = world.get(entity, Aim);
  const control = world.get(entity, Platformer);
  const { x } = world.get(entity, Position);
  if (target !== pipOf(world)) {
    control.facing = Math.sign(world.get(target, Position).x - x) || control.facing;
    return;
  }
  // Turning moves him, which turns the aim toward a pointer. So she turns only for one that is behind her too.
  const pointer = world.input(Controls).pointer();
  const backward = cos((direction / AIM.steps) * 2 * Math.PI) * control.facing < -TURN_ROUND;
  if (backward && (!pointer || (pointer.x - x) * control.facing < 0)) control.facing = -control.facing;
  setPip(world);
  if (pointer) steerAim(world, entity);
}

export function continueAim(world: World, entity: Entity): void {
  const aim = world.get(entity, Aim);
  const input = world.input(Controls);
  const draggedHome = aim.isHome && !input.held('attack');
  if (input.pressed('jump') || draggedHome || !holdsTarget(world, entity) || isEmptyHanded(world)) {
    begin(world.get(entity, Hero), 'free');
    world.emit(AimCancelled, undefined);
  } else if (input.held('attack')) {
    // This cancels the tick's fall, so that an iron formation hangs as she does.
    const ball = world.get(aim.target, Ball);
    if (ball.gravity !== 0) ball.vy = -ball.gravity * TICK_SECONDS;
    steerAim(world, entity);
    faceShot(world, entity);
  } else shoot(world, entity);
}
