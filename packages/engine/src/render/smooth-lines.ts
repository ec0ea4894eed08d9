// Paints a line of text with one pixel for each of the screen's.
import { createCanvas2d, cssColour, cssFamily } from './canvas-2d';
import type { LinePainter, LinePlace } from './shaped-font';

/** Pixels a side. A larger line is painted coarser. */
const MAX_SIDE = 4096;

export function smoothLines(family: string, size: number, weight: number): LinePainter {
  // Without hinting, a line is as wide at every density.
  const settings = {
    font: `${weight} ${size}px ${cssFamily(family)}`,
    textRendering: 'geometricPrecision',
    textAlign: 'left',
  } as const;
  const ruler = Object.assign(createCanvas2d(1, 1), settings);
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = ruler.measureText('H');
  /** The outline's thickness, and the shadow's drop. */
  const edge = Math.max(1, size / 16);
  return {
    font: settings.font,
    lineHeight: ascent + descent,
    smooth: true,
    measure: (text) => ruler.measureText(text).width,
    paint(context, { text, direction }, { colour = 0xffffff, outline, shadow }, density): LinePlace {
      ruler.direction = direction;
      const ink = ruler.measureText(text);
      const margin = edge + 1;
      const left = -ink.actualBoundingBoxLeft - margin;
      const above = ink.actualBoundingBoxAscent + margin;
      const width = ink.actualBoundingBoxRight + margin - left;
      const height = above + ink.actualBoundingBoxDescent + margin + edge;
      const resolution = Math.min(density, (MAX_SIDE - 2) / Math.max(width, height));
      // The baseline lies on a whole pixel, to keep it sharp.
      const [x, baseline] = [Math.floor(left * resolution), Math.ceil(above * resolution)];
      context.canvas.width = Math.ceil(width * resolution) + 1;
      context.canvas.height = Math.ceil(height * resolution) + 1;
      Object.assign(context, settings, { direction, lineJoin: 'round', lineWidth: 2 * edge });
      context.setTransform(resolution, 0, 0, resolution, -x, baseline);
      if (shadow !== undefined)
        Object.assign(context, { shadowColor: cssColour(shadow), shadowOffsetY: edge * resolution });
      if (outline !== undefined) {
        context.strokeStyle = cssColour(outline);
        context.strokeText(text, 0, 0);
        context.shadowColor = 'transparent';
      }
      context.fillStyle = cssColour(colour);
      context.fillText(text, 0, 0);
      return { x, y: Math.round(ascent * resolution) - baseline, resolution };
    },
  };
}
