// The pickaxe as a cue. The aim is a whole number of steps, so a player, the aim line and the solver all mean
// exactly the same direction by it.
import {
  atan2,
  Ball,
  clamp,
  defineComponent,
  defineEvent,
  type Entity,
  hypot,
  NO_ENTITY,
  Platformer,
  Position,
  Terrain,
  type World,
  type WorldReader,
} from '@lostgame/engine';
import { Controls } from '../controls';
import { begin, Hero } from '../state/hero';
import { shotVelocity } from '../things/destination';
import { Formation, knock } from '../things/formation-state';
import { AIM } from '../tuning';

export const Aim = defineComponent(
  'Aim',
  {
    target: NO_ENTITY,
    /** Steps clockwise from the right. */
    direction: 0,
    /** How long a direction has been held. */
    turnTicks: 0,
    /** An aim has ended while attack is still held: it must be let go before the next. */
    spent: false,
  },
  { entities: ['target'] },
);

export const AimStarted = defineEvent('AimStarted');

/** The first aim is rounded to this many steps (15°), so that where exactly she stands does not matter. */
const ROUNDING = AIM.steps / 24;

function directionOf(x: number, y: number): number {
  return (atan2(y, x) / (2 * Math.PI)) * AIM.steps;
}

export function wrapped(direction: number): number {
  return ((direction % AIM.steps) + AIM.steps) % AIM.steps;
}

/** The nearest loose formation in plain sight within `range` that is no faster than `speed`, or NO_ENTITY. */
export function nearestFormation(world: WorldReader, hero: Entity, range: number, speed: number): Entity {
  const from = world.get(hero, Position);
  const { x, y } = world.columns(Position);
  const { vx, vy, ghost } = world.columns(Ball);
  let nearest = NO_ENTITY;
  let least = range;
  for (const row of world.rows(Formation)) {
    const distance = hypot(x[row] - from.x, y[row] - from.y);
    if (ghost[row] || distance > least || hypot(vx[row], vy[row]) > speed) continue;
    if (!world.resource(Terrain).isClear(from.x, from.y, x[row], y[row])) continue;
    nearest = world.entityAt(row);
    least = distance;
  }
  return nearest;
}

/** The formation that holding attack would aim now, or NO_ENTITY. */
export function formationInReach(world: WorldReader, hero: Entity): Entity {
  return nearestFormation(world, hero, AIM.reach, AIM.catchSpeed);
}

/** The aim after one more tick of holding a direction (x and y each -1, 0 or 1) that has been held for `turnTicks`. */
export function turned(direction: number, x: number, y: number, turnTicks: number): number {
  const half = AIM.steps / 2;
  let remaining = wrapped(Math.round(directionOf(x, y)) - direction + half) - half;
  // Turning right round goes over the top, not through the floor.
  if (remaining === -half && direction === half) remaining = half;
  const rate = Math.min(1 + Math.floor(turnTicks / AIM.quickenTicks), AIM.fastestTurn);
  return wrapped(direction + clamp(remaining, -rate, rate));
}

export function startAim(world: World, entity: Entity): void {
  const aim = world.get(entity, Aim);
  const from = world.get(entity, Position);
  const to = world.get(aim.target, Position);
  aim.direction = wrapped(Math.round(directionOf(to.x - from.x, to.y - from.y) / ROUNDING) * ROUNDING);
  aim.turnTicks = 0;
  aim.spent = true;
  Object.assign(world.get(aim.target, Ball), { vx: 0, vy: 0 });
  begin(world.get(entity, Hero), 'aim');
  world.emit(AimStarted, undefined);
}

/** Whether the formation being aimed is still hers to strike. */
export function holdsTarget(world: World, entity: Entity): boolean {
  const { target } = world.get(entity, Aim);
  const from = world.get(entity, Position);
  const to = world.get(target, Position);
  return !world.get(target, Ball).ghost && hypot(to.x - from.x, to.y - from.y) <= AIM.leash;
}

/** Whether attack is up though the player did not just release it: after a pause, or a rewind into an old aim. */
export function isEmptyHanded(world: WorldReader): boolean {
  const input = world.input(Controls);
  return !input.held('attack') && (!input.released('attack') || input.pressed('cancel'));
}

export function continueAim(world: World, entity: Entity): void {
  const hero = world.get(entity, Hero);
  const aim = world.get(entity, Aim);
  const input = world.input(Controls);
  if (input.pressed('jump') || !holdsTarget(world, entity) || isEmptyHanded(world)) {
    begin(hero, 'free');
  } else if (input.held('attack')) {
    const x = input.axis('left', 'right');
    const y = input.axis('up', 'down');
    if (x === 0 && y === 0) aim.turnTicks = 0;
    else aim.direction = turned(aim.direction, x, y, aim.turnTicks++);
    const side = Math.sign(world.get(aim.target, Position).x - world.get(entity, Position).x);
    if (side !== 0) world.get(entity, Platformer).facing = side;
  } else {
    const { vx, vy } = shotVelocity(aim.direction);
    knock(world, aim.target, vx, vy, 'shot');
    begin(hero, 'shoot');
    world.hold(4);
  }
}
