import { type ButtonOptions, button } from '@lostgame/ui';
import type { Menus } from '../shell/menus';
import type { Play } from '../shell/routes';

/** Leads to the page that the level was started from. */
export function leaveButton(
  { ui, flow, t }: Menus,
  { campaign, back = { screen: 'title' } }: Play,
  options?: Pick<ButtonOptions, 'blink' | 'isBack'>,
): HTMLElement {
  const label = (): string => t(campaign === undefined ? 'button.leave' : 'button.level');
  return button(ui, { ...options, label, onPress: () => void flow.go(back) });
}
