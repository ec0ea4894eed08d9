import type { View } from '@lostgame/engine';
import { SkillUsed } from '../../rules/skills/skill';
import { LevelCleared } from '../../rules/state/clearing';
import { Damaged, Healed } from '../../rules/state/health';
import { heroOf } from '../../rules/state/hero';

export type Emotion = 'hurt' | 'healed' | 'skill' | 'cleared' | 'death';

/** Seconds for which each shows. */
const LASTS: Record<Emotion, number> = { hurt: 1, healed: 1.1, skill: 0.6, cleared: Infinity, death: Infinity };

interface Feeling {
  name: Emotion;
  /** What her bubble shows: the skill that she used, or else the emotion. */
  sign: string;
  age: number;
}

/** What the hero feels now, and for how many seconds she has. Her portrait and her bubble both show it. */
export function watchEmotion(view: View): () => Readonly<Feeling> | undefined {
  const feeling: Feeling = { name: 'hurt', sign: 'hurt', age: 0 };
  let since = -Infinity;
  const feel = (emotion: Emotion, shown: Feeling['sign']): void => {
    feeling.name = emotion;
    feeling.sign = shown;
    since = view.elapsed;
  };
  view.on(Damaged, ({ entity, fatal }) => {
    const emotion = fatal ? 'death' : 'hurt';
    if (entity === heroOf(view.world)) feel(emotion, emotion);
  });
  view.on(Healed, () => feel('healed', 'healed'));
  view.on(SkillUsed, ({ skill }) => feel('skill', skill));
  view.on(LevelCleared, () => feel('cleared', 'cleared'));
  return () => {
    feeling.age = view.elapsed - since;
    return feeling.age < LASTS[feeling.name] ? feeling : undefined;
  };
}
