import { Body, Platformer, type WorldReader } from '@lostgame/engine';
import { HERO } from '../../tuning';
import { Status } from '../health/rules';
import { Swing } from '../pickaxe/swing';
import { Hero, heroOf } from './hero';

const LANDING_TICKS = 8;
/** px/s. Slower than this she is standing. */
const RUNNING_SPEED = 12;

/** The hero's animation, and how many ticks into it she is. */
export interface Pose {
  readonly animation: string;
  readonly ticks: number;
}

function freePose(world: WorldReader): Pose {
  const entity = heroOf(world);
  const hero = world.get(entity, Hero);
  const body = world.get(entity, Body);
  const control = world.get(entity, Platformer);
  const status = world.get(entity, Status);
  const { time } = world;
  if (status.stunned > 0) return { animation: 'stunned', ticks: time };
  if (control.dashTicks > 0) return { animation: 'dash', ticks: time };
  if (control.wallSliding) return { animation: 'wall-slide', ticks: time };
  if (!body.grounded) {
    return body.vy < 0 ? { animation: 'jump', ticks: time - hero.jumpedAt } : { animation: 'fall', ticks: time };
  }
  if (control.move !== 0 && Math.abs(body.vx) > RUNNING_SPEED) return { animation: 'run', ticks: time };
  if (time - hero.collectedAt < HERO.collectTicks) return { animation: 'collect', ticks: time - hero.collectedAt };
  if (time - hero.landedAt < LANDING_TICKS) return { animation: 'land', ticks: time - hero.landedAt };
  if (status.burning > 0) return { animation: 'burning', ticks: time };
  return { animation: status.chilled > 0 ? 'chilled' : 'idle', ticks: time };
}

/** Follows from the simulation's state alone, so it is right after a rewind or a restore too. */
export function poseOf(world: WorldReader): Pose {
  const entity = heroOf(world);
  const { action, ticks } = world.get(entity, Hero);
  switch (action) {
    case 'free':
      return freePose(world);
    case 'swing':
      return { animation: world.get(entity, Swing).name, ticks };
    case 'ready':
    case 'aim':
      return { animation: world.get(entity, Body).grounded ? 'aim' : 'aim-air', ticks };
    case 'fallen':
      return { animation: 'hurt', ticks };
    default:
      return { animation: action, ticks };
  }
}
