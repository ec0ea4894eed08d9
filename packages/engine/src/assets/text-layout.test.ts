import { expect, test } from 'vitest';
import { layOutText, PLAIN_TEXT } from './text-layout';
import type { MapObject } from './tile-map';

function lay(text: string, style: object, width = 50, height = 40): string[] {
  const object = { text, width, height, textStyle: { ...PLAIN_TEXT, ...style } } as MapObject;
  const { lines } = layOutText(object, { ascent: 8, descent: 2, widthOf: (part) => 10 * [...part].length });
  return lines.map((line) => `${line.x},${line.y} ${line.text}`);
}

test('text wraps at spaces, inside a word that is too long, and between Chinese characters', () => {
  expect(lay('a bc def', { wrap: true })).toEqual(['0,8 a bc', '0,18 def']);
  expect(lay('a longword', { wrap: true })).toEqual(['0,8 a', '0,18 longw', '0,28 ord']);
  expect(lay('ab 星星星星', { wrap: true })).toEqual(['0,8 ab 星星', '0,18 星星']);
  expect(lay('a bc def', {})).toEqual(['0,8 a bc def']);
});

test('lines are aligned in the box, and those outside it are left out', () => {
  expect(lay('a\nbcd', { align: 'right', verticalAlign: 'bottom' })).toEqual(['40,28 a', '20,38 bcd']);
  expect(lay('a', { align: 'center', verticalAlign: 'center' })).toEqual(['20,23 a']);
  expect(lay('a\n\nb\nc', {}, 50, 25)).toEqual(['0,8 a', '0,28 b']);
  expect(lay('a\nbc', { align: 'right', wrap: true }, 0, 0)).toEqual(['10,8 a', '0,18 bc']);
});
