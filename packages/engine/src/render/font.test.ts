import { expect, test } from 'vitest';
import { GlyphFont } from './glyph-font';
import { breakLines } from './line-breaks';

/** Every character is 4 px wide, and every line 10 px tall. */
const font = new GlyphFont({ lineHeight: 10, get: () => ({ advance: 4, x: 0, y: 0 }) });

const measure = (text: string) => 4 * [...text].length;

test.each([
  ['one line', undefined, 8, 1],
  ['short\nand longer', undefined, 10, 2],
  ['one two three', 28, 7, 2],
  ['one two three', 27, 5, 3],
  ['see-saw', 20, 4, 2],
  ['unbreakable', 16, 4, 3],
  ['tiny', 1, 1, 4],
  ['a\n\nb', undefined, 1, 3],
  ['🌟🌟', undefined, 2, 1],
  ['', undefined, 0, 0],
])('%j wrapped to %s is %i characters wide and %i lines tall', (text, wrap, characters, lines) => {
  expect([font.width(text, { wrap }), font.height(text, { wrap })]).toEqual([characters * 4, lines * 10]);
  const shaped = breakLines(text, wrap ?? Infinity, measure);
  expect([Math.max(0, ...shaped.map(({ width }) => width)), shaped.length]).toEqual([characters * 4, lines]);
});

test('the wrapping width is measured after scaling', () => {
  const style = { wrap: 40, scale: 2 };
  expect([font.width('one two', style), font.height('one two', style)]).toEqual([24, 40]);
});

test('a line never breaks inside a compound emoji, a flag or an accented letter', () => {
  const glyphs = ['👩‍👩‍👧', '🇵🇱', '👍🏽', 'q\u0323\u0307', '1️⃣'];
  expect(breakLines(glyphs.join(''), 1, measure).map(({ text }) => text)).toEqual(glyphs);
});

test("every line runs in the direction of its paragraph's first letter", () => {
  const lines = breakLines('12 שלום abc\r\nabc مرحبا', 28, measure);
  expect(lines.map(({ text, direction }) => [text, direction])).toEqual([
    ['12 שלום', 'rtl'],
    ['abc', 'rtl'],
    ['abc', 'ltr'],
    ['مرحبا', 'ltr'],
  ]);
});
