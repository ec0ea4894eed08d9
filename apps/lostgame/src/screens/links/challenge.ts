// A link's run: playing its inputs to learn its result, and showing that beside the player's own.
import { TICKS_PER_SECOND } from '@lostgame/engine';
import { element, type Label } from '@lostgame/ui';
import { LEVELS } from '../../campaign/stages';
import type { LinkRun } from '../../links';
import { loadWithRetry } from '../../platform/offline/load-with-retry';
import type { RunOutcome } from '../../rules/run/outcome';
import { writeRunReplay } from '../../rules/run/run-replay';
import { type JobOptions, runInWorker, type VerifyInput } from '../../worker';
import { art } from '../parts/art';
import { assistMark, clockTime, counter } from '../parts/results';
import type { LevelSource } from '../run/contract';
import { fetchLevelSource } from '../run/level-sources';
import type { Menus } from '../shell/menus';
import { compareRuns } from './compare-runs';
import type { LinkText } from './text';

/** Only a `confirmed` run has a result. An `unchecked` one is worth another try. */
export type Challenge =
  | { readonly state: 'confirmed'; readonly outcome: RunOutcome; readonly ghost: string }
  | { readonly state: 'noWin' | 'unchecked' };

async function levelToVerify(level: LevelSource): Promise<Omit<VerifyInput, 'run'>> {
  if (typeof level !== 'string') return { level };
  const text = await loadWithRetry('The level', () => fetchLevelSource(level));
  return { level: { text, difficulty: LEVELS[level].path }, id: level };
}

/** Never rejects. */
export async function checkChallenge(
  level: LevelSource,
  run: LinkRun,
  options: JobOptions<number>,
): Promise<Challenge> {
  try {
    const { outcome, replay } = await runInWorker('verify', { ...(await levelToVerify(level)), run }, options);
    return outcome.won ? { state: 'confirmed', outcome, ghost: writeRunReplay(replay) } : { state: 'noWin' };
  } catch {
    return { state: 'unchecked' };
  }
}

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
