import { button, element } from '@lostgame/ui';
import { startTarget } from '../campaign';
import { createGameLogo } from './backdrops';
import { flying, page } from './parts/page';
import type { GameScreen, Menus } from './shell/menus';
import './title.css';

const COPYRIGHT = '© 2026 Driftlamp';

export function titleScreen({ ui, flow, save, t }: Menus, focus?: 'stages' | 'options' | 'credits'): GameScreen {
  function start(): void {
    const level = startTarget(save.progress);
    if (level) flow.play(level, 'shatter');
    else void flow.go({ screen: 'stages' }, 'shatter');
  }

  function choice(name: NonNullable<typeof focus>, onPress: () => void): HTMLElement {
    return button(ui, { label: () => t(`button.${name}`), isDefault: focus === name, onPress });
  }

  const stages: HTMLElement = choice('stages', () => flow.flyInto(stages, { screen: 'stages' }));
  const buttons = element(
    'div',
    'title-buttons',
    flying(
      'bottom',
      button(ui, { label: () => t('button.start'), className: 'large', blink: 'rapid', onPress: start }),
    ),
    flying('left', stages),
    flying(
      'bottom',
      choice('options', () => void flow.go({ screen: 'settings', from: 'title' })),
    ),
    flying(
      'right',
      choice('credits', () => void flow.go({ screen: 'credits' }, 'shatter')),
    ),
  );
  return {
    name: 'title',
    music: 'title',
    element: page(
      'title-screen',
      'title',
      flying('top', element('h1', 'game-logo', createGameLogo())),
      buttons,
      flying('bottom', element('p', 'copyright', COPYRIGHT)),
    ),
  };
}
