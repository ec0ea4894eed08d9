// A month of days, each with its result, from which a past day can be chosen, and the streaks.
import { button, element, live } from '@lostgame/ui';
import type { DailyResult } from '../../campaign/progress';
import { addDays, daysOfMonth, firstOfMonth, startOf } from '../../daily/dates';
import { type Streaks, streaksOf } from '../../daily/streaks';
import { art } from '../parts/art';
import { dateText, firstWeekday, resultText } from './text';
import { type DailyMenus, resultOn } from './visit';

export interface CalendarState {
  readonly today: string;
  readonly chosen: string;
}

export interface Calendar {
  readonly element: HTMLElement;
  /** Draws a date's month, or the one on show again. */
  show(date?: string): void;
}

/** Strokes against par, as in +1. At par it is the medal. Both are decoration: the day's name says it in words. */
function scoreMark({ strokes, par }: DailyResult): HTMLElement {
  const over = strokes - par;
  return over === 0 ? art('icon-medal-par') : element('span', { 'data-score': `${over > 0 ? '+' : ''}${over}` });
}

function streakLine({ words, save }: DailyMenus, state: CalendarState): HTMLElement {
  const figure = (label: 'streak' | 'bestStreak', which: keyof Streaks): HTMLElement =>
    element(
      'p',
      'counter',
      () => `${words.t(label)} `,
      element('span', 'daily-figure', () => String(streaksOf(save.progress.dailies ?? {}, state.today)[which])),
    );
  return element('div', 'daily-streaks', figure('streak', 'current'), figure('bestStreak', 'best'));
}

export function createCalendar(menus: DailyMenus, state: CalendarState, choose: (date: string) => void): Calendar {
  const { ui, words, save } = menus;
  const days = element('div', 'calendar-days');
  let month = firstOfMonth(state.chosen);
  /** A result may lie ahead: from a friend's link, or from before the clock went back. */
  const lastDay = (): string =>
    [state.today, state.chosen, ...Object.keys(save.progress.dailies ?? {})].sort().at(-1) ?? '';

  function day(date: string): HTMLElement {
    const result = resultOn(menus, date);
    const number = element('span', {}, String(Number(date.slice(8))));
    if (date > state.today && !result && date !== state.chosen) return element('div', 'day day-to-come', number);
    const name = (): string =>
      [date === state.today && words.t('today'), dateText(words, date, 'full'), result && resultText(words, result)]
        .filter(Boolean)
        .join(', ');
    const kind = !result ? 'open' : result.late ? 'late' : 'done';
    const cell = button(ui, {
      label: [number, result && scoreMark(result)],
      name,
      className: `day day-${kind}`,
      onPress: () => choose(date),
    });
    cell.ariaPressed = String(date === state.chosen);
    if (date === state.today) cell.ariaCurrent = 'date';
    cell.dataset.date = date;
    return cell;
  }

  function turner(way: -1 | 1): HTMLElement {
    const isPossible = (): boolean => (way < 0 ? month > '0001' : firstOfMonth(month, 1) <= lastDay());
    const turn = button(ui, {
      label: art(way < 0 ? 'ui-arrow-left' : 'ui-arrow-right'),
      name: () => words.t(way < 0 ? 'earlier' : 'later'),
      className: 'calendar-turn',
      onPress: () => (isPossible() ? show(firstOfMonth(month, way)) : menus.audio.play('ui-denied')),
    });
    live(turn, () => turn.setAttribute('aria-disabled', String(!isPossible())));
    return turn;
  }

  function show(date = month): void {
    month = firstOfMonth(date);
    const blanks = (startOf(month).getUTCDay() + 7 - firstWeekday(words)) % 7;
    const weekdays = Array.from({ length: 7 }, (_, index) =>
      element('span', { class: 'weekday', 'aria-hidden': true }, () =>
        dateText(words, addDays(month, index - blanks), 'weekday')
          .replace('.', '')
          .slice(0, 3),
      ),
    );
    const cells = daysOfMonth(month).map(day);
    cells[0].style.gridColumnStart = String(blanks + 1);
    const focused = days.querySelector<HTMLElement>(':focus')?.dataset.date;
    days.replaceChildren(...weekdays, ...cells, streakLine(menus, state));
    cells.find((cell) => focused && cell.dataset.date === focused)?.focus({ preventScroll: true });
    ui.refresh();
  }

  const title = element('h2', { 'aria-live': 'polite' }, () => dateText(words, month, 'month'));
  show();
  return {
    element: element(
      'section',
      { class: 'panel calendar', 'aria-label': () => words.t('calendar') },
      element('div', 'calendar-head', title, turner(-1), turner(1)),
      days,
    ),
    show,
  };
}
