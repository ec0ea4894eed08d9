// The ways in to the daily: its screen, and a link that names a date.
import { hasBegun } from '../../daily/streaks';
import { loadSharing } from '../links/sharing';
import type { LevelHost } from '../shell/level-host';
import type { GameScreen, Menus } from '../shell/menus';
import type { Route, Visit } from '../shell/routes';
import { dailyScreen } from './screen';
import { dateText, loadDailyText } from './text';
import { chamberOf, type DailyMenus, resultOn, visitTo } from './visit';

async function withWords(menus: Menus): Promise<DailyMenus> {
  const [words, sharing] = await Promise.all([loadDailyText(menus), loadSharing(menus)]);
  return { ...menus, words, sharing };
}

/** Fetches what the screen needs, once, and gives the function that makes it. */
export async function loadDaily(
  menus: Menus,
  host: LevelHost,
): Promise<(route: Route & { screen: 'daily' }) => GameScreen> {
  const daily = await withWords(menus);
  return ({ date }) => dailyScreen(daily, host, date);
}

/** For a date that has begun nowhere yet, it rejects with an error named NotYet, in the player's language. */
export async function dailyVisit(
  menus: Menus,
  date: string,
  signal?: AbortSignal,
): Promise<Visit & { name(): string }> {
  const daily = await withWords(menus);
  if (!hasBegun(date, new Date()) && !resultOn(menus, date)) {
    const message = daily.words.t('notYet', { date: dateText(daily.words, date, 'day') });
    throw Object.assign(new Error(message), { name: 'NotYet' });
  }
  return visitTo(daily, date, await chamberOf(date, signal));
}
