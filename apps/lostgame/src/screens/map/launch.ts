// The launch page: what a level looks like, what it asks, and the player's best.

import { button, type Child, element } from '@lostgame/ui';
import { stageOf } from '../../campaign';
import { medalsOf } from '../../campaign/medals';
import { levelName, stageName } from '../../campaign/names';
import { LEVELS, type LevelId } from '../../campaign/stages';
import { themeNumber } from '../../rules/level/level';
import { art } from '../parts/art';
import { levelGoal, levelPreview } from '../parts/launch-parts';
import { medalList } from '../parts/medals';
import { backButton, footer, heading, page } from '../parts/page';
import { assistMark, clockTime, pips, relics, resultLine } from '../parts/results';
import type { GameScreen, Menus } from '../shell/menus';
import { enterLevel } from '../shell/telling';
import { replaysButton } from './replays';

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
  const name = (): string => levelName(menus, level);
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
        heading(name, () => stageName(menus, stageOf(level))),
      ),
      element(
        'div',
        'launch-body',
        element('div', 'panel launch-view', levelPreview(menus, name, theme, level).frame, pips(menus, level)),
        element('div', 'panel launch-facts', ...levelGoal(menus, LEVELS[level]), ...best(menus, level)),
      ),
      footer(
        backButton(menus, () => flow.flyBack({ screen: 'levels', stage: stageOf(level), focus: level })),
        replaysButton(menus, level),
        play,
      ),
    ),
  };
}
