import { Body, Platformer, type WorldReader } from '@lostgame/engine';
import { Status } from '../state/health';
import { Hero, heroOf } from '../state/hero';
import { HERO } from '../tuning';
import { Swing } from './swing';

const LANDING_TICKS = 8;
/** px/s. Slower than this she is standing. */
const RUNNING_SPEED = 12;

/** The hero's animation, and how many ticks into it she is. */
export interface Pose {
  readonly animation: string;
  readonly ticks: number;
}

const POSE = { animation: 'idle', ticks: 0 };

function posed(animation: string, ticks: number): Pose {
  POSE.animation = animation;
  POSE.ticks = ticks;
  return POSE;
}

function freePose(world: WorldReader): Pose {
  const entity = heroOf(world);
  const hero = world.get(entity, Hero);
  const body = world.get(entity, Body);
  const control = world.get(entity, Platformer);
  const status = world.get(entity, Status);
  const { time } = world;
  if (status.stunned > 0) return posed('stunned', time);
  if (control.dashTicks > 0) return posed('dash', time);
  if (control.wallSliding) return posed('wall-slide', time);
  if (!body.grounded) {
    return body.vy < 0 ? posed('jump', time - hero.jumpedAt) : posed('fall', time);
  }
  if (control.move !== 0 && Math.abs(body.vx) > RUNNING_SPEED) return posed('run', time);
  if (time - hero.collectedAt < HERO.collectTicks) return posed('collect', time - hero.collectedAt);
  if (time - hero.landedAt < LANDING_TICKS) return posed('land', time - hero.landedAt);
  if (status.burning > 0) return posed('burning', time);
  return posed(status.chilled > 0 ? 'chilled' : 'idle', time);
}

/** Follows from the simulation's state alone, so it is right after a rewind too. The next call overwrites it. */
export function poseOf(world: WorldReader): Pose {
  const entity = heroOf(world);
  const { action, ticks } = world.get(entity, Hero);
  switch (action) {
    case 'free':
      return freePose(world);
    case 'swing':
      return posed(world.get(entity, Swing).name, ticks);
    case 'ready':
    case 'aim':
      return posed(world.get(entity, Body).grounded ? 'aim' : 'aim-air', ticks);
    case 'ball':
      return posed('dash', ticks);
    case 'fallen':
      return posed('hurt', ticks);
    default:
      return posed(action, ticks);
  }
}
