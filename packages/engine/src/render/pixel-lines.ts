// Paints a shaped line in whole pixels. As with single glyphs, it is drawn large and sampled. Emoji keep their colours.
import { createCanvas2d, cssColour, cssFamily } from './canvas-2d';
import { ENLARGEMENT } from './glyph-cache';
import type { LinePainter, LinePlace } from './shaped-font';

/** Pixels. The rest of a longer line is cut off, as its enlargement would not fit a canvas. */
const MAX_WIDTH = 2000;

type Dot = [x: number, y: number, colour: number];

/**
 * The pixels whose middles are covered. A fallback font's strokes are thinner than a pixel and can pass between two middles,
 * so a pixel also counts if a stroke crosses the line from its middle to the next one's without touching either.
 */
function sample({ data, width, height }: ImageData): Dot[] {
  const dots: Dot[] = [];
  const isInk = (at: number): boolean => data[at * 4 + 3] >= 128;
  const strokeNear = (middle: number, stride: number): number | undefined => {
    for (let offset = -ENLARGEMENT / 2; offset < ENLARGEMENT / 2; offset++) {
      const at = middle + offset * stride;
      if (isInk(at) && !isInk(middle + Math.sign(offset) * ENLARGEMENT * stride)) return at;
    }
    return undefined;
  };
  for (let y = 0; y < height / ENLARGEMENT; y++) {
    for (let x = 0; x < width / ENLARGEMENT; x++) {
      const middle = ((y + 0.5) * width + x + 0.5) * ENLARGEMENT;
      const at = isInk(middle) ? middle : (strokeNear(middle, 1) ?? strokeNear(middle, width));
      if (at !== undefined) dots.push([x, y, (data[at * 4] << 16) | (data[at * 4 + 1] << 8) | data[at * 4 + 2]]);
    }
  }
  return dots;
}

export function pixelLines(family: string, size: number): LinePainter {
  const font = `${size * ENLARGEMENT}px ${cssFamily(family)}`;
  const settings = { font, fontKerning: 'none', textAlign: 'left' } as const;
  const scratch = Object.assign(createCanvas2d(1, 1, { willReadFrequently: true }), settings);
  const { fontBoundingBoxAscent, fontBoundingBoxDescent } = scratch.measureText('H');
  const ascent = Math.round(fontBoundingBoxAscent / ENLARGEMENT);
  return {
    font,
    lineHeight: ascent + Math.round(fontBoundingBoxDescent / ENLARGEMENT),
    smooth: false,
    measure: (text) => Math.round(scratch.measureText(text).width / ENLARGEMENT),
    paint(context, { text, direction }, { colour = 0xffffff, outline, shadow }): LinePlace {
      scratch.direction = direction;
      const ink = scratch.measureText(text);
      // With room for the outline and the shadow.
      const reach = (length: number): number => Math.max(0, Math.ceil(length / ENLARGEMENT)) + 2;
      const [left, above] = [reach(ink.actualBoundingBoxLeft), reach(ink.actualBoundingBoxAscent)];
      const width = Math.min(MAX_WIDTH, left + reach(ink.actualBoundingBoxRight));
      const height = above + reach(ink.actualBoundingBoxDescent);
      Object.assign(scratch.canvas, { width: width * ENLARGEMENT, height: height * ENLARGEMENT });
      Object.assign(scratch, settings, { direction, fillStyle: cssColour(colour) });
      scratch.fillText(text, left * ENLARGEMENT, above * ENLARGEMENT);
      const dots = sample(scratch.getImageData(0, 0, scratch.canvas.width, scratch.canvas.height));
      Object.assign(context.canvas, { width, height });
      const stamp = (fill: number | undefined, drop: number, growth: number): void => {
        for (const [x, y, own] of dots) {
          context.fillStyle = cssColour(fill ?? own);
          context.fillRect(x - growth, y + drop - growth, 1 + 2 * growth, 1 + 2 * growth);
        }
      };
      if (shadow !== undefined) stamp(shadow, 1, outline === undefined ? 0 : 1);
      if (outline !== undefined) stamp(outline, 0, 1);
      stamp(undefined, 0, 0);
      return { x: -left, y: ascent - above, resolution: 1 };
    },
  };
}
