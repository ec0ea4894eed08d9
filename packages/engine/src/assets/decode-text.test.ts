import { expect, test } from 'vitest';
import { decodeText } from './decode-text';

const TEXT = 'Żółć ★ \uFFFD\nend';
const wide = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark and CRLF', Buffer.from(`\uFEFF${TEXT.replace('\n', '\r\n')}`)],
  ['little-endian UTF-16', wide(`\uFEFF${TEXT}`)],
  ['big-endian UTF-16', wide(`\uFEFF${TEXT}`).swap16()],
  ['a string with a mark', `\uFEFF${TEXT}`],
])('%s is read', (_, contents) => {
  expect(decodeText(contents)).toBe(TEXT);
});

test.each([
  ['a Windows code page', Buffer.from('Café', 'latin1')],
  ['UTF-16 with no mark', wide('{}')],
  ['UTF-16 cut in mid-character', wide('\uFEFF{}').subarray(0, -1)],
  ['a picture', Buffer.from('89504e470d0a1a0a', 'hex')],
])('%s is refused by name', (_, contents) => {
  expect(() => decodeText(contents, 'a.json')).toThrow('a.json: it is not valid UTF-8 text; save it as UTF-8');
});
