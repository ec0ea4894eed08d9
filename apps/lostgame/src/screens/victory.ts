import { button, element } from '@lostgame/ui';
import { afterLevel } from '../campaign';
import type { LevelId } from '../campaign/stages';
import { showStageWarning } from './map/stage-warning';
import { leaveButton } from './parts/leave';
import { caption, flying, page } from './parts/page';
import { verdictStrip } from './parts/race';
import { pressOnRetry } from './parts/retry';
import { challengeButton } from './sharing-buttons';
import type { GameScreen, Menus } from './shell/menus';
import type { Route, Win } from './shell/routes';
import { exportSave } from './shell/save-notices';
import { enterLevel, leaveVictory } from './shell/telling';
import { tally } from './tally';

/** The win after which the export was offered. Once for each opening of the page is enough. */
let offeredAfter: Win | undefined;

/** Shown for as long as the browser has not promised to keep the save. */
function exportOffer(menus: Menus, win: Win): HTMLElement | undefined {
  const { ui, save, persistence, t } = menus;
  // An export would hold another version's save, and not this win.
  if (!win.newBest || save.problem === 'newer' || save.problem === 'unmigrated') return undefined;
  offeredAfter ??= win;
  if (offeredAfter !== win) return undefined;
  return element(
    'div',
    { class: 'panel top-strip', hidden: () => persistence.isAssured && save.isStoring },
    element('p', {}, () => t('save.atRisk')),
    button(ui, { label: () => t('save.export'), onPress: () => exportSave(menus) }),
  );
}

function choice(
  { ui, t }: Menus,
  name: 'next' | 'continue' | 'restart' | 'bestShot' | 'title',
  onPress: () => void,
): HTMLElement {
  return button(ui, { label: () => t(`button.${name}`), blink: 'rapid', isBack: name === 'title', onPress });
}

function nextButton(menus: Menus, level: LevelId): HTMLElement {
  const { save } = menus;
  function next(): void {
    const destination = afterLevel(save.progress, level);
    if (destination.kind === 'level') enterLevel(menus, destination.level, 'iris');
    else if (destination.kind === 'ending') leaveVictory(menus, { screen: 'ending', path: destination.path }, 'iris');
    else showStageWarning(menus, destination.stage, next);
  }
  return choice(menus, afterLevel(save.progress, level).kind === 'ending' ? 'continue' : 'next', next);
}

export function victoryScreen(menus: Menus, route: Route & { screen: 'victory' }): GameScreen {
  const { flow, t } = menus;
  const { play, win } = route;
  const { campaign } = play;
  const { replay, bestShot } = win;
  const restart = choice(menus, 'restart', () => void flow.go({ screen: 'play', play }, 'iris'));

  function watchBestShot(): void {
    const excerpt = { ...play, watch: replay, excerpt: bestShot, ghost: undefined, back: route };
    void flow.go({ screen: 'play', play: excerpt }, 'iris');
  }

  const shared = [restart];
  if (replay && bestShot) shared.push(choice(menus, 'bestShot', watchBestShot));
  const leaving = new AbortController();
  if (replay) shared.push(challengeButton(menus, play, { ...win, replay }, leaving.signal));
  const choices =
    campaign === undefined
      ? [...shared, leaveButton(menus, play, { blink: 'rapid', isBack: true })]
      : [
          nextButton(menus, campaign),
          ...shared,
          choice(menus, 'title', () => leaveVictory(menus, { screen: 'title' }, 'fade')),
        ];
  const buttons = element('div', 'button-column victory-buttons', ...choices.map((one) => flying('right', one)));
  const strip = verdictStrip(menus, play, win.outcome) ?? exportOffer(menus, win);
  const { panel, stop } = tally(menus, win, campaign !== undefined);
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
    onHide(): void {
      stop();
      leaving.abort();
    },
    onControl: pressOnRetry(restart),
  };
}
