import { afterEach, expect, test, vi } from 'vitest';
import { addDays, daysOfMonth, firstOfMonth, isDate, localDate } from './dates';
import { billOf, PATTERNS } from './schedule';
import { hasBegun, isLate, streaksOf } from './streaks';

afterEach(() => vi.unstubAllEnvs());

const played = (...dates) => Object.fromEntries(dates.map((date) => [date, {}]));

test('only dates of the calendar are dates', () => {
  expect(['2028-02-29', '0001-01-01', '9999-12-31'].filter(isDate)).toHaveLength(3);
  const wrong = ['2027-02-29', '2100-02-29', '2027-04-31', '2027-13-01', '2027-00-10', '2027-1-1', '2027-01-01 ', ''];
  expect(wrong.filter(isDate)).toEqual([]);
});

test('months have their own lengths', () => {
  expect(['2027-02-10', '2028-02-29', '2027-12-31'].map((date) => daysOfMonth(date).length)).toEqual([28, 29, 31]);
  expect([firstOfMonth('2027-01-31', 1), firstOfMonth('2027-01-31', -1)]).toEqual(['2027-02-01', '2026-12-01']);
});

test("today is the device's own date, on either side of a change of the clocks", () => {
  vi.stubEnv('TZ', 'America/New_York');
  const moments = ['2027-03-14T04:59Z', '2027-03-14T05:00Z', '2027-03-15T03:59Z', '2027-03-15T04:00Z'];
  expect(moments.map((at) => localDate(new Date(at)).slice(8))).toEqual(['13', '14', '14', '15']);
});

test('a day opens once it has begun anywhere', () => {
  expect(hasBegun('2027-06-02', new Date('2027-06-01T10:00Z'))).toBe(true);
  expect(hasBegun('2027-06-02', new Date('2027-06-01T09:59Z'))).toBe(false);
});

test.each([
  ['within the day', '02T09:00', '02T09:05', false],
  ['over midnight', '02T23:59', '03T00:04', false],
  ["by a friend's link from the east", '01T22:00', '01T22:05', false],
  ['once a clock that was ahead is put right', '03T09:00', '02T09:05', false],
  ['the day after', '03T00:01', '03T00:04', true],
  ['left paused for days', '02T12:00', '04T12:00', true],
])('a run %s: %s to %s is late: %s', (_, began, finished, late) => {
  expect(isLate('2027-06-02', new Date(`2027-06-${began}`), new Date(`2027-06-${finished}`))).toBe(late);
});

test('a streak lives until a day is missed, and a late finish does not mend it', () => {
  const results = { ...played('2026-12-30', '2026-12-31', '2027-01-01', '2027-01-03'), '2027-01-02': { late: true } };
  expect(streaksOf(results, '2027-01-03')).toEqual({ current: 1, best: 3 });
  expect(streaksOf(results, '2027-01-04')).toEqual({ current: 1, best: 3 });
  expect(streaksOf(results, '2027-01-05')).toEqual({ current: 0, best: 3 });
});

test('a clock that is set back keeps the streak, and one that was once ahead does not hide it', () => {
  const results = played('2027-01-10', '2027-01-11', '2027-01-12');
  expect(streaksOf(results, '2027-01-02').current).toBe(3);
  expect(streaksOf({ ...results, ...played('2031-05-05') }, '2027-01-12').current).toBe(3);
});

test('neighbouring days differ in pattern and look, and any eleven have every pattern', () => {
  const bills = Array.from({ length: 800 }, (_, day) => billOf(addDays('1969-01-01', day)));
  for (const [day, { pattern, theme }] of bills.slice(0, -11).entries()) {
    expect(bills[day + 1].pattern).not.toBe(pattern);
    expect(bills[day + 1].theme).not.toBe(theme);
    expect(new Set(bills.slice(day, day + 11).map((bill) => bill.pattern)).size).toBe(PATTERNS.length);
  }
});
