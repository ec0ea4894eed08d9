import type { BindableDevice } from '@lostgame/engine/input';
import type { GameMessages } from '../language/languages';
import type { GameInput } from './game-input';

const WORDS = [
  ['←', 'action.left'],
  ['→', 'action.right'],
  ['↑', 'action.up'],
  ['↓', 'action.down'],
  ['Space', 'controls.space'],
  ['Button', 'controls.button'],
  ['Axis', 'controls.axis'],
  ['D-pad', 'controls.dpad'],
  ['Stick', 'controls.stick'],
  ['stick', 'controls.stick'],
] as const;

/** A key or pad button in the player's language. Directions are spelt out, because the fonts have no arrows. */
export function controlName(
  { input, t }: { readonly input: GameInput; readonly t: GameMessages['t'] },
  device: BindableDevice,
  control: string,
): string {
  return input.label(device, control).replace(/\S+/g, (word): string => {
    const key = WORDS.find(([english]) => english === word)?.[1];
    return key ? t(key) : word;
  });
}
