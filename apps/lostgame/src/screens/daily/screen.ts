// The Daily screen: the chosen day's chamber beside the calendar.
import { button, element } from '@lostgame/ui';
import { localDate } from '../../daily/dates';
import { billOf } from '../../daily/schedule';
import { hasBegun } from '../../daily/streaks';
import { themeNumber } from '../../rules/level/level';
import type { DailyChamber } from '../../worker/daily';
import { levelPreview } from '../parts/launch-parts';
import { showLoadFailure } from '../parts/load-failure';
import { backButton, page } from '../parts/page';
import type { LevelHost } from '../shell/level-host';
import type { GameScreen } from '../shell/menus';
import { createCalendar } from './calendar';
import { dateText, resultText } from './text';
import { chamberOf, type DailyMenus, resultOn, shareButton, visitTo } from './visit';
import './daily.css';

/** How often the screen looks whether the date has changed. */
const WATCH_MS = 1000;

export function dailyScreen(menus: DailyMenus, host: LevelHost, wanted?: string): GameScreen {
  const { ui, flow, save, words, t } = menus;
  const today = localDate(new Date());
  const isOpen = wanted !== undefined && (hasBegun(wanted, new Date()) || resultOn(menus, wanted));
  const state = { today, chosen: isOpen ? wanted : today };
  const picture = element('div');
  const calendar = createCalendar(menus, state, (date): void => {
    choose(date);
    play.focus({ preventScroll: true });
  });
  const leave = (): void => void flow.go({ screen: 'title', focus: 'daily' });
  let chamber: DailyChamber | undefined;
  /** Play was pressed before the chamber was ready. */
  let isWaiting = false;
  let loading = new AbortController();
  let stopWatching = (): void => {};

  function start(): void {
    isWaiting = !chamber;
    if (chamber) flow.visit(visitTo(menus, state.chosen, chamber), 'iris');
  }

  async function load(date: string, signal: AbortSignal): Promise<void> {
    const preview = levelPreview(menus, () => dateText(words, date, 'day'), billOf(date).theme);
    picture.replaceChildren(preview.frame);
    const made = await chamberOf(date, signal);
    if (signal.aborted) return;
    chamber = made;
    ui.refresh();
    if (isWaiting) return start();
    try {
      const loaded = await (await host.player()).load(visitTo(menus, date, made));
      if (!signal.aborted) preview.show(await loaded.picture());
    } catch {
      // The emblem stays. Play asks for the art again, and reports a failure.
    }
  }

  function choose(date: string): void {
    loading.abort();
    loading = new AbortController();
    const { signal } = loading;
    state.chosen = date;
    chamber = undefined;
    isWaiting = false;
    calendar.show(date);
    load(date, signal).catch((error): void => {
      const back = { label: () => t('button.back'), isBack: true, onPress: leave };
      if (!signal.aborted) showLoadFailure(menus, error, () => choose(date), back);
    });
  }

  function followDate(): void {
    const [before, now] = [state.today, localDate(new Date())];
    if (now === before) return;
    state.today = now;
    if (state.chosen === before) choose(now);
    else calendar.show();
  }

  function status(): string {
    const result = resultOn(menus, state.chosen);
    if (result) return words.t('scored', { result: resultText(words, result) });
    return words.t(state.chosen < state.today ? 'firstLate' : 'first');
  }

  const isUnplayed = (): boolean => !resultOn(menus, state.chosen);
  const play = button(ui, { label: () => t('button.play'), className: 'large', isDefault: true, onPress: start });
  const day = element(
    'div',
    'panel daily-day',
    element('h1', {}, () => dateText(words, state.chosen, 'title')),
    picture,
    element(
      'div',
      'result-line daily-bill',
      element('span', {}, () => words.t(`pattern.${billOf(state.chosen).pattern}`)),
      element('span', {}, () => (chamber ? words.t('par', { par: chamber.par }) : words.t('making'))),
    ),
    element(
      'div',
      'daily-status',
      element(
        'div',
        { role: 'status' },
        element('p', {}, status),
        element('p', { class: 'detail', hidden: isUnplayed }, () => words.t('practice')),
      ),
    ),
  );
  const share = element(
    'span',
    { hidden: isUnplayed },
    shareButton(menus, () => state.chosen),
  );
  return {
    name: 'daily',
    music: 'title',
    element: page(
      'daily-screen',
      `levels-${themeNumber(billOf(state.chosen).theme)}`,
      element(
        'div',
        'daily-body',
        day,
        calendar.element,
        element('div', 'daily-actions', backButton(menus, leave), share, play),
      ),
    ),
    onShow(): void {
      choose(state.chosen);
      if (wanted && !isOpen) menus.notify(() => words.t('notYet', { date: dateText(words, wanted, 'day') }));
      const timer = setInterval(followDate, WATCH_MS);
      // Another language may begin its week on another day.
      const stops = [save, words].map((source) => source.onChange(() => calendar.show()));
      stopWatching = (): void => {
        clearInterval(timer);
        for (const stop of stops) stop();
      };
    },
    onHide(): void {
      loading.abort();
      stopWatching();
    },
  };
}
