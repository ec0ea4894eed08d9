// Breaks text into lines for the browser to shape, and finds the direction that each runs in.

/** The blocks of Hebrew, Arabic and the other right-to-left scripts, and the right-to-left mark. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
/** Accents and vowel signs, emoji, and the invisible characters that join letters or set a direction. */
const COMBINING = /[\p{M}\p{Emoji_Presentation}\p{Join_Control}\p{Bidi_Control}\u1100-\u11ff]/u;
/** A word, with the hyphens and spaces that follow it. */
const WORD = / *-*[^ -]*-* */g;

export interface Line {
  readonly text: string;
  readonly width: number;
  readonly direction: 'ltr' | 'rtl';
}

/** Whether drawing the text a code point at a time, from the left, would be wrong. */
export function needsShaping(text: string): boolean {
  return /[^\0-\u02ff]/.test(text) && (RIGHT_TO_LEFT.test(text) || COMBINING.test(text));
}

function wrapParagraph(paragraph: string, fits: (text: string) => boolean): string[] {
  if (fits(paragraph)) return [paragraph];
  const lines = [''];
  const add = (piece: string): void => {
    const last = lines[lines.length - 1];
    if (last === '' || piece.trim() === '' || fits((last + piece).trimEnd())) lines[lines.length - 1] += piece;
    else lines.push(piece);
  };
  for (const [word] of paragraph.matchAll(WORD)) {
    if (fits(word.trimEnd())) add(word);
    else {
      if (lines[lines.length - 1] !== '') lines.push('');
      for (const { segment } of new Intl.Segmenter().segment(word)) add(segment);
    }
  }
  return lines.map((line) => line.trimEnd());
}

/** Breaks at a newline, else at the last space or hyphen that fits, else between the graphemes of a word that is too long. */
export function breakLines(text: string, wrap: number, measure: (text: string) => number): Line[] {
  const paragraphs = text.normalize().split(/\r?\n/);
  if (paragraphs.at(-1) === '') paragraphs.pop();
  return paragraphs.flatMap((paragraph) => {
    const direction = RIGHT_TO_LEFT.test(/[\p{L}\u200e\u200f]/u.exec(paragraph)?.[0] ?? '') ? 'rtl' : 'ltr';
    const lines = wrapParagraph(paragraph, (part) => !(measure(part) > wrap));
    return lines.map((line) => ({ text: line, width: measure(line), direction }));
  });
}
