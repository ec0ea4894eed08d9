import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type Catalogue, checkTranslation } from '@lostgame/ui';
import { create } from 'fontkit';
import { describe, expect, it } from 'vitest';
import { LANGUAGE_NAMES, TRANSLATIONS } from '../src/shell/languages';
import { en } from './en';

const { resolve } = createRequire(import.meta.url);
const subsets = ['latin', 'latin-ext', 'cyrillic', 'cyrillic-ext'].map((subset) =>
  create(readFileSync(resolve(`@fontsource/tiny5/files/tiny5-${subset}-400-normal.woff2`))),
);

function missingGlyphs(catalogue: Catalogue) {
  const text = Object.values(catalogue).flatMap((message) =>
    typeof message === 'string' ? message : Object.values(message),
  );
  return [...new Set(text.join(''))].filter(
    (letter) => !subsets.some((font) => font.hasGlyphForCodePoint(letter.codePointAt(0))),
  );
}

it('notices a letter that the font lacks', () => {
  expect(missingGlyphs({ sample: 'Khel खेल' })).toEqual(['ख', 'े', 'ल']);
});

it("has a glyph for all of the English, and for each language's own name", () => {
  expect(missingGlyphs({ ...en, ...LANGUAGE_NAMES })).toEqual([]);
});

describe.each(Object.entries(TRANSLATIONS))('%s', (language, { load, pluralsLike }) => {
  it('has every message, with its placeholders and plural forms', async () => {
    expect(checkTranslation(en, await load(), pluralsLike ?? language)).toEqual([]);
  });

  it('has a glyph for every letter', async () => {
    expect(missingGlyphs(await load())).toEqual([]);
  });
});
