// A replay's result, and how a race against its ghost ended.
import { element } from '@lostgame/ui';
import { LEVELS } from '../../campaign';
import type { LevelId } from '../../campaign/stages';
import type { ReplayResult } from '../run/contract';
import type { Menus } from '../shell/menus';
import { art } from './art';
import { clockTime, counter } from './results';

const TICKS_A_SECOND = 60;

export function replayResult({ t }: Menus, level: LevelId, { counted, score, ticks }: ReplayResult): HTMLElement {
  const icon = art('icon-formation', () => t('result.formations'));
  return element(
    'div',
    'replay-result',
    // A run of an earlier version of the level may have counted more than there are today.
    counter(icon, `${counted}/${Math.max(counted, LEVELS[level].total)}`),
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

export function raceResult(menus: Menus, level: LevelId, rival: ReplayResult, ticks?: number): HTMLElement {
  const ghost = replayResult(menus, level, rival);
  ghost.prepend(element('span', {}, () => `${menus.t('race.ghost')}:`));
  const line = element('p', 'race-verdict', () => verdict(menus, rival, ticks));
  return element('div', 'panel top-strip', line, ghost);
}
