import { PAD } from '@lostgame/engine/input';
import { button, element, fadeOut, menuCommand } from '@lostgame/ui';
import { controlName } from '../platform/controls/control-name';
import { leaveButton } from './parts/leave';
import { caption, flying, page } from './parts/page';
import { pressOnRetry } from './parts/retry';
import type { GameScreen, Menus } from './shell/menus';
import type { Play } from './shell/routes';
import './results.css';

/** A pause control that the menu needs, such as Enter or an arrow, stays the menu's. Start only doubles for south. */
function canResume(control: string): boolean {
  return control === PAD.start || (menuCommand(control) ?? 'back') === 'back';
}

/** The menus' own Back, which presses Resume. */
const BACK = { keyboard: 'Escape', pad: PAD.east } as const;

export function pauseScreen(menus: Menus, play: Play): GameScreen {
  const { ui, flow, audio, input, t } = menus;

  function resume(): void {
    audio.play('unpause');
    flow.uncover(fadeOut(80));
  }

  function howToResume(): string {
    const { device } = input;
    if (device === 'touch') return t('pause.tap');
    const control = input.bindings[device].pause.find(canResume) ?? BACK[device];
    return t('pause.press', { control: controlName(menus, device, control) });
  }

  const restart = button(ui, { label: () => t('button.restart'), onPress: () => flow.retry(play, 'iris') });
  const buttons = [
    button(ui, { label: () => t('button.resume'), isBack: true, onPress: resume }),
    restart,
    button(ui, {
      label: () => t('button.options'),
      onPress: () => void flow.cover({ screen: 'settings', from: 'pause' }),
    }),
    play.back && leaveButton(menus, play),
    button(ui, { label: () => t('button.title'), onPress: () => void flow.go({ screen: 'title' }) }),
  ];
  const below = element(
    'div',
    'below-caption',
    element('p', 'resume-line', howToResume),
    element('div', 'pause-buttons', ...buttons),
  );
  const retry = pressOnRetry(restart);
  return {
    name: 'pause',
    element: page(
      'pause-screen',
      undefined,
      caption('pause', () => t('pause.caption')),
      flying('bottom', below),
    ),
    dispose: audio.duck(0.35),
    onControl(event): boolean {
      const resumes = event.down && event.actions.includes('pause') && canResume(event.control);
      if (!resumes || ui.buttons.busy) return retry(event);
      resume();
      return true;
    },
  };
}
