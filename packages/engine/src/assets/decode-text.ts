import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { AssetError } from './asset-error';

const NOT_TEXT = 'it is not valid UTF-8 text; save it as UTF-8';

function decode(bytes: Uint8Array, file: string): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new AssetError(file, NOT_TEXT, { cause });
  }
}

/**
 * A text file's contents, with `\n` line ends and no byte-order mark. Bytes are UTF-8, or UTF-16 if their mark says so.
 * Anything else throws an `AssetError` that names `file`.
 */
export function decodeText(contents: Uint8Array | string, file = 'the file'): string {
  // Node leaves the mark on a file that it reads as a string.
  const text = typeof contents === 'string' ? contents.replace(/^\uFEFF/, '') : decode(contents, file);
  // Binary files, and UTF-16 with no mark, can be valid UTF-8 that is full of zeros.
  if (text.includes('\0')) throw new AssetError(file, NOT_TEXT);
  return text.replace(/\r\n?/g, '\n');
}
