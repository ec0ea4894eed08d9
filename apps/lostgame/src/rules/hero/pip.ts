// Pip's round: he follows the hero, is set before her, flies as a ball, and comes home.
import {
  Ball,
  definePlugin,
  hypot,
  overlapping,
  Platformer,
  Position,
  TICK_SECONDS,
  type World,
  type WorldReader,
} from '@lostgame/engine';
import { Hero, heroOf } from '../state/hero';
import { Pip, PipReturned, pipOf, recallPip, setPipState } from '../state/pip';
import { destinationAt, isBlocked } from '../things/destination';
import { flightRules } from '../things/flights';
import { LAYER, PIP } from '../tuning';

/**
 * Pixels from her centre at which he is set: high enough to clear a step of one tile, and low enough to hit a crawler.
 * He is no wider than she is, so with no room he fits in her own place.
 */
const SET = { ahead: 16, above: 11, step: 4 };

/** Puts him before her, as far out as there is room. */
export function setPip(world: World): void {
  const hero = heroOf(world);
  const at = world.get(hero, Position);
  const { facing } = world.get(hero, Platformer);
  const size = 2 * PIP.radius;
  const isFree = (x: number, y: number): boolean =>
    !isBlocked(world, x, y, size) && overlapping(world, x, y, size, size, LAYER.formation | LAYER.prop).length === 0;
  const y = isFree(at.x, at.y - SET.above) ? at.y - SET.above : at.y;
  let ahead = 0;
  while (ahead < SET.ahead && isFree(at.x + facing * (ahead + SET.step), y)) ahead += SET.step;
  Object.assign(world.get(pipOf(world), Position), { x: at.x + facing * ahead, y });
  setPipState(world, 'held');
}

/** Whether he is near enough to be set before her at once. */
export function isPipAtHand(world: WorldReader): boolean {
  const pip = pipOf(world);
  const { state } = world.get(pip, Pip);
  const [at, hero] = [world.get(pip, Position), world.get(heroOf(world), Position)];
  return state === 'following' || (state === 'returning' && hypot(at.x - hero.x, at.y - hero.y) <= PIP.handReach);
}

function movePip(world: World): void {
  const entity = pipOf(world);
  const pip = world.get(entity, Pip);
  const at = world.get(entity, Position);
  const hero = heroOf(world);
  const { x, y } = world.get(hero, Position);
  const toX = x - world.get(hero, Platformer).facing * PIP.behind - at.x;
  const toY = y - PIP.above - at.y;
  pip.ticks++;
  if (pip.state === 'held') {
    if (world.get(hero, Hero).action !== 'aim') setPipState(world, 'following');
  } else if (pip.state === 'loose') {
    const { vx, vy } = world.get(entity, Ball);
    if (vx !== 0 || vy !== 0) pip.ticks = 0;
    if (pip.ticks >= PIP.restTicks || destinationAt(world, at.x, at.y, world.get(entity, Ball).bounces))
      recallPip(world);
  } else {
    const step = (PIP.returnSpeed + pip.ticks * PIP.returnGain) * TICK_SECONDS;
    const share = pip.state === 'following' ? PIP.followShare : Math.min(1, step / (hypot(toX, toY) || 1));
    at.x += toX * share;
    at.y += toY * share;
    if (pip.state === 'following' || share < 1) return;
    setPipState(world, 'following');
    world.emit(PipReturned, undefined);
  }
}

export const pipRules = definePlugin('pip', [flightRules], (world) => world.system('end', movePip));
