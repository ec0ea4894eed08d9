// How levels and results are named and shown, wherever they appear.
import { type Child, element, type Label } from '@lostgame/ui';
import { type Pip, pipsOf } from '../../campaign';
import type { LevelGoals } from '../../campaign/data/campaign';
import type { LevelId } from '../../campaign/stages';
import type { Menus } from '../shell/menus';
import { art } from './art';

const PIP_ART = { earned: 'icon-pip-counted', needed: 'icon-pip-needed', extra: 'icon-pip-extra' } as const;
const TICKS_A_SECOND = 60;

/** Minutes and seconds, as in 2:05. */
export function clockTime(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_A_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

export function pip(kind: Pip): HTMLElement {
  return art(PIP_ART[kind]);
}

/** One pip for each of a level's formations. */
export function pips({ save, t }: Menus, level: LevelId): HTMLElement {
  const kinds = pipsOf(save.progress, level);
  const counted = kinds.filter((kind) => kind === 'earned').length;
  const name = (): string => t('map.score', { counted, total: kinds.length });
  return element('div', { class: 'pips', role: 'img', 'aria-label': name }, ...kinds.map(pip));
}

/** Nothing for a level that hides none. */
export function relics({ t }: Menus, goals: LevelGoals, found: readonly boolean[] = []): HTMLElement | undefined {
  const { relics: length } = goals;
  if (length === 0) return undefined;
  const name = (): string => `${t('result.relics')}: ${found.filter(Boolean).length}/${length}`;
  const icons = Array.from({ length }, (_, index) => art(found[index] ? 'icon-relic' : 'icon-relic-empty'));
  return element('span', { class: 'counter relics', role: 'img', 'aria-label': name }, ...icons);
}

/** An icon and the number beside it. */
export function counter(icon: HTMLElement, value: Child): HTMLElement {
  return element('span', 'counter', icon, element('span', {}, value));
}

export function assistMark({ t }: Menus): HTMLElement {
  return art('icon-assist', () => t('assists.mark'));
}

/** A line of a table of results: its name at the left and its value at the right. */
export function resultLine(name: Label, value: Child, className = ''): HTMLElement {
  return element('div', `result-line ${className}`.trim(), element('span', {}, name), element('span', {}, value));
}
