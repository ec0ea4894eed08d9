import type { View } from '@lostgame/engine';
import { Damaged, Healed } from '../health/rules';
import { LevelCleared } from '../lift/rules';
import { SkillUsed } from '../skills/rules';
import { heroOf } from './hero';

export type Emotion = 'hurt' | 'healed' | 'skill' | 'cleared' | 'death';

/** Seconds for which each shows. */
const LASTS: Record<Emotion, number> = { hurt: 1, healed: 1.1, skill: 0.6, cleared: Infinity, death: Infinity };

/** What the hero feels now, and for how many seconds she has. Her portrait and her bubble both show it. */
export function watchEmotion(view: View): () => { readonly name: Emotion; readonly age: number } | undefined {
  let name: Emotion = 'hurt';
  let since = -Infinity;
  const feel = (emotion: Emotion): void => {
    name = emotion;
    since = view.elapsed;
  };
  view.on(Damaged, ({ entity, fatal }) => {
    if (entity === heroOf(view.world)) feel(fatal ? 'death' : 'hurt');
  });
  view.on(Healed, () => feel('healed'));
  view.on(SkillUsed, () => feel('skill'));
  view.on(LevelCleared, () => feel('cleared'));
  return () => (view.elapsed - since < LASTS[name] ? { name, age: view.elapsed - since } : undefined);
}
