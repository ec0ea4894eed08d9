// Breaks a text object into lines and places them in its box. Whoever draws them says how wide text is.
import type { MapObject, MapTextStyle } from './tile-map';

/** What a text object looks like where its file says nothing. */
export const PLAIN_TEXT: MapTextStyle = {
  family: 'sans-serif',
  size: 16,
  colour: 0,
  alpha: 1,
  bold: false,
  italic: false,
  underline: false,
  strikeout: false,
  kerning: true,
  wrap: false,
  align: 'left',
  verticalAlign: 'top',
};

/** A font's measures, in pixels. */
export interface TextMetrics {
  readonly ascent: number;
  readonly descent: number;
  widthOf(text: string): number;
}

/** A line of text, measured from the top left of its object. `y` is the baseline. */
export interface TextLine {
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** A line may end after spaces, a hyphen, or any Chinese or Japanese character. */
const BREAK = /(?<=\s)(?=\S)|(?<=[-\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])(?=\p{L})/u;
const SHARES = { left: 0, justify: 0, top: 0, center: 0.5, right: 1, bottom: 1 };

function wrap(paragraph: string, width: number, metrics: TextMetrics): string[] {
  const fits = (text: string): boolean => metrics.widthOf(text.trimEnd()) <= width;
  const lines = [''];
  for (const word of paragraph.split(BREAK)) {
    if (lines.at(-1) && !fits(lines.at(-1) + word)) lines.push('');
    // A word that is wider than the box is broken anywhere.
    for (const piece of fits(word) ? [word] : word) {
      if (lines.at(-1) && piece.trim() && !fits(lines.at(-1) + piece)) lines.push('');
      lines[lines.length - 1] += piece;
    }
  }
  return lines.map((line) => line.trimEnd());
}

/** The lines of a text object that show in its box. An object with no size is as large as its text. */
export function layOutText(
  object: MapObject,
  metrics: TextMetrics,
): { lines: TextLine[]; width: number; height: number } {
  const { text = '', textStyle: style = PLAIN_TEXT } = object;
  const texts = text
    .split(/\r?\n/)
    .flatMap((line) => (style.wrap && object.width > 0 ? wrap(line, object.width, metrics) : line));
  const pitch = metrics.ascent + metrics.descent;
  const width = object.width || texts.reduce((max, line) => Math.max(max, metrics.widthOf(line)), 0);
  const height = object.height || texts.length * pitch;
  const top = (height - texts.length * pitch) * SHARES[style.verticalAlign];
  const lines = texts.flatMap((line, index) => {
    const y = top + index * pitch;
    if (line === '' || y + pitch <= 0 || y >= height) return [];
    const own = metrics.widthOf(line);
    return { text: line, x: (width - own) * SHARES[style.align], y: y + metrics.ascent, width: own };
  });
  return { lines, width, height };
}
