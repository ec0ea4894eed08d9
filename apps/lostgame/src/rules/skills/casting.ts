// The skill and switch buttons, and the mana that creeps back.
import { definePlugin, type World } from '@lostgame/engine';
import { Controls } from '../controls';
import { movementRules } from '../hero/movement';
import { Status } from '../state/health';
import { Hero, heroOf } from '../state/hero';
import { Skills } from '../state/mana';
import { CurrentLevel } from '../state/run';
import { MANA } from '../tuning';
import { skillsOf } from './list';
import { type Skill, SkillSwitched } from './skill';

function useSkills(world: World, granted: readonly Skill[]): void {
  const hero = heroOf(world);
  const { action } = world.get(hero, Hero);
  const input = world.input(Controls);
  const skills = world.resource(Skills);
  const highestCost = granted.reduce((highest, { cost }) => Math.max(highest, cost), 0);
  if (skills.mana < highestCost && world.time % MANA.creepTicks === 0) skills.mana++;
  if (input.pressed('switch') && granted.length > 1) {
    skills.chosen = (skills.chosen + 1) % granted.length;
    world.emit(SkillSwitched, undefined);
  }
  for (const skill of granted) skill.update?.(world, hero);
  const able = (action === 'free' || action === 'shoot') && world.get(hero, Status).stunned === 0;
  if (able && input.pressed('skill')) granted[skills.chosen]?.cast?.(world, hero);
}

export const skillRules = definePlugin('skills', [movementRules], (world) => {
  const granted = skillsOf(world.resource(CurrentLevel));
  world.system('think', function castSkills(): void {
    useSkills(world, granted);
  });
  for (const { rules } of granted) if (rules) world.use(rules);
});
