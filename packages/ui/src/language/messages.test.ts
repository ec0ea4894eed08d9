import { expect, it, vi } from 'vitest';
import { checkTranslation } from './check-translation';
import { createMessages, matchLanguage } from './messages';

const en = { hello: 'Hello, {name}', coins: { one: '{count} coin', other: '{count} coins' } } as const;
const pl = {
  hello: 'Cześć, {name}',
  coins: { one: '{count} moneta', few: '{count} monety', many: '{count} monet', other: '{count} monety' },
};
const make = () =>
  createMessages({
    language: 'en',
    source: en,
    translations: {
      pl: { load: async () => pl },
      szl: { load: async () => pl, pluralsLike: 'pl' },
      fr: { load: () => Promise.reject(new Error('offline')) },
    },
  });

it('fills placeholders once, leaving braces in the values alone', () => {
  expect(make().t('hello', { name: '{name} $&' })).toBe('Hello, {name} $&');
});

it.each(['pl', 'szl'])('picks plural forms by the rules of %s', async (language) => {
  const messages = make();
  await messages.setLanguage(language);
  const forms = [1, 3, 5, 22].map((count) => messages.t('coins', { count }));
  expect(forms).toEqual(['1 moneta', '3 monety', '5 monet', '22 monety']);
});

it('ends on the language asked for last, whichever loads first', async () => {
  const messages = make();
  const listener = vi.fn();
  messages.onChange(listener);
  await Promise.all([messages.setLanguage('pl'), messages.setLanguage('en')]);
  expect(messages.language).toBe('en');
  expect(listener).not.toHaveBeenCalled();
});

it('keeps its language when another is unknown or fails to load', async () => {
  const messages = make();
  await expect(messages.setLanguage('fr')).rejects.toThrow('offline');
  await expect(messages.setLanguage('xx')).rejects.toThrow('"xx"');
  expect(messages.t('coins', { count: 1 })).toBe('1 coin');
});

it('matches the browser languages in order, with or without a region', () => {
  expect(matchLanguage(['ja', 'PL-pl', 'en'], ['en', 'pl'])).toBe('pl');
  expect(matchLanguage(['ja'], ['en', 'pl'])).toBeUndefined();
  expect(matchLanguage(['zh-Hant-TW'], ['zh', 'zh-Hans', 'zh-Hant'])).toBe('zh-Hant');
  expect(matchLanguage(['pt-BR'], ['pt-PT', 'pt'])).toBe('pt');
});

it('finds the faults of a translation', () => {
  expect(checkTranslation(en, pl, 'pl')).toEqual([]);
  expect(checkTranslation(en, { hello: 'Cześć, {imie}', coins: en.coins, extra: 'x' }, 'pl')).toEqual([
    'extra: not in the source',
    'hello: has placeholders {imie}, expected {name}',
    'coins: lacks the plural form "many"',
    'coins: lacks the plural form "few"',
  ]);
  expect(checkTranslation(en, { hello: ' ' }, 'en')).toEqual(['hello: empty', 'coins: missing']);
});
