// What the launch pages of the campaign and of a link both show.
import { type Child, element } from '@lostgame/ui';
import type { LevelGoals } from '../../campaign/data/campaign';
import type { LevelId } from '../../campaign/stages';
import { type Theme, themeNumber } from '../../rules/level/level';
import type { Menus } from '../shell/menus';
import { art, artAddress } from './art';
import { resultLine } from './results';

export interface LevelPreview {
  readonly frame: HTMLElement;
  show(picture: HTMLCanvasElement): void;
}

/** The theme's emblem stands in until the picture has come. A `shipped` level has one of its own. */
export function levelPreview({ t }: Menus, name: () => string, theme: Theme, shipped?: LevelId): LevelPreview {
  const frame = element('div', 'preview', art(`map-stage-${themeNumber(theme)}`));
  const alt = (): string => t('launch.preview', { level: name() });
  if (shipped) {
    const picture = element('img', { src: artAddress(`preview-${shipped}`), alt, draggable: 'false' });
    picture.addEventListener('load', () => frame.replaceChildren(picture));
  }
  return {
    frame,
    show: (picture) => frame.replaceChildren(element('div', { role: 'img', 'aria-label': alt }, picture)),
  };
}

export function levelGoal({ t }: Menus, { pass, rule }: Pick<LevelGoals, 'pass' | 'rule'>): Child[] {
  const symbols = element(
    'span',
    { class: 'counter', role: 'img', 'aria-label': () => t(`rule.${rule}`) },
    rule !== 'edge' && art('icon-star'),
    rule !== 'star' && art('icon-edge'),
  );
  return [
    resultLine(() => t('launch.toPass'), element('span', 'counter', String(pass), symbols), 'to-pass'),
    element('p', { class: 'rule', 'aria-hidden': true }, () => t(`rule.${rule}`)),
  ];
}
