// What a skill is, and how one is paid for.
import { defineEvent, type Entity, type Plugin, Position, type World } from '@lostgame/engine';
import { heroOf } from '../state/hero';
import { Skills } from '../state/mana';

export interface Skill<Name extends string = string> {
  /** A level grants it by this name, and its icon is `skill/<name>`. */
  readonly name: Name;
  /** Mana. */
  readonly cost: number;
  /** Runs when the skill button is pressed while the hero is free to act. It calls `pay`. */
  cast?(world: World, hero: Entity): void;
  /** Runs on every tick of a level that grants it, before any cast. */
  update?(world: World, hero: Entity): void;
  /** Installed in the levels that grant it. */
  readonly rules?: Plugin;
}

/** Pixels above her centre at which skills leave her: high enough for a hovering formation, low enough for a crawler. */
export const CAST_HEIGHT = 3;
/** Ticks for which even a tap keeps a held skill going. */
export const SHORTEST_HOLD = 14;

export const SkillUsed = defineEvent<{ readonly skill: string; readonly x: number; readonly y: number }>('SkillUsed');
export const SkillRefused = defineEvent<{ readonly reason: 'mana' | 'target' }>('SkillRefused');
export const SkillSwitched = defineEvent('SkillSwitched');

/** Takes the skill's cost. False if she has too little mana. */
export function pay(world: World, { name, cost }: Skill): boolean {
  const skills = world.resource(Skills);
  if (skills.mana < cost) {
    world.emit(SkillRefused, { reason: 'mana' });
    return false;
  }
  skills.mana -= cost;
  const { x, y } = world.get(heroOf(world), Position);
  world.emit(SkillUsed, { skill: name, x, y });
  return true;
}
