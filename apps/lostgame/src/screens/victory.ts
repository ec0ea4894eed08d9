import { button, element } from '@lostgame/ui';
import type { RunOutcome } from '../play/outcome';
import { afterLevel } from '../progression';
import type { GameScreen, Menus } from '../shell/menus';
import { showStageWarning } from './map/stage-warning';
import { caption, flying, page } from './parts/page';
import { tally } from './tally';

export function victoryScreen(menus: Menus, outcome: RunOutcome, newBest: boolean): GameScreen {
  const { ui, flow, save, t } = menus;

  function next(): void {
    const destination = afterLevel(save.progress, outcome.level);
    if (destination.kind === 'level') flow.play(destination.level, 'iris');
    else if (destination.kind === 'ending') void flow.go({ screen: 'ending', path: destination.path }, 'iris');
    else showStageWarning(menus, destination.stage, next);
  }

  const choice = (name: 'next' | 'restart' | 'title', onPress: () => void): HTMLElement =>
    flying(
      'right',
      button(ui, { label: () => t(`button.${name}`), blink: 'rapid', isBack: name === 'title', onPress }),
    );
  const buttons = element(
    'div',
    'button-column',
    choice('next', next),
    choice('restart', () => flow.play(outcome.level, 'iris')),
    choice('title', () => void flow.go({ screen: 'title' })),
  );
  const { panel, stop } = tally(menus, outcome, newBest);
  return {
    name: 'victory',
    music: 'victory',
    element: page(
      'victory-screen',
      'victory',
      caption('victory', () => t('victory.caption')),
      element('div', 'below-caption', flying('left', panel), buttons),
    ),
    onHide: stop,
  };
}
