import { TICKS_PER_SECOND } from '@lostgame/engine';
import { element } from '@lostgame/ui';
import { MEDALS, type Medal } from '../../campaign/medals';
import { LEVELS, type LevelId } from '../../campaign/stages';
import type { Menus } from '../shell/menus';
import { art } from './art';
import { clockTime } from './results';

/** What a medal asks for in this level. */
function demand({ t }: Menus, level: LevelId, medal: Medal): string {
  const { par, feat } = LEVELS[level];
  if (medal === 'perfect') return t('levels.perfect');
  if (medal === 'par' || !feat) return t('medal.par', { count: par });
  if (feat.kind === 'strokes' && feat.count === 1) return t('feat.oneStroke');
  return t(`feat.${feat.kind}`, { count: feat.count, time: clockTime(feat.count * TICKS_PER_SECOND) });
}

function medalsIn(level: LevelId): Medal[] {
  return MEDALS.filter((medal) => medal !== 'feat' || LEVELS[level].feat);
}

function picture(menus: Menus, level: LevelId, medal: Medal, isEarned: boolean): HTMLElement {
  const name = (): string => menus.t(isEarned ? 'medal.earned' : 'medal.open', { medal: demand(menus, level, medal) });
  return art(isEarned ? `icon-medal-${medal}` : 'icon-medal-empty', name);
}

/** The level's medals side by side. */
export function medalRow(menus: Menus, level: LevelId, earned: readonly Medal[]): HTMLElement {
  return element(
    'span',
    'counter medals',
    ...medalsIn(level).map((medal) => picture(menus, level, medal, earned.includes(medal))),
  );
}

function line(menus: Menus, level: LevelId, medal: Medal, isEarned: boolean): HTMLElement {
  return element(
    'div',
    { class: 'medal-line', 'data-earned': isEarned },
    picture(menus, level, medal, isEarned),
    element('span', { 'aria-hidden': true }, () => demand(menus, level, medal)),
  );
}

/** A line for each medal, with what it asks. */
export function medalList(menus: Menus, level: LevelId, earned: readonly Medal[]): HTMLElement {
  const lines = medalsIn(level).map((medal) => line(menus, level, medal, earned.includes(medal)));
  return element('div', 'medal-list', ...lines);
}

/** The line of the first medal that is not among `earned`, if there is one. */
export function nextMedal(menus: Menus, level: LevelId, earned: readonly Medal[]): HTMLElement | undefined {
  const medal = medalsIn(level).find((medal) => !earned.includes(medal));
  const shown = medal && line(menus, level, medal, false);
  // The row of medals beside it says the same.
  shown?.setAttribute('aria-hidden', 'true');
  return shown;
}
