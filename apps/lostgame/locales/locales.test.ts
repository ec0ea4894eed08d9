import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { type Catalogue, checkTranslation } from '@lostgame/ui';
import { create } from 'fontkit';
import { describe, expect, it } from 'vitest';
import { LANGUAGE_NAMES, TRANSLATIONS } from '../src/platform/language/languages';
import { STORY_TEXTS } from '../src/platform/language/story-text';
import { SCRIPT } from '../src/screens/story/script';
import { en } from './en';

const { resolve } = createRequire(import.meta.url);
const subsetsOf = (family: string, weight: number) =>
  ['latin', 'latin-ext', 'cyrillic'].map((subset) =>
    create(readFileSync(resolve(`@fontsource/${family}/files/${family}-${subset}-${weight}-normal.woff2`))),
  );
const tiny5 = subsetsOf('tiny5', 400);
const handjet = subsetsOf('handjet', 700);

function missingGlyphs(catalogue: Catalogue, subsets = tiny5) {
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

const CRYSTAL = /[ck]r[iy]s[tz]|кристал/i;

it('has one English word for a formation', () => {
  expect(JSON.stringify(Object.values(en))).not.toMatch(CRYSTAL);
});

describe.each(Object.entries(TRANSLATIONS))('%s', (language, { load, pluralsLike }) => {
  it('has every message, with its placeholders and plural forms', async () => {
    expect(checkTranslation(en, await load(), pluralsLike ?? language)).toEqual([]);
  });

  it('has one word for a formation', async () => {
    expect(JSON.stringify(Object.values(await load()))).not.toMatch(CRYSTAL);
  });

  it('has a glyph for every letter', async () => {
    const catalogue = await load();
    const captions = catalogue['pause.caption'] + catalogue['gameover.caption'] + catalogue['victory.caption'];
    const keyNames = Object.entries(catalogue).filter(([key]) => /^(controls|action)\./.test(key));
    expect(missingGlyphs(Object.fromEntries(keyNames), handjet)).toEqual([]);
    expect(missingGlyphs(catalogue)).toEqual([]);
    expect(missingGlyphs({ captions: captions.toUpperCase() }, handjet)).toEqual([]);
  });
});

it.each(Object.entries(STORY_TEXTS))(
  'the story in %s has every glyph, and two lines for each page',
  async (_, load) => {
    const text = await load();
    expect(missingGlyphs({ all: JSON.stringify(text).replace(/[[\]{}]/g, '') })).toEqual([]);
    // The ending's last line is its path's.
    for (const [scene, pages] of Object.entries(SCRIPT))
      expect(text.scenes[scene], scene).toHaveLength(2 * pages.length - Number(scene === 'ending'));
  },
);

const parts = import.meta.glob(['./*/*.ts', '!./story/*', '!./play/*'], { import: 'default', eager: true });

describe.each([...new Set(Object.keys(parts).map((path) => path.split('/')[1]))])('the text of %s', (part) => {
  const source = parts[`./${part}/en.ts`];

  it.each(Object.entries({ en: {}, ...TRANSLATIONS }))(
    'is whole in %s, with every glyph',
    (language, { pluralsLike }) => {
      const catalogue = parts[`./${part}/${language.split('-')[0]}.ts`];
      expect(checkTranslation(source, catalogue, pluralsLike ?? language)).toEqual([]);
      expect(missingGlyphs(catalogue)).toEqual([]);
      expect(JSON.stringify(Object.values(catalogue))).not.toMatch(CRYSTAL);
    },
  );
});
