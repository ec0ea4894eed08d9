import { button, element } from '@lostgame/ui';
import { LEVELS, startTarget } from '../campaign';
import { levelName } from '../campaign/names';
import { createGameLogo } from './backdrops';
import { flying, footer, page } from './parts/page';
import { codeButton } from './sharing-buttons';
import type { GameScreen, Menus } from './shell/menus';
import { campaignPlay, type Route } from './shell/routes';
import { enterLevel } from './shell/telling';
import { titleSky } from './title-sky';
import './title.css';

const COPYRIGHT = '© 2026 Driftlamp';

/** Offers the level that was left unfinished, if there is one. */
function resumeButton(menus: Menus, isDefault: boolean): HTMLElement | undefined {
  const { ui, flow, save, t } = menus;
  const resume = save.suspendedRun();
  if (!resume) return undefined;
  const { level, race } = resume;
  const where = (): string => `${t(`path.${LEVELS[level].path}`)}: ${levelName(menus, level)}`;
  return button(ui, {
    name: () => t('button.resume'),
    label: [element('span', {}, () => t('button.resume'), element('small', {}, where))],
    className: 'large resume',
    blink: 'rapid',
    isDefault,
    onPress: () => void flow.go({ screen: 'play', play: campaignPlay(level, race), resume }, 'shatter'),
  });
}

export function titleScreen(menus: Menus, focus?: (Route & { screen: 'title' })['focus']): GameScreen {
  const { ui, flow, save, t } = menus;
  function start(): void {
    const level = startTarget(save.progress);
    if (level) enterLevel(menus, level, 'shatter');
    else void flow.go({ screen: 'stages' }, 'shatter');
  }

  function choice(name: NonNullable<typeof focus>, onPress: () => void): HTMLElement {
    return button(ui, { label: () => t(`button.${name}`), isDefault: focus === name, onPress });
  }

  const resume = resumeButton(menus, focus === undefined);
  const stages: HTMLElement = choice('stages', () => flow.flyInto(stages, { screen: 'stages' }));
  const buttons = element(
    'div',
    'title-buttons',
    flying(
      'bottom',
      element(
        'div',
        'title-start',
        resume,
        button(ui, { label: () => t('button.start'), className: 'large', blink: 'rapid', onPress: start }),
      ),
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
    flying(
      'left',
      choice('workshop', () => void flow.go({ screen: 'editor' })),
    ),
    flying(
      'bottom',
      choice('daily', () => void flow.go({ screen: 'daily' })),
    ),
    flying('right', codeButton(menus)),
  );
  const [log, shop] = (['log', 'shop'] as const).map((name) => choice(name, () => void flow.go({ screen: name })));
  const screen = page(
    'title-screen',
    'title',
    flying('top', element('h1', 'game-logo', createGameLogo())),
    buttons,
    footer(log, element('p', 'copyright', COPYRIGHT), shop),
  );
  // Over the sky, and behind all that stands before it.
  screen.querySelector('.art-layer')?.after(titleSky(save.progress));
  return { name: 'title', music: 'title', element: screen };
}
