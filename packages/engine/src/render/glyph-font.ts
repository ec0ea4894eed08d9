// Pixel text, a glyph at a time from an atlas, so that changing it costs nothing. Text whose letters depend on their
// neighbours goes to a shaped font instead.
import type { Font, TextStyle } from './font';
import type { Glyph } from './glyph-cache';
import { needsShaping } from './line-breaks';
import type { Plane } from './plane';

interface GlyphSource {
  readonly lineHeight: number;
  get(codePoint: number): Glyph;
}

const NEWLINE = 10;
const SPACE = 32;
const HYPHEN = 45;
const PLAIN: TextStyle = {};

export class GlyphFont implements Font {
  readonly lineHeight: number;
  /** What `breakLine` found: the line's end, its unscaled width, and the next line's start. */
  private lineEnd = 0;
  private lineWidth = 0;
  private nextLine = 0;

  constructor(
    private readonly glyphs: GlyphSource,
    private readonly shaped?: Font,
  ) {
    this.lineHeight = glyphs.lineHeight;
  }

  width(text: string, style: TextStyle = PLAIN): number {
    if (this.shaped && needsShaping(text)) return this.shaped.width(text, style);
    let widest = 0;
    for (let start = 0; start < text.length; start = this.nextLine) {
      this.breakLine(text, start, style);
      widest = Math.max(widest, this.lineWidth);
    }
    return widest * (style.scale ?? 1);
  }

  height(text: string, style: TextStyle = PLAIN): number {
    if (this.shaped && needsShaping(text)) return this.shaped.height(text, style);
    let lines = 0;
    for (let start = 0; start < text.length; start = this.nextLine, lines++) this.breakLine(text, start, style);
    return lines * this.lineHeight * (style.scale ?? 1);
  }

  write(plane: Plane, text: string, x: number, y: number, style: TextStyle): void {
    if (this.shaped && needsShaping(text)) {
      this.shaped.write(plane, text, x, y, style);
      return;
    }
    const { colour = 0xffffff, outline, shadow, scale = 1 } = style;
    const outlined = outline !== undefined;
    plane.pen.alpha = style.alpha ?? 1;
    if (shadow !== undefined) this.drawPass(plane, text, x, y + scale, style, shadow, outlined);
    if (outlined) this.drawPass(plane, text, x, y, style, outline, true);
    this.drawPass(plane, text, x, y, style, colour, false);
  }

  private drawPass(
    plane: Plane,
    text: string,
    x: number,
    y: number,
    style: TextStyle,
    tint: number,
    outlined: boolean,
  ): void {
    const { scale = 1, align } = style;
    plane.pen.tint = tint;
    const share = align === 'center' ? 0.5 : align === 'right' ? 1 : 0;
    const growth = outlined ? 1 : 0;
    for (let start = 0, top = y; start < text.length; start = this.nextLine, top += this.lineHeight * scale) {
      this.breakLine(text, start, style);
      let pen = x - Math.floor(this.lineWidth * scale * share);
      for (let at = start; at < this.lineEnd; at++) {
        const codePoint = text.codePointAt(at) ?? SPACE;
        if (codePoint > 0xffff) at++;
        const glyph = this.glyphs.get(codePoint);
        const frame = outlined ? glyph.outline : glyph.body;
        if (frame) {
          const { width, height } = frame;
          const left = pen + (glyph.x - growth) * scale;
          const up = top + (glyph.y - growth) * scale;
          const corner = frame.x | (frame.y << 16);
          plane.box.set(left, up, width * scale, height * scale);
          plane.addQuad(frame, corner, width | (height << 16), 0);
        }
        pen += glyph.advance * scale;
      }
    }
  }

  /** Breaks at a newline, else at the last space or hyphen that fits, else inside a word that is too long. */
  private breakLine(text: string, start: number, { wrap = Number.POSITIVE_INFINITY, scale = 1 }: TextStyle): void {
    let width = 0;
    let canBreak = false;
    let at = start;
    while (at < text.length) {
      const codePoint = text.codePointAt(at) ?? SPACE;
      if (codePoint === NEWLINE) break;
      const { advance } = this.glyphs.get(codePoint);
      if (codePoint === SPACE) {
        canBreak = true;
        this.endLine(at, width, at + 1);
      } else if (at > start && (width + advance) * scale > wrap) {
        if (!canBreak) this.endLine(at, width, at);
        return;
      } else if (codePoint === HYPHEN && at > start && text.charCodeAt(at - 1) !== SPACE) {
        canBreak = true;
        this.endLine(at + 1, width + advance, at + 1);
      }
      width += advance;
      at += codePoint > 0xffff ? 2 : 1;
    }
    this.endLine(at, width, at + 1);
  }

  private endLine(end: number, width: number, next: number): void {
    this.lineEnd = end;
    this.lineWidth = width;
    this.nextLine = next;
  }
}
