import { button, element } from '@lostgame/ui';
import type { LevelId } from '../campaign/stages';
import { caption, flying, page } from './parts/page';
import { raceResult } from './parts/race';
import { pressOnRetry } from './parts/retry';
import type { GameScreen, Menus } from './shell/menus';
import type { ReplayUse } from './shell/routes';

export function gameOverScreen(menus: Menus, level: LevelId, replay?: ReplayUse): GameScreen {
  const { ui, flow, t } = menus;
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
      replay?.rival && raceResult(menus, level, replay.rival),
      element(
        'div',
        'below-caption',
        element('div', 'button-column', flying('left', restart), flying('right', toTitle)),
      ),
    ),
    onControl: pressOnRetry(restart),
  };
}
