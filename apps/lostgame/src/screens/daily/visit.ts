// Playing a day's chamber: making it, keeping its first finish, and sharing that.
import { button, element } from '@lostgame/ui';
import type { DailyResult } from '../../campaign/progress';
import { localDate } from '../../daily/dates';
import { isLate, streaksOf } from '../../daily/streaks';
import type { RunOutcome } from '../../rules/run/outcome';
import { runInWorker } from '../../worker';
import type { DailyChamber } from '../../worker/daily';
import type { Sharing } from '../links/sharing';
import type { Menus } from '../shell/menus';
import type { Visit } from '../shell/routes';
import { type DailyText, dateText, resultText } from './text';

/** What the daily's pages work with. */
export interface DailyMenus extends Menus {
  readonly words: DailyText;
  readonly sharing: Sharing;
}

const chambers = new Map<string, DailyChamber>();

export async function chamberOf(date: string, signal?: AbortSignal): Promise<DailyChamber> {
  const chamber = chambers.get(date) ?? (await runInWorker('daily', date, { signal }));
  chambers.set(date, chamber);
  return chamber;
}

export function resultOn({ save }: Menus, date: string): DailyResult | undefined {
  return save.progress.dailies?.[date];
}

export function shareButton(menus: DailyMenus, date: () => string): HTMLElement {
  const { ui, words, sharing } = menus;
  function share(): void {
    const result = resultOn(menus, date());
    if (!result) return;
    const text = `Lost Stars, ${dateText(words, date(), 'day')}: ${resultText(words, result)}`;
    void sharing.shareLink({ link: { daily: date() }, text, copiesText: true });
  }
  return button(ui, { label: () => words.t('share'), onPress: share });
}

function verdictStrip(menus: DailyMenus, date: string, isScore: boolean): HTMLElement {
  const { words, save } = menus;
  const result = resultOn(menus, date);
  const { current } = streaksOf(save.progress.dailies ?? {}, localDate(new Date()));
  const line = (): string =>
    result ? words.t(isScore ? 'scored' : 'stays', { result: resultText(words, result) }) : words.t('unfinished');
  return element(
    'div',
    'panel top-strip',
    element('p', 'race-verdict', line),
    isScore && !result?.late && element('p', {}, () => `${words.t('streak')} ${current}`),
    result && shareButton(menus, () => date),
  );
}

/** Make it as the player sets out: a visit that begins on its day is not late after midnight. */
export function visitTo(menus: DailyMenus, date: string, { document, par }: DailyChamber): Visit & { name(): string } {
  const began = new Date();
  let isScore = false;
  return {
    level: document,
    daily: date,
    name: () => dateText(menus.words, date, 'day'),
    back: { screen: 'daily', date },
    onResult({ won, strokes, assisted }: RunOutcome): void {
      const marks = {
        ...(isLate(date, began, new Date()) && { late: true as const }),
        ...(assisted && { assisted: true as const }),
      };
      isScore = won && menus.save.recordDaily(date, { strokes, par, ...marks });
    },
    verdict: () => verdictStrip(menus, date, isScore),
  };
}
