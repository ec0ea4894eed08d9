// Calendar dates as `YYYY-MM-DD`. They are counted in UTC, where every day is equally long, and sort as text.

const DAY_MS = 86_400_000;

/** Midnight UTC at the start of a date. Format it with `timeZone: 'UTC'`. */
export function startOf(date: string): Date {
  return new Date(`${date}T00:00:00Z`);
}

/** Days since 1970-01-01. */
export function dayNumber(date: string): number {
  return startOf(date).getTime() / DAY_MS;
}

export function addDays(date: string, days: number): string {
  return new Date((dayNumber(date) + days) * DAY_MS).toISOString().slice(0, 10);
}

export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(dayNumber(text)) && addDays(text, 0) === text;
}

/** The date that the device's own calendar shows at a moment. */
export function localDate(moment: Date): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/** The first day of the month that is so many months after a date's. */
export function firstOfMonth(date: string, months = 0): string {
  const first = startOf(date);
  first.setUTCMonth(first.getUTCMonth() + months, 1);
  return first.toISOString().slice(0, 10);
}

/** Every day of a date's month. */
export function daysOfMonth(date: string): string[] {
  const first = firstOfMonth(date);
  return Array.from({ length: 31 }, (_, index) => addDays(first, index)).filter((day) =>
    day.startsWith(date.slice(0, 8)),
  );
}
