// Text that the browser shapes: it joins, orders and kerns a whole line, which is kept as a picture of its own.
import { createCanvas2d } from './canvas-2d';
import type { Font, TextStyle } from './font';
import { type Frame, type FrameImage, plainFrame } from './frame';
import { breakLines, type Line } from './line-breaks';
import type { Plane } from './plane';

/** Beyond this many pictures, those that have gone out of use are painted over. */
const KEPT_PICTURES = 32;
const MAX_LAYOUTS = 1024;

/** Where a line's picture starts from the line's top left, in its own pixels, and how many of those make one of the font's. */
export interface LinePlace {
  readonly x: number;
  readonly y: number;
  readonly resolution: number;
}

/** How one kind of font measures and paints a line. */
export interface LinePainter {
  /** As CSS gives it. */
  readonly font: string;
  readonly lineHeight: number;
  /** True if a line is painted anew for each density. */
  readonly smooth: boolean;
  measure(text: string): number;
  /** Resizes the context's canvas to fit. `density` is the screen's pixels to one of the font's. */
  paint(context: CanvasRenderingContext2D, line: Line, style: TextStyle, density: number): LinePlace;
}

interface LinePicture extends LinePlace {
  readonly context: CanvasRenderingContext2D;
  readonly frame: Frame;
  /** The frame in which it was last drawn. */
  usedAt: number;
}

export class ShapedFont implements Font {
  readonly lineHeight: number;
  private readonly layouts = new Map<string, readonly Line[]>();
  /** The least recently used comes first. */
  private readonly pictures = new Map<string, LinePicture>();
  /** How many times a file of the font has arrived late, which outdates every picture. */
  private arrivals = 0;
  /** Counts the frames in which it was drawn. A frame ends when control returns to the browser. */
  private clock = 0;
  private frameOpen = false;

  constructor(private readonly painter: LinePainter) {
    this.lineHeight = painter.lineHeight;
  }

  width(text: string, style: TextStyle = {}): number {
    return this.layOut(text, style).reduce((widest, { width }) => Math.max(widest, width), 0) * (style.scale ?? 1);
  }

  height(text: string, style: TextStyle = {}): number {
    return this.layOut(text, style).length * this.lineHeight * (style.scale ?? 1);
  }

  write(plane: Plane, text: string, x: number, y: number, style: TextStyle): void {
    const { scale = 1, align, alpha = 1 } = style;
    const { density } = plane;
    const lineHeight = this.lineHeight * scale;
    if (!(scale > 0 && alpha > 0)) return;
    const share = align === 'center' ? 0.5 : align === 'right' ? 1 : 0;
    const snap = (length: number): number => Math.round(length * density) / density;
    plane.pen.tint = 0xffffff;
    plane.pen.alpha = alpha;
    this.layOut(text, style).forEach((line, index) => {
      const width = line.width * scale;
      const indent = !align && line.direction === 'rtl' ? this.width(text, style) - width : -width * share;
      const left = x + (this.painter.smooth ? indent : Math.ceil(indent));
      const top = y + index * lineHeight;
      const isAcross = left - lineHeight < plane.right && left + width + lineHeight > plane.left;
      if (!(isAcross && top - lineHeight < plane.bottom && top + 2 * lineHeight > plane.top && line.text)) return;
      const {
        frame,
        x: dx,
        y: dy,
        resolution,
      } = this.pictureOf(line, style, this.painter.smooth ? density * scale : 1);
      const pixel = scale / resolution;
      plane.box.set(snap(left + dx * pixel), snap(top + dy * pixel), frame.width * pixel, frame.height * pixel);
      plane.addQuad(frame, 0, frame.width | (frame.height << 16), 0);
    });
  }

  private layOut(text: string, { wrap = Infinity, scale = 1 }: TextStyle): readonly Line[] {
    const { layouts, painter } = this;
    const key = `${wrap / scale} ${text}`;
    let lines = layouts.get(key);
    if (!lines) {
      if (layouts.size >= MAX_LAYOUTS) layouts.clear();
      lines = breakLines(text, wrap / scale, painter.measure);
      layouts.set(key, lines);
      if (!document.fonts.check(painter.font, text)) this.loadFiles(text);
    }
    return lines;
  }

  /** Web fonts come in a file for each script. If one fails, its text stays in the browser's fallback. */
  private loadFiles(text: string): void {
    document.fonts.load(this.painter.font, text).then(
      () => {
        this.layouts.clear();
        this.arrivals++;
      },
      () => {},
    );
  }

  private pictureOf(line: Line, style: TextStyle, density: number): LinePicture {
    const { pictures } = this;
    const { colour, outline, shadow } = style;
    const key = [this.arrivals, density, colour, outline, shadow, line.direction, line.text].join();
    const picture = pictures.get(key) ?? this.paint(line, style, density);
    pictures.delete(key);
    pictures.set(key, picture);
    picture.usedAt = this.now();
    return picture;
  }

  private paint(line: Line, style: TextStyle, density: number): LinePicture {
    const [oldest] = this.pictures;
    // The last frame's pictures may still be painted again.
    const isSpare = this.pictures.size >= KEPT_PICTURES && oldest[1].usedAt < this.now() - 1;
    if (isSpare) this.pictures.delete(oldest[0]);
    // Kept in main memory, where a lost GPU cannot take it.
    const context = isSpare ? oldest[1].context : createCanvas2d(1, 1, { willReadFrequently: true });
    const { canvas } = context;
    const image: FrameImage = isSpare
      ? oldest[1].frame.image
      : { pixels: canvas, version: 0, smooth: this.painter.smooth };
    const place = this.painter.paint(context, line, style, density);
    image.version++;
    return { ...place, context, frame: plainFrame(image, 0, 0, canvas.width, canvas.height), usedAt: 0 };
  }

  private now(): number {
    if (!this.frameOpen) {
      this.frameOpen = true;
      this.clock++;
      queueMicrotask(() => {
        this.frameOpen = false;
      });
    }
    return this.clock;
  }
}
