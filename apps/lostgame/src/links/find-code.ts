// Finds a link's code in whatever text it came in. It is small, so that the page can ask before loading the rest.

/** The last two characters of a code. They occur nowhere else in it. */
export const END = 'Zz';

/** Where a code starts, the likeliest first. The last finds one whose first characters were changed. */
const STARTS = [
  /(?<=#)\W{0,8}l\W{0,8}s\W{0,8}\d/i,
  /\bls\d+x|(?<=_)ls\d+x/,
  /^\W{0,8}l\W{0,8}s\W{0,8}\d/i,
  /(?<=^|#)[\w-]{16,}Zz$/,
];

/**
 * The letters and digits from the start of the code onwards, or undefined if there is no code. A code has no other
 * characters, so whatever a mail or chat program puts in is dropped.
 */
export function findCode(text: string): string | undefined {
  const plain = text.replace(/%(?:25){0,3}([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  const start = STARTS.map((pattern) => plain.search(pattern)).find((index) => index >= 0);
  return start === undefined ? undefined : plain.slice(start).replace(/[^a-z\d]/gi, '');
}

/** Whether a fragment is meant as a link, whole or not. One such as `#top` is not. */
export function isLink(text: string): boolean {
  return findCode(text) !== undefined;
}
