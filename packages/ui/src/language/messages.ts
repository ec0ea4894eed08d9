// Message catalogues. The source catalogue is a constant, so its keys and each message's `{placeholders}` are checked
// by the compiler. Other languages are fetched when chosen.

/** A message's forms by `Intl.PluralRules` category. The parameter `count` picks one. */
export type PluralMessage = { readonly [Form in Intl.LDMLPluralRule]?: string } & { readonly other: string };

/** Messages by key. */
export type Catalogue = Readonly<Record<string, string | PluralMessage>>;

/** A catalogue with exactly the keys of `Source`. */
export type Translation<Source extends Catalogue> = {
  readonly [Key in keyof Source]: Source[Key] extends string ? string : PluralMessage;
};

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}` ? Name | Placeholders<Rest> : never;
type Values<Text> = Readonly<Record<Placeholders<Text>, string | number>>;

/** The arguments that follow a message's key. */
export type MessageArguments<Message> = [Message] extends [PluralMessage]
  ? [values: Values<Message['other']> & { readonly count: number }]
  : [Placeholders<Message>] extends [never]
    ? [values?: Readonly<Record<string, string | number>>]
    : [values: Values<Message>];

/** A language other than the source. */
export interface LanguageSource<Source extends Catalogue> {
  readonly load: () => Promise<Translation<Source>>;
  /** A language with the same plural rules, for one that browsers do not know. */
  readonly pluralsLike?: string;
}

/** The text of a game, in the current language. */
export interface Messages<Source extends Catalogue> {
  readonly language: string;
  /** The message, with its placeholders filled. */
  t<Key extends keyof Source & string>(key: Key, ...values: MessageArguments<Source[Key]>): string;
  /** Loads a language and switches to it. Of overlapping calls the last wins; a failure changes nothing. */
  setLanguage(language: string): Promise<void>;
  /** Returns a function that stops listening. */
  onChange(listener: () => void): () => void;
}

/** What `createMessages` needs. */
export interface MessagesOptions<Source extends Catalogue> {
  /** The language of `source`, which is also the first in use. */
  readonly language: string;
  readonly source: Source;
  readonly translations?: Readonly<Record<string, LanguageSource<NoInfer<Source>> | undefined>>;
}

export const PLACEHOLDER = /\{(\w+)\}/g;

/** Makes the messages of a game. */
export function createMessages<const Source extends Catalogue>(options: MessagesOptions<Source>): Messages<Source> {
  const listeners = new Set<() => void>();
  let language = options.language;
  let wanted = language;
  let catalogue: Catalogue = options.source;
  let plurals = new Intl.PluralRules(language);

  return {
    get language(): string {
      return language;
    },
    t(key: string, ...[values = {}]: readonly (Readonly<Record<string, string | number>> | undefined)[]): string {
      const message = catalogue[key] ?? options.source[key] ?? key;
      const text =
        typeof message === 'string' ? message : (message[plurals.select(Number(values.count))] ?? message.other);
      return text.replace(PLACEHOLDER, (whole: string, name: string): string => String(values[name] ?? whole));
    },
    async setLanguage(next: string): Promise<void> {
      const translation = options.translations?.[next];
      if (!translation && next !== options.language)
        throw new Error(`There is no catalogue for the language "${next}".`);
      wanted = next;
      const loaded: Catalogue = translation ? await translation.load() : options.source;
      if (wanted !== next || language === next) return;
      language = next;
      catalogue = loaded;
      plurals = new Intl.PluralRules(translation?.pluralsLike ?? next);
      for (const listener of [...listeners]) listener();
    },
    onChange(listener: () => void): () => void {
      listeners.add(listener);
      return (): void => void listeners.delete(listener);
    },
  };
}

/**
 * The first of the `preferred` tags (`navigator.languages`) whose language is `available`. The closest tag wins:
 * `pt-BR` picks `pt-BR`, else `pt`, else `pt-PT`.
 */
export function matchLanguage<Language extends string>(
  preferred: readonly string[],
  available: readonly Language[],
): Language | undefined {
  for (const tag of preferred) {
    const subtags = tag.toLowerCase().split('-');
    for (let length = subtags.length; length > 0; length--) {
      const start = subtags.slice(0, length).join('-');
      const match =
        available.find((one) => one.toLowerCase() === start) ??
        available.find((one) => one.toLowerCase().startsWith(`${start}-`));
      if (match) return match;
    }
  }
  return undefined;
}
