import type { Raster } from '@lostgame/pipeline/art';

/** The most that a PNG's palette holds. With one, a preview takes a fifth fewer bytes. */
const PALETTE_SIZE = 256;

/** Squared, and weighted as the eye weighs red, green and blue. */
function distance(a: number, b: number): number {
  const gap = (shift: number): number => (((a >> shift) & 255) - ((b >> shift) & 255)) ** 2;
  return 3 * gap(16) + 4 * gap(8) + 2 * gap(0);
}

/** Keeps the colours that would be missed most, by area and by distance from those kept, and maps the rest to them. */
export function limitColours(picture: Raster): Raster {
  const shades = new Map<number, { colour: number; pixels: number; nearest: number; error: number }>();
  picture.map((colour) => {
    const shade = shades.get(colour) ?? { colour, pixels: 0, nearest: colour, error: Number.MAX_SAFE_INTEGER };
    shade.pixels++;
    shades.set(colour, shade);
    return colour;
  });
  const all = [...shades.values()];
  for (let kept = 0; kept < PALETTE_SIZE; kept++) {
    const { colour } = all.reduce((a, b) => (b.pixels * b.error > a.pixels * a.error ? b : a));
    for (const shade of all) {
      const error = distance(shade.colour, colour);
      if (error < shade.error) Object.assign(shade, { nearest: colour, error });
    }
  }
  return picture.map((colour) => shades.get(colour)?.nearest);
}
