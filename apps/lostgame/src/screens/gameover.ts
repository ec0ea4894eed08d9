import { button, element } from '@lostgame/ui';
import { leaveButton } from './parts/leave';
import { caption, flying, page } from './parts/page';
import { verdictStrip } from './parts/race';
import { pressOnRetry } from './parts/retry';
import type { GameScreen, Menus } from './shell/menus';
import type { Route } from './shell/routes';

export function gameOverScreen(menus: Menus, { play, outcome }: Route & { screen: 'gameover' }): GameScreen {
  const { ui, flow, t } = menus;
  const restart = button(ui, {
    label: () => t('button.restart'),
    blink: 'rapid',
    onPress: () => void flow.go({ screen: 'play', play }),
  });
  const toTitle = button(ui, {
    label: () => t('button.title'),
    blink: 'rapid',
    isBack: true,
    onPress: () => void flow.go({ screen: 'title' }),
  });
  const exit = play.campaign === undefined ? leaveButton(menus, play, { blink: 'rapid', isBack: true }) : toTitle;
  return {
    name: 'gameover',
    music: 'gameover',
    element: page(
      'gameover-screen',
      'gameover',
      caption('gameover', () => t('gameover.caption')),
      outcome && verdictStrip(menus, play, outcome),
      element('div', 'below-caption', element('div', 'button-column', flying('left', restart), flying('right', exit))),
    ),
    onControl: pressOnRetry(restart),
  };
}
