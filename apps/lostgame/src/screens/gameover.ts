import { button, element } from '@lostgame/ui';
import type { LevelId } from '../rules/level/level-id';
import { caption, flying, page } from './parts/page';
import { pressOnRetry } from './parts/retry';
import type { GameScreen, Menus } from './shell/menus';
import type { ReplayUse } from './shell/routes';

export function gameOverScreen({ ui, flow, t }: Menus, level: LevelId, replay?: ReplayUse): GameScreen {
  const restart = button(ui, {
    label: () => t('button.restart'),
    blink: 'rapid',
    onPress: () => flow.play(level, 'fade', replay),
  });
  const toTitle = button(ui, {
    label: () => t('button.title'),
    blink: 'rapid',
    isBack: true,
    onPress: () => void flow.go({ screen: 'title' }),
  });
  return {
    name: 'gameover',
    music: 'gameover',
    element: page(
      'gameover-screen',
      'gameover',
      caption('gameover', () => t('gameover.caption')),
      element(
        'div',
        'below-caption',
        element('div', 'button-column', flying('left', restart), flying('right', toTitle)),
      ),
    ),
    onControl: pressOnRetry(restart),
  };
}
