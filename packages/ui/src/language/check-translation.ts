import { type Catalogue, PLACEHOLDER, type PluralMessage } from './messages';

function formsOf(message: string | PluralMessage): string[] {
  return typeof message === 'string' ? [message] : Object.values(message);
}

function placeholdersOf(text: string): string {
  return [...new Set(text.match(PLACEHOLDER))].sort().join(' ') || 'none';
}

/**
 * What is wrong with a translation, one line a fault: missing, extra or empty messages, changed placeholders, and
 * plural forms that whole numbers need under the rules of `pluralLanguage`. For use in a game's tests.
 */
export function checkTranslation(source: Catalogue, translation: Catalogue, pluralLanguage: string): string[] {
  const rules = new Intl.PluralRules(pluralLanguage);
  const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
  const faults = Object.keys(translation)
    .filter((key) => !(key in source))
    .map((key) => `${key}: not in the source`);
  for (const [key, original] of Object.entries(source)) {
    const message = translation[key];
    if (message === undefined) {
      faults.push(`${key}: missing`);
      continue;
    }
    const expected = placeholdersOf(typeof original === 'string' ? original : original.other);
    for (const text of formsOf(message)) {
      const found = placeholdersOf(text);
      if (text.trim() === '') faults.push(`${key}: empty`);
      else if (found !== expected) faults.push(`${key}: has placeholders ${found}, expected ${expected}`);
    }
    if (typeof original === 'string') continue;
    for (const form of needed) {
      if (typeof message === 'string' || !message[form]) faults.push(`${key}: lacks the plural form "${form}"`);
    }
  }
  return faults;
}
