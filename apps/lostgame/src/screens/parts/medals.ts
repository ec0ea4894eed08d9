import { TICKS_PER_SECOND } from '@lostgame/engine';
import { element } from '@lostgame/ui';
import type { LevelGoals } from '../../campaign/data/campaign';
import { MEDALS, type Medal } from '../../campaign/medals';
import type { Menus } from '../shell/menus';
import { art } from './art';
import { clockTime } from './results';

/** What a medal asks for in this level. */
function demand({ t }: Menus, goals: LevelGoals, medal: Medal): string {
  const { par, feat } = goals;
  if (medal === 'perfect') return t('levels.perfect');
  if (medal === 'par' || !feat) return t('medal.par', { count: par });
  if (feat.kind === 'strokes' && feat.count === 1) return t('feat.oneStroke');
  return t(`feat.${feat.kind}`, { count: feat.count, time: clockTime(feat.count * TICKS_PER_SECOND) });
}

function medalsIn(goals: LevelGoals): Medal[] {
  return MEDALS.filter((medal) => medal !== 'feat' || goals.feat);
}

function picture(menus: Menus, goals: LevelGoals, medal: Medal, isEarned: boolean): HTMLElement {
  const name = (): string => menus.t(isEarned ? 'medal.earned' : 'medal.open', { medal: demand(menus, goals, medal) });
  return art(isEarned ? `icon-medal-${medal}` : 'icon-medal-empty', name);
}

/** The level's medals side by side. */
export function medalRow(menus: Menus, goals: LevelGoals, earned: readonly Medal[]): HTMLElement {
  return element(
    'span',
    'counter medals',
    ...medalsIn(goals).map((medal) => picture(menus, goals, medal, earned.includes(medal))),
  );
}

function line(menus: Menus, goals: LevelGoals, medal: Medal, isEarned: boolean): HTMLElement {
  return element(
    'div',
    { class: 'medal-line', 'data-earned': isEarned },
    picture(menus, goals, medal, isEarned),
    element('span', { 'aria-hidden': true }, () => demand(menus, goals, medal)),
  );
}

/** A line for each medal, with what it asks. */
export function medalList(menus: Menus, goals: LevelGoals, earned: readonly Medal[]): HTMLElement {
  const lines = medalsIn(goals).map((medal) => line(menus, goals, medal, earned.includes(medal)));
  return element('div', 'medal-list', ...lines);
}

/** The line of the first medal that is not among `earned`, if there is one. */
export function nextMedal(menus: Menus, goals: LevelGoals, earned: readonly Medal[]): HTMLElement | undefined {
  const medal = medalsIn(goals).find((medal) => !earned.includes(medal));
  const shown = medal && line(menus, goals, medal, false);
  // The row of medals beside it says the same.
  shown?.setAttribute('aria-hidden', 'true');
  return shown;
}
