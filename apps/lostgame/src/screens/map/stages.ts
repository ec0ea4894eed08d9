// The stage map: a row for each path and a column for each stage, with a line for each edge of the graph.

import { button, element, live } from '@lostgame/ui';
import {
  isPassed,
  isPerfect,
  levelsOf,
  STAGE_IDS,
  STAGES,
  type StageId,
  type StageState,
  stageScore,
  stageState,
} from '../../campaign';
import { stageName, stageTitle } from '../../campaign/names';
import { themeNumber } from '../../rules/level/level';
import { art, artAddress } from '../parts/art';
import { backButton, footer, page } from '../parts/page';
import type { GameScreen, Menus } from '../shell/menus';
import { linkLine, placed } from './chart';
import { purse, showStageWarning } from './stage-warning';
import './map.css';

/** The first stage for each value of a key: one for each column of the map, or for each row. */
function firstBy(key: 'label' | 'path'): StageId[] {
  return STAGE_IDS.filter((id) => id === STAGE_IDS.find((other) => STAGES[other][key] === STAGES[id][key]));
}

/** The stage that the player is in the middle of: the last playable one on the path last played. */
function currentStage({ save: { progress } }: Menus): StageId {
  const isCurrent = (id: StageId): boolean =>
    STAGES[id].path === progress.lastPath && stageState(progress, id) === 'playable';
  return STAGE_IDS.findLast(isCurrent) ?? STAGE_IDS[0];
}

function stageCircle(menus: Menus, id: StageId, isDefault: boolean): HTMLElement {
  const { ui, save, flow, t } = menus;
  const state = (): StageState => stageState(save.progress, id);
  const score = (): string => {
    const { counted, total } = stageScore(save.progress, id);
    return `${counted}/${total}`;
  };
  const status = (): string => {
    const now = state();
    return now === 'playable' ? `${t('result.formations')} ${score()}` : t(`map.${now}`);
  };
  const disc = art('map-circle-white');
  const circle = button(ui, {
    className: 'circle stage-circle',
    isDefault,
    name: () => `${stageName(menus, id)}, ${status()}`,
    label: [
      art('map-circle-ring'),
      disc,
      art('ui-lock'),
      art('icon-pip-counted'),
      element('span', 'circle-text', () => (state() === 'playable' ? score() : '')),
    ],
    onPress(): void {
      if (state() === 'playable') flow.flyInto(circle, { screen: 'levels', stage: id });
      else showStageWarning(menus, id, ui.refresh);
    },
  });
  circle.dataset.stage = id;
  live(circle, (): void => {
    circle.dataset.state = state();
    circle.toggleAttribute(
      'data-perfect',
      levelsOf(id).every((level) => isPerfect(save.progress, level)),
    );
    disc.src = artAddress(state() === 'unreached' ? 'map-circle-grey' : 'map-circle-white');
  });
  return circle;
}

export function stagesScreen(menus: Menus, focus: StageId = currentStage(menus)): GameScreen {
  const { ui, save, flow, t } = menus;
  let described = focus;

  const links = STAGE_IDS.flatMap((id) =>
    STAGES[id].needs.map((parent) =>
      linkLine({
        from: STAGES[parent].at,
        to: STAGES[id].at,
        lit: () => levelsOf(parent).every((level) => isPassed(save.progress, level)),
      }),
    ),
  );
  const stageTitles = firstBy('label').map((id) =>
    placed(
      { x: STAGES[id].at.x, y: 0 },
      'stage-title',
      art(`map-stage-${themeNumber(STAGES[id].theme)}`),
      element('span', {}, () => stageTitle(menus, id)),
    ),
  );
  const rows = firstBy('path').map((id) => STAGES[id]);
  const pathTitles = rows.map(({ path, at }) =>
    placed(
      { x: 0, y: at.y },
      'path-title',
      art(`map-path-${path}`),
      element('span', {}, () => t(`path.${path}`)),
    ),
  );
  const lanes = rows.map(({ path, at }) => placed({ x: 50, y: at.y }, `lane lane-${path}`));
  const circles = STAGE_IDS.map((id) => {
    const circle = stageCircle(menus, id, id === focus);
    circle.addEventListener('focus', (): void => {
      described = id;
      ui.refresh();
    });
    return placed(STAGES[id].at, '', circle);
  });
  const corner = element(
    'div',
    'map-corner',
    element('h1', {}, () => t('button.stages')),
    element('div', 'panel', purse(menus)),
  );
  return {
    name: 'stages',
    music: 'title',
    element: page(
      'stages-screen',
      'stages',
      element('div', 'chart', ...lanes, ...links, corner, ...stageTitles, ...pathTitles, ...circles),
      footer(
        backButton(menus, () => flow.flyBack({ screen: 'title', focus: 'stages' })),
        element('p', 'panel map-about', () => t(`path.${STAGES[described].path}.about`)),
      ),
    ),
  };
}
