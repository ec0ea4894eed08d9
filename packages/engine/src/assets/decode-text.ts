function encodingOf([first, second]: Uint8Array): string {
  // Without a byte-order mark, the zero half of an opening ASCII character gives UTF-16 away.
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    // What Windows editors call ANSI.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** A text file's contents with `\n` line ends, whether it was saved as UTF-8 or UTF-16, with a byte-order mark or not. */
export function decodeText(contents: Uint8Array | string): string {
  const text = typeof contents === 'string' ? contents : decode(contents);
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}
