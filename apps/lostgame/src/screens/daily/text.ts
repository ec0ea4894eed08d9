// The daily's words, and dates and results in the game's language.
import type { Messages } from '@lostgame/ui';
import en from '../../../locales/daily/en';
import type { DailyResult } from '../../campaign/progress';
import { startOf } from '../../daily/dates';
import { lazyMessages } from '../../platform/language/lazy-messages';

export type DailyText = Messages<typeof en>;

export const loadDailyText = lazyMessages(
  en,
  import.meta.glob(['../../../locales/daily/*.ts', '!**/en.ts'], { import: 'default' }),
);

/**
 * Chromium has no Silesian dates, and Firefox puts their year first, so all but the week day is Polish.
 * Hindi may come in Devanagari, which the font lacks.
 */
const DATE_LOCALES: Readonly<Record<string, readonly string[]>> = { szl: ['pl'], 'hi-Latn': ['en-IN'] };

const FORMATS = {
  full: { weekday: 'long', day: 'numeric', month: 'long', year: 'numeric' },
  title: { weekday: 'short', day: 'numeric', month: 'long', year: 'numeric' },
  day: { day: 'numeric', month: 'long', year: 'numeric' },
  month: { month: 'long', year: 'numeric' },
  weekday: { weekday: 'short' },
} as const satisfies Record<string, Intl.DateTimeFormatOptions>;

/** The player's own regional form of the language comes first, if the browser names one. */
function localesOf({ language }: DailyText): readonly string[] {
  const regional = navigator.languages.filter((tag) => new RegExp(`^${language}-[A-Z]{2}$`).test(tag));
  return DATE_LOCALES[language] ?? [...regional, language];
}

export function dateText(words: DailyText, date: string, format: keyof typeof FORMATS): string {
  const options = { ...FORMATS[format], timeZone: 'UTC', calendar: 'gregory', numberingSystem: 'latn' };
  const partsIn = (locales: readonly string[]): Intl.DateTimeFormatPart[] =>
    new Intl.DateTimeFormat(locales, options).formatToParts(startOf(date));
  const weekday = words.language === 'szl' && partsIn(['szl', 'pl']).find(({ type }) => type === 'weekday');
  const parts = partsIn(localesOf(words)).map((part) => (part.type === 'weekday' && weekday) || part);
  // The font has no narrow space.
  return parts.map(({ value }) => value.replace(/\s/g, ' ')).join('');
}

/** 1 is Monday and 7 Sunday. Firefox does not say. */
export function firstWeekday(words: DailyText): number {
  const locale: Intl.Locale & { getWeekInfo?(): { firstDay: number } } = new Intl.Locale(localesOf(words)[0]);
  return locale.getWeekInfo?.().firstDay ?? 1;
}

/** As in "3 strokes, par 2 (+1), late". */
export function resultText({ t }: DailyText, { strokes, par, late, assisted }: DailyResult): string {
  const over = strokes - par;
  const score = `${t('result', { count: strokes, par })}${over === 0 ? '' : ` (${over > 0 ? '+' : ''}${over})`}`;
  return [score, late && t('late'), assisted && t('assisted')].filter(Boolean).join(', ');
}
