// Paints a map's text objects with the browser's fonts, each into a picture of its own.
import { layOutText, PLAIN_TEXT } from '../assets/text-layout';
import type { MapObject, MapTextStyle, TileMap } from '../assets/tile-map';
import { createCanvas2d, cssColour, cssFamily } from './canvas-2d';
import { type Frame, imageFrame } from './frame';

/** Pixels a side. Larger text is painted coarser. */
const MAX_SIDE = 2048;

/** A text object's picture, and where it lies from the object's origin. */
export interface TextPicture {
  readonly frame: Frame;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

function cssFont({ italic, bold, size, family }: MapTextStyle): string {
  return `${italic ? 'italic ' : ''}${bold ? 'bold ' : ''}${size}px ${cssFamily(family)}`;
}

/** Waits for those of the page's web fonts that a map's text uses. One that fails leaves its text in sans-serif. */
export async function loadMapFonts({ layers }: TileMap): Promise<void> {
  const objects = layers.flatMap((layer) => (layer.type === 'objects' ? layer.objects : []));
  await Promise.allSettled(
    objects.flatMap(({ text, textStyle }) => (textStyle ? document.fonts.load(cssFont(textStyle), text) : [])),
  );
}

/** Paints at `density` pixels to each of the map's. Only the part of the box that has text is kept. */
export function paintText(object: MapObject, density: number): TextPicture | undefined {
  const style = object.textStyle ?? PLAIN_TEXT;
  const font = { font: cssFont(style), fontKerning: style.kerning ? 'normal' : 'none' } as const;
  const ruler = Object.assign(createCanvas2d(1, 1), font);
  const { fontBoundingBoxAscent: ascent, fontBoundingBoxDescent: descent } = ruler.measureText('');
  const { lines, ...box } = layOutText(object, { ascent, descent, widthOf: (text) => ruler.measureText(text).width });
  if (lines.length === 0) return undefined;
  // Slanted letters reach past their line's ends.
  const lean = style.size / 4;
  const x = Math.max(0, Math.floor(lines.reduce((min, line) => Math.min(min, line.x), Infinity) - lean));
  const y = Math.max(0, Math.floor(lines[0].y - ascent));
  const right = lines.reduce((max, line) => Math.max(max, line.x + line.width), 0) + lean;
  const width = Math.ceil(Math.min(box.width, right)) - x;
  const height = Math.ceil(Math.min(box.height, lines[lines.length - 1].y + descent)) - y;
  if (!(width > 0 && height > 0)) return undefined;
  const scale = Math.min(density, MAX_SIDE / Math.max(width, height));
  const context = Object.assign(createCanvas2d(Math.ceil(width * scale), Math.ceil(height * scale)), font);
  context.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
  context.fillStyle = cssColour(style.colour);
  const thickness = Math.max(1, Math.round(style.size / 16));
  for (const line of lines) {
    context.fillText(line.text, line.x, line.y);
    if (style.underline) context.fillRect(line.x, line.y + thickness, line.width, thickness);
    if (style.strikeout) context.fillRect(line.x, line.y - Math.round(ascent / 3), line.width, thickness);
  }
  return { frame: imageFrame(context.canvas, { smooth: true }), x, y, width, height };
}
