// A replay's result, and how a race against its ghost ended.
import { element } from '@lostgame/ui';
import type { RunOutcome } from '../../rules/run/outcome';
import type { ReplayResult } from '../run/contract';
import type { Menus } from '../shell/menus';
import type { Play } from '../shell/routes';
import { art } from './art';
import { clockTime, counter } from './results';

const TICKS_A_SECOND = 60;

export function replayResult({ t }: Menus, total: number, { counted, score, ticks }: ReplayResult): HTMLElement {
  const icon = art('icon-formation', () => t('result.formations'));
  return element(
    'div',
    'replay-result',
    // A run of an earlier version of the level may have counted more than there are today.
    counter(icon, `${counted}/${Math.max(counted, total)}`),
    element('span', {}, () => `${t('result.score')} ${score}`),
    element('span', {}, () => `${t('result.time')} ${clockTime(ticks)}`),
  );
}

/** The first to win the level wins the race. `ticks` is the player's time, if she won it. */
function verdict({ t, messages }: Menus, rival: ReplayResult, ticks?: number): string {
  if (ticks === undefined) return t(rival.won ? 'race.lost' : 'race.tie');
  if (!rival.won) return t('race.won');
  if (ticks === rival.ticks) return t('race.tie');
  const gap = Math.abs(ticks - rival.ticks) / TICKS_A_SECOND;
  const seconds = gap.toLocaleString(messages.language, { maximumFractionDigits: 2 });
  return t(ticks < rival.ticks ? 'race.faster' : 'race.slower', { seconds });
}

/** How the run did against what it was played against, if anything. */
export function verdictStrip(menus: Menus, play: Play, outcome: RunOutcome): HTMLElement | undefined {
  const { rival } = play;
  if (!rival) return play.verdict?.(outcome);
  const ghost = replayResult(menus, outcome.total, rival);
  ghost.prepend(element('span', {}, () => `${menus.t('race.ghost')}:`));
  const line = element('p', 'race-verdict', () => verdict(menus, rival, outcome.won ? outcome.ticks : undefined));
  return element('div', 'panel top-strip', line, ghost);
}
