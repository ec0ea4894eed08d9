// A challenge's result, and the player's own beside it.
import { TICKS_PER_SECOND } from '@lostgame/engine';
import { element, type Label } from '@lostgame/ui';
import type { RunOutcome } from '../../rules/run/outcome';
import { art } from '../parts/art';
import { assistMark, clockTime, counter } from '../parts/results';
import type { Menus } from '../shell/menus';
import { compareRuns } from './compare-runs';
import type { LinkText } from './text';

/** To the hundredth, as in 0:07.25, since one tick can decide a challenge. */
function exactTime(ticks: number): string {
  const hundredths = Math.floor((100 * (ticks % TICKS_PER_SECOND)) / TICKS_PER_SECOND);
  return `${clockTime(ticks)}.${String(hundredths).padStart(2, '0')}`;
}

/** A row of a `run-table`. */
export function runRow(menus: Menus, who: Label, run: RunOutcome, hasStrokes = true): HTMLElement {
  const { t } = menus;
  return element(
    'div',
    'run-row',
    element('span', {}, who),
    counter(
      art('icon-formation', () => t('result.formations')),
      `${run.counted}/${run.total}`,
    ),
    hasStrokes && element('span', {}, () => `${t('result.strokes')} ${run.strokes}`),
    element('span', {}, exactTime(run.ticks)),
    element('span', 'counter', run.assisted && assistMark(menus)),
  );
}

/** The strip over the victory and game-over screens. */
export function challengeVerdict(menus: Menus, words: LinkText, run: RunOutcome, challenge: RunOutcome): HTMLElement {
  const { result, by } = compareRuns(run, challenge);
  return element(
    'div',
    { class: 'panel top-strip challenge-verdict', 'data-result': result },
    element(
      'div',
      {},
      element('h2', 'link-headline', () => words.t(`challenge.${result}`)),
      by && element('p', 'detail', () => words.t(`challenge.by.${by}`)),
    ),
    element(
      'div',
      'run-table',
      run.won && runRow(menus, () => words.t('challenge.you'), run),
      runRow(menus, () => menus.t('race.ghost'), challenge),
    ),
  );
}
