import type { EffectHandle } from '@lostgame/engine/audio';
import type { Effect } from '../../platform/audio/sounds';
import type { ViewContext } from '../context/view-context';

/** Keeps a looping effect playing for as long as `isOn` says so. */
export function holdSound({ view, audio }: ViewContext, effect: Effect, isOn: () => boolean): void {
  let sound: EffectHandle | undefined;
  view.system('present', function followHeldSound(): void {
    if (isOn()) sound ??= audio.play(effect);
    else {
      sound?.stop();
      sound = undefined;
    }
  });
  view.onDispose(() => sound?.stop());
}
