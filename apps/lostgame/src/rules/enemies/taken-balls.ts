// A ball in an enemy's keeping. However that ends, it is left in open air, where the ball's own rules bring it home.
import { Ball, type Entity, NO_ENTITY, Platform, Position, type World, type WorldReader } from '@lostgame/engine';
import { Taken, type TakenFields } from '../state/ball-play';
import { blowCovers } from '../state/blow';
import { Pip, recallPip } from '../state/pip';
import { isBlocked } from '../things/destination';
import { Formation } from '../things/formation-state';
import { Enemy } from './enemy';
import { announceMove, takeOver } from './fair-play';

/** The block of ice round a frozen ball, in pixels. */
export const ICE = { width: 30, height: 26, ticks: 270 };

const MOVES = { swallowed: 'gulp', carried: 'snatch', frozen: 'freeze' } as const;

export function take(world: World, ball: Entity, how: TakenFields['how'], by: Entity, ticks: number): void {
  const { x, y } = world.get(ball, Position);
  Object.assign(world.get(ball, Ball), { vx: 0, vy: 0, ghost: true });
  world.add(ball, Taken({ how, by, ticks, x, y }));
  takeOver(world, ball, MOVES[how]);
}

export function freeze(world: World, ball: Entity): void {
  take(world, ball, 'frozen', NO_ENTITY, ICE.ticks);
  world.add(ball, Platform({ width: ICE.width, height: ICE.height, thin: true }));
}

export function isKeptBy(world: WorldReader, ball: Entity, enemy: Entity): boolean {
  return world.has(ball, Taken) && world.get(ball, Taken).by === enemy;
}

/** Moves a taken ball, if it fits there. */
export function carryTo(world: World, ball: Entity, x: number, y: number): boolean {
  // Less than its width, since one that has banked may lie right against rock.
  if (isBlocked(world, x, y, 2 * world.get(ball, Ball).radius - 0.01)) return false;
  Object.assign(world.get(ball, Position), { x, y });
  Object.assign(world.get(ball, Taken), { x, y });
  return true;
}

function stateOf(world: World, ball: Entity): { state: string; ticks: number } {
  return world.has(ball, Pip) ? world.get(ball, Pip) : world.get(ball, Formation);
}

/** Puts off the moment at which a resting ball goes home by itself. */
export function delayHoming(world: World, ball: Entity): void {
  stateOf(world, ball).ticks = 0;
}

export function release(world: World, ball: Entity): void {
  const { how } = world.get(ball, Taken);
  world.remove(ball, Taken);
  if (how === 'frozen') world.remove(ball, Platform);
  if (stateOf(world, ball).state === 'loose') world.get(ball, Ball).ghost = false;
  announceMove(world, how === 'frozen' ? 'thaw' : how === 'carried' ? 'drop' : 'spit', ball);
}

export function keepTakenBalls(world: World): void {
  for (const ball of world.rows(Taken).map((row) => world.entityAt(row))) {
    const taken = world.get(ball, Taken);
    const { x, y } = world.get(ball, Position);
    // Pip has been called home or has changed places, or a formation has been carried into a star.
    const isGone = stateOf(world, ball).state !== 'loose' || x !== taken.x || y !== taken.y;
    const isLetGo =
      taken.how === 'frozen'
        ? blowCovers(world, x, y, ICE.height / 2)
        : !world.has(taken.by, Enemy) || world.get(taken.by, Enemy).state !== 'carry';
    if (isGone || isLetGo) release(world, ball);
    else if (--taken.ticks > 0) delayHoming(world, ball);
    else {
      release(world, ball);
      if (world.has(ball, Pip)) recallPip(world);
    }
  }
}
