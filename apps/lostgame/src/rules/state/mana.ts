import { defineResource, type World } from '@lostgame/engine';
import { SKILLS } from '../tuning';

/** Not rewound, or Rewind would refund its own cost. `chosen` indexes the level's skills. */
export const Skills = defineResource(
  'Skills',
  () => ({ mana: SKILLS.mana, chosen: 0, /** Ticks of the rewind under way; 0 for none. */ rewindTicks: 0 }),
  { rewind: false },
);

/** False if she already had all she can hold. */
export function gainMana(world: World, amount: number): boolean {
  const skills = world.resource(Skills);
  const gained = Math.min(amount, SKILLS.mana - skills.mana);
  skills.mana += gained;
  return gained > 0;
}
