import { definePlugin, defineResource, type World, type WorldReader } from '@lostgame/engine';
import { Controls } from '../controls';
import { Flight, Strokes } from '../state/flight';
import { chosenSkill } from '../state/mana';
import { pipOf } from '../state/pip';
import { Run } from '../state/run';
import { pay, type Skill, SkillRefused } from './skill';

/** Ticks that are played backwards. From further back it jumps to the stroke. */
const SHOWN_TICKS = 180;
/** Ticks between keyframes, and so the ticks taken back in each tick of a rewind. */
const SPEED = 3;

/** The world time at which the rewind under way ends. */
const RewindTarget = defineResource('RewindTarget', () => ({ time: 0 }), { rewind: false });

function keyframeBefore(time: number): number {
  return time - (time % SPEED);
}

/** Whether there is a stroke to take back. Once one has been, the one before it is usually out of reach. */
export function canRewind(world: WorldReader): boolean {
  const { lastAt } = world.resource(Strokes);
  return lastAt >= 0 && world.time - world.rewindableTicks <= keyframeBefore(lastAt);
}

/** The start of the last stroke is kept however old, and so is that of Pip's flight, which may yet become one. */
function isKept(world: World, time: number): boolean {
  const starts = [
    world.resource(Strokes).lastAt,
    world.resource(Strokes).nextAt,
    world.get(pipOf(world), Flight).beganAt,
  ];
  return starts.some((start) => time === keyframeBefore(start));
}

function wantsRewind(world: World): boolean {
  const target = world.resource(RewindTarget);
  if (world.rewinding && world.time > target.time) return true;
  const asked = world.input(Controls).pressed('skill') && chosenSkill(world) === rewind.name;
  if (!asked || world.resource(Run).phase !== 'playing') return false;
  if (!canRewind(world)) {
    world.emit(SkillRefused, { reason: 'target' });
    return false;
  }
  if (!pay(world, rewind)) return false;
  target.time = keyframeBefore(world.resource(Strokes).lastAt);
  return true;
}

/** Goes back to just before the last stroke. It has no `cast`, since it works while she is hurt or stunned too. */
export const rewind: Skill<'rewind'> = {
  name: 'rewind',
  cost: 40,
  rules: definePlugin('rewind', [], (world) =>
    world.allowRewind({ ticks: SHOWN_TICKS, every: SPEED, when: wantsRewind, keep: isKept }),
  ),
};
