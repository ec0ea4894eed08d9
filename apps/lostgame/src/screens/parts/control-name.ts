import type { BindableDevice } from '@lostgame/engine/input';
import type { Menus } from '../../shell/menus';

/** A key or pad button in the player's language. Directions are spelt out, because the font has no arrows. */
export function controlName({ input, t }: Pick<Menus, 'input' | 't'>, device: BindableDevice, control: string): string {
  const words: Readonly<Record<string, string>> = {
    '←': t('action.left'),
    '→': t('action.right'),
    '↑': t('action.up'),
    '↓': t('action.down'),
    Space: t('controls.space'),
    Button: t('controls.button'),
    Axis: t('controls.axis'),
  };
  return input.label(device, control).replace(/[←→↑↓]|^(Space|Button|Axis)\b/, (found) => words[found]);
}
