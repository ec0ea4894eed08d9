// Entities that travel along curves. State holds only a curve's name and a distance, so it restores like any other.
import { Sprite } from '../assets/sprite';
import { defineComponent } from '../core/component';
import type { Entity } from '../core/entity';
import { defineEvent } from '../core/event';
import { definePlugin } from '../core/plugin';
import { Position } from '../core/position';
import { defineShared } from '../core/resource';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../core/schedule';
import type { World } from '../core/world';
import { Platform } from '../physics/components';
import { MoveSlots } from '../physics/move-slots';
import { physics } from '../physics/physics';
import type { Curve } from './curve';

/** The curves that followers name. Give them to a world with `world.share`. */
export const Curves = /* @__PURE__ */ defineShared<Readonly<Record<string, Curve>>>('Curves');

/** Travels along a curve at an even speed, through walls too. It needs `followers`, which gives it a `Position`. */
export const Follower = /* @__PURE__ */ defineComponent(
  'Follower',
  {
    /** Its name in `Curves`. */
    curve: '',
    /** Pixels a second. Below 0 it goes backwards. */
    speed: 60,
    /** Pixels along the curve. Below 0 it waits at the start of an open curve, so that several can set off in turn. */
    distance: 0,
    /** Added to the curve's place, so that a formation can share one curve. */
    offsetX: 0,
    offsetY: 0,
    /** Whether its `Sprite` is turned the way that it travels. */
    turns: false,
    /** Radians, clockwise from the right: the way that its art points. */
    artAngle: 0,
    /** Out: whether it rests at an end of its curve. */
    ended: false,
  },
  { plugin: 'followers' },
);

/** A follower has come to an end of an open curve. The value is the follower. */
export const CurveEnded = /* @__PURE__ */ defineEvent<Entity>('CurveEnded');

function curveNamed(world: World, name: string): Curve {
  const curves = world.resource(Curves);
  if (Object.hasOwn(curves, name)) return curves[name];
  throw new Error(
    `A Follower asks for the curve "${name}". The curves are: ${Object.keys(curves).join(', ') || 'none'}.`,
  );
}

function moveTo(world: World, entity: Entity, x: number, y: number): void {
  if (!world.has(entity, Position)) world.add(entity, Position({ x, y }));
  const at = world.get(entity, Position);
  // A platform carries its riders only when it moves by its velocity.
  if (world.has(entity, Platform)) {
    Object.assign(world.get(entity, Platform), {
      vx: (x - at.x) * TICKS_PER_SECOND,
      vy: (y - at.y) * TICKS_PER_SECOND,
    });
  } else Object.assign(at, { x, y });
}

function moveFollowers(world: World): void {
  world.each([Follower], (follower, entity) => {
    const curve = curveNamed(world, follower.curve);
    const { speed } = follower;
    let distance = follower.distance + speed * TICK_SECONDS;
    if (!curve.closed && speed > 0) distance = Math.min(distance, curve.length);
    if (!curve.closed && speed < 0) distance = Math.max(distance, 0);
    if (distance !== follower.distance) follower.ended = false;
    follower.distance = distance;
    const { x, y, angle } = curve.at(distance);
    moveTo(world, entity, x + follower.offsetX, y + follower.offsetY);
    if (follower.turns && world.has(entity, Sprite)) {
      world.get(entity, Sprite).rotation = angle + (speed < 0 ? Math.PI : 0) - follower.artAngle;
    }
  });
}

/** After the move, so that a platform has arrived when its event is sent. */
function endFollowers(world: World): void {
  world.each([Follower, Position], (follower, _, entity) => {
    const { closed, length } = curveNamed(world, follower.curve);
    const isAtEnd = follower.speed < 0 ? follower.distance <= 0 : follower.distance >= length;
    if (closed || follower.ended || !isAtEnd) return;
    follower.ended = true;
    world.emit(CurveEnded, entity);
  });
}

/** Moves every `Follower` at the start of the `move` phase, and sends `CurveEnded` in `react`. */
export const followers = /* @__PURE__ */ definePlugin('followers', [physics], (world) => {
  world.resource(MoveSlots).moveFollowers = moveFollowers;
  world.system('react', endFollowers);
  world.onRemove(Follower, function stopPlatform(entity) {
    if (world.has(entity, Platform)) Object.assign(world.get(entity, Platform), { vx: 0, vy: 0 });
  });
});
