// The launch page: what a level looks like, what it asks, and the player's best.

import { button, type Child, element } from '@lostgame/ui';
import { stageOf } from '../../campaign';
import { medalsOf } from '../../campaign/medals';
import { levelName, stageName } from '../../campaign/names';
import { LEVELS, type LevelId } from '../../campaign/stages';
import { themeNumber } from '../../rules/level/level';
import { art, artAddress } from '../parts/art';
import { medalList } from '../parts/medals';
import { backButton, footer, heading, page } from '../parts/page';
import { assistMark, clockTime, pips, relics, resultLine } from '../parts/results';
import type { GameScreen, Menus } from '../shell/menus';
import { enterLevel } from '../shell/telling';
import { replaysButton } from './replays';

/** The stage's emblem stands in until the picture has come. */
function preview(menus: Menus, level: LevelId): HTMLElement {
  const frame = element('div', 'preview', art(`map-stage-${themeNumber(LEVELS[level].theme)}`));
  const alt = (): string => menus.t('launch.preview', { level: levelName(menus, level) });
  const picture = element('img', { src: artAddress(`preview-${level}`), alt, draggable: 'false' });
  picture.addEventListener('load', () => frame.replaceChildren(picture));
  return frame;
}

function goal({ t }: Menus, level: LevelId): Child[] {
  const { pass, rule } = LEVELS[level];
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

function best(menus: Menus, level: LevelId): Child[] {
  const { save, t } = menus;
  const record = save.progress.levels[level];
  const found = relics(menus, LEVELS[level], record?.relics);
  return [
    element('h2', 'counter best-title', () => t('launch.best'), record?.assisted && assistMark(menus)),
    resultLine(() => t('result.formations'), `${record?.counted ?? '-'}/${LEVELS[level].total}`),
    resultLine(() => t('result.score'), record ? String(record.score) : '-'),
    resultLine(() => t('result.time'), record ? clockTime(record.ticks) : '-'),
    found && resultLine(() => t('result.relics'), found),
    medalList(menus, LEVELS[level], medalsOf(level, record)),
  ];
}

export function launchScreen(menus: Menus, level: LevelId): GameScreen {
  const { ui, flow, t } = menus;
  const { path, theme } = LEVELS[level];
  const play = button(ui, {
    label: () => t('button.play'),
    className: 'large',
    isDefault: true,
    onPress: () => enterLevel(menus, level, 'iris'),
  });
  return {
    name: 'launch',
    music: 'title',
    element: page(
      'launch-screen',
      `levels-${themeNumber(theme)}`,
      element(
        'div',
        'panel emblem-heading',
        art(`map-path-${path}`),
        heading(
          () => levelName(menus, level),
          () => stageName(menus, stageOf(level)),
        ),
      ),
      element(
        'div',
        'launch-body',
        element('div', 'panel launch-view', preview(menus, level), pips(menus, level)),
        element('div', 'panel launch-facts', ...goal(menus, level), ...best(menus, level)),
      ),
      footer(
        backButton(menus, () => flow.flyBack({ screen: 'levels', stage: stageOf(level), focus: level })),
        replaysButton(menus, level),
        play,
      ),
    ),
  };
}
