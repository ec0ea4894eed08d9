// Browsers smooth and hint small text, each in its own way. So a glyph is drawn large, one sample is taken from
// the middle of each of its pixels, and the result is kept in an atlas beside a copy grown by one pixel for outlines.
import { createCanvas2d, cssFamily } from './canvas-2d';
import { type Frame, type FrameImage, imageFrame, plainFrame } from './frame';

export const ENLARGEMENT = 8;
const PAGE_SIZE = 256;

export interface Glyph {
  /** Pixels from this glyph's pen position to the next one's. */
  readonly advance: number;
  /** The body's top left corner, from the pen at the top of the line. */
  readonly x: number;
  readonly y: number;
  /** Both are absent for a blank. The outline starts one pixel further up and left. */
  readonly body?: Frame;
  readonly outline?: Frame;
}

export class GlyphCache {
  readonly lineHeight: number;
  private readonly ascent: number;
  private readonly glyphs = new Map<number, Glyph>();
  private readonly scratch: CanvasRenderingContext2D;
  private page: { context: CanvasRenderingContext2D; image: FrameImage; x: number; y: number; row: number } | undefined;

  constructor(
    family: string,
    private readonly size: number,
  ) {
    // Three em square, with the pen one em in and two down: room for any accent or overhang.
    this.scratch = createCanvas2d(3 * size * ENLARGEMENT, 3 * size * ENLARGEMENT, { willReadFrequently: true });
    this.scratch.font = `${size * ENLARGEMENT}px ${cssFamily(family)}`;
    const { fontBoundingBoxAscent, fontBoundingBoxDescent } = this.scratch.measureText('H');
    this.ascent = Math.round(fontBoundingBoxAscent / ENLARGEMENT);
    this.lineHeight = this.ascent + Math.round(fontBoundingBoxDescent / ENLARGEMENT);
  }

  get(codePoint: number): Glyph {
    let glyph = this.glyphs.get(codePoint);
    if (!glyph) {
      glyph = this.create(String.fromCodePoint(codePoint));
      this.glyphs.set(codePoint, glyph);
    }
    return glyph;
  }

  private create(character: string): Glyph {
    const advance = Math.round(this.scratch.measureText(character).width / ENLARGEMENT);
    const dots = this.sample(character);
    if (dots.length === 0) return { advance, x: 0, y: 0 };
    const left = Math.min(...dots.map(([x]) => x));
    const top = dots[0][1];
    const width = Math.max(...dots.map(([x]) => x)) + 1 - left;
    const height = dots[dots.length - 1][1] + 1 - top;
    const [body, outline] = [0, 2].map((growth) => {
      const [context, frame] = this.allocate(width + growth, height + growth);
      for (const [x, y] of dots) context.fillRect(frame.x + x - left, frame.y + y - top, 1 + growth, 1 + growth);
      return frame;
    });
    return { advance, x: left - this.size, y: top - 2 * this.size + this.ascent, body, outline };
  }

  /** The pixels that a character covers, row by row. */
  private sample(character: string): [number, number][] {
    const { scratch, size } = this;
    const side = scratch.canvas.width;
    scratch.clearRect(0, 0, side, side);
    scratch.fillText(character, size * ENLARGEMENT, 2 * size * ENLARGEMENT);
    const { data } = scratch.getImageData(0, 0, side, side);
    const dots: [number, number][] = [];
    for (let y = 0; y < 3 * size; y++) {
      for (let x = 0; x < 3 * size; x++) {
        if (data[((y + 0.5) * side + x + 0.5) * ENLARGEMENT * 4 + 3] >= 128) dots.push([x, y]);
      }
    }
    return dots;
  }

  private allocate(width: number, height: number): [CanvasRenderingContext2D, Frame] {
    let { page } = this;
    if (page && page.x + width > page.context.canvas.width) Object.assign(page, { x: 0, y: page.y + page.row, row: 0 });
    if (!page || page.y + height > page.context.canvas.height) {
      const side = Math.max(PAGE_SIZE, 16 * this.size);
      // Kept in main memory, where a lost GPU cannot take it.
      const context = createCanvas2d(side, side, { willReadFrequently: true });
      context.fillStyle = '#fff';
      page = { context, image: imageFrame(context.canvas, { smooth: false }).image, x: 0, y: 0, row: 0 };
      this.page = page;
    }
    const frame = plainFrame(page.image, page.x, page.y, width, height);
    page.x += width + 1;
    page.row = Math.max(page.row, height + 1);
    page.image.version++;
    return [page.context, frame];
  }
}
