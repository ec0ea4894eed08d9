// Text for plans, in letters of 3 by 5 pixels.
import type { Bounds, Colour, Raster } from '@lostgame/pipeline/art';

const CHARACTERS = '0123456789abcdefghijklmnopqrstuvwxyz-';
const ROWS = [
  '### .#. ### ### #.# ### ### ### ### ### .#. ##. .## ##. ### ### .## #.# ### ..# #.# #.. #.# ##. .#. ##. .#. ##. .## ### #.# #.# #.# #.# #.# ### ...',
  '#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# #.# #.# #.. #.# #.. #.. #.. #.# .#. ..# #.# #.. ### #.# #.# #.# #.# #.# #.. .#. #.# #.# #.# #.# #.# ..# ...',
  '#.# .#. ### ### ### ### ### ..# ### ### ### ##. #.. #.# ##. ##. #.# ### .#. ..# ##. #.. ### #.# #.# ##. #.# ##. .#. .#. #.# #.# ### .#. .#. .#. ###',
  '#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# #.# #.# #.. #.# #.. #.. #.# #.# .#. #.# #.# #.. #.# #.# #.# #.. ### #.# ..# .#. #.# #.# ### #.# .#. #.. ...',
  '### ### ### ### ..# ### ### ..# ### ### #.# ##. .## ##. ### #.. .## #.# ### .#. #.# ### #.# #.# .#. #.. .## #.# ##. .#. ### .#. #.# #.# .#. ### ...',
];
/** A letter and the gap after it. */
const ADVANCE = 4;
const SCALE = 2;

/** The plate of a label whose top edge has its middle at (x, y). It is kept within the picture's sides. */
export function labelBounds(picture: Raster, text: string, x: number, y: number): Bounds {
  const width = (text.length * ADVANCE + 1) * SCALE;
  const left = Math.max(0, Math.min(picture.width - width, x - width / 2));
  return { x: Math.round(left), y: Math.round(y), width, height: (ROWS.length + 2) * SCALE };
}

/** Writes lower-case text on a dark plate. */
export function label(picture: Raster, text: string, x: number, y: number, colour: Colour): void {
  const { x: left, y: top, width, height } = labelBounds(picture, text, x, y);
  picture.rect(left, top, width, height, (pixelX, pixelY) => {
    const [column, row] = [pixelX - left, pixelY - top].map((pixels) => Math.floor(pixels / SCALE) - 1);
    const letter = CHARACTERS.indexOf(text[Math.floor(column / ADVANCE)]);
    return ROWS[row]?.[letter * ADVANCE + (column % ADVANCE)] === '#' ? colour : [0, 190];
  });
}
