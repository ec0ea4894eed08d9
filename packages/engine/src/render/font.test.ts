import { expect, test } from 'vitest';
import { Font } from './font';

/** Every character is 4 px wide, and every line 10 px tall. */
const font = new Font({ lineHeight: 10, get: () => ({ advance: 4, x: 0, y: 0 }) });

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
});

test('the wrapping width is measured after scaling', () => {
  const style = { wrap: 40, scale: 2 };
  expect([font.width('one two', style), font.height('one two', style)]).toEqual([24, 40]);
});
