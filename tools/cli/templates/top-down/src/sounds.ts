// What each event sounds like. The names are those in public/sound/effects.json.
import type { View } from '@lostgame/engine';
import { createAudio } from '@lostgame/engine/audio';
import { BeaconLit, EmberTaken, EnemyBeaten, EnemyHit, Fainted, Healed, Hurt, Noticed, Swung } from './rules/state';

export const audio = createAudio({ folder: 'sound' });

export function playSounds(view: View, music: string): void {
  audio.playMusic(music);
  view.on(Swung, () => audio.play('swing'));
  view.on(Noticed, () => audio.play('notice'));
  view.on(EnemyHit, () => audio.play('strike'));
  view.on(EnemyBeaten, () => audio.play('pop'));
  view.on(Hurt, () => audio.play('hurt'));
  view.on(Fainted, () => audio.play('faint'));
  view.on(Healed, () => audio.play('heart'));
  view.on(EmberTaken, () => audio.play('ember'));
  view.on(BeaconLit, () => audio.play('beacon'));
}
