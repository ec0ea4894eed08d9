import { definePlugin, type World } from '@lostgame/engine';
import { Controls } from '../controls';
import { chosenSkill, Skills } from '../state/mana';
import { Run } from '../state/run';
import { pay, SHORTEST_HOLD, type Skill } from './skill';

/** How far back it reaches. */
export const REWIND_TICKS = 180;
/** World ticks taken back in each tick of a rewind. */
const SPEED = 3;

function wantsRewind(world: World): boolean {
  const skills = world.resource(Skills);
  const input = world.input(Controls);
  const continues = world.rewinding && (input.held('skill') || skills.rewindTicks < SHORTEST_HOLD);
  const asked = input.pressed('skill') && chosenSkill(world) === rewind.name && world.resource(Run).phase === 'playing';
  const rewinds = continues || (asked && pay(world, rewind));
  skills.rewindTicks = rewinds ? (continues ? skills.rewindTicks : 0) + 1 : 0;
  return rewinds;
}

/** Runs the world backwards while the button is held. It has no `cast`, since it works while she is hurt or stunned too. */
export const rewind: Skill<'rewind'> = {
  name: 'rewind',
  cost: 40,
  rules: definePlugin('rewind', [], (world) =>
    world.allowRewind({ ticks: REWIND_TICKS, every: SPEED, when: wantsRewind }),
  ),
};
