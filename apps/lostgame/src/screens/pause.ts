import { button, element, fadeOut } from '@lostgame/ui';
import { controlName } from '../platform/controls/control-name';
import type { LevelId } from '../rules/level/level-id';
import { caption, flying, page } from './parts/page';
import { pressOnRetry } from './parts/retry';
import type { GameScreen, Menus } from './shell/menus';
import type { ReplayUse } from './shell/routes';
import './results.css';

export function pauseScreen(menus: Menus, level: LevelId, replay?: ReplayUse): GameScreen {
  const { ui, flow, audio, input, t } = menus;

  function resume(): void {
    audio.play('unpause');
    flow.uncover(fadeOut(80));
  }

  function howToResume(): string {
    const { device } = input;
    const control = device === 'touch' ? undefined : input.bindings[device].pause.at(0);
    if (device === 'touch' || control === undefined) return t('pause.tap');
    return t('pause.press', { control: controlName(menus, device, control) });
  }

  const restart = button(ui, { label: () => t('button.restart'), onPress: () => flow.play(level, 'iris', replay) });
  const buttons = [
    button(ui, { label: () => t('button.resume'), isBack: true, onPress: resume }),
    restart,
    button(ui, {
      label: () => t('button.options'),
      onPress: () => void flow.cover({ screen: 'settings', from: 'pause' }),
    }),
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
      if (!event.down || !event.actions.includes('pause') || ui.buttons.busy) return retry(event);
      resume();
      return true;
    },
  };
}
