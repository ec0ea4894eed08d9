// When a day's chamber may be played, when a finish is late, and the streaks that the results make.
import { addDays, isDate, localDate } from './dates';

/** Hours by which the first place to see a new day is ahead of UTC. */
const EARLIEST_ZONE = 14;

export interface Streaks {
  readonly current: number;
  readonly best: number;
}

/** Whether a date has begun anywhere, so that a link from a friend further east opens. */
export function hasBegun(date: string, now: Date): boolean {
  return date <= new Date(now.getTime() + EARLIEST_ZONE * 3_600_000).toISOString().slice(0, 10);
}

/** A visit that begins on its day may run past midnight, but not past the next. */
export function isLate(date: string, began: Date, finished: Date): boolean {
  const [first, last] = [localDate(began), localDate(finished)];
  return last > date && (first > date || last > addDays(date, 1));
}

/** A streak lives until a whole day has been missed. One that ends after today was made before the clock went back. */
export function streaksOf(results: Readonly<Record<string, { readonly late?: true }>>, today: string): Streaks {
  const lengths = new Map<string, number>();
  const streaks = { current: 0, best: 0 };
  for (const date of Object.keys(results).filter(isDate).sort()) {
    if (results[date].late) continue;
    const length = 1 + (lengths.get(addDays(date, -1)) ?? 0);
    lengths.set(date, length);
    streaks.best = Math.max(streaks.best, length);
    if (date >= addDays(today, -1)) streaks.current = Math.max(streaks.current, length);
  }
  return streaks;
}
