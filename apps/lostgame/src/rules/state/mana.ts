import { defineResource, type World, type WorldReader } from '@lostgame/engine';
import { MANA } from '../tuning';
import { CurrentLevel } from './run';

/** Not rewound, or Rewind would refund its own cost. `chosen` indexes the level's skills. */
export const Skills = defineResource('Skills', () => ({ mana: MANA.max, chosen: 0 }), { rewind: false });

/** False if she already had all she can hold. */
export function gainMana(world: World, amount: number): boolean {
  const skills = world.resource(Skills);
  const gained = Math.min(amount, MANA.max - skills.mana);
  skills.mana += gained;
  return gained > 0;
}

/** The name of the skill that the skill button would cast. */
export function chosenSkill(world: WorldReader): string | undefined {
  return world.resource(CurrentLevel).skills[world.resource(Skills).chosen];
}
