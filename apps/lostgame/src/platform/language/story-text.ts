// The story's text, which is fetched only when it is wanted and only in the language in use.
import type { StoryText } from '../../../locales/story/en';
import { loadWithRetry } from '../offline/load-with-retry';
import { chooseLanguage, type GameMessages, type Language } from './languages';

export type { StoryText };

export const STORY_TEXTS: Readonly<Record<Language, () => Promise<StoryText>>> = {
  en: async () => (await import('../../../locales/story/en')).en,
  pl: async () => (await import('../../../locales/story/pl')).pl,
  szl: async () => (await import('../../../locales/story/szl')).szl,
  fr: async () => (await import('../../../locales/story/fr')).fr,
  de: async () => (await import('../../../locales/story/de')).de,
  es: async () => (await import('../../../locales/story/es')).es,
  it: async () => (await import('../../../locales/story/it')).it,
  'hi-Latn': async () => (await import('../../../locales/story/hi')).hi,
  uk: async () => (await import('../../../locales/story/uk')).uk,
};

/** The text in one language. Both change together, soon after the game's language does. */
export interface Story {
  readonly language: Language;
  readonly text: StoryText;
}

/** Returns what fetches the story. `onChange` hears when it has followed a change of language. */
export function createStoryLoader(messages: GameMessages, onChange: () => void): () => Promise<Story> {
  let story: Story | undefined;

  async function load(): Promise<Story> {
    const language = chooseLanguage(messages.language, []);
    const text = await loadWithRetry('The story', STORY_TEXTS[language]);
    if (language !== messages.language) return await load();
    story = Object.assign(story ?? {}, { language, text });
    return story;
  }

  // If that fails, the text stays in the earlier language.
  messages.onChange(() => void (story && load().then(onChange, () => undefined)));
  return load;
}
