// The victory screen's count-up: each part of the score in turn, with the total following.

import { element } from '@lostgame/ui';
import { medalsFor } from '../campaign/medals';
import { art } from './parts/art';
import { medalRow, nextMedal } from './parts/medals';
import { assistMark, clockTime, counter, relics, resultLine } from './parts/results';
import type { Menus } from './shell/menus';
import type { Win } from './shell/routes';

const PARTS = ['formations', 'enemies', 'treasure', 'time'] as const;
const START_MS = 450;
const STEP_MS = 50;
const STEPS_A_PART = 6;
const STEPS = PARTS.length * STEPS_A_PART;

/** The panel, which starts counting at once, and a function that stops it. Coins show only if they are kept. */
export function tally(
  menus: Menus,
  { outcome, goals, newBest }: Win,
  keepsCoins: boolean,
): { panel: HTMLElement; stop(): void } {
  const { ui, audio, t } = menus;
  let step = ui.reducedMotion() ? STEPS : 0;
  let cancel = ui.clock.after(START_MS, count);

  function count(): void {
    step = Math.min(STEPS, step + 1);
    ui.refresh();
    if (step === STEPS) audio.play('tally-total');
    else {
      audio.play('tally-tick', { rate: 1 + step / STEPS / 2 });
      cancel = ui.clock.after(STEP_MS, count);
    }
  }

  const counted = (index: number): number =>
    Math.round(outcome.tally[PARTS[index]] * Math.min(1, Math.max(0, step / STEPS_A_PART - index)));
  const total = (): number => (step < STEPS ? PARTS.reduce((sum, _, index) => sum + counted(index), 0) : outcome.score);
  const lines = PARTS.map((part, index) =>
    resultLine(
      () => t(part === 'time' ? 'result.timeBonus' : `result.${part}`),
      () => String(counted(index)),
    ),
  );
  const medals = medalsFor(goals, outcome);
  const badges = element(
    'div',
    'tally-badges',
    outcome.counted >= outcome.total && element('span', 'badge', () => t('levels.perfect')),
    newBest && element('span', 'badge', () => t('result.newBest')),
  );
  const panel = element(
    'div',
    { class: 'panel tally', 'data-counting': () => step < STEPS },
    element(
      'div',
      'tally-columns',
      element('div', 'tally-parts', ...lines),
      element(
        'div',
        {},
        resultLine(() => t('result.strokes'), `${outcome.strokes}/${goals.par}`),
        resultLine(() => t('result.time'), clockTime(outcome.ticks)),
        medalRow(menus, goals, medals),
      ),
    ),
    resultLine(
      () => t('result.score'),
      () => String(total()),
      'tally-total',
    ),
    element(
      'div',
      'tally-finds',
      counter(
        art('icon-formation', () => t('result.formations')),
        `${outcome.counted}/${outcome.total}`,
      ),
      keepsCoins &&
        counter(
          art('icon-coin', () => t('result.coins')),
          `+${outcome.coins}`,
        ),
      relics(menus, goals, outcome.relics),
      outcome.assisted && assistMark(menus),
    ),
    nextMedal(menus, goals, medals),
    badges,
  );
  return { panel, stop: () => cancel() };
}
