import { createMessages, type LanguageSource, type Messages, matchLanguage } from '@lostgame/ui';
import { en } from '../../../locales/en';

/** Each language's name for itself, in the order of the selector. */
export const LANGUAGE_NAMES = {
  en: 'English',
  pl: 'Polski',
  szl: 'Ślōnski',
  fr: 'Français',
  de: 'Deutsch',
  es: 'Español',
  it: 'Italiano',
  'hi-Latn': 'Hindi',
  uk: 'Українська',
} as const;

export type Language = keyof typeof LANGUAGE_NAMES;
export type GameMessages = Messages<typeof en>;

export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as readonly Language[];

export const TRANSLATIONS: Readonly<Record<Exclude<Language, 'en'>, LanguageSource<typeof en>>> = {
  pl: { load: async () => (await import('../../../locales/pl')).pl },
  szl: { load: async () => (await import('../../../locales/szl')).szl, pluralsLike: 'pl' },
  fr: { load: async () => (await import('../../../locales/fr')).fr },
  de: { load: async () => (await import('../../../locales/de')).de },
  es: { load: async () => (await import('../../../locales/es')).es },
  it: { load: async () => (await import('../../../locales/it')).it },
  'hi-Latn': { load: async () => (await import('../../../locales/hi')).hi },
  uk: { load: async () => (await import('../../../locales/uk')).uk },
};

export function createGameMessages(): GameMessages {
  return createMessages({ language: 'en', source: en, translations: TRANSLATIONS });
}

/** The saved choice if there is one, else the browser's, else English. */
export function chooseLanguage(saved: string | null, browser: readonly string[]): Language {
  return matchLanguage(saved === null ? browser : [saved, ...browser], LANGUAGES) ?? 'en';
}

/** The name of a level or a stage, whose keys come from campaign.toml. A test holds that each is in the catalogues. */
export function nameOf({ t }: Pick<GameMessages, 't'>, key: `${'level' | 'stage'}.${string}`): string {
  return t(key as 'stage.1');
}
