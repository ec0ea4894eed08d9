// The text of a part of the game that loads only when it is opened. Each part has a folder in locales/.
import { type Catalogue, createMessages, type Messages, type Translation } from '@lostgame/ui';
import { loadWithRetry } from '../offline/load-with-retry';
import { type GameMessages, TRANSLATIONS } from './languages';

/** What `import.meta.glob` gives for the default exports of a folder's translations. */
type Files = Readonly<Record<string, () => Promise<unknown>>>;

interface Host {
  readonly messages: GameMessages;
  readonly ui: { refresh(): void };
}

/** Returns what fetches a part's text in the language in use. From then on it follows the game's language. */
export function lazyMessages<const Source extends Catalogue>(
  source: Source,
  files: Files,
): (host: Host) => Promise<Messages<Source>> {
  const translations = Object.entries(TRANSLATIONS).map(([language, { pluralsLike }]) => {
    const path = Object.keys(files).find((one) => one.endsWith(`/${language.split('-')[0]}.ts`)) ?? language;
    const load = (): Promise<Translation<Source>> => loadWithRetry('The text', files[path] as typeof load);
    return [language, { load, pluralsLike }];
  });
  const part = createMessages({ language: 'en', source, translations: Object.fromEntries(translations) });
  let isFollowing = false;

  return async ({ messages, ui }: Host): Promise<Messages<Source>> => {
    // If that fails, the text stays in the earlier language.
    if (!isFollowing) messages.onChange(() => void part.setLanguage(messages.language).then(ui.refresh, () => {}));
    isFollowing = true;
    await part.setLanguage(messages.language);
    return part;
  };
}
