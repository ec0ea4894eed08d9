// Paints a text object with the fonts of this computer, by way of SVG. It is an entry point of its own because it uses a
// native library, which cannot be bundled into the art sources that draw maps.
import type { MapObject, MapTextStyle } from '@lostgame/engine';
import { layOutText } from '@lostgame/engine/tiled';
import { Transformer } from '@napi-rs/image';
import { decodePng } from '../art/png';
import type { Raster } from '../art/raster';

/** Pixels a side. Larger text is painted coarser. */
const MAX_SIDE = 4096;
/** Of the font's size. SVG does not give a font's own measures, and these are usual for sans-serif ones. */
const [ASCENT, DESCENT] = [0.92, 0.24];
/** Characters are measured at this size, in pixels. */
const RULER_SIZE = 100;
/** SVG's `sans-serif` is Arial, which not every computer has. */
const FALLBACKS = "'DejaVu Sans', Arial, 'Liberation Sans', 'Noto Sans', sans-serif";

function escapeXml(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ').replace(/[<>&"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function paint(width: number, height: number, scale: number, style: MapTextStyle, body: string): Raster {
  const named = style.family === 'sans-serif' ? '' : `'${escapeXml(style.family.replace(/['\\]/g, ''))}', `;
  const font = `font-family="${named}${FALLBACKS}" font-size="${style.size}" font-weight="${style.bold ? 'bold' : 'normal'}" font-style="${style.italic ? 'italic' : 'normal'}"`;
  const fill = `fill="#${style.colour.toString(16).padStart(6, '0')}"`;
  const size = `width="${Math.ceil(width * scale)}" height="${Math.ceil(height * scale)}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} xml:space="preserve"><g transform="scale(${scale})" ${font} ${fill}>${body}</g></svg>`;
  return decodePng(Transformer.fromSvg(svg).pngSync());
}

/** Gives the width of text, as the sum of its characters'. Each is measured by how far it pushes a bar along. */
function rulerFor(style: MapTextStyle, advances: Map<string, number>): (text: string) => number {
  const inkEnd = (text: string): number => {
    const body = `<text y="${RULER_SIZE / 2}">|${escapeXml(text)}|</text>`;
    const { data, width } = paint(3 * RULER_SIZE, RULER_SIZE / 2, 1, { ...style, size: RULER_SIZE }, body);
    let end = 0;
    for (let at = 0; at < data.length / 4; at++) if (data[4 * at + 3] > 127) end = Math.max(end, at % width);
    return (end * 3 * RULER_SIZE) / width;
  };
  const measure = (text: string): number => {
    const key = `${style.family} ${style.bold} ${style.italic} ${text}`;
    if (!advances.has(key)) advances.set(key, inkEnd(text));
    return advances.get(key) ?? 0;
  };
  return (text) => ([...text].reduce((sum, each) => sum + measure(each) - measure(''), 0) * style.size) / RULER_SIZE;
}

/** Paints text objects, and remembers the widths of the characters that it has met. */
export class TextPainter {
  private readonly advances = new Map<string, number>();

  /** The picture of an object's box at `scale` pixels to each of the map's, and the size in the map that it covers. */
  paint(
    object: MapObject,
    style: MapTextStyle,
    scale: number,
  ): { image: Raster; width: number; height: number } | undefined {
    const [ascent, descent] = [ASCENT, DESCENT].map((share) => Math.ceil(share * style.size));
    const { lines, width, height } = layOutText(object, { ascent, descent, widthOf: rulerFor(style, this.advances) });
    if (lines.length === 0 || !(width > 0 && height > 0)) return undefined;
    const decoration = [style.underline && 'underline', style.strikeout && 'line-through'].filter(Boolean).join(' ');
    const body = lines.map(
      ({ text, x, y }) => `<text x="${x}" y="${y}" text-decoration="${decoration || 'none'}">${escapeXml(text)}</text>`,
    );
    const density = Math.min(scale, MAX_SIDE / Math.max(width, height));
    const image = paint(width, height, density, style, body.join(''));
    return { image, width: Math.ceil(width * density) / density, height: Math.ceil(height * density) / density };
  }
}
