// The level page: a stage's levels, with a line for each dependency.

import { button, element, openDialog } from '@lostgame/ui';
import { isLevelOpen, isPassed, isPerfect, levelsOf, STAGES, type StageId, unmetNeeds } from '../../campaign';
import { medalsOf } from '../../campaign/medals';
import { levelName, stageTitle } from '../../campaign/names';
import { LEVELS, type LevelId } from '../../campaign/stages';
import { themeNumber } from '../../rules/level/level';
import { art } from '../parts/art';
import { medalRow } from '../parts/medals';
import { backButton, footer, heading, page } from '../parts/page';
import { assistMark, counter, pip, pips, relics } from '../parts/results';
import type { GameScreen, Menus } from '../shell/menus';
import { linkLine, placed } from './chart';

const KIND_NAMES = { gallery: 'levels.number', chamber: 'levels.chamber', boss: 'levels.boss' } as const;

function stateOf({ save: { progress } }: Menus, level: LevelId): 'open' | 'passed' | 'perfect' | 'locked' {
  if (!isLevelOpen(progress, level)) return 'locked';
  if (isPerfect(progress, level)) return 'perfect';
  return isPassed(progress, level) ? 'passed' : 'open';
}

function levelCircle(menus: Menus, level: LevelId, isDefault: boolean): HTMLElement {
  const { ui, flow, audio, t } = menus;
  const state = stateOf(menus, level);
  const { label, kind } = LEVELS[level];
  const number = label.toUpperCase();
  const [before = level] = unmetNeeds(menus.save.progress, level);
  const status = (
    { open: undefined, locked: 'map.locked', passed: 'levels.passed', perfect: 'levels.perfect' } as const
  )[state];

  function refuse(): void {
    audio.play('ui-denied');
    openDialog(ui, {
      title: () => t('map.locked'),
      body: [() => t('levels.needs', { level: levelName(menus, before) })],
      actions: [{ label: () => t('button.ok'), isBack: true }],
    });
  }

  const circle = button(ui, {
    className: 'circle level-circle',
    isDefault,
    name: () => `${t(KIND_NAMES[kind], { number })}: ${levelName(menus, level)}${status ? `, ${t(status)}` : ''}`,
    label: [
      art('map-circle-ring'),
      art(`map-${kind === 'gallery' ? 'level' : kind}-${state}`),
      state === 'locked' ? art('ui-lock') : kind !== 'boss' && element('span', 'circle-text', number),
    ],
    onPress(): void {
      if (stateOf(menus, level) === 'locked') refuse();
      else flow.flyInto(circle, { screen: 'launch', level });
    },
  });
  circle.dataset.level = level;
  circle.dataset.state = state;
  return circle;
}

function levelCard(menus: Menus, level: LevelId, circle: HTMLElement): HTMLElement {
  const record = menus.save.progress.levels[level];
  const card = element(
    'div',
    { class: 'panel level-card', 'data-side': LEVELS[level].at.y < 50 ? 'above' : 'below' },
    element('h2', {}, () => levelName(menus, level)),
    pips(menus, level),
    element(
      'div',
      'level-finds',
      medalRow(menus, LEVELS[level], medalsOf(level, record)),
      relics(menus, LEVELS[level], record?.relics),
      record?.assisted && assistMark(menus),
    ),
  );
  card.addEventListener('pointermove', () => circle.focus({ preventScroll: true }));
  card.addEventListener('click', () => circle.click());
  return card;
}

export function levelsScreen(menus: Menus, id: StageId, focus?: LevelId): GameScreen {
  const { save, flow, t } = menus;
  const { path, theme } = STAGES[id];
  const levels = levelsOf(id);
  const chosen = focus ?? levels.find((level) => !isPassed(save.progress, level)) ?? levels[0];
  const links = levels.flatMap((level) =>
    LEVELS[level].needs.map((needed) =>
      linkLine({ from: LEVELS[needed].at, to: LEVELS[level].at, lit: () => isPassed(save.progress, needed) }),
    ),
  );
  const stops = levels.map((level) => {
    const circle = levelCircle(menus, level, level === chosen);
    return placed(LEVELS[level].at, 'level-stop', circle, levelCard(menus, level, circle));
  });
  const legend = (['earned', 'needed', 'extra'] as const).map((kind) => counter(pip(kind), () => t(`levels.${kind}`)));
  return {
    name: 'levels',
    music: 'title',
    element: page(
      'levels-screen',
      `levels-${themeNumber(theme)}`,
      element(
        'div',
        'panel emblem-heading',
        art(`map-path-${path}`),
        heading(
          () => stageTitle(menus, id),
          () => t(`path.${path}`),
        ),
      ),
      element('div', { class: 'chart', style: `--levels: ${levels.length}` }, ...links, ...stops),
      footer(
        backButton(menus, () => flow.flyBack({ screen: 'stages', focus: id })),
        element('div', 'panel legend', ...legend),
      ),
    ),
  };
}
