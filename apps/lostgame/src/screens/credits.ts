import { element, type Label } from '@lostgame/ui';
import { backButton, flying, footer, heading, page } from './parts/page';
import { resultLine } from './parts/results';
import type { GameScreen, Menus } from './shell/menus';
import { SOURCES } from './sources';
import './credits.css';

export function creditsScreen(menus: Menus): GameScreen {
  const { t, flow } = menus;
  const model = (): string => t('credits.model');
  const role = (name: Label, who: Label): HTMLElement => resultLine(name, who, 'credit');
  const roll = element(
    'div',
    'credits-roll',
    role(() => t('credits.studio'), 'Driftlamp'),
    role(() => t('credits.making'), model),
    role(() => t('credits.art'), model),
    role(() => t('credits.words'), model),
    element('h2', {}, () => t('credits.sources')),
    element('div', 'credits-sources', ...SOURCES.map(([name, licence]) => resultLine(name, licence))),
  );
  for (const [index, line] of [...roll.children].entries()) {
    if (line instanceof HTMLElement) line.style.setProperty('--order', String(index));
  }
  const back = backButton(menus, () => void flow.go({ screen: 'title', focus: 'credits' }));
  return {
    name: 'credits',
    music: 'credits',
    element: page(
      'credits-screen',
      'credits',
      flying(
        'top',
        heading(() => t('button.credits')),
      ),
      roll,
      footer(
        back,
        element('p', 'credits-thanks', () => t('credits.thanks')),
      ),
    ),
  };
}
