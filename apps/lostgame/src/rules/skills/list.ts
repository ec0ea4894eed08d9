import type { Level } from '../level/level';
import { bolt } from './bolt';
import { magnet } from './magnet';
import { rewind } from './rewind';
import type { Skill } from './skill';
import { swap } from './swap';

/** Every skill. */
export const SKILLS = [bolt, magnet, rewind, swap] as const;

export type SkillName = (typeof SKILLS)[number]['name'];

/** The skills that a level grants, in its order. */
export function skillsOf(level: Level): Skill<SkillName>[] {
  return level.skills.flatMap((granted) => SKILLS.filter(({ name }) => name === granted));
}
