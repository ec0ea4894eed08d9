import { button, element } from '@lostgame/ui';
import { afterLevel } from '../campaign';
import { showStageWarning } from './map/stage-warning';
import { caption, flying, page } from './parts/page';
import { raceResult } from './parts/race';
import { pressOnRetry } from './parts/retry';
import type { GameScreen, Menus } from './shell/menus';
import type { Route } from './shell/routes';
import { exportSave } from './shell/save-notices';
import { enterLevel, leaveVictory } from './shell/telling';
import { tally } from './tally';

/** Shown for as long as the browser has not promised to keep the save. */
function exportOffer(menus: Menus): HTMLElement {
  const { ui, save, persistence, t } = menus;
  return element(
    'div',
    { class: 'panel top-strip', hidden: () => persistence.isAssured && save.isStoring },
    element('p', {}, () => t('save.atRisk')),
    button(ui, { label: () => t('save.export'), onPress: () => exportSave(menus) }),
  );
}

export function victoryScreen(menus: Menus, route: Route & { screen: 'victory' }): GameScreen {
  const { outcome, newBest, replay, bestShot } = route;
  const { ui, flow, save, t } = menus;

  function next(): void {
    const destination = afterLevel(save.progress, outcome.level);
    if (destination.kind === 'level') enterLevel(menus, destination.level, 'iris');
    else if (destination.kind === 'ending') leaveVictory(menus, { screen: 'ending', path: destination.path }, 'iris');
    else showStageWarning(menus, destination.stage, next);
  }

  const choice = (name: 'next' | 'continue' | 'restart' | 'bestShot' | 'title', onPress: () => void): HTMLElement =>
    flying(
      'right',
      button(ui, { label: () => t(`button.${name}`), blink: 'rapid', isBack: name === 'title', onPress }),
    );
  const restart = choice('restart', () => flow.play(outcome.level, 'iris', replay));
  const watch = bestShot && choice('bestShot', () => flow.play(outcome.level, 'iris', { ...bestShot, back: route }));
  const buttons = element(
    'div',
    'button-column victory-buttons',
    choice(afterLevel(save.progress, outcome.level).kind === 'ending' ? 'continue' : 'next', next),
    restart,
    watch,
    choice('title', () => leaveVictory(menus, { screen: 'title' }, 'fade')),
  );
  // An export would hold another version's save, and not this win.
  const offersExport = newBest && save.problem !== 'newer' && save.problem !== 'unmigrated';
  const strip = replay?.rival
    ? raceResult(menus, outcome.level, replay.rival, outcome.ticks)
    : offersExport && exportOffer(menus);
  const { panel, stop } = tally(menus, outcome, newBest);
  return {
    name: 'victory',
    music: 'victory',
    element: page(
      'victory-screen',
      'victory',
      caption('victory', () => t('victory.caption')),
      element('div', 'below-caption', flying('left', panel), buttons),
      strip,
    ),
    onHide: stop,
    onControl: pressOnRetry(restart),
  };
}
