// A link's outside: a few byte arrays, each deflated, as letters and digits with a version and a checksum.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { crc32 } from '@exodus/bytes/crc.js';
import { utf8fromString } from '@exodus/bytes/utf8.js';
import { deflateRaw, Inflate } from 'pako';
import { DICTIONARY } from './dictionary';
import { END, findCode } from './find-code';
import { checkLimit, LINK_LIMITS } from './limits';
import { LinkError } from './link-error';

const VERSION = 1;
const TAG = `ls${VERSION}x`;
const CHECKSUM_LENGTH = 7;
const SEPARATOR = 'Zy';
/** Written as Z0, Z1 and Z2. Chat programs take `_` for emphasis, and break lines or end links at `-`. */
const ESCAPED = 'Z-_';
/** Text round a code, and percent-encoding, may make it this many times as long. */
const MAX_PADDING = 4;

const dictionary = utf8fromString(DICTIONARY);

function checksumOf(body: string): string {
  return crc32(utf8fromString(body)).toString(36).padStart(CHECKSUM_LENGTH, '0');
}

function pack(bytes: Uint8Array): string {
  checkLimit('bytes', bytes.length);
  if (bytes.length === 0) return '';
  const digits = toBase64url(deflateRaw(bytes, { level: 9, dictionary }));
  return digits.replace(/[Z_-]/g, (digit) => `Z${ESCAPED.indexOf(digit)}`);
}

/** It stops at the first piece that passes the limit. */
function unpack(text: string): Uint8Array {
  if (text === '') return new Uint8Array();
  const inflater = new Inflate({ raw: true, dictionary });
  const keep = inflater.onData.bind(inflater);
  let size = 0;
  inflater.onData = (piece): void => {
    size += piece.byteLength;
    checkLimit('bytes', size);
    keep(piece);
  };
  inflater.push(fromBase64url(text.replace(/Z([012])/g, (_, index) => ESCAPED[index])), true);
  if (!(inflater.result instanceof Uint8Array)) throw new LinkError('altered');
  return inflater.result;
}

/** The code for a body of packed parts. */
export function seal(body: string): string {
  return TAG + checksumOf(body) + body + END;
}

/** The body of the code in some text, once its version and checksum have been checked. */
export function unseal(text: string): string {
  const longest = MAX_PADDING * LINK_LIMITS.characters;
  const code = findCode(text.slice(0, longest));
  if (code === undefined) throw new LinkError('not-a-link');
  const version = Number(/^ls(\d+)x/.exec(code)?.[1]);
  if (version > VERSION) throw new LinkError('newer', `it has format ${version}, and this release reads ${VERSION}`);
  if (!TAG.startsWith(code.slice(0, TAG.length))) throw new LinkError('altered');
  const start = TAG.length + CHECKSUM_LENGTH;
  const end = code.indexOf(END, start);
  checkLimit('characters', end < 0 ? code.length : end + END.length);
  const body = code.slice(start, end < 0 ? -END.length : end);
  const isWhole = code.slice(TAG.length, start) === checksumOf(body);
  // A whole body with no end has had its last characters changed.
  if (end < 0) throw new LinkError(isWhole && body ? 'altered' : 'cut-short');
  if (!isWhole) throw new LinkError('altered');
  return body;
}

export function writeParts(parts: readonly Uint8Array[]): string {
  const used = parts.slice(0, parts.findLastIndex((part) => part.length > 0) + 1);
  const code = seal(used.map(pack).join(SEPARATOR));
  checkLimit('characters', code.length);
  return code;
}

/** Always `count` parts: those left out are empty. */
export function readParts(text: string, count: number): Uint8Array[] {
  const parts = unseal(text).split(SEPARATOR);
  if (parts.length > count) throw new LinkError('altered');
  return Array.from({ length: count }, (_, index) => unpack(parts[index] ?? ''));
}
