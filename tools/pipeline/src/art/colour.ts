/** A colour as 0xRRGGBB. */
export type Colour = number;

/** An opaque colour, or a colour with an alpha from 0 to 255. */
export type Ink = Colour | readonly [colour: Colour, alpha: number];

const BAYER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** Reads a list of colours such as `'0a0817 141029 1f1840'`, by convention from dark to light. */
export function ramp(text: string): Colour[] {
  return text
    .trim()
    .split(/\s+/)
    .map((word) => {
      if (!/^[0-9a-f]{6}$/i.test(word)) throw new Error(`"${word}" is not a colour: write six hex digits`);
      return Number.parseInt(word, 16);
    });
}

/** The ramp's colour nearest to `level`, which runs from 0 (first) to 1 (last) and is clamped. */
export function shade(colours: readonly Colour[], level: number): Colour {
  const last = colours.length - 1;
  return colours[Math.max(0, Math.min(last, Math.round(level * last)))];
}

/** A pixel's threshold in the 4x4 ordered dither, between 0 and 1. */
export function bayer(x: number, y: number): number {
  return (BAYER[(y & 3) * 4 + (x & 3)] + 0.5) / 16;
}

/** Like `shade`, but dithers between neighbouring colours. A `softness` under 1 narrows the dithered bands. */
export function dither(colours: readonly Colour[], level: number, x: number, y: number, softness = 1): Colour {
  return shade(colours, level + ((bayer(x, y) - 0.5) * softness) / Math.max(1, colours.length - 1));
}

/** The colour that lies `amount` (0 to 1, clamped) of the way from one colour to another. */
export function mix(from: Colour, to: Colour, amount: number): Colour {
  const share = Math.max(0, Math.min(1, amount));
  const channel = (shift: number): number =>
    Math.round(((from >> shift) & 255) * (1 - share) + ((to >> shift) & 255) * share) << shift;
  return channel(16) | channel(8) | channel(0);
}
