// The level page: a stage's three levels, each depending on the one before.
import { button, element, openDialog } from '@lostgame/ui';
import { isLevelOpen, isPassed, isPerfect, levelsOf, placeOfStage, type StageId } from '../../campaign';
import { type LevelId, placeOf } from '../../rules/level/level-id';
import { art } from '../parts/art';
import { backButton, footer, heading, page } from '../parts/page';
import { assistMark, counter, levelName, pip, pips, relics } from '../parts/results';
import type { GameScreen, Menus } from '../shell/menus';
import { linkLine, type Place, placed } from './chart';

/** Down into the mine, from left to right. */
const PLACES: readonly Place[] = [
  { x: 18, y: 14 },
  { x: 50, y: 23 },
  { x: 82, y: 32 },
];

function stateOf({ save: { progress } }: Menus, level: LevelId): 'open' | 'passed' | 'perfect' | 'locked' {
  if (!isLevelOpen(progress, level)) return 'locked';
  if (isPerfect(progress, level)) return 'perfect';
  return isPassed(progress, level) ? 'passed' : 'open';
}

function levelCircle(menus: Menus, level: LevelId, before: LevelId, isDefault: boolean): HTMLElement {
  const { ui, flow, audio, t } = menus;
  const state = stateOf(menus, level);
  const number = placeOf(level).level;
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
    name: () => `${t('levels.number', { number })}: ${levelName(menus, level)}${status ? `, ${t(status)}` : ''}`,
    label: [
      art('map-circle-ring'),
      art(`map-level-${state}`),
      state === 'locked' ? art('ui-lock') : element('span', 'circle-text', String(number)),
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
    'panel level-card',
    element('h2', {}, () => levelName(menus, level)),
    pips(menus, level),
    element('div', 'level-finds', relics(menus, record?.relics), record?.assisted && assistMark(menus)),
  );
  card.addEventListener('pointermove', () => circle.focus({ preventScroll: true }));
  card.addEventListener('click', () => circle.click());
  return card;
}

export function levelsScreen(menus: Menus, id: StageId, focus?: LevelId): GameScreen {
  const { save, flow, t } = menus;
  const { path, stage } = placeOfStage(id);
  const levels = levelsOf(id);
  const chosen = focus ?? levels.find((level) => !isPassed(save.progress, level)) ?? levels[0];
  const links = levels
    .slice(0, -1)
    .map((level, index) =>
      linkLine({ from: PLACES[index], to: PLACES[index + 1], lit: () => isPassed(save.progress, level) }),
    );
  const stops = levels.map((level, index) => {
    const circle = levelCircle(menus, level, levels[Math.max(0, index - 1)], level === chosen);
    return placed(PLACES[index], 'level-stop', circle, levelCard(menus, level, circle));
  });
  const legend = (['earned', 'needed', 'extra'] as const).map((kind) => counter(pip(kind), () => t(`levels.${kind}`)));
  return {
    name: 'levels',
    music: 'title',
    element: page(
      'levels-screen',
      `levels-${stage}`,
      element(
        'div',
        'panel emblem-heading',
        art(`map-path-${path}`),
        heading(
          () => t(`stage.${stage}`),
          () => t(`path.${path}`),
        ),
      ),
      element('div', 'chart', ...links, ...stops),
      footer(
        backButton(menus, () => flow.flyBack({ screen: 'stages', focus: id })),
        element('div', 'panel legend', ...legend),
      ),
    ),
  };
}
